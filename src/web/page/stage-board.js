// The canvas: what it shows of the level, its zoom buttons, and what a pointer or the cursor does.

import { drawWith } from './canvas.js';
import { _ } from './i18n.js';
import { Camera, clampBetween } from './stage-camera.js';
import { addStagePart, nameStagePart } from './stage-parts.js';
import { Gestures } from './stage-pointer.js';

/** @typedef {import('./stage-types.js').StagePoint} StagePoint */
/** @typedef {import('./stage-types.js').StageRect} StageRect */

/**
 * @typedef {object} BoardListener
 * @property {(give: () => void) => void} act calls `give` if the game takes input now
 * @property {() => void} redraw
 * @property {(dx: number, dy: number) => void} pushStick
 */

/** Beyond this, more pixels cost frames and show little. */
const MAX_CANVAS_DENSITY = 2;
const BOARD_ZOOM_STEP = 1.4;
const WHEEL_PX_PER_STEP = 120;
const WHEEL_PX_PER_LINE = 40;
/** Cells smaller than this are hard to hit: the zoom buttons appear, and near misses count. */
const FINGER_PX = 44;

export function getCanvasDensity() {
  return Math.min(devicePixelRatio, MAX_CANVAS_DENSITY);
}

export class Board {
  #engine;
  #game;
  #listener;
  #element;
  #canvas;
  #context;
  #tools;
  #zoomButtons;
  #camera = new Camera();
  #gestures;
  /** @type {{ bounds: StageRect, cells: StageRect } | null} null while there is no level */
  #extent = null;
  #density = 1;
  /** Whether the scale is still the one that the level began with. */
  #hasFirstScale = true;
  #cursor = { x: 0, y: 0 };
  #swiped = { x: 0, y: 0 };
  #isFinger = false;

  /**
   * @param {Element} parent
   * @param {import('./engine.js').Engine} engine
   * @param {import('./stage-types.js').GameFacts} game
   * @param {BoardListener} listener
   */
  constructor(parent, engine, game, listener) {
    this.#engine = engine;
    this.#game = game;
    this.#listener = listener;
    this.#element = addStagePart(parent, 'div', 'board');
    this.#canvas = addStagePart(this.#element, 'canvas', 'canvas');
    this.#canvas.tabIndex = 0;
    this.#canvas.setAttribute('role', 'application');
    this.#context = /** @type {CanvasRenderingContext2D} */ (
      this.#canvas.getContext('2d', { alpha: false })
    );

