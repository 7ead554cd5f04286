// The page around the game: what it records and keeps, how results leave it, and what it holds.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync, gzipSync } from 'node:zlib';

import {
  exportPack,
  findButton,
  findPanel,
  importResults,
  openStill,
  openTab,
  playOut,
  press,
  saveResults,
  type,
  writeWorkFile,
} from './playing.js';

/** Two free arrows, whose heads are the cursor's first cell and the one to its right. */
const ARROWS = {
  cols: 3,
  rows: 3,
  lives: 3,
  levelTime: 0,
  paths: [0, 1].map((col) => ({ points: [2, 0].map((row) => [col, row]), color: '#3584e4' })),
};
const INPUT_LOCK_MS = 400;

function exportArrows(changes = {}) {
  const levels = [
    { id: 'one', name: 'One', data: ARROWS },
    { id: 'two', name: 'Two', data: { ...ARROWS, lives: 2 } },
  ];

  return exportPack({ game: 'path', name: 'Arrows', levels, ...changes });
}

const arrows = exportArrows();

async function begin(page) {
  await type(page, 'Enter');
  await page.clock.runFor(INPUT_LOCK_MS);
}

async function finish(page) {
  await type(page, 'ArrowRight Enter');
  assert.equal(await playOut(page), 'Level Won');
}

async function win(page, level) {
  await press(page, level);
  await begin(page);
  await finish(page);
}

/** Each run’s level and number of moves, as in "one: 2, gave up". */
function describeRuns({ runs }) {
  return runs.map(({ level, gaveUp, script }) => {
    const moves = script.actions.filter((action) => action.type === 'clickCell').length;

    return `${level}: ${moves}${gaveUp ? ', gave up' : ''}`;
  });
}

async function saveRuns(page) {
  return describeRuns((await saveResults(page)).results);
}

function readStars(page, level) {
  return findButton(page, level).getAttribute('aria-description');
}

test('the results file has the tester, the run, the review and the version', async (t) => {
  const page = await openStill(t, arrows.url);

  await page.getByText('This page records your moves').waitFor();
  await page.getByLabel('Your name (optional)').fill(' Simulated 1 ');
  await press(page, 'Play');
  await win(page, '1. One');
  await press(page, '2 out of 5', '4 out of 5');
  await page.getByLabel('Comment (optional)').fill('Too easy,\nbut “fun”');

  const { name, results } = await saveResults(page);
  const { tester, runs, reviews, versions, ...head } = results;
  const [{ id, hash, startedAt, seat }] = runs;
  assert.equal(name, 'Arrows-results-Simulated-1.json');
  assert.deepEqual(head, { format: 'playbench-results', version: 1, game: 'path', pack: 'Arrows' });
  assert.equal(tester.name, 'Simulated 1');
  assert.match(`${tester.id} ${id} ${seat}`, /^[\da-f]{32} [\da-f]{16} 0$/);
  assert.equal(new Date(startedAt).toISOString(), startedAt);
  assert.deepEqual(describeRuns(results), ['one: 2']);
  assert.deepEqual(reviews, [
    { level: 'one', hash, rating: 4, comment: 'Too easy,\nbut “fun”', at: reviews[0].at },
  ]);
  assert.deepEqual(versions[hash].paths, ARROWS.paths);
});

test('a look is not recorded, but giving up, restarting and leaving are', async (t) => {
  const page = await openStill(t, arrows.url);

  await press(page, 'Play', '1. One', 'Pause', 'Restart', 'Pause', 'Levels');
  assert.deepEqual(await saveRuns(page), []);

  await press(page, '1. One', 'Pause', 'Give Up');
  // Runs are listed by when they began.
  await page.clock.runFor(1);
  await press(page, 'Next Level');
  await begin(page);
  await type(page, 'F5');
  await begin(page);
  await type(page, 'Escape');
  await press(page, 'Levels');

  const { path, results } = await saveResults(page);
  assert.deepEqual(describeRuns(results), [
    'one: 0, gave up',
    'two: 1, gave up',
    'two: 1, gave up',
  ]);
  assert.deepEqual(importResults(arrows.path, path), {
    one: { attempts: 1, wins: 0 },
    two: { attempts: 2, wins: 0 },
  });
});

test('a run that is saved in its middle and at its end counts once', async (t) => {
  const page = await openStill(t, arrows.url);

  await press(page, 'Play', '1. One');
  await begin(page);
  const early = await saveResults(page);
  assert.deepEqual(describeRuns(early.results), ['one: 1']);

  await finish(page);
  const late = await saveResults(page);
  assert.deepEqual(importResults(arrows.path, late.path, early.path), {
    one: { attempts: 1, wins: 1 },
  });
});

