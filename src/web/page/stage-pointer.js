// Tells taps, swipes, pans and pinches apart. Nothing is a move until it cannot be a pan or pinch.

/** @typedef {import('./stage-types.js').StagePoint} StagePoint */

/**
 * Positions are in the board's pixels.
 * @typedef {object} GestureListener
 * @property {(position: StagePoint) => void} tap
 * @property {(position: StagePoint) => boolean} beginSwipe false makes it a pan
 * @property {(dx: number, dy: number) => void} swipe how far it has come from its start
 * @property {() => void} endSwipe
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, position: StagePoint) => void} zoom
 */

/** A finger that stays within this of where it came down is tapping. */
const TAP_SLOP_PX = 10;
/** The two fingers of a pinch come down within this time. */
const SECOND_FINGER_MS = 80;

export class Gestures {
  #listener;
  /** @type {Map<number, StagePoint>} */
  #pointers = new Map();
  /** @type {'undecided' | 'swipe' | 'pan'} */
  #kind = 'pan';
  #start = { x: 0, y: 0 };
  #latest = { x: 0, y: 0 };
  /** Set as long as a second finger may yet make it a pinch. */
  #timer = 0;

  /** @param {GestureListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {number} id
   * @param {StagePoint} position
   * @param {boolean} [onlyPans] as a mouse's other buttons do
   */
  down(id, position, onlyPans = false) {
    this.#settle();
    this.#pointers.set(id, position);
    if (this.#pointers.size > 1 || onlyPans) return;

    this.#kind = 'undecided';
    this.#start = this.#latest = position;
    // A finger that has flicked and then rests reports nothing more.
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.move(id, this.#latest);
    }, SECOND_FINGER_MS);
  }

  /**
   * @param {number} id
   * @param {StagePoint} position
   */
  move(id, position) {
    if (!this.#pointers.has(id)) return;

    this.#latest = position;
    if (this.#kind === 'undecided' && this.#timer === 0) this.#decide(position);
    if (this.#kind !== 'undecided') this.#carryOn(id, position);
  }

  /**
   * @param {number} id
   * @param {StagePoint} position
   */
  up(id, position) {
    if (!this.#pointers.has(id)) return;

    if (this.#kind === 'undecided') this.#decide(position);
    if (this.#kind === 'undecided') this.#listener.tap(this.#start);
    else this.#carryOn(id, position);
    this.cancel(id);
  }

  /** @param {number} [id] all of them if it is left out */
  cancel(id) {
    this.#settle();
    if (id === undefined) this.#pointers.clear();
    else this.#pointers.delete(id);
  }

  /** @param {StagePoint} position */
  #decide(position) {
    if (Math.hypot(position.x - this.#start.x, position.y - this.#start.y) > TAP_SLOP_PX)
      this.#kind = this.#listener.beginSwipe(this.#start) ? 'swipe' : 'pan';
  }

  /**
   * @param {number} id
   * @param {StagePoint} position
   */
  #carryOn(id, position) {
    const before = this.#measure();

    this.#pointers.set(id, position);
    if (this.#kind === 'swipe')
      this.#listener.swipe(position.x - this.#start.x, position.y - this.#start.y);
    if (this.#kind !== 'pan') return;

    const after = this.#measure();
    // The zoom comes first, since a board that is shown whole has no room to move.
    if (before.spread > 0 && after.spread > 0)
      this.#listener.zoom(after.spread / before.spread, { x: before.x, y: before.y });
    this.#listener.pan(after.x - before.x, after.y - before.y);
  }

  /** The middle of the first two pointers, and their distance. */
  #measure() {
    const [a, b = a] = this.#pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  /** Whatever is still down can only pan from now on. */
  #settle() {
    if (this.#kind === 'swipe') this.#listener.endSwipe();
    this.#kind = 'pan';
    clearTimeout(this.#timer);
  }
}
