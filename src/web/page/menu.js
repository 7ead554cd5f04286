// The menu, and its panels for changing the tester.

import { make, makeActionRow, makeButton } from './elements.js';
import { describeRecording, makeHowToPlay } from './help.js';
import { LANGUAGES, _, format, ngettext, pgettext } from './i18n.js';
import { Tester } from './tester.js';

/** @typedef {import('./app.js').App} App */
/** @typedef {import('./frame.js').PanelContent} PanelContent */

/**
 * @param {string} label
 * @param {{ code: string, name: string }[]} options
 * @param {string} chosen
 * @param {(code: string) => void} onChoose
 */
function makeChoiceRow(label, options, chosen, onChoose) {
  const select = make(
    'select',
    { 'aria-label': label },
    ...options.map(({ code, name }) =>
      make('option', { value: code, selected: code === chosen }, name),
    ),
  );

  select.addEventListener('change', () => onChoose(select.value));
  return make('label', { class: 'row' }, make('span', {}, label), select);
}

/** @param {import('./settings.js').Settings} settings */
function makeSettingRows(settings) {
  const { language, style, isMuted } = settings.choices;
  const sound = make('input', { type: 'checkbox', role: 'switch', checked: !isMuted });
  const styles = [
    { code: 'system', name: pgettext('style', 'Automatic') },
    { code: 'light', name: pgettext('style', 'Light') },
    { code: 'dark', name: pgettext('style', 'Dark') },
  ];

  sound.addEventListener('change', () => settings.toggleSound());
  return [
    make('label', { class: 'row' }, make('span', {}, _('Sound')), sound),
    makeChoiceRow(_('Style'), styles, style, (code) => settings.choose({ style: code })),
    makeChoiceRow(_('Language'), LANGUAGES, language, (code) =>
      settings.choose({ language: code }),
    ),
  ];
}

/**
 * @param {App} app
 * @param {import('./stage.js').Stage} stage
 * @returns {PanelContent}
 */
export function buildMenu(app, stage) {
  const buildHelp = () => ({ title: _('How to Play'), body: [makeHowToPlay(stage)] });

  return {
    title: _('Menu'),
    body: [
      make('div', { class: 'boxed' }, ...makeSettingRows(app.settings)),
      make(
        'div',
        { class: 'boxed' },
        makeActionRow(_('How to Play'), () => app.frame.openPanel({ build: buildHelp })),
        makeActionRow(_('Send to the Designer…'), () => app.openSending()),
        makeActionRow(_('Change Tester'), () => app.openTesters()),
      ),
      make('p', { class: 'dim small' }, describeRecording()),
    ],
  };
}

/** @param {Tester} tester */
function describeTester(tester) {
  const count = tester.countRuns();
  const runs = format(ngettext('%u attempt', '%u attempts', count), count);

  return `${tester.name || _('Without a name')} · ${runs}`;
}

/**
 * @param {App} app
 * @returns {PanelContent}
 */
export function buildTesters(app) {
  const others = Tester.list(app.store).filter(({ id }) => id !== app.tester.id);
  const rows = others.map((tester) =>
    makeActionRow(describeTester(tester), () => app.changeTester(tester)),
  );
  const confirm = () => app.frame.openPanel({ build: () => buildErasing(app) });

  return {
    title: _('Change Tester'),
    description: _(
      'Each person on this device has their own progress, and saves their own results.',
    ),
    body: [
      make(
        'div',
        { class: 'boxed' },
        makeActionRow(describeTester(app.tester), () => app.frame.closePanel(), 'check'),
        ...rows,
      ),
    ],
    actions: [
      makeButton(_('New Tester'), () => app.changeTester(new Tester(app.store)), 'suggested'),
      makeButton(_('Delete My Results…'), confirm, 'destructive'),
    ],
  };
}

/**
 * @param {App} app
 * @returns {PanelContent}
 */
function buildErasing(app) {
  const erase = () => {
    const { tester } = app;

    app.showTitle();
    tester.erase();
    app.changeTester(new Tester(app.store));
  };

  return {
    title: _('Delete Your Results?'),
    description: _(
      'Your attempts, stars and comments will be gone from this browser for good. Files that you have saved stay.',
    ),
    actions: [
      makeButton(_('Cancel'), () => app.frame.closePanel()),
      makeButton(_('Delete'), erase, 'destructive'),
    ],
  };
}
