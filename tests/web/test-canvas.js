// The page draws what Cairo draws. If PB_PICTURES_DIR names a folder, each pair is saved there.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { WORK_DIR, openPage } from './browser.js';
import { BUILD_DIR, LEVELS_DIR, SOURCE_DIR, runNative } from './support.js';

/** Out of 255: in a picture's worst block, and in the mean of its blocks. */
const TOLERANCE = { worst: 48, mean: 1.5 };
/** Pango and the browser put a letter up to a pixel apart, which shows in large black text. */
const TEXT_TOLERANCE = { worst: 96, mean: 3 };
/** Modules need an origin. The test answers for this one, so nothing is sent. */
const ORIGIN = 'https://playbench.invalid';
const PICTURES_DIR = process.env.PB_PICTURES_DIR;

/** Gives a function that calls one of compare-pictures.js, with the game's module. */
async function openComparer(t, game) {
  const page = await openPage(t, 'about:blank');

  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());

    if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({
      path:
        pathname === '/module.wasm'
          ? join(BUILD_DIR, `tests/web/test-${game}.wasm`)
          : join(SOURCE_DIR, pathname),
    });
  });
  await page.goto(ORIGIN);

  return (name, ...args) =>
    page.evaluate(
      async ([name, args]) => (await import('/tests/web/compare-pictures.js'))[name](...args),
      [name, args],
    );
}

async function assertAlike(call, title, entries) {
  const unlike = [];

  assert.ok(entries.length > 0);
  for (const entry of entries) {
    const { worst, mean, both } = await call('compare', entry, PICTURES_DIR !== undefined);
    const tolerance = entry.name === 'texts' ? TEXT_TOLERANCE : TOLERANCE;

    if (both !== null)
      writeFileSync(join(PICTURES_DIR, `${title} ${entry.name}.png`), both, 'base64');
    if (worst > tolerance.worst || mean > tolerance.mean)
      unlike.push({ name: entry.name, worst, mean });
  }
  assert.deepEqual(unlike, []);
}

const drawNatively = (...args) => JSON.parse(runNative('draw-scenes', ...args));

test("figures follow Cairo's rules", async (t) => {
  await assertAlike(await openComparer(t, 'path'), 'figure', drawNatively());
});

test('drawing frees its memory and its images', async (t) => {
  const call = await openComparer(t, 'path');
  // That one leaves the cache full of new layers.
  const figures = drawNatively().filter(({ name }) => name !== 'layers');

  assert.deepEqual(await call('countLeaks', figures), { blocks: 0, images: 0 });
});

for (const file of readdirSync(LEVELS_DIR).sort()) {
  test(`${file}: each level looks as in the window, at its start and in play`, async (t) => {
    const path = join(LEVELS_DIR, file);
    const call = await openComparer(t, JSON.parse(readFileSync(path, 'utf8')).game);
    const entries = drawNatively(path);

    await assertAlike(call, file, entries);
    assert.deepEqual(await call('countLeaks', entries.slice(-3)), { blocks: 0, images: 0 });
  });
}

test('a background picture shows as in the window, and a damaged one does not', async (t) => {
  const page = await openPage(t, 'about:blank');
  const [png, jpeg] = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 300 });
    const context = canvas.getContext('2d');

    for (let i = 0; i < 18; i++) {
      context.fillStyle = `hsl(${i * 70} 80% 50%)`;
      context.fillRect((i % 6) * 100, Math.floor(i / 6) * 100, 100, 100);
    }
    return ['image/png', 'image/jpeg'].map((type) => canvas.toDataURL(type));
  });
  const backgrounds = [
    { dataUrl: png },
    { dataUrl: jpeg, opacity: 0.5 },
    { dataUrl: png.slice(0, 50) },
  ];
  const pack = JSON.parse(readFileSync(join(LEVELS_DIR, 'path.json'), 'utf8'));
  const path = join(WORK_DIR, 'pictures.json');

  pack.levels = backgrounds.map((background, i) => ({
    ...pack.levels[i],
    data: { ...pack.levels[i].data, background },
  }));
  writeFileSync(path, JSON.stringify(pack));
  await assertAlike(await openComparer(t, 'path'), 'background', drawNatively(path));
});

test('lines break after spaces and hyphens, and in Chinese where no punctuation clings', async (t) => {
  const call = await openComparer(t, 'path');

  assert.deepEqual(await call('breakLines', 'Die I-Steine: -5 %'), [
    'Die',
    'I-',
    'Steine:',
    '-5',
    '%',
  ]);
  assert.deepEqual(await call('breakLines', '消除（两行），得10分。好'), [
    '消',
    '除',
    '（两',
    '行），',
    '得',
    '10',
    '分。',
    '好',
  ]);
});
