// One attempt at a level, which is copied from the stage to the tester's runs as it goes on.

import { makeRandomId } from './tester.js';

/**
 * @typedef {object} AttemptPlan
 * @property {import('./bundle.js').Level} level
 * @property {number} seat
 * @property {string} [seed]
 * @property {unknown} [carry]
 */

const RUN_ID_DIGITS = 16;
const MIN_KEEP_INTERVAL_MS = 1000;
/** A long run is kept less often, so that this takes at most one part in so many of the time. */
const KEEP_TIME_SHARE = 500;

export class Attempt {
  #stage;
  #tester;
  #id = makeRandomId(RUN_ID_DIGITS);
  #startedAt = new Date().toISOString();
  #timer = 0;
  #isOpen = true;
  #isPaused = false;

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {import('./tester.js').Tester} tester
   * @param {AttemptPlan} plan
   */
  constructor(stage, tester, plan) {
    this.#stage = stage;
    this.#tester = tester;
    this.plan = plan;
    stage.start(plan);
    this.#keepRegularly();
  }

  get isOpen() {
    return this.#isOpen;
  }

  get isPaused() {
    return this.#isPaused;
  }

  pause() {
    this.#isPaused = true;
    this.#stage.pause();
    this.keep();
  }

  resume() {
    this.#isPaused = false;
    this.#stage.resume();
  }

  /**
   * Records the attempt as far as it has come, unless the tester has only looked at the level.
   * @param {'playing' | 'left' | 'gave-up'} state
   */
  keep(state = 'playing') {
    if (!this.#isOpen) return;

    // A tester who has escaped or dropped out has nothing left to give up.
    if (state !== 'playing') this.#stage.skipWatching();

    const { level, seat } = this.plan;
    const script = JSON.parse(this.#stage.getScript());
    const { isOver, stars } = this.#stage.getResult();
    if (!this.#stage.hasInput && !isOver && state !== 'gave-up') return;

    const run = {
      id: this.#id,
      level: level.id,
      hash: level.hash,
      seat,
      startedAt: this.#startedAt,
      gaveUp: !isOver && state !== 'playing',
      script,
    };
    this.#tester.keepRun(level, run, { stars });
  }

  /** @param {'left' | 'gave-up'} state which counts only if the game is not over */
  close(state = 'left') {
    if (!this.#isOpen) return;

    this.#stage.pause();
    this.keep(state);
    this.drop();
    void this.#tester.packRuns();
  }

  /** Leaves the run as it was last kept, and asks nothing more of the stage. */
  drop() {
    this.#isOpen = false;
    clearTimeout(this.#timer);
  }

  /** For a browser that ends without telling the page. */
  #keepRegularly() {
    const startMs = performance.now();

    if (!this.#isPaused) this.keep();
    this.#timer = setTimeout(
      () => this.#keepRegularly(),
      Math.max((performance.now() - startMs) * KEEP_TIME_SHARE, MIN_KEEP_INTERVAL_MS),
    );
  }
}
