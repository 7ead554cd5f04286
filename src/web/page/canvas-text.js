// Sets text in lines for the views: the page's side of pb-text-layout.h.

/** As PbLabelStyle. */
const LABEL_STYLE = { bold: 1, centred: 2, right: 4 };
/** The size is PB_TEXT_LAYOUT_SIZE. */
const LAYOUT_FONT = '64px Cantarell, system-ui, sans-serif';
const BOLD_LAYOUT_FONT = `bold ${LAYOUT_FONT}`;
/** After a space or a hyphen, and around a Chinese character unless punctuation clings to it. */
const LINE_BREAKS =
  /(?<=[ \u200b]|\p{L}-)(?! )|(?<=[\p{sc=Han}，。、：；！？）])(?![ \p{Pe}\p{Pf}\p{Po}])|(?<![\p{Ps}\p{Pi}])(?=[\p{sc=Han}（])/u;

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let rulerContext;

export class TextLayout {
  /** @type {{ text: string, x: number, metrics: TextMetrics }[]} */
  #lines = [];
  #paragraphs;
  #font;
  /** The share of a line's spare room that lies before it. */
  #alignment;

  /**
   * @param {string} text
   * @param {number} style
   */
  constructor(text, style) {
    this.#paragraphs = text.split('\n');
    this.#font = style & LABEL_STYLE.bold ? BOLD_LAYOUT_FONT : LAYOUT_FONT;
    this.#alignment = style & LABEL_STYLE.centred ? 0.5 : style & LABEL_STYLE.right ? 1 : 0;
    this.#lines = this.#paragraphs.map((line) => ({
      text: line,
      x: 0,
      metrics: this.#measureLine(line),
    }));
  }

  /** @param {number} width */
  wrap(width) {
    this.#lines = this.#paragraphs
      .flatMap((paragraph) => this.#breakLines(paragraph, width))
      .map((text) => {
        const metrics = this.#measureLine(text);
        return { text, x: (width - metrics.width) * this.#alignment, metrics };
      });
  }

  /** As PbTextExtents. */
  measure() {
    let width = 0;
    let left = Infinity;
    let right = -Infinity;

    for (const { x, metrics } of this.#lines) {
      width = Math.max(width, metrics.width);
      left = Math.min(left, x - metrics.actualBoundingBoxLeft);
      right = Math.max(right, x + metrics.actualBoundingBoxRight);
    }
    return {
      width,
      height: this.#lineHeight * this.#lines.length,
      baseline: this.#baseline,
      inkX: left,
      inkWidth: right - left,
      lineCount: this.#lines.length,
    };
  }

  /**
   * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
   * @param {'fillText' | 'strokeText'} method
   */
  draw(context, method) {
    let y = this.#baseline;

    context.font = this.#font;
    for (const { text, x } of this.#lines) {
      context[method](text, x, y);
      y += this.#lineHeight;
    }
  }

  get #baseline() {
    return this.#lines[0].metrics.fontBoundingBoxAscent;
  }

  get #lineHeight() {
    return this.#baseline + this.#lines[0].metrics.fontBoundingBoxDescent;
  }

  /** @param {string} text */
  #measureLine(text) {
    rulerContext ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(1, 1).getContext('2d')
    );
    rulerContext.font = this.#font;
    return rulerContext.measureText(text);
  }

  /**
   * @param {string} paragraph
   * @param {number} width
   */
  #breakLines(paragraph, width) {
    const lines = [];
    let line = '';

    for (const word of paragraph.split(LINE_BREAKS)) {
      if (line !== '' && this.#measureLine((line + word).trimEnd()).width > width) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += word;
    }
    return [...lines, line];
  }
}
