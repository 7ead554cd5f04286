// src/web/runtime gives the results of the real GLib and json-glib, and frees what they free.

import assert from 'node:assert/strict';
import test from 'node:test';

import { loadTestModule, runNative } from './support.js';

console.warn = assert.fail;

for (const [topic, results] of runNative('print-exercise').split('\f').slice(0, -1).entries()) {
  const expected = results.split('\n');

  test(`${expected[0]}: ${expected.length - 2} results agree`, async () => {
    const engine = await loadTestModule('runtime');
    const exercise = () => engine.takeString(engine.exports.test_exercise(topic)).split('\n');
    const actual = exercise();
    const blocks = engine.exports.test_count_blocks();

    expected.forEach((line, index) => assert.equal(actual[index], line));
    assert.equal(actual.length, expected.length);
    exercise();
    assert.equal(engine.exports.test_count_blocks(), blocks);
  });
}
