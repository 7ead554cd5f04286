// However many levels a tester starts, plays and looks at, the module's memory stops growing.

import assert from 'node:assert/strict';
import { basename } from 'node:path';
import test from 'node:test';

import { SAMPLE_PACKS, call, listRuns, loadTestModule } from './support.js';

const N_FRAMES = 12;
const FRAME_MS = 100;
const CANVAS_PX = 600;

console.warn = assert.fail;

/** A canvas that shows nothing, on which every text is one unit each way. */
const createBlindCanvas = (engine) => ({
  canvas: {
    run() {},
    new_layout: () => 0,
    wrap_layout() {},
    measure_layout: (layout, extents) => new Float64Array(engine.bytes.buffer, extents, 5).fill(1),
    open_picture: () => false,
  },
});

/** Does to a level all that the page does, with the same taps and keys each time. */
function play(engine, { data }, controls) {
  const { exports } = engine;
  const draw = (paint) => {
    const cr = exports.pb_web_begin_drawing(CANVAS_PX, CANVAS_PX);
    paint(cr);
    exports.pb_web_end_drawing(cr);
  };

  call(engine, 'pb_web_list_seats', data);
  engine.withString(data, (text) =>
    draw((cr) => exports.pb_web_draw_thumbnail(cr, text, CANVAS_PX, CANVAS_PX, false)),
  );
  assert.equal(call(engine, 'pb_web_start', data, '1', 0, 'null'), '');

  const { cells } = JSON.parse(call(engine, 'pb_web_lay_out', true));
  for (let frame = 0; frame < N_FRAMES; frame++) {
    exports.pb_web_tap(cells.x + (frame % cells.width), cells.y + ((frame >> 1) % cells.height));
    exports.pb_web_release_all();
    if (controls.length > 0) exports.pb_web_press(1, controls[frame % controls.length]);
    exports.pb_web_advance(FRAME_MS);
    exports.pb_web_listen();
    call(engine, 'pb_web_get_status', true);
    draw((cr) => exports.pb_web_draw(cr, 0, 0, CANVAS_PX / cells.width, 1, false));
  }
  call(engine, 'pb_web_get_result');
  call(engine, 'pb_web_get_script');
}

for (const path of SAMPLE_PACKS) {
  test(`${basename(path)}: playing every level again takes no more memory`, async () => {
    const { game, levels } = listRuns(path);
    const engine = await loadTestModule(game, createBlindCanvas);
    const controls = JSON.parse(call(engine, 'pb_web_describe_game')).keys.map(({ names }) =>
      engine.withString(names.split(' ')[0], engine.exports.pb_web_find_control),
    );
    const playAll = () => {
      for (const level of levels) play(engine, level, controls);
      return { blocks: engine.exports.test_count_blocks(), bytes: engine.bytes.length };
    };

    // These rounds fill the caches, and what is made once and kept.
    playAll();
    const settled = playAll();

    for (let round = 0; round < 3; round++) assert.deepEqual(playAll(), settled);
  });
}
