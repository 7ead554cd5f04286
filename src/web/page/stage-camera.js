// Which part of a level the board shows. Points are in cells, and positions in the page's pixels.

/** @typedef {import('./stage-types.js').StagePoint} StagePoint */
/** @typedef {import('./stage-types.js').StageRect} StageRect */

const CAMERA_MARGIN_PX = 4;
const CAMERA_MAX_FITTED_PX = 96;
const CAMERA_MAX_PX = 128;
/** A camera that catches up with a figure closes about two thirds of the gap in this time. */
const CAMERA_LAG_MS = 90;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clampBetween(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/**
 * The centre nearest to `centre` from which no more is seen than the stretch from `start`.
 * @param {number} centre
 * @param {number} reach
 * @param {number} start
 * @param {number} length
 */
function keepViewWithin(centre, reach, start, length) {
  return 2 * reach < length
    ? clampBetween(centre, start + reach, start + length - reach)
    : start + length / 2;
}

export class Camera {
  /** @type {StageRect} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #width = 1;
  #height = 1;
  #density = 1;
  /** @type {number | null} null while the whole level is shown */
  #wantedPx = null;
  /** @type {StagePoint} */
  #centre = { x: 0, y: 0 };

  /**
   * @param {StageRect} bounds
   * @param {number} width
   * @param {number} height
   * @param {number} density the canvas's pixels to one of the page's
   */
  frame(bounds, width, height, density) {
    this.#bounds = bounds;
    this.#width = width;
    this.#height = height;
    this.#density = density;
    this.lookAt(this.#centre);
  }

  /** The size of a cell at which the whole level is shown. */
  get fittedPx() {
    const fitting = Math.min(
      (this.#width - 2 * CAMERA_MARGIN_PX) / this.#bounds.width,
      (this.#height - 2 * CAMERA_MARGIN_PX) / this.#bounds.height,
    );
    return this.#roundDown(Math.min(fitting, CAMERA_MAX_FITTED_PX));
  }

  get cellPx() {
    return Math.max(this.#roundDown(this.#wantedPx ?? 0), this.fittedPx);
  }

  get isFitted() {
    return this.cellPx === this.fittedPx;
  }

  get isClosest() {
    return this.#wantedPx === CAMERA_MAX_PX;
  }

  /** Where the point 0, 0 is, on a whole pixel of the canvas. */
  get origin() {
    const snap = (/** @type {number} */ px) => Math.round(px * this.#density) / this.#density;
    return {
      x: snap(this.#width / 2 - this.#centre.x * this.cellPx),
      y: snap(this.#height / 2 - this.#centre.y * this.cellPx),
    };
  }

  /** @param {StagePoint} position */
  toPoint(position) {
    return {
      x: this.#centre.x + (position.x - this.#width / 2) / this.cellPx,
      y: this.#centre.y + (position.y - this.#height / 2) / this.cellPx,
    };
  }

  /** @param {number | null} cellPx null shows the whole level */
  setScale(cellPx) {
    this.#wantedPx =
      cellPx === null || cellPx <= this.fittedPx ? null : Math.min(cellPx, CAMERA_MAX_PX);
    this.lookAt(this.#centre);
  }

  /**
   * @param {number} factor
   * @param {StagePoint} [position] what is under it stays there
   */
  zoom(factor, position = { x: this.#width / 2, y: this.#height / 2 }) {
    const before = this.toPoint(position);

    this.setScale((this.#wantedPx ?? this.fittedPx) * factor);
    const after = this.toPoint(position);
    this.#shift(before.x - after.x, before.y - after.y);
  }

  /**
   * Drags the level along by so many pixels.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#shift(-dx / this.cellPx, -dy / this.cellPx);
  }

  /**
   * Puts `point` as near to the middle as the level's edges allow.
   * @param {StagePoint} point
   */
  lookAt(point) {
    const { x, y, width, height } = this.#bounds;
    const reach = this.#getReach();

    this.#centre = {
      x: keepViewWithin(point.x, reach.x, x, width),
      y: keepViewWithin(point.y, reach.y, y, height),
    };
  }

  /**
   * @param {StagePoint} point
   * @param {number} elapsedMs
   */
  follow(point, elapsedMs) {
    const share = 1 - Math.exp(-elapsedMs / CAMERA_LAG_MS);
    this.#shift((point.x - this.#centre.x) * share, (point.y - this.#centre.y) * share);
  }

  /**
   * Moves just enough to show the cell around `point`.
   * @param {StagePoint} point
   */
  reveal(point) {
    const reach = this.#getReach();

    this.lookAt({
      x: clampBetween(this.#centre.x, point.x + 0.5 - reach.x, point.x - 0.5 + reach.x),
      y: clampBetween(this.#centre.y, point.y + 0.5 - reach.y, point.y - 0.5 + reach.y),
    });
  }

  #getReach() {
    return { x: this.#width / 2 / this.cellPx, y: this.#height / 2 / this.cellPx };
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #shift(dx, dy) {
    this.lookAt({ x: this.#centre.x + dx, y: this.#centre.y + dy });
  }

  /**
   * To whole pixels of the canvas, so that edges are sharp and views can keep pictures of cells.
   * @param {number} px
   */
  #roundDown(px) {
    return Math.max(Math.floor(px * this.#density), 1) / this.#density;
  }
}