test('every screen and panel after the title has one "Save results" in reach', async (t) => {
  const page = await openStill(t, arrows.url);
  const steps = ['Play', '1. One', 'Pause', 'Give Up', 'Menu', 'How to Play', 'Close'];

  for (const step of [...steps, 'Change Tester', 'Close', 'Send to the Designer…']) {
    await press(page, step);
    await page.getByText('Save results', { exact: true }).tap({ trial: true });
  }
  assert.deepEqual(await saveRuns(page), ['one: 0, gave up']);
});

test('the name, the stars and the runs survive a reload in the middle of an attempt', async (t) => {
  const page = await openStill(t, arrows.url);

  await page.getByLabel('Your name (optional)').fill('Simulated 1');
  await press(page, 'Play');
  await win(page, '1. One');
  await press(page, 'Next Level');
  await begin(page);
  await page.reload();

  assert.equal(await page.getByLabel('Your name (optional)').inputValue(), 'Simulated 1');
  await press(page, 'Play');
  assert.equal(await readStars(page, '1. One'), '3 stars');
  assert.equal(await readStars(page, '2. Two'), 'Tried');
  assert.deepEqual(await saveRuns(page), ['one: 2', 'two: 1, gave up']);
});

test('two tabs keep each other’s runs', async (t) => {
  const page = await openStill(t, arrows.url);

  await press(page, 'Play');
  const tab = await openTab(page, arrows.url);
  await press(tab, 'Play');
  await win(tab, '2. Two');
  await win(page, '1. One');

  assert.deepEqual(await saveRuns(page), ['two: 2', 'one: 2']);
  assert.deepEqual(await saveRuns(tab), ['two: 2', 'one: 2']);
});

test('a hidden page pauses, and its time does not count', async (t) => {
  const hour = 3_600_000;
  const pack = exportArrows({ levels: [{ id: 'timed', data: { ...ARROWS, levelTime: 600 } }] });
  const page = await openStill(t, `${pack.url}#level=timed`);

  await press(page, 'Play');
  // Headless Chromium hides no page by itself.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await findPanel(page, 'Paused').waitFor();
  await page.clock.fastForward(hour);
  await type(page, 'Escape');
  await begin(page);
  await finish(page);
});

test('a link starts its level on its seed, also after a restart', async (t) => {
  const page = await openStill(t, `${arrows.url}#level=two&seed=9007199254740991`);

  await press(page, 'Play');
  await begin(page);
  await type(page, 'F5');
  await begin(page);
  const { runs } = (await saveResults(page)).results;
  assert.deepEqual(
    runs.map(({ level, script }) => `${level} ${script.seed}`),
    Array(2).fill('two 9007199254740991'),
  );
});

for (const [link, cause] of [
  ['level=%3Cb%3Enine', 'the level “<b>nine”'],
  ['level=one&seed=1.5', 'seed “1.5”'],
])
  test(`#${link} gets a message, and then the map`, async (t) => {
    const page = await openStill(t, `${arrows.url}#${link}`);

    await press(page, 'Play');
    await findPanel(page, 'This Link Does Not Work').getByText(cause).waitFor();
    await press(page, 'Choose a Level');
    await win(page, '1. One');
  });

test('the copied text imports like the file', async (t) => {
  const page = await openStill(t, arrows.url, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  await press(page, 'Play');
  await win(page, '2. Two');
  await press(page, 'Send to the Designer…', 'Copy as Text');
  await findPanel(page, 'Copied').waitFor();

  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [, packed] = /^playbench-results:([\w+/=]+):end$/.exec(text);
  const { results } = await saveResults(page);
  assert.deepEqual(JSON.parse(gunzipSync(Buffer.from(packed, 'base64'))), results);
  assert.deepEqual(importResults(arrows.path, writeWorkFile('mail.txt', text)), {
    two: { attempts: 1, wins: 1 },
  });
});

test('the shared file imports, and without a clipboard the text is shown', async (t) => {
  const page = await openStill(t, arrows.url);
  const shared = new Promise((resolve) => {
    void page.exposeFunction('receive', (name, text) => resolve(writeWorkFile(name, text)));
  });

  await press(page, 'Play');
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => window.receive(file.name, await file.text());
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await win(page, '2. Two');
  await press(page, 'Send to the Designer…', 'Share…');
  assert.deepEqual(importResults(arrows.path, await shared), { two: { attempts: 1, wins: 1 } });

  await press(page, 'Copy as Text');
  const text = await findPanel(page, 'Copy This Text').getByRole('textbox').inputValue();
  assert.match(text, /^playbench-results:.+:end$/);
});

for (const [state, spoil] of Object.entries({
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  },
  full: () => {
    for (let size = 1 << 23; size >= 1; size >>= 1)
      try {
        localStorage.setItem(size, 'x'.repeat(size));
      } catch {
        // A smaller one may still fit.
      }
  },
}))
  test(`with ${state} storage the page plays, and warns until it is closed`, async (t) => {
    const page = await openStill(t, 'about:blank');

    await page.addInitScript(spoil);
    await page.goto(arrows.url);
    await press(page, 'Play');
    await win(page, '1. One');
    await page.getByRole('alert').getByText('Save them before you close the page').waitFor();
    assert.deepEqual(await saveRuns(page), ['one: 2']);

    await press(page, 'Next Level');
    await begin(page);
    const [question] = await Promise.all([
      page.waitForEvent('dialog'),
      page.close({ runBeforeUnload: true }),
    ]);
    assert.equal(question.type(), 'beforeunload');
    await question.accept();
  });

