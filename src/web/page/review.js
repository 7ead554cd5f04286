// A rating and a comment for a level, kept as they are given.

import { make, makeSymbol } from './elements.js';
import { _, format } from './i18n.js';

const MAX_RATING = 5;
const MAX_COMMENT_LENGTH = 2000;

/**
 * @param {import('./tester.js').Tester} tester
 * @param {import('./bundle.js').Level} level
 */
export function makeReview(tester, level) {
  const question = _('How did you like this level?');
  const hearts = Array.from({ length: MAX_RATING }, (_heart, i) =>
    make('button', {
      type: 'button',
      class: 'button flat round',
      'aria-label': format(_('%u out of %u'), i + 1, MAX_RATING),
    }),
  );
  const comment = make(
    'textarea',
    { rows: 2, maxlength: MAX_COMMENT_LENGTH },
    tester.getReview(level).comment,
  );
  const showRating = () => {
    const rating = tester.getReview(level).rating ?? 0;

    hearts.forEach((heart, i) => {
      heart.setAttribute('aria-pressed', String(i + 1 === rating));
      heart.replaceChildren(makeSymbol('heart', i < rating));
    });
  };

  hearts.forEach((heart, i) =>
    heart.addEventListener('click', () => {
      tester.review(level, { rating: tester.getReview(level).rating === i + 1 ? null : i + 1 });
      showRating();
    }),
  );
  comment.addEventListener('input', () => tester.review(level, { comment: comment.value }));
  showRating();

  return make(
    'div',
    { class: 'review', role: 'group', 'aria-label': question },
    make('p', { class: 'strong' }, question),
    make('div', { class: 'hearts' }, ...hearts),
    make('label', { class: 'field' }, make('span', {}, _('Comment (optional)')), comment),
  );
}
