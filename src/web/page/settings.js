// The language, style and sound that the tester has chosen, which hold for every pack.

import { chooseLanguage, setLanguage } from './i18n.js';
import { Store } from './store.js';

/**
 * @typedef {object} Choices
 * @property {string} language
 * @property {string} style "system", "light" or "dark"
 * @property {boolean} isMuted
 */

export class Settings {
  #store = new Store('settings');
  #systemDark = matchMedia('(prefers-color-scheme: dark)');
  #sounds;
  #onChange;
  /** @type {Choices} */
  #choices;

  /**
   * @param {import('./sound.js').Sounds} sounds
   * @param {() => void} onChange
   */
  constructor(sounds, onChange) {
    this.#sounds = sounds;
    this.#onChange = onChange;
    this.#choices = {
      language: this.#store.get('language') ?? chooseLanguage(navigator.languages),
      style: this.#store.get('style') ?? 'system',
      isMuted: this.#store.get('isMuted') ?? false,
    };
    this.#systemDark.addEventListener('change', () => this.choose({}));
    this.#apply();
  }

  /** @returns {Readonly<Choices>} */
  get choices() {
    return this.#choices;
  }

  get isDark() {
    const { style } = this.#choices;

    return style === 'system' ? this.#systemDark.matches : style === 'dark';
  }

  /** @param {Partial<Choices>} change */
  choose(change) {
    Object.assign(this.#choices, change);
    for (const [key, value] of Object.entries(change)) this.#store.set(key, value);
    this.#apply();
    this.#onChange();
  }

  toggleSound() {
    this.choose({ isMuted: !this.#choices.isMuted });
  }

  #apply() {
    const { language, isMuted } = this.#choices;

    setLanguage(language);
    document.documentElement.lang = language;
    document.documentElement.dataset.style = this.isDark ? 'dark' : 'light';
    if (this.#sounds.muted !== isMuted) this.#sounds.muted = isMuted;
  }
}
