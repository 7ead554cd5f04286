// What the stage's modules build their elements from.

/** @typedef {(id: string, sizePx: number) => HTMLCanvasElement} IconMaker */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element | null} parent
 * @param {Tag} tag
 * @param {string} name its class, after "stage-"
 */
export function addStagePart(parent, tag, name) {
  const part = document.createElement(tag);

  part.className = `stage-${name}`;
  parent?.append(part);
  return part;
}

/**
 * Gives `part` a name for screen readers and for a resting mouse.
 * @param {HTMLElement} part
 * @param {string} name
 */
export function nameStagePart(part, name) {
  part.title = name;
  part.setAttribute('aria-label', name);
}
