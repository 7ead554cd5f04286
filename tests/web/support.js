// Where the web tests find what the build has made. PB_BUILD_DIR names its folder.

import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { Engine } from '../../src/web/page/engine.js';

export const SOURCE_DIR = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD_DIR = resolve(process.env.PB_BUILD_DIR ?? resolve(SOURCE_DIR, '_build'));
export const LEVELS_DIR = resolve(SOURCE_DIR, 'levels');
export const EXAMPLE_PACK = resolve(SOURCE_DIR, 'docs/example/pond/samples.json');

/** The paths of every sample pack, the example game's too. */
export const SAMPLE_PACKS = [
  ...readdirSync(LEVELS_DIR).map((name) => resolve(LEVELS_DIR, name)),
  EXAMPLE_PACK,
];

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

/** Calls a function of the module with strings and numbers, and takes the string it returns. */
export function call(engine, name, ...args) {
  const index = args.findIndex((arg) => typeof arg === 'string');

  if (index < 0) return engine.takeString(engine.exports[name](...args));
  return engine.withString(args[index], (pointer) =>
    call(engine, name, ...args.map((arg, i) => (i === index ? pointer : arg))),
  );
}

/** A pack's game and its levels, as list-runs.c describes them. */
export function listRuns(path) {
  return JSON.parse(runNative('list-runs', path));
}
