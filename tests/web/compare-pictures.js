// Runs in the browser: draws what draw-scenes has drawn with Cairo, and compares the two.

import { loadPictures } from '../../src/web/page/canvas-pictures.js';
import { TextLayout } from '../../src/web/page/canvas-text.js';
import { createCanvasImports, drawWith } from '../../src/web/page/canvas.js';
import { Engine } from '../../src/web/page/engine.js';

/** Over a block this wide, different ways to smooth an edge even out. */
const BLOCK_SIDE = 6;

const engine = await Engine.load(
  new Uint8Array(await (await fetch('/module.wasm')).arrayBuffer()),
  createCanvasImports,
);

function makeContext(width, height) {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
}

function draw(context, { scene, figure }) {
  drawWith(context, (cr) =>
    scene === undefined
      ? engine.exports.test_draw_figure(cr, figure)
      : engine.withString(scene, (json) => engine.exports.test_draw_scene(cr, json)),
  );
}

/** For each block, how far apart its mean colours are in the channel where they differ most. */
function listDifferences(a, b) {
  const differences = [];

  for (let top = 0; top < a.height; top += BLOCK_SIDE)
    for (let left = 0; left < a.width; left += BLOCK_SIDE) {
      let largest = 0;

      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;

        for (let y = top; y < top + BLOCK_SIDE; y++)
          for (let x = left; x < left + BLOCK_SIDE; x++) {
            const at = 4 * (y * a.width + x) + channel;
            sum += a.data[at] - b.data[at];
          }
        largest = Math.max(largest, Math.abs(sum) / BLOCK_SIDE ** 2);
      }
      differences.push(largest);
    }
  return differences;
}

/** The differences run from 0 to 255. `both` shows Cairo's picture and, to its right, ours. */
export async function compare(entry, wantsBoth) {
  const native = new Image();

  native.src = `data:image/png;base64,${entry.png}`;
  await native.decode();
  await loadPictures(JSON.parse(JSON.parse(entry.scene ?? '{}').data ?? 'null'));

  const { width, height } = native;
  const own = makeContext(width, height);
  const both = makeContext(2 * width, height);

  draw(own, entry);
  both.drawImage(native, 0, 0);
  both.drawImage(own.canvas, width, 0);

  const differences = listDifferences(
    both.getImageData(0, 0, width, height),
    both.getImageData(width, 0, width, height),
  );
  return {
    worst: Math.max(...differences),
    mean: differences.reduce((sum, difference) => sum + difference) / differences.length,
    both: wantsBoth ? both.canvas.toDataURL().split(',')[1] : null,
  };
}

/** How many more blocks of memory and images there are after drawing `entries` once more. */
export function countLeaks(entries) {
  const context = makeContext(480, 480);
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  const images = [];

  entries.forEach((entry) => draw(context, entry));
  const blocks = engine.exports.test_count_blocks();

  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    images.push(transferToImageBitmap.call(this));
    return images.at(-1);
  };
  entries.forEach((entry) => draw(context, entry));
  OffscreenCanvas.prototype.transferToImageBitmap = transferToImageBitmap;

  return {
    blocks: engine.exports.test_count_blocks() - blocks,
    // A closed image has no width.
    images: images.filter((image) => image.width > 0).length,
  };
}

/** The lines that `text` is drawn in when they have no room at all. */
export function breakLines(text) {
  const layout = new TextLayout(text, 0);
  const lines = [];

  layout.wrap(-1);
  layout.draw({ fillText: (line) => lines.push(line) }, 'fillText');
  return lines;
}
