// Lets the views, which call Cairo, draw on a canvas. src/web/canvas is the other half.

import { Painter } from './canvas-painter.js';
import { findPicture } from './canvas-pictures.js';
import { TextLayout } from './canvas-text.js';

/** @type {import('./engine.js').Engine} */
let drawingEngine;
/** @type {CanvasRenderingContext2D} */
let drawingContext;

/**
 * For Engine.load(). From then on, drawWith() is for that engine.
 * @param {import('./engine.js').Engine} engine
 * @returns {import('./engine.js').EngineImports}
 */
export function createCanvasImports(engine) {
  const painter = new Painter();
  let numbers = new Float64Array();

  /** The module's memory, in which a pointer to a double is an index times eight. */
  const getNumbers = () =>
    numbers.length > 0 ? numbers : (numbers = new Float64Array(engine.bytes.buffer));

  drawingEngine = engine;
  return {
    canvas: {
      run(commands, length) {
        painter.run(drawingContext, getNumbers(), commands / 8, commands / 8 + length);
        drawingContext.globalAlpha = 1;
        painter.layouts.length = 0;
      },
      new_layout: (text, style) =>
        painter.layouts.push(new TextLayout(engine.readString(text), style)) - 1,
      wrap_layout: (layout, width) => painter.layouts[layout].wrap(width),
      measure_layout(layout, extents) {
        const { width, height, baseline, inkX, inkWidth, lineCount } =
          painter.layouts[layout].measure();

        getNumbers().set([width, height, baseline, inkX, inkWidth], extents / 8);
        new DataView(engine.bytes.buffer).setInt32(extents + 5 * 8, lineCount, true);
      },
      open_picture(url, image, box) {
        const picture = findPicture(engine.readString(url));
        if (picture === undefined) return false;

        painter.images.set(image, picture);
        getNumbers().set([0, 0, picture.naturalWidth, picture.naturalHeight], box / 8);
        return true;
      },
    },
  };
}

/**
 * Lends `draw` a cairo_t that draws on `context`, in the canvas's own pixels.
 * @template T
 * @param {CanvasRenderingContext2D} context
 * @param {(cr: number) => T} draw
 */
export function drawWith(context, draw) {
  const { exports } = drawingEngine;
  const cr = exports.pb_web_begin_drawing(context.canvas.width, context.canvas.height);
  const result = draw(cr);

  drawingContext = context;
  exports.pb_web_end_drawing(cr);
  return result;
}
