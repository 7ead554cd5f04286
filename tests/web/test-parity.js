// The WebAssembly build ends every run of every sample level in the state that the native one does.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { LEVELS_DIR, loadTestModule, runNative } from './support.js';

console.warn = assert.fail;

/** Calls a function of the module with strings and numbers, and takes the string it returns. */
function call(engine, name, ...args) {
  const index = args.findIndex((arg) => typeof arg === 'string');

  if (index < 0) return engine.takeString(engine.exports[name](...args));
  return engine.withString(args[index], (pointer) =>
    call(engine, name, ...args.map((arg, i) => (i === index ? pointer : arg))),
  );
}

function assertSameEnd(end, run) {
  const [web, native] = [JSON.parse(end), JSON.parse(run.end)];

  // The state first, since its differences are the easiest to read.
  assert.deepEqual({ run: run.name, ...web.state }, { run: run.name, ...native.state });
  assert.equal(end, run.end);
}

for (const file of readdirSync(LEVELS_DIR).sort()) {
  const path = join(LEVELS_DIR, file);
  const stored = JSON.parse(readFileSync(path, 'utf8')).levels;
  const { game, levels } = JSON.parse(runNative('list-runs', path));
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
