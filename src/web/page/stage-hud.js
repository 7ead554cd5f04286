// The row of lives, goals and clocks above the board.

import { addStagePart, nameStagePart } from './stage-parts.js';

/** @typedef {import('./stage-types.js').HudItem} HudItem */

const HUD_ICON_PX = 22;
/** More items than this are set smaller, in groups whose items lend each other room. */
const MAX_ROOMY_HUD_ITEMS = 7;
const HUD_TIP_MS = 2500;

class HudChip {
  element = addStagePart(null, 'div', 'chip');
  #icons = addStagePart(this.element, 'span', 'chip-icons');
  #value = addStagePart(this.element, 'span', 'chip-value');
  #text = addStagePart(this.#value, 'span', 'chip-text');
  #meter = addStagePart(this.#value, 'span', 'meter');
  /** @type {HudItem | undefined} */
  #shown;

  /**
   * @param {HudItem} item
   * @param {import('./stage-parts.js').IconMaker} makeIcon
   */
  show(item, makeIcon) {
    if (JSON.stringify(item) === JSON.stringify(this.#shown)) return;

    if (item.icons.join() !== this.#shown?.icons.join())
      this.#icons.replaceChildren(...item.icons.map((id) => makeIcon(id, HUD_ICON_PX)));
    this.#shown = item;

    this.element.setAttribute('role', 'img');
    nameStagePart(this.element, item.text === '' ? item.label : `${item.label}: ${item.text}`);
    this.element.dataset.tone = item.tone;
    this.#value.hidden = item.hasPips || item.text === '';
    this.#text.textContent = item.text;
    this.#meter.hidden = item.percent === null;
    this.#meter.style.setProperty('--filled', `${item.percent ?? 0}%`);
  }
}

export class Hud {
  #element;
  #tip;
  #tipTimer = 0;
  #makeIcon;
  /** @type {HudChip[]} */
  #chips = [];

  /**
   * @param {Element} parent
   * @param {import('./stage-parts.js').IconMaker} makeIcon
   */
  constructor(parent, makeIcon) {
    this.#element = addStagePart(parent, 'div', 'hud');
    this.#tip = addStagePart(parent, 'p', 'tip');
    this.#tip.hidden = true;
    this.#makeIcon = makeIcon;
    this.#element.addEventListener('pointerdown', (event) => {
      const chip = /** @type {Element} */ (event.target).closest('.stage-chip');

      if (chip instanceof HTMLElement) this.#showTip(chip.title);
    });
  }

  /** Keeps a row that it has gained, so that the board does not jump as numbers come and go. */
  holdHeight() {
    this.#element.style.minHeight = `${this.#element.offsetHeight}px`;
  }

  freeHeight() {
    this.#element.style.minHeight = '';
  }

  /** @param {HudItem[]} items */
  show(items) {
    if (items.length !== this.#chips.length) {
      this.#chips = items.map(() => new HudChip());
      this.#element.replaceChildren();
      items.forEach(({ startsGroup }, index) => {
        if (startsGroup || index === 0) addStagePart(this.#element, 'div', 'group');
        this.#element.lastElementChild?.append(this.#chips[index].element);
      });
      this.#element.classList.toggle('stage-dense', items.length > MAX_ROOMY_HUD_ITEMS);
    }
    items.forEach((item, index) => this.#chips[index].show(item, this.#makeIcon));
  }

  /**
   * A finger gets no tooltip from the browser.
   * @param {string} text
   */
  #showTip(text) {
    this.#tip.textContent = text;
    this.#tip.hidden = false;
    clearTimeout(this.#tipTimer);
    this.#tipTimer = setTimeout(() => (this.#tip.hidden = true), HUD_TIP_MS);
  }
}
