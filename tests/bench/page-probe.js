// Runs in the page before its own script, and notes when and where the module draws the board.

/** As PbPace. */
const PACE_MOVING = 0;

const probe = {
  /** Since the page began to load. */
  firstFrameMs: null,
  /** The time from each frame that showed motion to the next. */
  frameGapsMs: [],
  frameCount: 0,
  isMoving: false,
  board: null,
};
let lastFrameMs = null;

function observe(exports) {
  return {
    ...exports,
    pb_web_advance(elapsedMs) {
      const pace = exports.pb_web_advance(elapsedMs);

      probe.isMoving = pace === PACE_MOVING;
      return pace;
    },
    pb_web_draw(cr, x, y, cellPx, density, isDark) {
      const nowMs = document.timeline.currentTime;

      if (probe.board === null)
        // A task that a frame's callback posts runs once that frame has been painted.
        requestAnimationFrame(() => setTimeout(() => (probe.firstFrameMs = performance.now())));
      probe.board = { x: x / density, y: y / density, cellPx: cellPx / density };
      if (lastFrameMs !== null && nowMs > lastFrameMs) probe.frameGapsMs.push(nowMs - lastFrameMs);
      probe.frameCount++;
      lastFrameMs = probe.isMoving ? nowMs : null;
      exports.pb_web_draw(cr, x, y, cellPx, density, isDark);
    },
  };
}

const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => ({
  exports: observe((await instantiate(...args)).exports),
});

// Presses Play as soon as it is there, so that no time of a person's or of Playwright's counts.
new MutationObserver((changes, observer) => {
  const play = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Play');

  if (play === undefined) return;
  observer.disconnect();
  play.click();
}).observe(document, { childList: true, subtree: true });

globalThis.probe = probe;
