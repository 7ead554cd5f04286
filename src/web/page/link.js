// The "#level=ID&seed=N" at the end of the page's address.

import { _, format } from './i18n.js';

/**
 * Has neither a level nor a problem if the address names no level.
 * @param {string} hash
 * @param {import('./bundle.js').Level[]} levels
 * @returns {{ level?: import('./bundle.js').Level, seed?: string, problem?: string }}
 */
export function readLink(hash, levels) {
  const fields = new URLSearchParams(hash.slice(1).replaceAll('+', '%2B'));
  const id = fields.get('level');
  const seed = fields.get('seed') || undefined;
  const level = levels.find((candidate) => candidate.id === id);

  if (id === null) return {};
  if (level === undefined)
    return { problem: format(_('The link names the level “%s”, which this page lacks.'), id) };
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number.isSafeInteger(Number(seed)))) {
    const problem = _('The link’s seed “%s” is not a whole number from 0 to %s.');

    return { problem: format(problem, seed, Number.MAX_SAFE_INTEGER) };
  }
  return { level, seed };
}
