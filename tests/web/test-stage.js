// Playing a level in Chromium: fingers, the mouse and keys, by what the saved runs say was done.
// The page's clock is the test's, so a held button lasts exactly as long as the test says.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { nameKey } from '../../src/web/page/stage-keys.js';
import { exportPage, openPage, PHONE, WORK_DIR } from './browser.js';
import { LEVELS_DIR, runCli } from './support.js';

const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
const DESKTOP = { viewport: { width: 1000, height: 700 } };
/** The game takes no click while an arrow is on its way. */
const ARROW_GONE_MS = 5000;
const COUNTDOWN_MS = 1800;

function readSample(game) {
  const file = join(LEVELS_DIR, `${game}.json`);
  return { file, url: exportPage(file) };
}

function makePack(game, levels) {
  const file = join(WORK_DIR, `own-${game}.json`);

  writeFileSync(file, JSON.stringify({ format: 'playbench-pack', version: 2, game, levels }));
  return { file, url: exportPage(file) };
}

const MATCH3 = readSample('match3');
const TETRIS = readSample('rogue-tetris');
const THUAI6 = readSample('thuai6');

/** 21 free arrows side by side, with their heads in the middle row. */
const COMB = makePack('path', [
  {
    id: 'comb',
    data: {
      cols: 21,
      rows: 21,
      levelTime: 0,
      paths: Array.from({ length: 21 }, (_, col) => ({
        points: [
          [col, 20],
          [col, 10],
        ],
      })),
    },
  },
]);

/** With nobody to guard it, any fence claims the whole field. */
const FARMIX = makePack(
  'farmix',
  ['one', 'two'].map((id) => ({ id, data: { numWolves: 0, initialBears: 0 } })),
);

const shift = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });

async function findCentre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Someone at a level, which has begun on seed 1. */
class Visitor {
  static async play(t, pack, level, screen) {
    const page = await openPage(t, `${pack.url}#level=${level}&seed=1`, screen);
    const visitor = Object.assign(new Visitor(), { page, pack });

    visitor.session = await page.context().newCDPSession(page);
    await visitor.findButton('Play').waitFor();
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await visitor.click('Play');
    return visitor;
  }

  wait(ms) {
    return this.page.clock.runFor(ms);
  }

