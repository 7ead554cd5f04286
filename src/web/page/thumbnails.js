// Pictures of levels, which are drawn only while they are near the screen, a few in each frame.

import { make } from './elements.js';
import { getCanvasDensity } from './stage-board.js';

/** @typedef {import('./bundle.js').Level} Level */

const THUMBNAIL_BUDGET_MS = 8;

export class Thumbnails {
  #stage;
  #observer;
  /** @type {WeakMap<Element, Level>} */
  #levels = new WeakMap();
  /** @type {Set<Element>} */
  #waiting = new Set();
  #frame = 0;

  /**
   * @param {import('./stage.js').Stage} stage
   * @param {Element} scroller
   */
  constructor(stage, scroller) {
    this.#stage = stage;
    this.#observer = new IntersectionObserver((entries) => this.#notice(entries), {
      root: scroller,
      rootMargin: '50% 0px',
    });
  }

  /** @param {Level} level */
  add(level) {
    const holder = make('span', { class: 'thumbnail' });

    this.#levels.set(holder, level);
    this.#observer.observe(holder);
    return holder;
  }

  clear() {
    this.#observer.disconnect();
    this.#waiting.clear();
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #notice(entries) {
    for (const { target, isIntersecting } of entries) {
      target.replaceChildren();
      if (isIntersecting) this.#waiting.add(target);
      else this.#waiting.delete(target);
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#drawSome());
  }

  #drawSome() {
    const endMs = performance.now() + THUMBNAIL_BUDGET_MS;

    for (const holder of this.#waiting) {
      if (performance.now() > endMs) break;

      const canvas = make('canvas', {
        width: Math.ceil(holder.clientWidth * getCanvasDensity()),
        height: Math.ceil(holder.clientHeight * getCanvasDensity()),
        'aria-hidden': 'true',
      });
      this.#waiting.delete(holder);
      this.#stage.drawThumbnail(canvas, /** @type {Level} */ (this.#levels.get(holder)));
      holder.replaceChildren(canvas);
    }
    if (this.#waiting.size > 0) this.#frame = requestAnimationFrame(() => this.#drawSome());
  }
}
