// The page's translations, from the catalogues that the build has made for it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';

import {
  _,
  chooseLanguage,
  format,
  loadCatalogs,
  ngettext,
  pgettext,
  setLanguage,
} from '../../src/web/page/i18n.js';
import { BUILD_DIR } from './support.js';

test('the first language that the page speaks is chosen, in any region', () => {
  assert.equal(chooseLanguage(['fr-FR', 'DE-at', 'en']), 'de');
  assert.equal(chooseLanguage(['zh-Hans-SG']), 'zh-CN');
  assert.equal(chooseLanguage(['fr']), 'en');
  assert.equal(chooseLanguage([]), 'en');
});

test('messages, contexts and plurals are looked up as gettext does', () => {
  loadCatalogs({
    de: { Play: ['Spielen'], 'view\u0004Play': ['Spiel'], '%d run': ['%d Lauf', '%d Läufe'] },
    'zh-CN': { '%d run': ['%d 局'] },
  });
  const count = (n) => ngettext('%d run', '%d runs', n);

  setLanguage('de');
  assert.deepEqual([_('Play'), pgettext('view', 'Play')], ['Spielen', 'Spiel']);
  assert.deepEqual([_('constructor'), pgettext('menu', 'Play')], ['constructor', 'Play']);
  assert.deepEqual([0, 1, 2].map(count), ['%d Läufe', '%d Lauf', '%d Läufe']);
  setLanguage('zh');
  assert.deepEqual([1, 2].map(count), ['%d 局', '%d 局']);
  setLanguage('en');
  assert.deepEqual([1, 2].map(count), ['%d run', '%d runs']);
});

test('values go into a message in any order, and stay as they are', () => {
  assert.equal(format('%s has %d%%', '$& %d', 5), '$& %d has 5%');
  assert.equal(format('%2$s, %1$u', 3, 'b'), 'b, 3');
});

test("a game's catalogues have the page's words and its own, and no other game's", () => {
  const read = (game) =>
    JSON.parse(readFileSync(resolve(BUILD_DIR, `src/web/export/${game}.json`), 'utf8'));
  const [thuai6, path] = ['thuai6', 'path'].map(read);

  for (const language of ['de', 'zh-CN']) {
    assert.ok('Play' in path[language]);
    assert.ok('Tricker' in thuai6[language]);
    assert.ok(!('Tricker' in path[language]));
  }
});
