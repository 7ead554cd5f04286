// Carries out the commands of src/web/canvas/pb-commands.h, which says what their arguments are.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} AnyContext */

/** As PbCommand. */
const COMMAND_NEW_PATH = 0;
const COMMAND_MOVE = 1;
const COMMAND_LINE = 2;
const COMMAND_CURVE = 3;
const COMMAND_CLOSE = 4;
const COMMAND_COLOR = 5;
const COMMAND_GRADIENT = 6;
const COMMAND_MAKE_GRADIENT = 7;
const COMMAND_DASH = 8;
const COMMAND_TRANSFORM = 9;
const COMMAND_FILL = 10;
const COMMAND_FILL_BOX = 11;
const COMMAND_FILL_TEXT = 12;
const COMMAND_STROKE = 13;
const COMMAND_STROKE_TEXT = 14;
const COMMAND_DRAW_IMAGE = 15;
const COMMAND_CLIP = 16;
const COMMAND_UNCLIP = 17;
const COMMAND_BEGIN_IMAGE = 18;
const COMMAND_END_IMAGE = 19;
const COMMAND_FREE_IMAGE = 20;

/** @type {CanvasFillRule[]} by Cairo's numbers, like the next two */
const FILL_RULES = ['nonzero', 'evenodd'];
/** @type {CanvasLineCap[]} */
const LINE_CAPS = ['butt', 'round', 'square'];
/** @type {CanvasLineJoin[]} */
const LINE_JOINS = ['miter', 'round', 'bevel'];
const MAX_COLOR_NAMES = 4096;

/**
 * @param {number} color 0xrrggbb
 * @param {number} alpha
 */
function nameCanvasColor(color, alpha) {
  return `rgba(${color >> 16},${(color >> 8) & 0xff},${color & 0xff},${alpha})`;
}

/** It asks for ordinary memory, since a phone may take the graphics card's from a hidden page. */
function makeImageContext() {
  return /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  );
}

export class Painter {
  /** @type {Map<number, ImageBitmap | HTMLImageElement>} */
  images = new Map();
  /** @type {import('./canvas-text.js').TextLayout[]} */
  layouts = [];

  /** @type {Map<number, string>} */
  #colorNames = new Map();
  /** @type {CanvasGradient[]} */
  #gradients = [];
  /** @type {OffscreenCanvasRenderingContext2D[]} for images, and for images within those */
  #spareContexts = [];

