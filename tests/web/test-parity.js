// The WebAssembly build ends every run of every sample level in the state that the native one does.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import test from 'node:test';

import { SAMPLE_PACKS, call, listRuns, loadTestModule } from './support.js';

console.warn = assert.fail;

function assertSameEnd(end, run) {
  const [web, native] = [JSON.parse(end), JSON.parse(run.end)];

  // The state first, since its differences are the easiest to read.
  assert.deepEqual({ run: run.name, ...web.state }, { run: run.name, ...native.state });
  assert.equal(end, run.end);
}

for (const path of SAMPLE_PACKS) {
  const file = basename(path);
  const stored = JSON.parse(readFileSync(path, 'utf8')).levels;
  const { game, levels } = listRuns(path);
  const engine = await loadTestModule(game);
  const replay = (level, run) => call(engine, 'test_replay_script', game, level.data, run.script);

  for (const [index, { id, tests = [] }] of stored.entries()) {
    test(`${file}, ${id}: ${tests.length} stored tests and the bots' runs end alike`, () => {
      const level = levels[index];

      assert.equal(level.tests.length, tests.length);
      for (const run of level.tests) {
        const end = replay(level, run);

        assertSameEnd(end, run);
        assert.equal(JSON.parse(end).failure, null);
      }
      for (const run of level.recorded) assertSameEnd(replay(level, run), run);
      for (const run of level.live)
        assertSameEnd(
          call(engine, 'test_replay_bots', game, level.data, run.name, level.seed),
          run,
        );
    });
  }

  test(`${file}: playing frees all that it allocates`, () => {
    const playAll = () => levels.forEach((level) => replay(level, level.recorded[0]));

    // The first round may fill what is made once and kept.
    playAll();
    const blocks = engine.exports.test_count_blocks();
    playAll();
    assert.equal(engine.exports.test_count_blocks(), blocks);
  });
}
