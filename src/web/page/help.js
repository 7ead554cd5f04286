// How to play, and what the page records.

import { make } from './elements.js';
import { _ } from './i18n.js';

/** @param {import('./stage.js').Stage} stage */
export function makeHowToPlay(stage) {
  const { goal, hint, touchHint, keys } = stage.describeGame();
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const keyRows = keys.map(({ keys: caps, label }) =>
    make(
      'div',
      {},
      make('dt', {}, label),
      make('dd', {}, ...caps.map((cap) => make('kbd', {}, cap))),
    ),
  );

  return make(
    'div',
    { class: 'boxed' },
    make(
      'div',
      { class: 'prose' },
      make('p', {}, goal),
      make('p', { class: 'strong' }, isTouch ? touchHint : hint),
      make(
        'p',
        { class: 'dim' },
        isTouch
          ? _('Tap an icon above the board to learn what it means.')
          : _('Point at an icon above the board to learn what it means.'),
      ),
    ),
    make(
      'details',
      { open: !isTouch },
      make('summary', { class: 'row' }, _('Keyboard')),
      make('dl', { class: 'keys' }, ...keyRows),
    ),
  );
}

export function describeRecording() {
  return _(
    'This page records your moves and their times, when you give up, and your ratings and comments, under the name that you give. It all stays in this browser until you save it and send it yourself.',
  );
}
