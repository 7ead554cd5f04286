// What the screens build their elements from. A string among the children is always text.

/** @typedef {Node | string | false} Child false stands for nothing */

/** Outlines on a square of 24 units. */
const SYMBOL_PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M7 7l10 10M17 7L7 17',
  heart: 'M12 20.5l-7.5-7.7a4.9 4.9 0 1 1 7.5-6.2 4.9 4.9 0 1 1 7.5 6.2z',
  menu: 'M5 6.5h14M5 12h14M5 17.5h14',
  muted: 'M4 9.5h3l4.5-4v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  next: 'M9.5 6l6 6-6 6',
  pause: 'M7.5 6H9v12H7.5zM15 6h1.5v12H15z',
  sound: 'M4 9.5h3l4.5-4v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12',
  star: 'M12 3l2.8 5.8 6.3.9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3-4.6-4.4 6.3-.9z',
  warning: 'M12 4l9 16H3zM12 10.5v4M12 17.2v.1',
};

/** @typedef {keyof typeof SYMBOL_PATHS} SymbolName */

export const MAX_STARS = 3;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean>} attributes false leaves one out
 * @param {...Child} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);

  for (const [name, value] of Object.entries(attributes))
    if (value !== false) element.setAttribute(name, value === true ? '' : String(value));
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false));
}

/**
 * @param {SymbolName} name
 * @param {boolean} isFilled
 */
export function makeSymbol(name, isFilled = false) {
  const namespace = 'http://www.w3.org/2000/svg';
  const symbol = document.createElementNS(namespace, 'svg');

  symbol.setAttribute('class', `symbol ${name}${isFilled ? ' filled' : ''}`);
  symbol.setAttribute('viewBox', '0 0 24 24');
  symbol.setAttribute('aria-hidden', 'true');
  symbol
    .appendChild(document.createElementNS(namespace, 'path'))
    .setAttribute('d', SYMBOL_PATHS[name]);
  return symbol;
}

/**
 * @param {Child} label
 * @param {() => void} onClick
 * @param {string} classes
 */
export function makeButton(label, onClick, classes = '') {
  const button = make('button', { type: 'button', class: `button ${classes}` }, label);

  button.addEventListener('click', () => onClick());
  return button;
}

/**
 * @param {SymbolName} symbol
 * @param {string} name
 * @param {() => void} onClick
 */
export function makeSymbolButton(symbol, name, onClick) {
  const button = makeButton(makeSymbol(symbol), onClick, 'flat round');

  button.title = name;
  button.setAttribute('aria-label', name);
  return button;
}

/**
 * A row of a boxed list that does something.
 * @param {string} label
 * @param {() => void} onClick
 * @param {SymbolName} symbol
 */
export function makeActionRow(label, onClick, symbol = 'next') {
  const row = make('button', { type: 'button', class: 'row' }, make('span', {}, label));

  row.append(makeSymbol(symbol));
  row.addEventListener('click', () => onClick());
  return row;
}

/** @param {number} count of those that are earned */
export function makeStars(count) {
  const stars = Array.from({ length: MAX_STARS }, (_star, i) => makeSymbol('star', i < count));

  return make('span', { class: 'stars' }, ...stars);
}
