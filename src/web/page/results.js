// The results file, and the three forms in which a tester hands it on.

import { packText } from './gzip.js';

/** @typedef {{ stem: string, json: string }} ResultsFile */

const MAX_FILE_NAME_PART = 30;
const DOWNLOAD_LIFETIME_MS = 60_000;

/**
 * Letters and digits joined by hyphens, which every file system takes.
 * @param {string} text
 */
function makeFileNamePart(text) {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

  return [...words.join('-')].slice(0, MAX_FILE_NAME_PART).join('');
}

/**
 * @param {import('./bundle.js').Pack} pack
 * @param {import('./tester.js').Tester} tester
 * @returns {Promise<ResultsFile>}
 */
export async function writeResults(pack, tester) {
  const head = { format: 'playbench-results', version: 1, game: pack.game, pack: pack.name };
  const packPart = makeFileNamePart(pack.name) || pack.game;
  const testerPart = makeFileNamePart(tester.name) || tester.id.slice(0, 6);

  return {
    stem: `${packPart}-results-${testerPart}`,
    json: `${JSON.stringify({ ...head, ...(await tester.readResults()) })}\n`,
  };
}

/** @param {ResultsFile} results */
export function downloadResults({ stem, json }) {
  const url = URL.createObjectURL(new Blob([json], { type: 'application/json' }));

  Object.assign(document.createElement('a'), { href: url, download: `${stem}.json` }).click();
  // A phone may ask the tester first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_LIFETIME_MS);
}

/**
 * As plain text, since Chromium refuses to share a JSON file.
 * @param {ResultsFile} results
 * @returns {ShareData}
 */
function makeShareData({ stem, json }) {
  return { files: [new File([json], `${stem}.txt`, { type: 'text/plain' })] };
}

export function canShareResults() {
  return navigator.canShare?.(makeShareData({ stem: 'results', json: '{}' })) ?? false;
}

/** @param {ResultsFile} results */
export function shareResults(results) {
  return navigator.share(makeShareData(results));
}

/** @param {ResultsFile} results */
export async function writeResultsText({ json }) {
  return `playbench-results:${await packText(json)}:end`;
}
