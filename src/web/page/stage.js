// A level being played: the HUD, the board and the on-screen controls, and the clock behind them.

import { drawWith } from './canvas.js';
import { _ } from './i18n.js';
import { Board, getCanvasDensity } from './stage-board.js';
import { Countdown } from './stage-countdown.js';
import { Hud } from './stage-hud.js';
import { labelKeys, nameKey } from './stage-keys.js';
import { Pads } from './stage-pads.js';
import { addStagePart } from './stage-parts.js';

/** @typedef {import('./stage-types.js').GameFacts} GameFacts */
/** @typedef {import('./stage-types.js').StageResult} StageResult */
/** @typedef {{ data: unknown }} StageLevel */

/**
 * @typedef {object} StageListener
 * @property {() => void} onOver after the last effect
 * @property {() => void} onPauseKey both to pause and, while paused, to go on
 * @property {() => void} [onMuteKey]
 */

/** As PbPace. */
const STAGE_PACE = { moving: 0, counting: 1, waiting: 2, finished: 3 };
const STATUS_INTERVAL_MS = 100;
/** A stage that is narrower or lower than this is a phone's. */
const COMPACT_STAGE = { width: 720, height: 460 };

/** @type {Record<string, import('./stage-types.js').StagePoint>} */
const CURSOR_STEPS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};
/** @type {Record<string, number>} */
const ZOOM_KEY_STEPS = { plus: 1, equal: 1, minus: -1, 0: 0, KP_0: 0 };

export class Stage {
  #engine;
  #exports;
  #sounds;
  #listener;
  #game;
  #root;
  #hud;
  #board;
  #hint;
  #pads;
  #countdown;

  /** @type {'stopped' | 'running' | 'paused' | 'finished'} */
  #phase = 'stopped';
  /** @type {string | null} why the last level could not be started */
  #failure = null;
  #hasAttempt = false;
  #isDark = false;
  #isTouch = matchMedia('(pointer: coarse)').matches;
  /** @type {Map<string, number>} a number for each key and button, by its name */
  #codes = new Map();

