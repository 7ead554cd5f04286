// Plays each game to its end in the exported page, and replays the saved results natively.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';

import { exportPage } from './browser.js';
import {
  exportPack,
  findButton,
  findPanel,
  importResults,
  openStill,
  playOut,
  press,
  saveResults,
  type,
} from './playing.js';
import { LEVELS_DIR } from './support.js';

const EFFECTS_MS = 800;

/** Of a square board, which with its margins is as wide as a phone. */
async function locateCell(page, { side, margin }, col, row) {
  const { x, y, width, height } = await page.getByRole('application').boundingBox();
  const cellPx = width / (side + 2 * margin);

  return {
    x: x + width / 2 + (col + 0.5 - side / 2) * cellPx,
    y: y + height / 2 + (row + 0.5 - side / 2) * cellPx,
  };
}

/** Puts a finger down and moves it. Gives the function that lifts it. */
async function dragFinger(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  await touch('touchStart', from);
  await touch('touchMove', to);
  return () => touch('touchEnd');
}

// The moves on the sample packs' levels are those of their stored tests. Only in THUAI6, where bots
// play, does the seed bear on any level here.

test('Arrow paths is lost and then won by touch', async (t) => {
  const page = await openStill(t, exportPage('path.json'));
  const tapCells = async (...cells) => {
    for (const cell of cells) {
      const { x, y } = await locateCell(page, { side: 5, margin: 0.6 }, ...cell);

      await page.touchscreen.tap(x, y);
      await page.clock.runFor(EFFECTS_MS);
    }
  };

  await press(page, 'Play', '1. After You');
  await tapCells([2, 1], [2, 1], [2, 1]);
  assert.equal(await playOut(page), 'Level Lost');
  await page.getByRole('dialog').getByRole('img', { name: '0 stars' }).waitFor();

  await press(page, 'Try Again');
  await tapCells([4, 0], [2, 1], [1, 3]);
  assert.equal(await playOut(page), 'Level Won');
  await page.getByRole('dialog').getByRole('img', { name: '3 stars' }).waitFor();

  const { path } = await saveResults(page);
  assert.deepEqual(importResults(join(LEVELS_DIR, 'path.json'), path), {
    'after-you': { attempts: 2, wins: 1 },
  });
});

test('Match-3 is lost by keys and then won by a swipe', async (t) => {
  const page = await openStill(t, exportPage('match3-puzzles.json'));
  const board = { side: 4, margin: 0.2 };

  await press(page, 'Play', '1. First Leaves');
  await type(page, 'ArrowDown ArrowRight ArrowRight Enter ArrowRight Enter');
  assert.equal(await playOut(page), 'Level Lost');

  await type(page, 'Enter');
  const from = await locateCell(page, board, 1, 0);
  const lift = await dragFinger(page, from, await locateCell(page, board, 1, 1));
  await lift();
  assert.equal(await playOut(page), 'Level Won');

  const { path } = await saveResults(page);
  assert.deepEqual(importResults(join(LEVELS_DIR, 'match3-puzzles.json'), path), {
    'first-leaves': { attempts: 2, wins: 1 },
  });
});

test('Rogue Tetris is lost by keys and then won with the on-screen buttons', async (t) => {
  const page = await openStill(t, exportPage('rogue-tetris.json'));
  const win = ['Move left', 'Hard drop', 'Rotate', ...Array(4).fill('Move right'), 'Hard drop'];

  await press(page, 'Play', '1. Four at Once');
  for (let piece = 0; piece < 2; piece++) {
    await type(page, 'Space');
    await page.clock.runFor(500);
  }
  assert.equal(await playOut(page), 'Level Lost');

  await press(page, 'Try Again');
  for (const name of win) {
    await findButton(page, name).tap();
    await page.clock.runFor(200);
  }
  assert.equal(await playOut(page), 'Level Won');

  const { path } = await saveResults(page);
  assert.deepEqual(importResults(join(LEVELS_DIR, 'rogue-tetris.json'), path), {
    'four-at-once': { attempts: 2, wins: 1 },
  });
});

test('Farmix is won with the stick, and its lives go on to a level that is won by keys', async (t) => {
  // Walking up from the bottom centre fences off the side without the wolf, which stands still.
  const data = {
    width: 11,
    height: 7,
    winOccupyRatio: 0.5,
    wolfSpeed: 0,
    initialBears: 0,
    numSheep: 0,
    spawns: { wolves: [[1, 1]] },
  };
  const pack = exportPack({
    game: 'farmix',
    levels: [
      { id: 'a', data: { ...data, lives: 2 } },
      { id: 'b', data: { ...data, lives: 5 } },
    ],
  });
  const page = await openStill(t, pack.url);

  await press(page, 'Play', '1. Level 1');
  const { x, y, width, height } = await page.getByLabel('Stick').boundingBox();
  const centre = { x: x + width / 2, y: y + height / 2 };
  const lift = await dragFinger(page, centre, { ...centre, y });
  assert.equal(await playOut(page), 'Level Won');
  await lift();

  await press(page, 'Next Level');
  await page.keyboard.down('w');
  assert.equal(await playOut(page), 'Level Won');

  const { path, results } = await saveResults(page);
  const [carry] = results.runs[1].script.actions;
  assert.deepEqual([carry.type, carry.lives], ['carry', 2]);
  assert.deepEqual(importResults(pack.path, path), {
    a: { attempts: 1, wins: 1 },
    b: { attempts: 1, wins: 1 },
  });
});

/** A short match on a map that is all wall but for these rows at its top left. */
function makeMatch(id, rows) {
  const map = Array.from({ length: 50 }, (_row, i) => (rows[i] ?? '').padEnd(50, '6'));
  const rules = { matchMs: 2000, generatorPoints: 1000, generatorsForGates: 1 };

  return { id, name: id, data: { map, rules } };
}

test('THUAI6 is won and lost in the seats of both sides', async (t) => {
  // Only the first student can score in "study", and only the tricker in "hunt".
  const pack = exportPack({
    game: 'thuai6',
    levels: [
      makeMatch('study', ['', '61862636465', '69']),
      makeMatch('hunt', ['', '616263646668', '656666666669']),
    ],
  });
  const page = await openStill(t, `${pack.url}#level=study&seed=1`);

  await press(page, 'Play');
  await page.clock.runFor(200);
  await findButton(page, 'Study').tap();
  assert.match(await playOut(page), /students/i);

  await press(page, 'Change Seat');
  await page.getByRole('button', { name: /Assassin/ }).tap();
  assert.match(await playOut(page), /students/i);

  await page.goto(`${pack.url}#level=hunt&seed=1`);
  await press(page, 'Play');
  assert.match(await playOut(page), /tricker/i);

  await press(page, 'Levels', '2. hunt');
  await findPanel(page, 'Choose Your Seat')
    .getByRole('button', { name: /Assassin/ })
    .tap();
  await type(page, 'j');
  assert.match(await playOut(page), /tricker/i);

  const { path, results } = await saveResults(page);
  assert.deepEqual(
    results.runs.map(({ seat }) => seat),
    [0, 4, 0, 4],
  );
  assert.deepEqual(importResults(pack.path, path), {
    study: { attempts: 2, wins: 1 },
    hunt: { attempts: 2, wins: 1 },
  });
});
