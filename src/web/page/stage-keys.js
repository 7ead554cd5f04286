// A browser's keys under the X key names that the games' controls use.

import { pgettext } from './i18n.js';

/** @typedef {Pick<KeyboardEvent, 'key' | 'code'>} KeyFacts */

/** @type {Record<string, string>} */
const X_KEY_NAMES = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  Enter: 'Return',
  Backspace: 'BackSpace',
  ' ': 'space',
  '+': 'plus',
  '-': 'minus',
  '=': 'equal',
};

/** @type {Record<string, string>} */
const KEY_ARROWS = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/**
 * A letter is the one that the layout types, or on a layout without Latin letters the one that a
 * US keyboard has there. Digits go by their place, since some layouts need Shift for them.
 * @param {KeyFacts} event
 */
export function nameKey({ key, code }) {
  const keypadDigit = /^Numpad(\d)$/.exec(code)?.[1];
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const usLetter = /^Key([A-Z])$/.exec(code)?.[1];

  if (keypadDigit !== undefined) return `KP_${keypadDigit}`;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (Object.hasOwn(X_KEY_NAMES, key)) return X_KEY_NAMES[key];
  if (digit !== undefined) return digit;
  if (usLetter !== undefined && !/^[!-~]$/.test(key)) return usLetter.toLowerCase();
  return key;
}

/**
 * What to print on the keys of a control. The keypad's are left out.
 * @param {string} names X key names, split by spaces
 */
export function labelKeys(names) {
  return names
    .split(' ')
    .filter((name) => !name.startsWith('KP_'))
    .map((name) => {
      if (name === 'space') return pgettext('key', 'Space');
      if (name === 'Return') return pgettext('key', 'Enter');
      return KEY_ARROWS[name] ?? (name.length === 1 ? name.toUpperCase() : name);
    });
}
