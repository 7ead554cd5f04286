// engine.js: strings, memory, translations and failures.

import assert from 'node:assert/strict';
import test from 'node:test';

import { loadCatalogs, setLanguage } from '../../src/web/page/i18n.js';
import { loadTestModule } from './support.js';

const load = (createImports) => loadTestModule('runtime', createImports);
const failure = (message) => ({ name: 'EngineError', message });

test('a string comes back as it went in, and is freed', async () => {
  const engine = await load();

  for (const text of ['', 'plain', '\ufeffGrüße, 关卡 🐑'])
    assert.equal(
      engine.withString(text, (pointer) => engine.readString(pointer)),
      text,
    );
  assert.throws(() => engine.withString('text', assert.fail));
  assert.equal(engine.takeString(0), '');
  assert.equal(engine.exports.test_count_blocks(), 0);
});

test('the bytes follow the memory when it grows', async () => {
  const engine = await load();
  const text = 'x'.repeat(engine.bytes.length);

  assert.ok(engine.withString(text, (pointer) => engine.readString(pointer) === text));
  assert.ok(engine.bytes.length > text.length);
});

test("C speaks the page's language, and keeps each translation once", async (t) => {
  const engine = await load();
  const say = (n) => engine.takeString(engine.exports.test_say(n));

  t.after(() => setLanguage('en'));
  loadCatalogs({
    de: {
      '%d move': ['%d Zug', '%d Züge'],
      '%s of v1.2: %s in %.1f s.': ['In %3$.1f s: %2$s, %1$s von v1.2.'],
      'noun\u0004Play': ['Spiel'],
      Play: ['Spielen'],
    },
  });

  assert.equal(say(1), 'Play of v1.2: 1 move in 2.5 s.');
  assert.equal(say(0), 'Play of v1.2: 0 moves in 2.5 s.');
  setLanguage('de');
  assert.equal(say(1), 'In 2,5 s: 1 Zug, Spiel von v1.2.');
  assert.equal(say(2), 'In 2,5 s: 2 Züge, Spiel von v1.2.');
  assert.equal(say(3), 'In 2,5 s: 3 Züge, Spiel von v1.2.');
  assert.equal(engine.exports.test_count_blocks(), 4);
});

test('a failed assertion is an error that quotes it', async () => {
  const engine = await load();

  engine.exports.test_assert(1);
  assert.throws(() => engine.exports.test_assert(0), failure(/test_assert.*\(condition\)/));
});

test('a failed precondition is a warning, as in the window', async (t) => {
  const engine = await load();
  const warn = t.mock.method(console, 'warn', () => {});

  engine.exports.test_require(0);
  assert.match(warn.mock.calls[0].arguments[0], /test_require.*'condition'/);
});

test('a trap is an error that names the function', async () => {
  assert.throws((await load()).exports.test_trap, failure(/^test_trap\(\) stopped: ./));
});

test('the stack holds 7 MiB, and overflowing it is an error', async () => {
  const engine = await load();

  assert.equal(engine.exports.test_recurse(112), 112);
  assert.throws(() => engine.exports.test_recurse(130), failure(/^test_recurse/));
});

test('running out of memory is an error', async () => {
  const engine = await load();

  assert.throws(() => engine.exports.pb_web_alloc(-1), failure('out of memory'));
});

test('an import is called if it is given, and is an error otherwise', async () => {
  const engine = await load(() => ({ test: { answer: () => 42 } }));

  assert.equal(engine.exports.test_call_import(), 42);
  assert.throws((await load()).exports.test_call_import, failure(/^test\.answer /));
});
