// The shapes that src/web/player gives to the stage, and that the stage gives to the page.

/** @typedef {{ x: number, y: number }} StagePoint */
/** @typedef {{ x: number, y: number, width: number, height: number }} StageRect */

/**
 * @typedef {object} GameFacts
 * @property {string} title
 * @property {string} goal how to win and how to lose
 * @property {string} hint how to play with a pointer or keys
 * @property {string} touchHint
 * @property {{ names: string, label: string }[]} keys X key names, split by spaces
 * @property {boolean} isRealTime
 * @property {boolean} hasStick
 * @property {boolean} hasButtons
 * @property {boolean} hasFigure there is someone for the camera to follow
 * @property {boolean} hasFog
 */

/**
 * @typedef {object} HudItem
 * @property {string} label
 * @property {string[]} icons one, or one for each pip
 * @property {string} text
 * @property {boolean} hasPips they stand in for the text
 * @property {boolean} startsGroup
 * @property {'' | 'good' | 'bad'} tone
 * @property {number | null} percent of its meter
 */

/**
 * @typedef {object} PadButton
 * @property {number} control the address of its PbControl
 * @property {string} icon
 * @property {string} label
 * @property {boolean} showsLabel
 * @property {boolean} isLeft
 * @property {boolean} isDisabled
 * @property {number} waitS the seconds until it works again, or 0
 */

/**
 * @typedef {object} PlayStatus
 * @property {HudItem[]} hud
 * @property {PadButton[]} buttons
 * @property {string} hint what the keys would do here, or empty
 * @property {boolean} isWatching the tester's seat has left a game that goes on
 */

/**
 * @typedef {object} StageResult
 * @property {boolean} isOver
 * @property {boolean} passed the tester's side won
 * @property {number} stars from 0 to 3
 * @property {string} title
 * @property {string} explanation
 * @property {number} timeMs
 * @property {unknown} carry JSON for the next level's start, or null
 */

export {};
