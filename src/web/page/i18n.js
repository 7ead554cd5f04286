// The page's words in the tester's language, from the same catalogues as the window's.

/**
 * Each message's translation: one, or its plural forms. The key of a message with a context is
 * that, U+0004 and the message, as in gettext.
 *
 * @typedef {Record<string, string[]>} Catalog
 */

/** Each is named in itself, so that a tester finds theirs whatever is shown. */
export const LANGUAGES = [
  { code: 'en', name: 'English' },
  { code: 'de', name: 'Deutsch' },
  { code: 'zh-CN', name: '简体中文' },
];

const CONTEXT_SEPARATOR = '\u0004';

/** @type {Record<string, Catalog>} */
let catalogsByCode = {};
let currentLanguage = 'en';
/** @type {Map<string, string[]>} */
let currentMessages = new Map();

/** @param {Record<string, Catalog>} catalogs by language code */
export function loadCatalogs(catalogs) {
  catalogsByCode = catalogs;
  setLanguage(currentLanguage);
}

/**
 * The code of the first of a browser's languages that the page speaks, or else English.
 *
 * @param {readonly string[]} preferred such as "de-AT"
 * @returns {string}
 */
export function chooseLanguage(preferred) {
  const stem = (/** @type {string} */ tag) => tag.toLowerCase().split('-')[0];

  for (const tag of preferred) {
    const language = LANGUAGES.find(({ code }) => stem(code) === stem(tag));
    if (language) return language.code;
  }
  return 'en';
}

/** @returns {string} */
export function getLanguage() {
  return currentLanguage;
}

/** @param {string} code */
export function setLanguage(code) {
  currentLanguage = chooseLanguage([code]);
  currentMessages = new Map(Object.entries(catalogsByCode[currentLanguage] ?? {}));
}

/**
 * @param {string} message
 * @returns {string}
 */
export function _(message) {
  return currentMessages.get(message)?.[0] ?? message;
}

/**
 * @param {string} context
 * @param {string} message
 * @returns {string}
 */
export function pgettext(context, message) {
  return currentMessages.get(context + CONTEXT_SEPARATOR + message)?.[0] ?? message;
}

/**
 * Each of LANGUAGES has one form for all numbers, or one for 1 and another for the rest.
 *
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @returns {string}
 */
export function ngettext(one, many, count) {
  const forms = currentMessages.get(one) ?? [one, many];

  return forms[count === 1 ? 0 : forms.length - 1];
}

/**
 * Puts the values in place of %s, %d and %u, which a translation may reorder as in %2$s.
 *
 * @param {string} template
 * @param {...(string | number)} values
 * @returns {string}
 */
export function format(template, ...values) {
  let next = 0;

  return template.replace(/%%|%(?:(\d+)\$)?[sdu]/g, (match, position) =>
    match === '%%' ? '%' : String(values[position ? Number(position) - 1 : next++]),
  );
}