    this.#tools = addStagePart(parent, 'div', 'tools');
    this.#zoomButtons = [-1, 1, 0].map((steps) => {
      const button = addStagePart(this.#tools, 'button', 'zoom');

      button.dataset.steps = String(steps);
      button.addEventListener('click', () => this.zoom(steps));
      // The keys stay with the game.
      button.addEventListener('mousedown', (event) => event.preventDefault());
      return button;
    });

    this.#gestures = new Gestures(this.#createGestureListener());
    this.#connectPointer();
  }

  get element() {
    return this.#element;
  }

  /** @param {string} name */
  reset(name) {
    const names = [_('Zoom Out'), _('Zoom In'), _('Zoom to Fit')];

    this.#zoomButtons.forEach((button, index) => nameStagePart(button, names[index]));
    this.#canvas.setAttribute('aria-label', name);
    this.#extent = null;
    this.#hasFirstScale = true;
    this.#cursor = { x: 0, y: 0 };
  }

  focus() {
    this.#canvas.focus({ preventScroll: true });
  }

  letGo() {
    this.#gestures.cancel();
  }

  /** @param {{ bounds: StageRect, cells: StageRect }} extent */
  layOut(extent) {
    const { clientWidth: width, clientHeight: height } = this.#element;
    const density = getCanvasDensity();
    const [canvasWidth, canvasHeight] = [width, height].map((px) => Math.ceil(px * density));

    this.#extent = extent;
    this.#density = density;
    if (this.#canvas.width !== canvasWidth) this.#canvas.width = canvasWidth;
    if (this.#canvas.height !== canvasHeight) this.#canvas.height = canvasHeight;
    this.#canvas.style.width = `${canvasWidth / density}px`;
    this.#canvas.style.height = `${canvasHeight / density}px`;

    this.#camera.frame(extent.bounds, width, height, density);
    // In fog there is nothing to see far away.
    if (this.#hasFirstScale)
      this.#camera.setScale(
        this.#game.hasFog ? clampBetween(Math.min(width, height) / 15, 20, 36) : null,
      );
    if (this.#game.hasFigure) this.#camera.lookAt(this.#locate());
    this.#updateTools();
  }

  /**
   * @param {number} elapsedMs since the last frame
   * @param {boolean} isDark
   */
  draw(elapsedMs, isDark) {
    if (this.#extent === null || this.#canvas.width === 0 || this.#canvas.height === 0) return;

    if (this.#game.hasFigure) this.#camera.follow(this.#locate(), elapsedMs);
    const { origin, cellPx } = this.#camera;
    const [x, y, side] = [origin.x, origin.y, cellPx].map((px) => Math.round(px * this.#density));
    drawWith(this.#context, (cr) =>
      this.#engine.exports.pb_web_draw(cr, x, y, side, this.#density, isDark),
    );
  }

  /** @param {number} steps 0 shows the whole level */
  zoom(steps) {
    if (steps === 0) this.#camera.setScale(null);
    this.#zoomBy(BOARD_ZOOM_STEP ** steps);
  }

  /** @param {StagePoint} step */
  moveCursor(step) {
    if (this.#extent === null) return;

    const { x, y, width, height } = this.#extent.cells;
    this.#cursor = {
      x: clampBetween(this.#cursor.x + step.x, x, x + width - 1),
      y: clampBetween(this.#cursor.y + step.y, y, y + height - 1),
    };
    this.#camera.reveal(this.#cursorCentre);
    this.#engine.exports.pb_web_set_hover(true, this.#cursor.x, this.#cursor.y, true);
    this.#listener.redraw();
  }

  pressCursor() {
    this.moveCursor({ x: 0, y: 0 });
    const { x, y } = this.#cursorCentre;
    this.#listener.act(() => this.#engine.exports.pb_web_tap(x, y, 0));
  }

  get #cursorCentre() {
    return { x: this.#cursor.x + 0.5, y: this.#cursor.y + 0.5 };
  }

  #locate() {
    const address = this.#engine.exports.pb_web_locate();
    const [x, y] = new Float64Array(this.#engine.bytes.buffer, address, 2);
    return { x, y };
  }

  /**
   * @param {number} factor
   * @param {StagePoint} [position]
   */
  #zoomBy(factor, position) {
    this.#hasFirstScale = false;
    this.#camera.zoom(factor, position);
    this.#updateTools();
    this.#listener.redraw();
  }

  #updateTools() {
    const { isFitted, isClosest, fittedPx } = this.#camera;
    const isPlayedOnCells = this.#game.keys.length === 0;

    this.#tools.hidden =
      isFitted && !(fittedPx < FINGER_PX && (isPlayedOnCells || this.#game.hasFigure));
    [isFitted, isClosest, isFitted].forEach((isSpent, index) =>
      this.#zoomButtons[index].setAttribute('aria-disabled', String(isSpent)),
    );
  }

  /** @returns {import('./stage-pointer.js').GestureListener} */
  #createGestureListener() {
    const exports = this.#engine.exports;
    const { act, redraw, pushStick } = this.#listener;
    const { hasStick, hasFigure } = this.#game;

    return {
      tap: (position) => {
        const { x, y } = this.#camera.toPoint(position);
        const reach = this.#isFinger ? Math.max(FINGER_PX / this.#camera.cellPx - 1, 0) / 2 : 0;

        this.#cursor = { x: Math.floor(x), y: Math.floor(y) };
        act(() => exports.pb_web_tap(x, y, reach));
      },
      // From the cell's centre, so that a swipe is as long wherever on the cell it begins.
      beginSwipe: (position) => {
        const { x, y } = this.#camera.toPoint(position);
        let hasGrabbed = false;

        this.#swiped = { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
        act(() => (hasGrabbed = hasStick || exports.pb_web_grab(this.#swiped.x, this.#swiped.y)));
        return hasGrabbed;
      },
      swipe: (dx, dy) => {
        const { cellPx } = this.#camera;

        if (hasStick) pushStick(dx, dy);
        else
          act(() =>
            exports.pb_web_drag(this.#swiped.x + dx / cellPx, this.#swiped.y + dy / cellPx),
          );
      },
      endSwipe: () => (hasStick ? pushStick(0, 0) : act(() => exports.pb_web_ungrab())),
      pan: (dx, dy) => {
        if (!hasFigure) this.#camera.pan(dx, dy);
        redraw();
      },
      zoom: (factor, position) => this.#zoomBy(factor, position),
    };
  }

  #connectPointer() {
    const canvas = this.#canvas;
    const locate = (/** @type {MouseEvent} */ event) => {
      const { x, y } = canvas.getBoundingClientRect();
      return { x: event.clientX - x, y: event.clientY - y };
    };

    canvas.addEventListener('pointerdown', (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#isFinger = event.pointerType === 'touch';
      if (event.pointerType !== 'mouse') this.#hover(null);
      this.#gestures.down(event.pointerId, locate(event), event.button !== 0);
    });
    canvas.addEventListener('pointermove', (event) => {
      this.#gestures.move(event.pointerId, locate(event));
      if (event.pointerType === 'mouse') this.#hover(this.#camera.toPoint(locate(event)));
    });
    canvas.addEventListener('pointerup', (event) =>
      this.#gestures.up(event.pointerId, locate(event)),
    );
    canvas.addEventListener('pointercancel', (event) => this.#gestures.cancel(event.pointerId));
    canvas.addEventListener('pointerleave', () => this.#hover(null));
    canvas.addEventListener(
      'wheel',
      (event) => {
        const px = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_PX_PER_LINE);

        event.preventDefault();
        this.#zoomBy(BOARD_ZOOM_STEP ** (-px / WHEEL_PX_PER_STEP), locate(event));
      },
      { passive: false },
    );
  }

  /** @param {StagePoint | null} point */
  #hover(point) {
    const [col, row] = [point?.x ?? 0, point?.y ?? 0].map(Math.floor);

    if (this.#engine.exports.pb_web_set_hover(point !== null, col, row, false))
      this.#listener.redraw();
  }
}
