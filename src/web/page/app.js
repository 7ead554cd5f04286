// Leads from screen to screen, and holds what they share.

import { make, makeButton, makeSymbol, makeSymbolButton } from './elements.js';
import { EngineError } from './engine.js';
import { Frame, keepFocus } from './frame.js';
import { _ } from './i18n.js';
import { readLink } from './link.js';
import { MapScreen } from './map-screen.js';
import { buildMenu, buildTesters } from './menu.js';
import { PlayScreen } from './play-screen.js';
import { writeResults } from './results.js';
import { buildSending, saveResults } from './sending.js';
import { Settings } from './settings.js';
import { Store } from './store.js';
import { Tester } from './tester.js';
import { TitleScreen } from './title-screen.js';

/**
 * @typedef {object} PageScreen
 * @property {HTMLElement} element
 * @property {() => { start: Node | false, title: string, subtitle: string }} describeHeader
 * @property {() => void} render is called again when the language or the style changes
 * @property {() => void} enter places the focus
 * @property {() => void} leave
 */

export class App {
  frame = new Frame();
  #sounds;
  /** @type {{ title: TitleScreen, map: MapScreen, play: PlayScreen } | null} */
  #loaded = null;
  /** @type {PageScreen | null} null before the start and after a failure */
  #screen = null;
  /** @type {import('./frame.js').Panel} */
  #menu = { build: () => buildMenu(this, this.#screens.play.stage) };
  #hasFailed = false;
  /** Whether anything was recorded since the results were last handed on. */
  #hasNews = false;

