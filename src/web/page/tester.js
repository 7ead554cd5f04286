// What the browser keeps of one person's play of a pack. Each run, review and level has a key of its
// own and nothing is cached, so that two tabs never write over each other's. A later export
// reads what an earlier one has kept, so the keys and their values must stay readable.

import { packText, unpack } from './gzip.js';

/** @typedef {import('./bundle.js').Level} Level */
/** @typedef {import('./store.js').Store} Store */
/** @typedef {{ rating: number | null, comment: string }} Review */
/** @typedef {{ stars: number }} Score */

/**
 * @typedef {object} Run as in the results file
 * @property {string} id
 * @property {string} level
 * @property {string} hash
 * @property {number} seat
 * @property {string} startedAt
 * @property {boolean} gaveUp
 * @property {unknown} script
 */

const TESTER_ID_DIGITS = 32;

/** @param {number} digits */
export function makeRandomId(digits) {
  const bytes = crypto.getRandomValues(new Uint8Array(digits / 2));

  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Without control characters and halves of surrogate pairs, which a paste can bring.
 * @param {string} text
 */
function cleanTypedText(text) {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, '').trim();
}

export class Tester {
  #store;

  /**
   * @param {Store} store
   * @param {string} id
   */
  constructor(store, id = makeRandomId(TESTER_ID_DIGITS)) {
    this.#store = store;
    this.id = id;
  }

  /**
   * Whoever played last, or else someone new.
   * @param {Store} store
   */
  static findLatest(store) {
    return new Tester(store, store.get('tester') ?? undefined);
  }

  /**
   * Those who have played.
   * @param {Store} store
   */
  static list(store) {
    const ids = store.listKeys('run/').map((key) => key.split('/')[1]);

    return [...new Set(ids)].sort().map((id) => new Tester(store, id));
  }

  /** Makes this the tester whom the page opens with. */
  makeLatest() {
    this.#store.set('tester', this.id);
  }

  /** @returns {string} */
  get name() {
    return this.#store.get(this.#key('name')) ?? '';
  }

  set name(name) {
    this.#store.set(this.#key('name'), cleanTypedText(name));
  }

  countRuns() {
    return this.#listKeys('run').length;
  }

  /**
   * The best on this version of the level, or null if it has not been tried.
   * @param {Level} level
   * @returns {Score | null}
   */
  getScore(level) {
    return this.#store.get(this.#key('score', level.hash, level.id));
  }

  /**
   * Replaces an earlier copy of the run.
   * @param {Level} level
   * @param {Run} run
   * @param {Score} score
   */
  keepRun(level, run, { stars }) {
    const best = { stars: Math.max(stars, this.getScore(level)?.stars ?? 0) };

    this.#store.set(this.#key('version', level.hash), level.data);
    this.#store.set(this.#key('run', run.id), run);
    this.#store.set(this.#key('score', level.hash, level.id), best);
  }

  /** A game with bots makes runs of which storage would hold only a few as they are. */
  async packRuns() {
    for (const key of this.#listKeys('run')) {
      const run = this.#store.get(key);
      if (run === null || typeof run === 'string') continue;

      const text = JSON.stringify(run);
      const packed = await packText(text);
      // The run may have gone on meanwhile, here or in another tab.
      if (JSON.stringify(this.#store.get(key)) === text) this.#store.set(key, packed);
    }
  }

  /**
   * @param {Level} level
   * @returns {Review}
   */
  getReview(level) {
    return (
      this.#store.get(this.#key('review', level.hash, level.id)) ?? { rating: null, comment: '' }
    );
  }

  /**
   * @param {Level} level
   * @param {Partial<Review>} change
   */
  review(level, change) {
    const { rating, comment } = { ...this.getReview(level), ...change };

    this.#store.set(this.#key('review', level.hash, level.id), {
      level: level.id,
      hash: level.hash,
      rating,
      comment: cleanTypedText(comment),
      at: new Date().toISOString(),
    });
  }

  /** The tester's part of a results file. What storage has damaged is left out. */
  async readResults() {
    const readAll = (/** @type {string} */ kind) =>
      this.#listKeys(kind).flatMap((key) => this.#store.get(key) ?? []);
    const readRun = async (/** @type {Run | string} */ run) =>
      /** @type {Run} */ (typeof run === 'string' ? await unpack(run).json() : run);
    const runs = (await Promise.allSettled(readAll('run').map(readRun)))
      .flatMap((read) => (read.status === 'fulfilled' ? read.value : []))
      .sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));
    const hashes = [...new Set(runs.map((run) => run.hash))];

    return {
      tester: { id: this.id, name: this.name },
      runs,
      reviews: readAll('review'),
      versions: Object.fromEntries(
        hashes.map((hash) => [hash, this.#store.get(this.#key('version', hash)) ?? undefined]),
      ),
    };
  }

  /** Deletes all that is kept of this tester. */
  erase() {
    for (const key of this.#store.listKeys(''))
      if (key.split('/')[1] === this.id) this.#store.delete(key);
  }

  /**
   * @param {string} kind
   * @param {...string} names
   */
  #key(kind, ...names) {
    return [kind, this.id, ...names].join('/');
  }

  /** @param {string} kind */
  #listKeys(kind) {
    return this.#store.listKeys(this.#key(kind, ''));
  }
}