  #pace = STAGE_PACE.waiting;
  #clockMs = 0;
  #awaitsFrame = false;
  #timer = 0;
  #needsDrawing = false;
  #status = '';
  #statusDueMs = 0;

  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./sound.js').Sounds} sounds
   * @param {HTMLElement} element which must have a size of its own
   * @param {StageListener} listener
   */
  constructor(engine, sounds, element, listener) {
    const exports = engine.exports;
    const makeIcon = this.#makeIcon.bind(this);

    this.#engine = engine;
    this.#exports = exports;
    this.#sounds = sounds;
    this.#listener = listener;
    this.#game = this.#readGame();

    this.#root = addStagePart(element, 'div', 'root');
    this.#root.classList.toggle('stage-stick-only', this.#game.hasStick && !this.#game.hasButtons);
    this.#hud = new Hud(this.#root, makeIcon);
    this.#board = new Board(this.#root, engine, this.#game, {
      act: (give) => this.#play(give),
      redraw: () => this.#redraw(),
      pushStick: (dx, dy) => this.#pads.push(dx, dy),
    });
    this.#hint = addStagePart(this.#root, 'p', 'hint');
    this.#pads = new Pads(this.#root, this.#game.hasStick, makeIcon, {
      press: (source, control) => this.#press(source, control),
      release: (source) => this.#release(source),
      tilt: (x, y) => this.#tilt(x, y),
    });
    this.#countdown = new Countdown(this.#root, () => this.#startClock());

    const resizes = new ResizeObserver((entries) => {
      if (entries.some(({ target }) => target === this.#root)) this.#hud.freeHeight();
      this.#layOut();
    });
    resizes.observe(this.#root);
    resizes.observe(this.#board.element);
    this.#root.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('keydown', (event) => this.#onKeyDown(event));
    addEventListener('keyup', (event) => this.#release(event.code));
    addEventListener('blur', () => this.#letGo());
    addEventListener('pointerup', (event) => this.#noticeTouch(event));
    this.setDark(false);
  }

  describeGame() {
    const { title, goal, hint, touchHint, keys, isRealTime } = this.#readGame();
    const cursorKeys = [
      { names: 'Left Up Down Right', label: _('Move the cursor') },
      { names: 'Return space', label: _('Play at the cursor') },
    ];

    return {
      title,
      goal,
      hint,
      touchHint,
      isRealTime,
      keys: (keys.length > 0 ? keys : cursorKeys).map(({ names, label }) => ({
        keys: labelKeys(names),
        label,
      })),
    };
  }

  /**
   * Empty if there is no choice.
   * @param {StageLevel} level
   * @returns {{ seat: number, name: string, side: string }[]}
   */
  listSeats(level) {
    return this.#takeJson(
      this.#engine.withString(JSON.stringify(level.data), this.#exports.pb_web_list_seats),
    );
  }

  /**
   * Such a level cannot be won, and has no stars to give.
   * @param {StageLevel} level
   */
  isEndless(level) {
    return (
      this.#engine.withString(JSON.stringify(level.data), this.#exports.pb_web_is_endless) !== 0
    );
  }

  /**
   * Draws as large as the canvas's own width and height allow, on a clear ground.
   * @param {HTMLCanvasElement} canvas
   * @param {StageLevel} level
   */
  drawThumbnail(canvas, level) {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const { width, height } = canvas;

    context.clearRect(0, 0, width, height);
    this.#engine.withString(JSON.stringify(level.data), (data) =>
      drawWith(context, (cr) =>
        this.#exports.pb_web_draw_thumbnail(cr, data, width, height, this.#isDark),
      ),
    );
  }

  /** @param {boolean} isDark */
  setDark(isDark) {
    const backdrop = this.#exports.pb_web_get_backdrop(isDark);

    this.#isDark = isDark;
    this.#root.style.background = `#${backdrop.toString(16).padStart(6, '0')}`;
    this.#clearStatus();
    this.#layOut();
  }

  /**
   * The seed is random unless it is given, so that no one deal's luck is in everybody's results. A
   * level that cannot be played is over at once.
   * @param {{ level: StageLevel, seed?: string, seat?: number, carry?: unknown }} attempt
   */
  start({ level, seed, seat = 0, carry = null }) {
    const engine = this.#engine;
    const ownSeed = String(crypto.getRandomValues(new Uint32Array(1))[0]);

    this.stop();
    const failure = engine.withString(JSON.stringify(level.data), (data) =>
      engine.withString(seed ?? ownSeed, (seedText) =>
        engine.withString(JSON.stringify(carry), (carried) =>
          this.#exports.pb_web_start(data, seedText, seat, carried),
        ),
      ),
    );
    this.#hasAttempt = failure === 0;
    this.#failure = this.#hasAttempt ? null : engine.takeString(failure);
    this.#root.style.visibility = this.#hasAttempt ? '' : 'hidden';
    if (!this.#hasAttempt) {
      this.#timer = setTimeout(() => this.#listener.onOver());
      return;
    }

    this.#game = this.#readGame();
    this.#board.reset(this.#game.title);
    this.#pads.nameStick(_('Stick'));
    this.#phase = 'paused';
    this.#clearStatus();
    this.#layOut();
    this.resume();
  }

  pause() {
    if (this.#phase !== 'running') return;

    this.#catchUp(performance.now());
    this.#letGo();
    this.#phase = 'paused';
    this.#countdown.end();
    this.#sounds.setMusic(0);
  }

  resume() {
    if (this.#phase !== 'paused') return;

    this.#phase = 'running';
    this.#board.focus();
    this.#startClock();
    if (this.#game.isRealTime) this.#countdown.start();
  }

  /** The script and the result stay until the next start. */
  stop() {
    this.pause();
    this.abandon();
  }

  /** Stops without another call into the engine, which may have failed. */
  abandon() {
    this.#sounds.setMusic(0);
    this.#phase = 'stopped';
    this.#countdown.end();
    clearTimeout(this.#timer);
  }

  /** Plays to its end a game in which the tester has no part any more. */
  skipWatching() {
    if (this.#hasAttempt) this.#exports.pb_web_skip_watching();
  }

  get hasInput() {
    return this.#hasAttempt && this.#exports.pb_web_has_input() !== 0;
  }

  getScript() {
    if (!this.#hasAttempt) return JSON.stringify({ actions: [] });

    this.#catchUp(performance.now());
    return this.#engine.takeString(this.#exports.pb_web_get_script());
  }

  /**
   * As of the last frame or getScript(), so that it tells of the same moment as the script.
   * @returns {StageResult}
   */
  getResult() {
    if (this.#hasAttempt) return this.#takeJson(this.#exports.pb_web_get_result());

    return {
      isOver: this.#failure !== null,
      passed: false,
      stars: 0,
      title: _('This Level Cannot Be Played'),
      explanation: this.#failure ?? '',
      timeMs: 0,
      carry: null,
    };
  }

  /** @param {number} pointer */
  #takeJson(pointer) {
    return JSON.parse(this.#engine.takeString(pointer));
  }

  /** @returns {GameFacts} in the current language */
  #readGame() {
    return this.#takeJson(this.#exports.pb_web_describe_game());
  }

  // Time

  get #isTicking() {
    return this.#phase === 'running' && !this.#countdown.isRunning;
  }

  #startClock() {
    this.#clockMs = performance.now();
    this.#redraw();
  }

  /**
   * A waiting puzzle has no frames, so its clock catches up only when something happens.
   * @param {number} nowMs
   */
  #catchUp(nowMs) {
    if (!this.#isTicking) return 0;

    const elapsedMs = Math.max(nowMs - this.#clockMs, 0);
    const wasMoving = this.#pace === STAGE_PACE.moving;

    this.#clockMs += elapsedMs;
    this.#pace = this.#exports.pb_web_advance(elapsedMs);
    this.#needsDrawing ||= wasMoving || this.#pace === STAGE_PACE.moving;
    return elapsedMs;
  }

  #redraw() {
    this.#needsDrawing = true;
    this.#requestFrame();
  }

  #requestFrame() {
    if (this.#phase === 'stopped' || this.#awaitsFrame) return;

    this.#awaitsFrame = true;
    requestAnimationFrame((nowMs) => this.#onFrame(nowMs));
  }

  /** @param {number} nowMs */
  #onFrame(nowMs) {
    this.#awaitsFrame = false;
    if (this.#phase === 'stopped') return;

    const elapsedMs = this.#catchUp(nowMs);
    if (this.#needsDrawing) this.#board.draw(elapsedMs, this.#isDark);
    this.#needsDrawing = false;
    if (nowMs >= this.#statusDueMs || this.#pace !== STAGE_PACE.moving) {
      this.#statusDueMs = nowMs + STATUS_INTERVAL_MS;
      this.#showStatus();
    }
    if (!this.#isTicking) return;

    this.#playSounds();
    clearTimeout(this.#timer);
    if (this.#pace === STAGE_PACE.moving) this.#requestFrame();
    else if (this.#pace === STAGE_PACE.counting)
      this.#timer = setTimeout(() => this.#requestFrame(), STATUS_INTERVAL_MS);
    else if (this.#pace === STAGE_PACE.finished) {
      this.#letGo();
      this.#phase = 'finished';
      this.#listener.onOver();
    }
  }

  #playSounds() {
    const address = this.#exports.pb_web_listen();
    const bytes = this.#engine.bytes;

    this.#sounds.setMusic(bytes[address]);
    for (let at = address + 1; bytes[at] !== 0; at++) this.#sounds.play(bytes[at]);
  }

  // The screen

  get #hasPads() {
    return this.#isTouch && this.#game.keys.length > 0;
  }

  #layOut() {
    if (this.#phase === 'stopped') return;

    const { clientWidth: width, clientHeight: height, classList } = this.#root;
    const isLow = height < COMPACT_STAGE.height;
    const isCompact = isLow || width < COMPACT_STAGE.width;

    classList.toggle('stage-compact', isCompact);
    classList.toggle('stage-sideways', isLow && width > 1.4 * height);
    classList.toggle('stage-has-pads', this.#hasPads);
    // A wide layout would leave most of an upright tablet empty.
    const extent = this.#takeJson(this.#exports.pb_web_lay_out(isCompact || height > width));
    this.#showStatus();
    this.#hud.holdHeight();
    this.#board.layOut(extent);
    // A canvas that has changed its size is blank.
    this.#board.draw(0, this.#isDark);
  }

  #clearStatus() {
    this.#status = '';
    this.#hud.show([]);
    this.#hud.freeHeight();
    this.#pads.show([]);
  }

  #showStatus() {
    const text = this.#engine.takeString(this.#exports.pb_web_get_status(this.#hasPads));
    if (text === this.#status) return;

    /** @type {import('./stage-types.js').PlayStatus} */
    const { hud, buttons, hint, isWatching } = JSON.parse(text);
    const keysHint = hint === '' ? this.#game.hint : hint;

    this.#status = text;
    this.#hud.show(hud);
    this.#pads.show(buttons);
    this.#hint.textContent = this.#isTouch && !isWatching ? this.#game.touchHint : keysHint;
    if (isWatching && !this.#root.classList.contains('stage-watching')) this.#board.zoom(0);
    this.#root.classList.toggle('stage-watching', isWatching);
  }

  /** @type {import('./stage-parts.js').IconMaker} */
  #makeIcon(id, sizePx) {
    const canvas = addStagePart(null, 'canvas', 'icon');
    const side = Math.ceil(sizePx * getCanvasDensity());

    canvas.width = canvas.height = side;
    this.#engine.withString(id, (name) =>
      drawWith(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')), (cr) =>
        this.#exports.pb_web_draw_icon(cr, name, side, this.#isDark),
      ),
    );
    return canvas;
  }

  // Input

  /** @param {() => void} give */
  #act(give) {
    if (this.#phase !== 'running') return;

    if (!this.#game.isRealTime) this.#catchUp(performance.now());
    give();
    this.#statusDueMs = 0;
    this.#redraw();
  }

  /**
   * Whoever makes a move is ready, so it ends the countdown. Letting go does not.
   * @param {() => void} give
   */
  #play(give) {
    this.#countdown.end();
    this.#act(give);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #tilt(x, y) {
    if (x !== 0 || y !== 0) this.#countdown.end();
    this.#act(() => this.#exports.pb_web_tilt(x, y));
  }

  /**
   * @param {string} source a key's or button's own name
   * @param {number} control
   */
  #press(source, control) {
    const code = this.#codes.get(source) ?? this.#codes.size;

    this.#codes.set(source, code);
    this.#play(() => this.#exports.pb_web_press(code, control));
  }

  /** @param {string} source */
  #release(source) {
    const code = this.#codes.get(source);

    if (code !== undefined) this.#act(() => this.#exports.pb_web_release(code));
  }

  #letGo() {
    this.#board.letGo();
    this.#pads.letGo();
    this.#act(() => this.#exports.pb_web_release_all());
  }

  /**
   * When the finger lifts, so that the board does not move under it.
   * @param {PointerEvent} event
   */
  #noticeTouch(event) {
    if (event.pointerType !== 'touch' || this.#isTouch) return;

    this.#isTouch = true;
    this.#clearStatus();
    this.#layOut();
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const target = event.target instanceof Element ? event.target : null;

    if (this.#phase === 'stopped' || this.#phase === 'finished' || event.defaultPrevented) return;
    if (event.altKey || target?.matches('input, textarea, select')) return;

    const action = this.#findKeyAction(event, target?.matches('button, a, summary') ?? false);
    if (action === null) return;

    event.preventDefault();
    action();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} isOnButton
   * @returns {(() => void) | null}
   */
  #findKeyAction(event, isOnButton) {
    const name = nameKey(event);
    const hasControlKey = event.ctrlKey || event.metaKey;
    const control = hasControlKey
      ? 0
      : this.#engine.withString(name, this.#exports.pb_web_find_control);
    const once = (/** @type {() => void} */ action) => (event.repeat ? () => {} : action);

    if (name === 'F6' || (control !== 0 && this.#exports.pb_web_control_pauses(control)))
      return once(() => this.#listener.onPauseKey());
    if (event.ctrlKey && name === 'm') return once(() => this.#listener.onMuteKey?.());
    if (this.#phase !== 'running') return null;

    if (name === 'Escape') return once(() => this.#listener.onPauseKey());
    if (control !== 0) return once(() => this.#press(event.code, control));
    if (Object.hasOwn(ZOOM_KEY_STEPS, name)) return () => this.#board.zoom(ZOOM_KEY_STEPS[name]);
    if (hasControlKey || this.#game.keys.length > 0) return null;

    if (Object.hasOwn(CURSOR_STEPS, name))
      return () => {
        this.#board.focus();
        this.#board.moveCursor(CURSOR_STEPS[name]);
      };
    if ((name === 'Return' || name === 'space') && !isOnButton)
      return once(() => this.#board.pressCursor());
    return null;
  }
}