  /**
   * @param {import('./bundle.js').Pack} pack
   * @param {import('./sound.js').Sounds} sounds
   */
  constructor(pack, sounds) {
    this.#sounds = sounds;
    this.pack = pack;
    this.settings = new Settings(sounds, () => this.#refresh());
    this.store = new Store(pack.key, () => {
      this.#hasNews = true;
      this.#showBanner();
    });
    this.tester = Tester.findLatest(this.store);
    this.tester.makeLatest();

    addEventListener('error', ({ error }) => error instanceof EngineError && this.fail(error));
    addEventListener('unhandledrejection', ({ reason }) => {
      if (reason instanceof EngineError) this.fail(reason);
    });
    addEventListener('hashchange', () => this.#screen && this.showTitle());
    addEventListener('beforeunload', (event) => {
      this.#loaded?.play.attempt?.keep();
      if (!this.store.isLasting && this.#hasNews && this.tester.countRuns() > 0)
        event.preventDefault();
    });
  }

  /** @param {import('./engine.js').Engine} engine */
  start(engine) {
    const play = new PlayScreen(this, engine, this.#sounds);
    const { stage } = play;

    this.#loaded = { title: new TitleScreen(this, stage), map: new MapScreen(this, stage), play };
    stage.setDark(this.settings.isDark);
    this.showTitle();
  }

  /**
   * Ends all play, since the engine cannot be trusted any more. The results stay in reach.
   * @param {unknown} error
   */
  fail(error) {
    if (this.#hasFailed) return;

    this.#hasFailed = true;
    this.#loaded?.play.attempt?.drop();
    this.#loaded?.play.stage.abandon();
    this.#screen?.leave();
    this.#screen = null;
    this.frame.setScreen(make('div'));
    this.frame.openPanel({ build: () => this.#buildFailure(error), staysOpen: true });
    this.showHeader();
  }

  showTitle() {
    this.#show(this.#screens.title);
  }

  showMap() {
    this.#show(this.#screens.map);
  }

  /** Goes on from the title screen. */
  enter() {
    const { level, problem } = readLink(location.hash, this.pack.levels);

    if (level !== undefined) return this.play({ level, seat: 0 });

    this.showMap();
    if (problem !== undefined)
      this.frame.openPanel({
        build: () => ({
          title: _('This Link Does Not Work'),
          description: problem,
          actions: [makeButton(_('Choose a Level'), () => this.frame.closePanel(), 'suggested')],
        }),
      });
  }

  /** @param {import('./bundle.js').Level} level */
  chooseLevel(level) {
    this.#screens.play.askForSeat({ level, seat: 0 });
  }

  /** @param {import('./attempt.js').AttemptPlan} plan */
  play(plan) {
    const { map, play } = this.#screens;
    const link = readLink(location.hash, this.pack.levels);

    map.current = plan.level;
    this.#switchTo(play);
    play.start({ ...plan, seed: link.level === plan.level ? link.seed : undefined });
    this.showHeader();
  }

  /** @param {Tester} tester */
  changeTester(tester) {
    this.tester = tester;
    tester.makeLatest();
    this.#screens.map.current = undefined;
    this.showTitle();
  }

  openTesters() {
    this.frame.openPanel({ build: () => buildTesters(this) });
  }

  openSending() {
    this.frame.openPanel({ build: () => buildSending(this) });
  }

  /** With the attempt in progress. */
  collectResults() {
    this.#loaded?.play.attempt?.keep();
    this.#hasNews = false;
    return writeResults(this.pack, this.tester);
  }

  showHeader() {
    const {
      start = false,
      title = document.title,
      subtitle = '',
    } = this.#screen?.describeHeader() ?? {};
    const { isMuted } = this.settings.choices;
    const isFirstScreen = this.#screen === this.#loaded?.title && this.tester.countRuns() === 0;
    const mute = makeSymbolButton(isMuted ? 'muted' : 'sound', _('Mute'), () =>
      this.settings.toggleSound(),
    );

    mute.setAttribute('aria-pressed', String(isMuted));
    mute.classList.toggle('if-roomy', title !== '');
    this.frame.setHeader(
      start,
      make(
        'div',
        { class: 'header-title' },
        title !== '' && make('h1', {}, title),
        subtitle !== '' && make('p', {}, subtitle),
      ),
      !isFirstScreen && makeButton(_('Save results'), () => saveResults(this), 'save'),
      !this.#hasFailed && mute,
      !this.#hasFailed && makeSymbolButton('menu', _('Menu'), () => this.#toggleMenu()),
    );
  }

  get #screens() {
    if (this.#loaded === null) throw new Error('the page has not started');
    return this.#loaded;
  }

  /** @param {PageScreen} screen */
  #switchTo(screen) {
    this.#screen?.leave();
    this.#screen = screen;
    this.frame.setScreen(screen.element);
  }

  /** @param {PageScreen} screen */
  #show(screen) {
    this.#switchTo(screen);
    screen.render();
    this.showHeader();
    screen.enter();
  }

  #refresh() {
    const screen = this.#screen;
    if (screen === null) return;

    this.#screens.play.stage.setDark(this.settings.isDark);
    keepFocus(screen.element, () => screen.render());
    this.showHeader();
    this.#showBanner();
    this.frame.refreshPanel();
  }

  #showBanner() {
    const warning = _(
      'This browser cannot keep your results. Save them before you close the page.',
    );

    this.frame.setBanner(this.store.isLasting ? '' : warning);
  }

  #toggleMenu() {
    if (this.frame.closeFrom(this.#menu)) return;

    this.#screens.play.pause();
    this.frame.openPanel(this.#menu);
  }

  /**
   * @param {unknown} error
   * @returns {import('./frame.js').PanelContent}
   */
  #buildFailure(error) {
    return {
      emblem: make('div', { class: 'alarm' }, makeSymbol('warning')),
      title: _('The Game Has Stopped'),
      description: _(
        'Your results are still here. Save them, and send them to the designer with this message.',
      ),
      body: [make('p', { class: 'code' }, String(error))],
      actions: [
        makeButton(_('Send to the Designer…'), () => this.openSending()),
        makeButton(_('Reload'), () => location.reload()),
      ],
    };
  }
}
