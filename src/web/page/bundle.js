// Unpacks what src/web/export/pb-web-page.c has put into the page.

import { loadPictures } from './canvas-pictures.js';
import { unpack } from './gzip.js';

/**
 * @typedef {object} Level
 * @property {string} id
 * @property {string} [name]
 * @property {string} hash equal for versions of a level that play alike
 * @property {Record<string, unknown>} data as in a pack, with its defaults filled in
 */

/**
 * @typedef {object} Pack
 * @property {string} key tells this pack from others, and stays when it is exported again
 * @property {string} name may be empty
 * @property {string} game
 * @property {Level[]} levels
 */

/**
 * @typedef {object} Bundle
 * @property {Uint8Array<ArrayBuffer>} wasm
 * @property {Map<number, Uint8Array>} sounds by PbSound
 * @property {Record<string, import('./i18n.js').Catalog>} catalogs
 * @property {Pack} pack
 */

/**
 * @param {Element | null} part holds gzip in base64
 * @returns {Response}
 */
function unpackPart(part) {
  return unpack(part?.textContent ?? '');
}

/**
 * @param {Element | null} part
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpackBytes(part) {
  return new Uint8Array(await unpackPart(part).arrayBuffer());
}

/** @returns {Promise<Bundle>} */
export async function readBundle() {
  const soundParts = [...document.querySelectorAll('script[data-sound]')];
  const [wasm, catalogs, pack, sounds] = await Promise.all([
    unpackBytes(document.querySelector('script[data-part=wasm]')),
    unpackPart(document.querySelector('script[data-part=catalogs]')).json(),
    unpackPart(document.querySelector('script[data-part=pack]')).json(),
    Promise.all(soundParts.map(unpackBytes)),
  ]);

  await loadPictures(pack.levels);
  return {
    wasm,
    catalogs,
    // A pack without a name is known by where its page is.
    pack: { ...pack, key: `${pack.game}:${pack.name || location.pathname}` },
    sounds: new Map(
      soundParts.map((part, i) => [Number(part.getAttribute('data-sound')), sounds[i]]),
    ),
  };
}
