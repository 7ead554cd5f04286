// The stage, and the panels before, during and after an attempt.

import { Attempt } from './attempt.js';
import { make, makeActionRow, makeButton, makeStars, makeSymbolButton } from './elements.js';
import { _, format, pgettext } from './i18n.js';
import { describeStars, nameLevel } from './map-screen.js';
import { makeReview } from './review.js';
import { Stage } from './stage.js';

/** @typedef {import('./attempt.js').AttemptPlan} AttemptPlan */
/** @typedef {import('./frame.js').PanelContent} PanelContent */

export class PlayScreen {
  element = make('div', { class: 'screen play-screen' });
  /** @type {Attempt | null} */
  attempt = null;
  #app;
  /** @type {import('./frame.js').Panel} */
  #pausePanel = { build: () => this.#buildPause(), onClose: () => this.attempt?.resume() };

  /**
   * @param {import('./app.js').App} app
   * @param {import('./engine.js').Engine} engine
   * @param {import('./sound.js').Sounds} sounds
   */
  constructor(app, engine, sounds) {
    this.#app = app;
    this.stage = new Stage(engine, sounds, this.element, {
      onOver: () => this.#end('left'),
      onPauseKey: () => this.#togglePause(),
      onMuteKey: () => app.settings.toggleSound(),
    });

    const { isRealTime } = this.stage.describeGame();
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    addEventListener('blur', () => isRealTime && this.pause());
    addEventListener('pagehide', () => {
      // Paused first, because some browsers say only afterwards that the page is hidden.
      this.pause();
      this.attempt?.keep('left');
    });
    addEventListener('keydown', (event) => {
      if (event.key !== 'F5' || event.ctrlKey || !this.element.isConnected) return;

      event.preventDefault();
      if (!event.repeat) app.play(this.#plan);
    });
  }

  describeHeader() {
    const { level, seat } = this.#plan;
    const { levels } = this.#app.pack;
    const index = levels.indexOf(level);
    const place = format(_('Level %u of %u'), index + 1, levels.length);

    return {
      start: this.attempt?.isOpen
        ? makeSymbolButton('pause', _('Pause'), () => this.#togglePause())
        : makeSymbolButton('back', _('Back'), () => this.#app.showMap()),
      title: nameLevel(level, index),
      subtitle: this.stage.listSeats(level)[seat]?.name ?? place,
    };
  }

  /** The stage draws itself. */
  render() {}

  enter() {}

  leave() {
    this.attempt?.close();
    this.stage.stop();
  }

  /** @param {AttemptPlan} plan */
  start(plan) {
    this.attempt = new Attempt(this.stage, this.#app.tester, plan);
  }

  /**
   * Starts at once in a game that has one seat.
   * @param {AttemptPlan} plan
   */
  askForSeat(plan) {
    if (this.stage.listSeats(plan.level).length === 0) this.#app.play(plan);
    else this.#app.frame.openPanel({ build: () => this.#buildSeats(plan) });
  }

  pause() {
    if (!this.attempt?.isOpen || this.attempt.isPaused) return;

    this.attempt.pause();
    this.#app.frame.openPanel(this.#pausePanel);
  }

  get #plan() {
    return /** @type {Attempt} */ (this.attempt).plan;
  }

  #togglePause() {
    if (!this.#app.frame.closeFrom(this.#pausePanel)) this.pause();
  }

  /** @param {'left' | 'gave-up'} state */
  #end(state) {
    const { frame } = this.#app;

    this.attempt?.close(state);
    if (state === 'gave-up') this.stage.stop();
    frame.closePanels();
    frame.openPanel({ build: () => this.#buildEnd(), staysOpen: true });
    this.#app.showHeader();
  }

  /**
   * @param {AttemptPlan} plan
   * @returns {PanelContent}
   */
  #buildSeats(plan) {
    const seats = this.stage.listSeats(plan.level);
    const makeRow = (/** @type {(typeof seats)[0]} */ { seat, name }) =>
      makeActionRow(name, () => this.#app.play({ ...plan, seat }));
    const makeSide = (/** @type {string} */ side) =>
      make(
        'section',
        {},
        side !== '' && make('h3', {}, side),
        make('div', { class: 'boxed' }, ...seats.filter((seat) => seat.side === side).map(makeRow)),
      );

    return {
      title: _('Choose Your Seat'),
      description: _('Bots play the others.'),
      body: [...new Set(seats.map(({ side }) => side))].map(makeSide),
    };
  }

  #makeSeatButton() {
    const plan = this.#plan;

    return (
      this.stage.listSeats(plan.level).length > 0 &&
      makeButton(_('Change Seat'), () => this.askForSeat(plan))
    );
  }

  /** @returns {PanelContent} */
  #buildPause() {
    const app = this.#app;

    return {
      title: _('Paused'),
      actions: [
        makeButton(_('Resume'), () => app.frame.closePanel(), 'suggested'),
        makeButton(_('Restart'), () => app.play(this.#plan)),
        makeButton(pgettext('map', 'Levels'), () => app.showMap()),
        this.#makeSeatButton(),
        makeButton(_('Give Up'), () => this.#end('gave-up'), 'destructive'),
      ],
    };
  }

  /** @returns {PanelContent} */
  #buildEnd() {
    const app = this.#app;
    const plan = this.#plan;
    const { isOver, passed, stars, title, explanation, carry } = this.stage.getResult();
    const next = app.pack.levels.at(app.pack.levels.indexOf(plan.level) + 1);
    const again = makeButton(_('Try Again'), () => app.play(plan), passed ? '' : 'suggested');
    const onward = next
      ? makeButton(
          _('Next Level'),
          () => app.play({ level: next, seat: plan.seat, carry }),
          passed ? 'suggested' : '',
        )
      : makeButton(_('Send to the Designer…'), () => app.openSending(), passed ? 'suggested' : '');

    return {
      emblem:
        isOver &&
        !this.stage.isEndless(plan.level) &&
        make(
          'div',
          { class: 'award', role: 'img', 'aria-label': describeStars(stars) },
          makeStars(stars),
        ),
      title: isOver ? title : _('You Gave Up'),
      description: isOver ? explanation : _('That helps too. What stopped you?'),
      body: [makeReview(app.tester, plan.level)],
      actions: [
        ...(passed ? [onward, again] : [again, onward]),
        makeButton(pgettext('map', 'Levels'), () => app.showMap()),
        this.#makeSeatButton(),
      ],
    };
  }
}
