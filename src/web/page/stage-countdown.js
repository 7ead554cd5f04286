// The moment to get ready, before a real-time game's clock runs.

import { addStagePart } from './stage-parts.js';

const COUNTDOWN_FROM = 3;
const COUNTDOWN_STEP_MS = 600;

export class Countdown {
  #element;
  #onEnd;
  #timer = 0;

  /**
   * @param {Element} parent
   * @param {() => void} onEnd
   */
  constructor(parent, onEnd) {
    this.#element = addStagePart(parent, 'p', 'countdown');
    this.#element.setAttribute('role', 'timer');
    this.#element.hidden = true;
    this.#onEnd = onEnd;
  }

  get isRunning() {
    return !this.#element.hidden;
  }

  start() {
    this.#show(COUNTDOWN_FROM);
  }

  /** Ends it now, if it is running. */
  end() {
    if (!this.isRunning) return;

    clearTimeout(this.#timer);
    this.#element.hidden = true;
    this.#onEnd();
  }

  /** @param {number} count */
  #show(count) {
    this.#element.hidden = false;
    this.#element.textContent = String(count);
    this.#timer = setTimeout(
      () => (count > 1 ? this.#show(count - 1) : this.end()),
      COUNTDOWN_STEP_MS,
    );
  }
}
