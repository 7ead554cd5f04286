// The WebAssembly build ends every run of every sample level in the state that the native one does.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import test from 'node:test';
import { gunzipSync } from 'node:zlib';

import {
  EXAMPLE_PACK,
  SAMPLE_PACKS,
  SOURCE_DIR,
  call,
  listRuns,
  loadTestModule,
  runCli,
} from './support.js';

const FIXTURES_DIR = join(SOURCE_DIR, 'tests/fixtures/v1');
const FIXTURES = readdirSync(FIXTURES_DIR)
  .filter((name) => name.endsWith('.json'))
  .map((name) => join(FIXTURES_DIR, name));

console.warn = assert.fail;

/** Each level's data, as the pack's page hands it to its module. */
function exportData(path) {
  const folder = mkdtempSync(join(tmpdir(), 'playbench-web-'));
  const output = join(folder, 'page.html');

  try {
    runCli('export', path, '--format', 'html', '--force', '-o', output);

    const [, part] = readFileSync(output, 'utf8').match(/data-part="pack">([^<]+)</);
    const { levels } = JSON.parse(gunzipSync(Buffer.from(part, 'base64')));
    return levels.map(({ data }) => JSON.stringify(data));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function assertSameEnd(end, run) {
  const [web, native] = [JSON.parse(end), JSON.parse(run.end)];

  // The state first, since its differences are the easiest to read.
  assert.deepEqual({ run: run.name, ...web.state }, { run: run.name, ...native.state });
  assert.equal(end, run.end);
}

for (const path of [...SAMPLE_PACKS, ...FIXTURES]) {
  const file = relative(SOURCE_DIR, path);
  const stored = JSON.parse(readFileSync(path, 'utf8')).levels;
  const { game, levels } = listRuns(path);
  // No program has the example game, so it cannot be exported.
  const data = path === EXAMPLE_PACK ? levels.map((level) => level.data) : exportData(path);
  const engine = await loadTestModule(game);

  for (const [index, { tests = [] }] of stored.entries()) {
    const level = levels[index];
    const replay = (run) => call(engine, 'test_replay_script', game, data[index], run.script);
    const playBots = (run) =>
      call(engine, 'test_replay_bots', game, data[index], run.name, level.seed);

    test(`${file}, ${level.id}: ${tests.length} stored tests and the bots' runs end alike`, () => {
      assert.equal(level.tests.length, tests.length);
      for (const run of level.tests) {
        const end = replay(run);

        assertSameEnd(end, run);
        assert.equal(JSON.parse(end).failure, null);
      }
      for (const run of level.recorded) assertSameEnd(replay(run), run);
      for (const run of level.live) assertSameEnd(playBots(run), run);
    });
  }
}