test('a new export keeps the runs of the old one, and another pack has none', async (t) => {
  const changed = exportArrows({
    levels: [
      { id: 'one', name: 'One', data: { ...ARROWS, lives: 1 } },
      { id: 'two', name: 'Two', data: { ...ARROWS, lives: 2 } },
    ],
  });
  const page = await openStill(t, arrows.url);

  await press(page, 'Play');
  await win(page, '1. One');
  await press(page, 'Levels');
  await win(page, '2. Two');

  await page.goto(changed.url);
  await press(page, 'Play');
  assert.equal(await readStars(page, '1. One'), 'Not played yet');
  assert.equal(await readStars(page, '2. Two'), '3 stars');
  assert.deepEqual(importResults(changed.path, (await saveResults(page)).path), {
    one: { attempts: 0, wins: 0, outdated: 1 },
    two: { attempts: 1, wins: 1 },
  });

  await page.goto(exportArrows({ name: 'Other' }).url);
  await press(page, 'Play');
  assert.deepEqual(await saveRuns(page), []);
});

test('what the first release kept is read, and damaged values are passed over', async (t) => {
  const page = await openStill(t, arrows.url);
  const id = 'a'.repeat(32);
  const run = {
    id: '1',
    level: 'old',
    hash: 'h',
    startedAt: '2027-01-01',
    script: { actions: [] },
  };
  const kept = {
    tester: `"${id}"`,
    [`name/${id}`]: '"Simulated 1"',
    [`version/${id}/h`]: '{"cols": 3}',
    [`run/${id}/1`]: JSON.stringify(run),
    [`run/${id}/2`]: `"${gzipSync(JSON.stringify({ ...run, id: '2' })).toString('base64')}"`,
    [`run/${id}/3`]: '{"id": "cut off',
    [`run/${id}/4`]: '"no gzip"',
  };

  await findButton(page, 'Play').waitFor();
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`playbench:"path:Arrows":${key}`, text);
  }, Object.entries(kept));
  await page.reload();

  const { tester, runs, versions } = (await saveResults(page)).results;
  assert.deepEqual(tester, { id, name: 'Simulated 1' });
  assert.deepEqual(runs.map((read) => read.id).sort(), ['1', '2']);
  assert.deepEqual(versions, { h: { cols: 3 } });
});

test('a second tester starts afresh, and deleting their results leaves the first’s', async (t) => {
  const page = await openStill(t, arrows.url);

  await page.getByLabel('Your name (optional)').fill('Simulated 1');
  await press(page, 'Play');
  await win(page, '1. One');
  const first = (await saveResults(page)).results;

  await press(page, 'Menu', 'Change Tester', 'New Tester', 'Play');
  await win(page, '2. Two');
  const second = (await saveResults(page)).results;
  assert.notEqual(second.tester.id, first.tester.id);
  assert.deepEqual([second.tester.name, describeRuns(second)], ['', ['two: 2']]);

  await press(page, 'Menu', 'Change Tester', 'Delete My Results…', 'Delete');
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(second.tester.id));
  await press(page, 'Menu', 'Change Tester', 'Simulated 1 · 1 attempt');
  assert.deepEqual((await saveResults(page)).results, first);
});

test('a failure of the engine is named, and the results can still be saved', async (t) => {
  const page = await openStill(t, 'about:blank');

  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;

    WebAssembly.instantiate = async (...args) => {
      const { exports } = await instantiate(...args);
      const advance = (ms) => {
        if (window.isBroken) throw new WebAssembly.RuntimeError('unreachable');
        return exports.pb_web_advance(ms);
      };
      return { exports: { ...exports, pb_web_advance: advance } };
    };
    // The failure is expected, and so no complaint.
    addEventListener('error', (event) => event.preventDefault());
  });
  await page.goto(arrows.url);
  await press(page, 'Play');
  await win(page, '1. One');
  await press(page, 'Next Level');
  await page.evaluate(() => (window.isBroken = true));
  await type(page, 'Enter');

  await findPanel(page, 'The Game Has Stopped').getByText('pb_web_advance()').waitFor();
  assert.deepEqual(await saveRuns(page), ['one: 2']);
});

