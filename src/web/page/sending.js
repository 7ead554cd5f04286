// Saving, sharing and copying the results, with what the tester is told of each.

import { make, makeActionRow } from './elements.js';
import { _ } from './i18n.js';
import { canShareResults, downloadResults, shareResults, writeResultsText } from './results.js';

/** @typedef {import('./app.js').App} App */

/** @param {App} app */
export async function saveResults(app) {
  downloadResults(await app.collectResults());
  app.frame.toast(_('Now send the file to the designer'));
}

/** @param {App} app */
async function offerResults(app) {
  try {
    await shareResults(await app.collectResults());
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError'))
      app.frame.toast(_('Sharing did not work. Save the results instead.'));
  }
}

/**
 * The text is shown too, since a browser may keep the page from its clipboard.
 * @param {App} app
 */
async function copyResults(app) {
  const text = await writeResultsText(await app.collectResults());
  const area = make('textarea', { class: 'code', readonly: true, rows: 5 }, text);
  let isCopied = true;

  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = false;
  }
  area.addEventListener('focus', () => area.select());
  app.frame.openPanel({
    build: () => ({
      title: isCopied ? _('Copied') : _('Copy This Text'),
      description: _('Paste all of it into a message to the designer.'),
      body: [make('label', { class: 'field' }, make('span', {}, _('Your results')), area)],
    }),
  });
  if (!isCopied) area.focus();
}

/**
 * @param {App} app
 * @returns {import('./frame.js').PanelContent}
 */
export function buildSending(app) {
  return {
    title: _('Send to the Designer'),
    description: _(
      'The page sends nothing by itself. Hand your results on in any of these ways, as often as you like: no attempt counts twice.',
    ),
    body: [
      make(
        'div',
        { class: 'boxed' },
        canShareResults() && makeActionRow(_('Share…'), () => offerResults(app)),
        makeActionRow(_('Download a File'), () => saveResults(app)),
        makeActionRow(_('Copy as Text'), () => copyResults(app)),
      ),
    ],
  };
}
