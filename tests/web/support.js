// Where the web tests find what the build has made. PB_BUILD_DIR names its folder.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { Engine } from '../../src/web/page/engine.js';

export const SOURCE_DIR = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD_DIR = resolve(process.env.PB_BUILD_DIR ?? resolve(SOURCE_DIR, '_build'));
export const LEVELS_DIR = resolve(SOURCE_DIR, 'levels');

function run(program, args) {
  return execFileSync(resolve(BUILD_DIR, program), args, { encoding: 'utf8', maxBuffer: Infinity });
}

/** What the built playbench-cli prints. It throws if that fails. */
export function runCli(...args) {
  return run('src/cli/playbench-cli', args);
}

/** The bytes of the module that a game's pages hold. */
export function readModule(game) {
  return readFileSync(resolve(BUILD_DIR, `src/web/playbench-${game}.wasm`));
}

/** A game's module, or "runtime", with the tests' own functions added. */
export function loadTestModule(name, createImports) {
  return Engine.load(
    readFileSync(resolve(BUILD_DIR, `tests/web/test-${name}.wasm`)),
    createImports,
  );
}

/** What one of this folder's native programs prints. */
export function runNative(program, ...args) {
  return run(`tests/web/${program}`, args);
}