  /**
   * Runs until `end`, or until the end of the image that `context` is for, and returns where that is.
   * @param {AnyContext} context
   * @param {Float64Array} n the numbers
   * @param {number} at
   * @param {number} end
   * @param {number} left where the context's corner is
   * @param {number} top
   * @returns {number}
   */
  run(context, n, at, end, left = 0, top = 0) {
    /** @type {string | CanvasGradient} */
    let style = '';
    let isTransformed = false;
    let isDashed = false;

    context.setTransform(1, 0, 0, 1, -left, -top);
    while (at < end) {
      const command = n[at++] | 0;

      switch (command) {
        case COMMAND_NEW_PATH:
          context.beginPath();
          continue;
        case COMMAND_MOVE:
          context.moveTo(n[at++], n[at++]);
          continue;
        case COMMAND_LINE:
          context.lineTo(n[at++], n[at++]);
          continue;
        case COMMAND_CURVE:
          context.bezierCurveTo(n[at++], n[at++], n[at++], n[at++], n[at++], n[at++]);
          continue;
        case COMMAND_CLOSE:
          context.closePath();
          continue;

        case COMMAND_COLOR:
          style = this.#getColorName(n[at++] | 0);
          context.globalAlpha = n[at++];
          continue;
        case COMMAND_GRADIENT:
          style = this.#gradients[n[at++]];
          context.globalAlpha = n[at++];
          continue;
        case COMMAND_MAKE_GRADIENT:
          at = this.#makeGradient(context, n, at);
          continue;
        case COMMAND_DASH:
          context.lineDashOffset = n[at];
          context.setLineDash(Array.from(n.subarray(at + 2, at + 2 + n[at + 1])));
          at += 2 + n[at + 1];
          isDashed = true;
          continue;
        case COMMAND_TRANSFORM:
          context.setTransform(n[at++], n[at++], n[at++], n[at++], n[at++] - left, n[at++] - top);
          isTransformed = true;
          continue;

        case COMMAND_FILL:
          context.fillStyle = style;
          context.fill(FILL_RULES[n[at++]]);
          break;
        case COMMAND_FILL_BOX:
          context.fillStyle = style;
          context.fillRect(n[at++], n[at++], n[at++], n[at++]);
          break;
        case COMMAND_FILL_TEXT:
          context.fillStyle = style;
          this.layouts[n[at++]].draw(context, 'fillText');
          break;
        case COMMAND_STROKE:
        case COMMAND_STROKE_TEXT:
          context.strokeStyle = style;
          context.lineWidth = n[at++];
          context.lineCap = LINE_CAPS[n[at++]];
          context.lineJoin = LINE_JOINS[n[at++]];
          if (command === COMMAND_STROKE) context.stroke();
          else this.layouts[n[at++]].draw(context, 'strokeText');
          break;
        case COMMAND_DRAW_IMAGE:
          context.globalAlpha = n[at + 3];
          context.drawImage(
            /** @type {CanvasImageSource} */ (this.images.get(n[at] | 0)),
            n[at + 1],
            n[at + 2],
          );
          at += 4;
          break;

        case COMMAND_CLIP:
          context.save();
          context.clip(FILL_RULES[n[at++]]);
          continue;
        case COMMAND_UNCLIP:
          context.restore();
          continue;

        case COMMAND_BEGIN_IMAGE:
          at = this.#makeImage(n, at, end);
          continue;
        case COMMAND_END_IMAGE:
          return at;
        case COMMAND_FREE_IMAGE:
          this.#freeImage(n[at++] | 0);
          continue;
      }

      // Something has been painted.
      if (isTransformed) context.setTransform(1, 0, 0, 1, -left, -top);
      if (isDashed) context.setLineDash([]);
      isTransformed = isDashed = false;
    }
    return at;
  }

  /** @param {number} color */
  #getColorName(color) {
    let name = this.#colorNames.get(color);

    if (name === undefined) {
      if (this.#colorNames.size === MAX_COLOR_NAMES) this.#colorNames.clear();
      name = nameCanvasColor(color, 1);
      this.#colorNames.set(color, name);
    }
    return name;
  }

  /**
   * @param {AnyContext} context
   * @param {Float64Array} n
   * @param {number} at
   */
  #makeGradient(context, n, at) {
    const [slot, isRadial, x0, y0, r0, x1, y1, r1, stopCount] = n.subarray(at, (at += 9));
    const gradient = isRadial
      ? context.createRadialGradient(x0, y0, r0, x1, y1, r1)
      : context.createLinearGradient(x0, y0, x1, y1);

    for (let i = 0; i < stopCount; i++)
      gradient.addColorStop(n[at++], nameCanvasColor(n[at++], n[at++]));
    this.#gradients[slot] = gradient;
    return at;
  }

  /**
   * @param {Float64Array} n
   * @param {number} at
   * @param {number} end
   */
  #makeImage(n, at, end) {
    const context = this.#spareContexts.pop() ?? makeImageContext();

    context.canvas.width = n[at + 2];
    context.canvas.height = n[at + 3];
    at = this.run(context, n, at + 4, end, n[at], n[at + 1]);
    this.images.set(n[at] | 0, context.canvas.transferToImageBitmap());
    this.#spareContexts.push(context);
    return at + 1;
  }

  /** @param {number} number */
  #freeImage(number) {
    const image = this.images.get(number);

    if (image instanceof ImageBitmap) image.close();
    this.images.delete(number);
  }
}
