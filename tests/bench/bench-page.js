// The web page of each game's sample pack, on its last level: its size, the time until it can be
// played, and its frames a second while something moves. Of these, only the size can fail.

import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

import { PHONE, exportPage, openPage } from '../web/browser.js';
import { LEVELS_DIR } from '../web/support.js';

/* global probe */

const MAX_PAGE_BYTES = 1_000_000;
const PLAY_MS = 5000;
const SCREENS = {
  '1280x720': { viewport: { width: 1280, height: 720 } },
  '360x640 at 2x': { ...PHONE, deviceScaleFactor: 2 },
};
const THROTTLINGS = [1, 4];

/** Taps the cells of the level's first test, each move when the board has come to rest. */
function tapping(listCells) {
  return async (page, level, turn) => {
    const { actions } = level.tests[0];
    const board = await page.evaluate(() => {
      const { left, top } = document.querySelector('.stage-board canvas').getBoundingClientRect();
      return { ...probe.board, left, top };
    });

    for (const { col, row } of listCells(actions[turn % actions.length]))
      await page.mouse.click(
        board.left + board.x + (col + 0.5) * board.cellPx,
        board.top + board.y + (row + 0.5) * board.cellPx,
      );
    await sleep(100);
    await page.waitForFunction(() => !probe.isMoving, null, { polling: 50 });
  };
}

/** Holds each of the keys in turn. */
function pressing(keys, heldMs) {
  return (page, level, turn) => page.keyboard.press(keys[turn % keys.length], { delay: heldMs });
}

function readCellName(name) {
  const [row, col] = name.match(/\d+/g).map((number) => number - 1);
  return { col, row };
}

const PLAYERS = {
  farmix: pressing(['w', 'a', 's', 'a'], 400),
  match3: tapping(({ a, b, cell }) => [a, b, cell].filter(Boolean).map(readCellName)),
  path: tapping((cell) => [cell]),
  'rogue-tetris': pressing(['ArrowLeft', 'Space', 'ArrowUp', 'ArrowRight', 'Space'], 250),
  thuai6: pressing(['d', 's', 'a', 'w'], 600),
};

async function measure(t, url, level, play, screen, throttling) {
  const page = await openPage(t, 'about:blank', screen);
  const devTools = await page.context().newCDPSession(page);
  const getCpuMs = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
  };

  await devTools.send('Performance.enable');
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: throttling });
  await page.addInitScript({ path: fileURLToPath(new URL('page-probe.js', import.meta.url)) });
  await page.goto(`${url}#level=${level.id}&seed=${level.tests[0].seed}`);
  await page.waitForFunction(() => probe.firstFrameMs !== null, null, { polling: 50 });

  const before = await page.evaluate(() => probe);
  const startCpuMs = await getCpuMs();
  const endMs = performance.now() + PLAY_MS;

  for (let turn = 0; performance.now() < endMs; turn++) await play(page, level, turn);

  const cpuMs = (await getCpuMs()) - startCpuMs;
  const after = await page.evaluate(() => probe);
  const gapsMs = after.frameGapsMs.slice(before.frameGapsMs.length);
  const movingMs = gapsMs.reduce((sum, gapMs) => sum + gapMs, 0);

  await page.close();
  assert.ok(movingMs > PLAY_MS / 4, 'the game was hardly played');
  return [
    `playable in ${after.firstFrameMs.toFixed(0).padStart(4)} ms`,
    `${((1000 * gapsMs.length) / movingMs).toFixed(1)} frames a second over ${(movingMs / 1000).toFixed(1)} s`,
    `longest ${Math.max(...gapsMs).toFixed(0)} ms`,
    `${(cpuMs / (after.frameCount - before.frameCount)).toFixed(1)} ms of the page's thread a frame`,
  ].join(', ');
}

for (const [game, play] of Object.entries(PLAYERS)) {
  test(game, async (t) => {
    const level = JSON.parse(readFileSync(join(LEVELS_DIR, `${game}.json`), 'utf8')).levels.at(-1);
    const url = exportPage(`${game}.json`);
    const { size } = statSync(new URL(url));

    t.diagnostic(`${game}, level ${level.id}: the page has ${Math.round(size / 1000)} kB`);
    for (const [name, screen] of Object.entries(SCREENS))
      for (const throttling of THROTTLINGS) {
        const slowed = throttling === 1 ? 'full speed' : `${throttling}x slower`;
        const figures = await measure(t, url, level, play, screen, throttling);

        t.diagnostic(`  ${`${name}, ${slowed}:`.padEnd(26)} ${figures}`);
      }
    assert.ok(size < MAX_PAGE_BYTES);
  });
}
