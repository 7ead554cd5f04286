// The on-screen controls: a stick, and the game's buttons under each thumb.

import { addStagePart, nameStagePart } from './stage-parts.js';

/** @typedef {import('./stage-types.js').PadButton} PadButton */

/**
 * @typedef {object} PadListener
 * @property {(source: string, control: number) => void} press
 * @property {(source: string) => void} release
 * @property {(x: number, y: number) => void} tilt in the cells of PbControls.tilt
 */

const PAD_ICON_PX = 30;
const KNOB_REACH_PX = 36;
const STICK_PX_PER_CELL = 20;

/**
 * Calls `release` once for each pointer that has come down on `element`.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} press
 * @param {(event: PointerEvent) => void} release
 */
function trackPresses(element, press, release) {
  element.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    press(event);
  });
  element.addEventListener('lostpointercapture', release);
}

export class Pads {
  #listener;
  #makeIcon;
  #left;
  #right;
  #stick;
  #knob;
  /** @type {number | null} */
  #stickPointer = null;
  /** @type {Map<number, { element: HTMLButtonElement, shown: string }>} by control */
  #buttons = new Map();

  /**
   * @param {Element} parent
   * @param {boolean} hasStick
   * @param {import('./stage-parts.js').IconMaker} makeIcon
   * @param {PadListener} listener
   */
  constructor(parent, hasStick, makeIcon, listener) {
    this.#listener = listener;
    this.#makeIcon = makeIcon;
    this.#left = addStagePart(parent, 'div', 'pad stage-left');
    this.#right = addStagePart(parent, 'div', 'pad stage-right');
    this.#stick = addStagePart(hasStick ? this.#left : null, 'div', 'stick');
    this.#knob = addStagePart(this.#stick, 'div', 'knob');

    trackPresses(
      this.#stick,
      (event) => {
        this.#stickPointer = event.pointerId;
        this.#moveStick(event);
      },
      (event) => {
        if (event.pointerId === this.#stickPointer) this.letGo();
      },
    );
    this.#stick.addEventListener('pointermove', (event) => this.#moveStick(event));
  }

  /**
   * Pushes the stick by so many pixels from its middle.
   * @param {number} dx
   * @param {number} dy
   */
  push(dx, dy) {
    const scale = KNOB_REACH_PX / Math.max(Math.hypot(dx, dy), KNOB_REACH_PX);

    this.#knob.style.transform = `translate(${dx * scale}px, ${dy * scale}px)`;
    this.#listener.tilt(dx / STICK_PX_PER_CELL, dy / STICK_PX_PER_CELL);
  }

  letGo() {
    this.#stickPointer = null;
    this.push(0, 0);
  }

  /**
   * A button that stays keeps its element, so that no finger loses it.
   * @param {PadButton[]} buttons
   */
  show(buttons) {
    for (const [control, { element }] of this.#buttons)
      if (!buttons.some((button) => button.control === control)) {
        element.remove();
        this.#buttons.delete(control);
        this.#listener.release(`button ${control}`);
      }

    buttons.forEach((button, index) => {
      const entry = this.#buttons.get(button.control) ?? this.#add(button);
      const shown = JSON.stringify(button);

      entry.element.style.order = String(index);
      if (shown !== entry.shown) this.#fill(entry.element, button);
      entry.shown = shown;
    });
  }

  /** @param {string} name */
  nameStick(name) {
    this.#stick.setAttribute('role', 'img');
    nameStagePart(this.#stick, name);
  }

  /** @param {PadButton} button */
  #add({ control, isLeft }) {
    const element = addStagePart(isLeft ? this.#left : this.#right, 'button', 'button');
    const entry = { element, shown: '' };
    const press = () => {
      element.classList.add('stage-pressed');
      this.#listener.press(`button ${control}`, control);
    };
    const release = () => {
      element.classList.remove('stage-pressed');
      this.#listener.release(`button ${control}`);
    };

    trackPresses(element, press, release);
    // A screen reader clicks without a pointer.
    element.addEventListener('click', (event) => {
      if (event.detail > 0) return;
      press();
      release();
    });
    this.#buttons.set(control, entry);
    return entry;
  }

  /**
   * A disabled button still takes its finger's release, and the game ignores its press.
   * @param {HTMLButtonElement} element
   * @param {PadButton} button
   */
  #fill(element, button) {
    element.replaceChildren(this.#makeIcon(button.icon, PAD_ICON_PX));
    nameStagePart(element, button.label);
    element.setAttribute('aria-disabled', String(button.isDisabled));
    element.classList.toggle('stage-labelled', button.showsLabel);
    if (button.showsLabel) addStagePart(element, 'span', 'caption').textContent = button.label;
    if (button.waitS > 0) addStagePart(element, 'span', 'wait').textContent = String(button.waitS);
  }

  /** @param {PointerEvent} event */
  #moveStick(event) {
    if (event.pointerId !== this.#stickPointer) return;

    const { x, y, width, height } = this.#stick.getBoundingClientRect();
    this.push(event.clientX - x - width / 2, event.clientY - y - height / 2);
  }
}
