// Every level with its picture and its stars. None is locked, so a hard one stops no playtest.

import {
  MAX_STARS,
  fill,
  make,
  makeButton,
  makeStars,
  makeSymbol,
  makeSymbolButton,
} from './elements.js';
import { _, format, ngettext, pgettext } from './i18n.js';
import { Thumbnails } from './thumbnails.js';

/** @typedef {import('./bundle.js').Level} Level */
/** @typedef {import('./tester.js').Score | null} LevelScore null for one that is not tried yet */

/**
 * @param {Level} level
 * @param {number} index
 */
export function nameLevel(level, index) {
  return level.name || format(_('Level %u'), index + 1);
}

/** @param {number} stars */
export function describeStars(stars) {
  return format(ngettext('%u star', '%u stars', stars), stars);
}

export class MapScreen {
  element = make('div', { class: 'screen map-screen' });
  #app;
  #thumbnails;
  /** @type {boolean[]} for each level */
  #isEndless;
  /** @type {HTMLElement[]} */
  #tiles = [];
  /** @type {Level | undefined} the one that was played last */
  current;

  /**
   * @param {import('./app.js').App} app
   * @param {import('./stage.js').Stage} stage
   */
  constructor(app, stage) {
    this.#app = app;
    this.#isEndless = app.pack.levels.map((level) => stage.isEndless(level));
    this.#thumbnails = new Thumbnails(stage, this.element);
    this.element.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  describeHeader() {
    return {
      start: makeSymbolButton('back', _('Back'), () => this.#app.showTitle()),
      title: pgettext('map', 'Levels'),
      subtitle: this.#app.pack.name,
    };
  }

  render() {
    const { pack, tester } = this.#app;
    const scores = pack.levels.map((level) => tester.getScore(level));
    const next = scores.findIndex((score, i) => (this.#isEndless[i] ? !score : !score?.stars));

    this.#thumbnails.clear();
    this.#tiles = pack.levels.map((level, i) => this.#makeTile(level, i, scores[i], i === next));
    const list = make('ol', { class: 'tiles' });
    for (const tile of this.#tiles) list.append(make('li', {}, tile));
    fill(this.element, this.#makeProgress(scores), list);
  }

  enter() {
    const tile =
      this.#tiles[this.current ? this.#app.pack.levels.indexOf(this.current) : -1] ??
      this.#tiles.find(({ classList }) => classList.contains('next')) ??
      this.#tiles[0];

    tile.focus();
  }

  leave() {
    this.#thumbnails.clear();
  }

  /** @param {LevelScore[]} scores */
  #makeProgress(scores) {
    const stars = scores.flatMap((score, i) => (this.#isEndless[i] ? [] : (score?.stars ?? 0)));
    const won = stars.filter(Boolean).length;
    const earned = stars.reduce((sum, count) => sum + count, 0);
    const text = ngettext('%u of %u level won', '%u of %u levels won', stars.length);

    return make(
      'div',
      { class: 'progress' },
      make('p', { class: 'strong' }, format(text, won, stars.length)),
      make(
        'p',
        { class: 'earned', role: 'img', 'aria-label': describeStars(earned) },
        makeSymbol('star', true),
        `${earned} / ${stars.length * MAX_STARS}`,
      ),
      make('div', { class: 'meter', style: `--filled: ${(100 * won) / (stars.length || 1)}%` }),
      this.#app.tester.countRuns() > 0 &&
        makeButton(_('Send to the Designer…'), () => this.#app.openSending(), 'flat link'),
    );
  }

  /**
   * @param {Level} level
   * @param {number} index
   * @param {LevelScore} score
   * @param {boolean} isNext
   */
  #makeTile(level, index, score, isNext) {
    const name = nameLevel(level, index);
    const state = score?.stars
      ? describeStars(score.stars)
      : score
        ? _('Tried')
        : _('Not played yet');
    const tile = make(
      'button',
      {
        type: 'button',
        class: isNext ? 'tile next' : 'tile',
        'aria-label': `${index + 1}. ${name}`,
        'aria-description': state,
      },
      this.#thumbnails.add(level),
      make('span', { class: 'tile-name' }, name),
      make(
        'span',
        { class: 'tile-state' },
        make('span', { class: 'tile-number' }, String(index + 1)),
        score !== null && (this.#isEndless[index] ? makeSymbol('check') : makeStars(score.stars)),
      ),
    );

    tile.addEventListener('click', () => this.#app.chooseLevel(level));
    return tile;
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const tiles = this.#tiles;
    const index = tiles.findIndex((tile) => tile === event.target);
    if (index < 0 || event.altKey) return;

    const list = /** @type {Element} */ (this.element.lastChild);
    const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
    const target = new Map([
      ['ArrowLeft', index - 1],
      ['ArrowRight', index + 1],
      ['ArrowUp', index - columns],
      ['ArrowDown', index + columns],
      ['Home', 0],
      ['End', tiles.length - 1],
    ]).get(event.key);
    if (target === undefined) return;

    event.preventDefault();
    tiles[target]?.focus();
  }
}