  findButton(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  click(name) {
    return this.findButton(name).click();
  }

  locateButton(name) {
    return findCentre(this.findButton(name));
  }

  locateStick() {
    return findCentre(this.page.getByRole('img', { name: 'Stick' }));
  }

  /** The middle of a square board that is shown whole, and about the size of its cells. */
  async measureBoard(side) {
    const canvas = this.page.getByRole('application');
    const { width, height } = await canvas.boundingBox();

    return { centre: await findCentre(canvas), cellPx: Math.min(width, height) / (side + 1.5) };
  }

  /** What the HUD says of `label`. */
  async readHud(label) {
    const item = this.page.getByRole('img', { name: new RegExp(`^${label}: `) });
    return (await item.getAttribute('aria-label')).slice(label.length + 2);
  }

  /** `fingers` are all that are down, or for "touchEnd" those that lift: all if none is given. */
  touch(type, ...fingers) {
    const touchPoints = fingers.map((finger, id) => ({ id, ...finger }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Each argument is a list of where the fingers are at one time. */
  async gesture(start, ...moves) {
    await this.touch('touchStart', ...start);
    for (const fingers of moves) {
      await this.wait(50);
      await this.touch('touchMove', ...fingers);
    }
    await this.touch('touchEnd');
    await this.wait(50);
  }

  tap(point) {
    return this.gesture([point]);
  }

  async type(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(50);
    }
  }

  async hold(key, ms) {
    await this.page.keyboard.down(key);
    await this.wait(ms);
    await this.page.keyboard.up(key);
  }

  async takeSeat(name) {
    await this.click('Pause');
    await this.click('Change Seat');
    await this.page.getByRole('button', { name }).click();
  }

  /** Each saved run, with its `inputs` and the `state` to which playbench-cli replays it. */
  async saveRuns() {
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.click('Save results'),
    ]);
    const scriptFile = join(WORK_DIR, 'script.json');

    return JSON.parse(readFileSync(await download.path(), 'utf8')).runs.map((run) => {
      const options = ['--level', run.level, '--script', scriptFile, '--json'];

      writeFileSync(scriptFile, JSON.stringify(run.script));
      return {
        ...run,
        inputs: run.script.actions.filter(({ type }) => type !== 'wait'),
        state: JSON.parse(runCli('play', this.pack.file, ...options)),
      };
    });
  }

  async listClickedColumns() {
    return (await this.saveRuns()).flatMap(({ inputs }) => inputs.map(({ col }) => col));
  }
}

describe('a large board', () => {
  test('is zoomed by a pinch and moved by a finger, and neither is a move', async (t) => {
    const visitor = await Visitor.play(t, COMB, 'comb', PHONE);
    const { centre, cellPx } = await visitor.measureBoard(21);
    const spread = (px) => [shift(centre, -px), shift(centre, px)];
    const send = async (cells) => {
      await visitor.tap(shift(centre, cells * cellPx));
      await visitor.page.clock.fastForward(ARROW_GONE_MS);
    };

    // Every finger comes down on an arrow's head.
    await visitor.gesture(spread(30), spread(60), spread(90));
    assert.deepEqual(await visitor.listClickedColumns(), []);
    await send(6);
    await visitor.gesture([centre], [shift(centre, 4 * cellPx)], [shift(centre, 9 * cellPx)]);
    await send(0);
    await visitor.click('Zoom to Fit');
    await send(6);

    assert.deepEqual(await visitor.listClickedColumns(), [10 + 2, 10 - 3, 10 + 6]);
  });

  test('is zoomed by the wheel, the buttons and keys, and dragged by the mouse', async (t) => {
    const visitor = await Visitor.play(t, COMB, 'comb', DESKTOP);
    const { mouse } = visitor.page;
    const { centre, cellPx } = await visitor.measureBoard(21);
    const send = async (cells) => {
      await mouse.click(centre.x + cells * cellPx, centre.y);
      await visitor.page.clock.fastForward(ARROW_GONE_MS);
    };

    // Two steps double the size.
    await mouse.move(centre.x, centre.y);
    await mouse.wheel(0, -240);
    await visitor
      .findButton('Zoom Out')
      .and(visitor.page.locator('[aria-disabled=false]'))
      .waitFor();
    await send(2);
    await visitor.type('0');
    await send(2);
    await visitor.click('Zoom In');
    await visitor.type('+', '+', '+');
    await send(-4);
    await mouse.down();
    await mouse.move(centre.x + 8 * cellPx, centre.y, { steps: 3 });
    await mouse.up();
    await send(0);

    assert.deepEqual(await visitor.listClickedColumns(), [10 + 1, 10 + 2, 10 - 1, 10 - 3]);
  });

  test('records thinking time, but not a pause', async (t) => {
    const visitor = await Visitor.play(t, COMB, 'comb', DESKTOP);

    await visitor.type(...Array(10).fill('ArrowDown'), 'ArrowRight');
    await visitor.wait(20_000);
    await visitor.type('F6', 'ArrowRight');
    await visitor.page.clock.fastForward(60_000);
    await visitor.page.keyboard.press('F6');
    await visitor.wait(3000);
    await visitor.type('Enter');

    const [{ script }] = await visitor.saveRuns();
    assert.deepEqual(script.actions, [
      { type: 'wait', ms: 11 * 50 + 20_000 + 3000 },
      { type: 'clickCell', col: 1, row: 10, delayAfterMs: 50 },
    ]);
  });
});

describe('match-3', () => {
  /** The first move of the level's own test swaps r6c3 and r6c4. */
  async function assertSwapped(visitor) {
    await visitor.wait(4000);
    const [{ inputs, state }] = await visitor.saveRuns();

    assert.deepEqual(
      inputs.map(({ a, b }) => [a, b]),
      [['r6c3', 'r6c4']],
    );
    assert.equal(state.movesLeft, 14);
    assert.equal(await visitor.readHud('Moves left'), '14');
    assert.equal(await visitor.readHud('Score'), String(state.score));
  }

  test('swaps by a swipe, but not by a pinch over the same tiles', async (t) => {
    const visitor = await Visitor.play(t, MATCH3, 'first-sprouts', PHONE);
    const { centre, cellPx } = await visitor.measureBoard(6);
    const at = (col) => shift(centre, (col - 4) * cellPx, 2 * cellPx);

    await visitor.gesture([at(3), at(6)], [at(3.5), at(5.5)], [at(4), at(5)]);
    assert.deepEqual(await visitor.saveRuns(), []);
    await visitor.gesture([at(3)], [at(3.5)], [at(4)], [at(6)]);
    await assertSwapped(visitor);
  });

  test('swaps by two taps, on a phone that lies on its side', async (t) => {
    const visitor = await Visitor.play(t, MATCH3, 'first-sprouts', SIDEWAYS);
    const { centre, cellPx } = await visitor.measureBoard(6);

    await visitor.tap(shift(centre, -cellPx, 2 * cellPx));
    await visitor.tap(shift(centre, 0, 2 * cellPx));
    await assertSwapped(visitor);
  });

  test('swaps by the cursor, which then holds nothing', async (t) => {
    const visitor = await Visitor.play(t, MATCH3, 'first-sprouts', DESKTOP);

    await visitor.type(...Array(5).fill('ArrowDown'), 'ArrowRight', 'ArrowRight');
    await visitor.type('Enter', 'ArrowRight', 'Enter');
    await visitor.wait(4000);
    await visitor.type('ArrowUp', 'Enter', 'ArrowLeft');
    await assertSwapped(visitor);
  });
});

describe('Rogue Tetris', () => {
  test('turns the piece with one thumb while the other holds it against the wall', async (t) => {
    const visitor = await Visitor.play(t, TETRIS, 'four-at-once', PHONE);
    const [left, right, turn, drop] = await Promise.all(
      ['Move left', 'Move right', 'Rotate', 'Hard drop'].map((name) => visitor.locateButton(name)),
    );

    await visitor.tap(left);
    await visitor.tap(drop);
    await visitor.touch('touchStart', right);
    await visitor.touch('touchStart', right, turn);
    await visitor.touch('touchEnd', { ...turn, id: 1 });
    await visitor.wait(1000);
    await visitor.touch('touchStart', right, drop);
    await visitor.wait(3000);
    await visitor.touch('touchEnd');

    await visitor.page.getByRole('heading', { name: 'Level Won' }).waitFor();
    const [{ state }] = await visitor.saveRuns();
    assert.deepEqual([state.status, state.score], ['won', 800]);
  });

  test('has a card chosen by a tap', async (t) => {
    const visitor = await Visitor.play(t, TETRIS, 'demolition', SIDEWAYS);
    const { centre, cellPx } = await visitor.measureBoard(21);

    await visitor.tap(await visitor.locateButton('Hard drop'));
    await visitor.wait(1000);
    await visitor.tap(shift(centre, 0, 3 * cellPx));

    assert.deepEqual((await visitor.saveRuns())[0].state.upgrades, { bomb: 1 });
  });

  test('counts down before its clock runs, unless a key comes first', async (t) => {
    const visitor = await Visitor.play(t, TETRIS, 'topsoil', DESKTOP);
    const countdown = visitor.page.getByRole('timer');

    await visitor.wait(COUNTDOWN_MS / 2);
    assert.equal(await countdown.textContent(), '2');
    await visitor.type('Space');
    assert.equal(await countdown.count(), 0);

    const [{ script, state }] = await visitor.saveRuns();
    assert.deepEqual([script.seed, state.pieces], [1, 1]);
    assert.ok(state.timeMs <= 50, `${state.timeMs} ms`);
  });

  test('pauses on P, which lets go of a key that is down', async (t) => {
    const visitor = await Visitor.play(t, TETRIS, 'topsoil', DESKTOP);

    await visitor.page.keyboard.down('a');
    await visitor.type('p', 'Space');
    await visitor.page.keyboard.up('a');
    await visitor.page.clock.fastForward(60_000);
    await visitor.type('p');
    await visitor.wait(COUNTDOWN_MS + 900);

    const [{ state }] = await visitor.saveRuns();
    assert.equal(state.pieces, 0);
    // It enters with its left end in column 3.
    assert.equal(Math.min(...state.pieceCells.map(([col]) => col)), 2);
    assert.ok(state.timeMs > 900 && state.timeMs <= 950, `${state.timeMs} ms`);
  });
});

describe('Farmix', () => {
  test('is walked by the stick and by a drag on the field', async (t) => {
    const visitor = await Visitor.play(t, FARMIX, 'one', PHONE);
    const stick = await visitor.locateStick();
    const { centre } = await visitor.measureBoard(48);

    for (const [dx, dy] of [
      [0, -40],
      [-40, 0],
    ]) {
      await visitor.touch('touchStart', shift(stick, dx, dy));
      await visitor.wait(400);
      await visitor.touch('touchEnd');
    }
    await visitor.touch('touchStart', centre);
    await visitor.touch('touchMove', shift(centre, 0, 50));
    await visitor.wait(1000);

    const [{ state }] = await visitor.saveRuns();
    assert.equal(state.status, 'won');
  });

  test('carries the score of a win into the next level', async (t) => {
    const visitor = await Visitor.play(t, FARMIX, 'one', DESKTOP);

    await visitor.hold('w', 400);
    await visitor.hold('ArrowLeft', 400);
    await visitor.hold('Numpad2', 2000);
    await visitor.type('Enter');
    await visitor.hold('d', 200);

    const [first, second] = await visitor.saveRuns();
    assert.equal(first.state.status, 'won');
    assert.ok(first.state.score > 0);
    assert.deepEqual([second.level, second.state.score], ['two', first.state.score]);
    assert.equal(await visitor.readHud('Score'), String(first.state.score));
  });
});

describe('THUAI6', () => {
  test('names a seat by its occupation, and numbers only those that share one', async (t) => {
    const { map } = JSON.parse(readFileSync(THUAI6.file, 'utf8')).levels[0].data;
    const students = ['Teacher', 'Athlete', 'Athlete', 'Sunshine'];
    const pack = makePack('thuai6', [{ id: 'twins', data: { map, students } }]);
    const visitor = await Visitor.play(t, pack, 'twins', PHONE);

    await visitor.click('Pause');
    await visitor.click('Change Seat');
    assert.deepEqual(await visitor.page.locator('.boxed').getByRole('button').allTextContents(), [
      'Teacher',
      '1: Athlete',
      '2: Athlete',
      'Sunshine',
      'Assassin',
    ]);
  });

  test('shows all of a long state on a phone', async (t) => {
    const visitor = await Visitor.play(t, THUAI6, 'old-quad', PHONE);
    const clipped = await visitor.page
      .getByRole('img', { name: /^(State|Teacher|Athlete): / })
      .evaluateAll((chips) => {
        const texts = chips.map((chip) => chip.querySelector('.stage-chip-text'));

        texts.forEach((text, i) => (text.textContent = i < 2 ? 'Dropped out' : 'Opening a chest'));
        return texts.map((text) => text.scrollWidth > text.clientWidth);
      });

    assert.deepEqual(clipped, [false, false, false]);
  });

  test('offers a student what is within reach', async (t) => {
    const visitor = await Visitor.play(t, THUAI6, 'old-quad', PHONE);
    const stick = shift(await visitor.locateStick(), 40);

    assert.equal(await visitor.findButton('Study').count(), 0);
    await visitor.touch('touchStart', stick);
    await visitor.wait(1600);
    // The thumb that is still on the stick must not end the work.
    await visitor.touch('touchStart', stick, await visitor.locateButton('Study'));
    await visitor.wait(500);

    const [{ state }] = await visitor.saveRuns();
    assert.equal(state.players[0].state, 'studying');
  });

  test('lets the tricker walk and strike at once, while bots play the students', async (t) => {
    const visitor = await Visitor.play(t, THUAI6, 'old-quad', SIDEWAYS);

    await visitor.takeSeat('Assassin');
    const stick = shift(await visitor.locateStick(), 0, 40);
    const { centre } = await visitor.measureBoard(15);
    await visitor.touch('touchStart', stick);
    await visitor.wait(200);
    await visitor.touch('touchStart', stick, shift(centre, 100));
    await visitor.touch('touchEnd');
    await visitor.wait(1000);

    const [{ seat, inputs }] = await visitor.saveRuns();
    const own = inputs.filter((input) => input.seat === 4);
    assert.equal(seat, 4);
    assert.deepEqual(
      own.map(({ type, command }) => command ?? type),
      ['move', 'attack', 'move'],
    );
    assert.equal(new Set(inputs.map((input) => input.seat)).size, 5);
  });

  for (const screen of [PHONE, SIDEWAYS])
    test(`fits its controls into ${Object.values(screen.viewport).join('x')}`, async (t) => {
      const { page } = await Visitor.play(t, THUAI6, 'old-quad', screen);
      const parts = await page.locator('.stage-root button, .stage-stick, .stage-chip').all();
      const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
      const overlap = (a, b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

      assert.ok(boxes.length > 20);
      for (const box of boxes) {
        assert.ok(box.x >= 0 && box.x + box.width <= screen.viewport.width);
        assert.ok(box.y >= 0 && box.y + box.height <= screen.viewport.height);
        assert.deepEqual(
          boxes.filter((other) => overlap(box, other)),
          [box],
        );
      }
    });
});

test('keys are named by their letter, or by their place where that is not Latin', () => {
  for (const [key, code, name] of [
    ['W', 'KeyW', 'w'],
    ['z', 'KeyW', 'z'], // French
    ['&', 'Digit1', '1'], // French
    ['ц', 'KeyW', 'w'], // Russian
    ['Process', 'KeyK', 'k'], // a Chinese input method
    ['ArrowUp', 'Numpad8', 'KP_8'],
    ['Enter', 'NumpadEnter', 'Return'],
  ])
    assert.equal(nameKey({ key, code }), name);
});
