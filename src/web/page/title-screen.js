// The first screen: what the game is, who plays, and what is recorded.

import { fill, make, makeButton } from './elements.js';
import { describeRecording, makeHowToPlay } from './help.js';
import { _, format, ngettext } from './i18n.js';
import { Thumbnails } from './thumbnails.js';

const MAX_NAME_LENGTH = 60;

export class TitleScreen {
  element = make('div', { class: 'screen title-screen' });
  #app;
  #stage;
  #thumbnails;

  /**
   * @param {import('./app.js').App} app
   * @param {import('./stage.js').Stage} stage
   */
  constructor(app, stage) {
    this.#app = app;
    this.#stage = stage;
    this.#thumbnails = new Thumbnails(stage, this.element);
  }

  describeHeader() {
    return { start: /** @type {const} */ (false), title: '', subtitle: '' };
  }

  render() {
    const { pack, tester } = this.#app;
    const { title } = this.#stage.describeGame();
    const count = pack.levels.length;
    const size = format(ngettext('%u level', '%u levels', count), count);
    const shown = new Set([count >> 1, 0, count - 1].map((index) => pack.levels[index]));

    this.#thumbnails.clear();
    const cards = [...shown].map((level) => make('span', {}, this.#thumbnails.add(level)));
    fill(
      this.element,
      make(
        'div',
        { class: 'welcome' },
        make('div', { class: 'fan' }, ...cards),
        make('h1', { tabindex: -1 }, pack.name || title),
        make('p', { class: 'dim' }, pack.name ? `${title} · ${size}` : size),
        this.#makeNameField(),
        makeButton(_('Play'), () => this.#app.enter(), 'suggested pill'),
        tester.countRuns() > 0 &&
          makeButton(_('Not you? Change Tester'), () => this.#app.openTesters(), 'flat link'),
        make('p', { class: 'dim small' }, describeRecording()),
      ),
      make('section', {}, make('h2', {}, _('How to Play')), makeHowToPlay(this.#stage)),
    );
  }

  enter() {
    this.element.querySelector('h1')?.focus();
  }

  leave() {
    this.#thumbnails.clear();
  }

  #makeNameField() {
    const { tester } = this.#app;
    const input = make('input', {
      value: tester.name,
      maxlength: MAX_NAME_LENGTH,
      autocomplete: 'off',
      spellcheck: 'false',
      enterkeyhint: 'go',
    });

    input.addEventListener('input', () => (tester.name = input.value));
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;

      event.preventDefault();
      this.#app.enter();
    });
    return make('label', { class: 'field' }, make('span', {}, _('Your name (optional)')), input);
  }
}
