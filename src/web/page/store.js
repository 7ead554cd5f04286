// JSON values in the browser's storage. What that refuses stays in memory until the page closes.

export class Store {
  #prefix;
  #onChange;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /**
   * @param {string} name keeps these values apart from others at the same address
   * @param {() => void} onChange
   */
  constructor(name, onChange = () => {}) {
    this.#prefix = `playbench:${JSON.stringify(name)}:`;
    this.#onChange = onChange;
  }

  /** Whether every value will outlast the page. */
  get isLasting() {
    return this.#refused.size === 0;
  }

  /**
   * Null if there is none, or if it is damaged.
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      return JSON.parse(
        this.#refused.get(key) ?? localStorage.getItem(this.#prefix + key) ?? 'null',
      );
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#refused.set(key, JSON.stringify(value));
    // There may be room by now for earlier ones too.
    for (const [waiting, text] of this.#refused)
      useStorage((storage) => {
        storage.setItem(this.#prefix + waiting, text);
        this.#refused.delete(waiting);
      });
    this.#onChange();
  }

  /** @param {string} key */
  delete(key) {
    this.#refused.delete(key);
    useStorage((storage) => storage.removeItem(this.#prefix + key));
    this.#onChange();
  }

  /** @param {string} start of the keys that are wanted */
  listKeys(start) {
    const stored = (useStorage(Object.keys) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));

    return [...new Set([...stored, ...this.#refused.keys()])].filter((key) =>
      key.startsWith(start),
    );
  }
}

/**
 * Gives undefined where storage is blocked or full.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function useStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
