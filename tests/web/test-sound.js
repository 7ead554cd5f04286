// The page's small sounds against the window's WAV files.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';

import { expandSamples } from '../../src/web/page/sound.js';
import { BUILD_DIR } from './support.js';

const FOLDER = resolve(BUILD_DIR, 'src/sounds');
const WAV_HEADER_BYTES = 44;

test('each sound is the window’s at half the rate, with noise at least 30 dB below it', () => {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.wav'));

  assert.ok(names.length > 0);
  for (const name of names) {
    const wav = readFileSync(resolve(FOLDER, name)).subarray(WAV_HEADER_BYTES);
    const samples = expandSamples(readFileSync(resolve(FOLDER, name.replace('.wav', '.ulaw'))));
    let signal = 0;
    let noise = 0;

    assert.equal(samples.length, Math.floor(wav.length / 4), name);
    samples.forEach((sample, i) => {
      const expected = (wav.readInt16LE(4 * i) + wav.readInt16LE(4 * i + 2)) / 2 / 32767;

      signal += expected ** 2;
      noise += (sample - expected) ** 2;
    });
    assert.ok(10 * Math.log10(signal / noise) >= 30, name);
  }
});