test('the style follows the system, and the tester’s choices survive a reload', async (t) => {
  const page = await openStill(t, arrows.url, { colorScheme: 'dark', locale: 'de-AT' });
  const readLook = () =>
    page.evaluate(() => {
      const root = document.documentElement;
      return `${root.lang} ${getComputedStyle(root).colorScheme}`;
    });

  await page.getByRole('banner').getByRole('button').last().click();
  assert.equal(await readLook(), 'de dark');
  await page.getByRole('combobox').last().selectOption('English');
  await page.getByLabel('Style').selectOption('Light');
  await page.getByRole('switch', { name: 'Sound' }).click();

  await page.reload();
  assert.equal(await findButton(page, 'Mute').getAttribute('aria-pressed'), 'true');
  assert.equal(await readLook(), 'en light');
});

test('the keyboard alone leads through a map of 1,000 levels, of which few are drawn', async (t) => {
  const levels = Array.from({ length: 1000 }, (_level, i) => ({ id: `l${i + 1}`, data: ARROWS }));
  const page = await openStill(t, exportArrows({ levels }).url);

  await findButton(page, 'Play').waitFor();
  await type(page, 'Tab Enter End ArrowUp ArrowLeft');
  for (let i = 0; i < 100 && !(await page.locator(':focus canvas').isVisible()); i++)
    await page.clock.runFor(20);
  await page.locator(':focus canvas').waitFor();
  assert.ok((await page.locator('canvas').count()) < 50);

  await type(page, 'Enter');
  await begin(page);
  await finish(page);
  await type(page, 'Enter');
  await begin(page);
  assert.deepEqual(await saveRuns(page), ['l996: 2', 'l997: 1']);
});

test('markup in names stays text', async (t) => {
  const markup = '</title></script><!--BUNDLE--><marquee>$& %s';
  const pack = exportArrows({ name: markup, levels: [{ id: markup, name: markup, data: ARROWS }] });
  const page = await openStill(t, `${pack.url}#level=${encodeURIComponent(markup)}`);
  const expectText = async (locator) => {
    await locator.waitFor();
    assert.equal(await page.locator('marquee').count(), 0);
  };

  assert.equal(await page.title(), markup);
  await expectText(page.getByRole('heading', { name: markup }));
  await page.getByLabel('Your name (optional)').fill(markup);
  await win(page, 'Play');
  await expectText(page.getByRole('heading', { name: markup }));
  await press(page, 'Levels');
  await expectText(findButton(page, `1. ${markup}`));
  await press(page, 'Menu', 'Change Tester');
  await expectText(findButton(page, `${markup} · 1 attempt`));

  const { name, results } = await saveResults(page);
  assert.match(name, /^[\w-]+\.json$/);
  assert.equal(results.tester.name, markup);
});

test('the page holds nothing that is the designer’s alone', () => {
  const level = {
    id: 'one',
    name: 'Public name',
    notes: 'SECRET notes',
    tags: ['SECRET tag'],
    targetWinRate: [0.123456, 0.654321],
    tests: [{ name: 'SECRET test', actions: [], expect: { status: 'playing' } }],
    ownKey: 'SECRET key',
    data: {
      ...ARROWS,
      ownKey: 'SECRET data',
      paths: ARROWS.paths.map((path) => ({ ...path, ownKey: 'SECRET arrow' })),
    },
  };
  const { url } = exportArrows({ notes: 'SECRET pack', ownKey: 'SECRET', levels: [level] });
  const html = readFileSync(new URL(url), 'utf8');
  const parts = [...html.matchAll(/<script type="text\/plain"[^>]*>([^<]*)</g)].map(([, part]) =>
    gunzipSync(Buffer.from(part, 'base64')),
  );
  const whole = [html, ...parts].join('');

  assert.ok(whole.includes('Public name'));
  for (const secret of ['SECRET', 'ownKey', '0.12345', '0.65432'])
    assert.ok(!whole.includes(secret), secret);
});

test('an endless level is not among those to win, even before it is played', async (t) => {
  const levels = [
    { id: 'lines', data: { goal: { lines: 1 } } },
    { id: 'endless', data: {} },
  ];
  const page = await openStill(t, exportPack({ game: 'rogue-tetris', levels }).url);

  await press(page, 'Play');
  assert.equal(await page.getByText(/ won$/).textContent(), '0 of 1 level won');
});
