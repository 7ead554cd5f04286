// What surrounds every screen: the header bar, a banner, toasts, and the panels that lie over the
// screen. A panel leaves the header bar in reach, so there is only ever one "Save results".

import { fill, make, makeSymbol, makeSymbolButton } from './elements.js';
import { _ } from './i18n.js';

/** @typedef {import('./elements.js').Child} Child */

/**
 * @typedef {object} PanelContent
 * @property {string} title
 * @property {Child} [emblem] stands above the title
 * @property {string} [description]
 * @property {Child[]} [body]
 * @property {Child[]} [actions] Enter presses the one that is "suggested"
 */

/**
 * @typedef {object} Panel
 * @property {() => PanelContent} build is called again when the language changes
 * @property {() => void} [onClose]
 * @property {boolean} [staysOpen] only its own actions lead on
 */

const TOAST_MS = 4000;

/**
 * Calls `rebuild`, and gives the focus to the control that takes the place of the one that had it.
 * @param {Element} element
 * @param {() => void} rebuild
 */
export function keepFocus(element, rebuild) {
  const listControls = () => [...element.querySelectorAll('button, input, select, [tabindex]')];
  const index = listControls().findIndex((control) => control === document.activeElement);

  rebuild();
  /** @type {HTMLElement | undefined} */ (listControls()[index])?.focus({ preventScroll: true });
}

export class Frame {
  #header = make('header', { class: 'header' });
  #banner = make('div', { class: 'banner', role: 'alert' });
  #screens = make('div', { class: 'screens' });
  #scrim = make('div', { class: 'scrim', hidden: true });
  #toast = make('div', { class: 'toasts', role: 'status' });
  #toastTimer = 0;
  /** @type {Panel[]} only the last is shown */
  #panels = [];
  /** @type {Element | null} what had the focus before the first panel */
  #opener = null;

  constructor() {
    const main = make('main', {}, this.#screens, this.#scrim, this.#toast);

    fill(document.body, make('div', { class: 'frame' }, this.#header, this.#banner, main));
    // The keys stay with the game.
    this.#header.addEventListener('mousedown', (event) => event.preventDefault());
    this.#scrim.addEventListener('pointerdown', (event) => {
      if (event.target === this.#scrim) event.preventDefault();
    });
    document.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /** @param {...Child} children */
  setHeader(...children) {
    keepFocus(this.#header, () => fill(this.#header, ...children));
  }

  /** @param {string} text empty for none */
  setBanner(text) {
    if (text !== this.#banner.textContent)
      fill(this.#banner, ...(text === '' ? [] : [makeSymbol('warning'), text]));
  }

  /** @param {HTMLElement} element */
  setScreen(element) {
    this.closePanels();
    if (element.parentNode !== this.#screens) fill(this.#screens, element);
  }

  /** @param {string} text */
  toast(text) {
    fill(this.#toast, make('p', { class: 'toast' }, text));
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => fill(this.#toast), TOAST_MS);
  }

  /** @param {Panel} panel */
  openPanel(panel) {
    if (this.#panels.length === 0) this.#opener = document.activeElement;
    this.#panels.push(panel);
    this.#showPanel()?.focus();
  }

  /** Goes back to the panel or the screen below. */
  closePanel() {
    const panel = this.#panels.pop();
    const below = this.#showPanel();

    (below ?? /** @type {HTMLElement | null} */ (this.#opener))?.focus();
    panel?.onClose?.();
  }

  /**
   * Closes that panel and those over it, and tells whether it was open.
   * @param {Panel} panel
   */
  closeFrom(panel) {
    const wasOpen = this.#panels.includes(panel);

    while (this.#panels.includes(panel)) this.closePanel();
    return wasOpen;
  }

  /** Without telling them. */
  closePanels() {
    this.#panels = [];
    this.#showPanel();
  }

  refreshPanel() {
    keepFocus(this.#scrim, () => this.#showPanel()?.classList.add('settled'));
  }

  #showPanel() {
    const panel = this.#panels.at(-1);
    const element = panel && this.#buildPanel(panel);

    this.#screens.inert = panel !== undefined;
    this.#scrim.hidden = panel === undefined;
    fill(this.#scrim, element ?? false);
    return element;
  }

  /** @param {Panel} panel */
  #buildPanel({ build, staysOpen }) {
    const { title, emblem = false, description = '', body = [], actions = [] } = build();

    return make(
      'section',
      {
        class: 'panel',
        role: 'dialog',
        tabindex: -1,
        'aria-labelledby': 'panel-title',
        'aria-describedby': description !== '' && 'panel-description',
      },
      make(
        'div',
        { class: 'panel-body' },
        make(
          'div',
          { class: 'panel-head' },
          emblem,
          make('h2', { id: 'panel-title' }, title),
          description !== '' && make('p', { id: 'panel-description' }, description),
        ),
        ...body,
        !staysOpen && makeSymbolButton('close', _('Close'), () => this.closePanel()),
      ),
      actions.length > 0 && make('div', { class: 'panel-actions' }, ...actions),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const panel = this.#panels.at(-1);
    if (panel === undefined || event.repeat) return;

    // The panel has the focus at first and not its button, which a game's Space would press.
    if (event.key === 'Enter' && event.target === this.#scrim.firstChild) {
      event.preventDefault();
      /** @type {HTMLElement | null} */ (this.#scrim.querySelector('.suggested'))?.click();
    } else if (event.key === 'Escape' && !panel.staysOpen) {
      event.preventDefault();
      this.closePanel();
    }
  }
}
