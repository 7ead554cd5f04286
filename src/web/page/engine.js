// A game's WebAssembly module, and the little that it needs from outside to run.

import { _, getLanguage, ngettext, pgettext } from './i18n.js';

/** @typedef {Record<string, Record<string, (...args: any[]) => any>>} EngineImports */

const UTF8_DECODER = new TextDecoder('utf-8', { ignoreBOM: true });
const UTF8_ENCODER = new TextEncoder();
const WASI_BAD_DESCRIPTOR = 8;

/** A trap or a failed assertion in the module, after which its memory cannot be trusted. */
export class EngineError extends Error {
  name = 'EngineError';
}

export class Engine {
  /**
   * The functions that the C marks with PB_EXPORT.
   * @type {Record<string, (...args: any[]) => any>}
   */
  exports = {};

  #memory = new WebAssembly.Memory({ initial: 0 });
  #bytes = new Uint8Array();
  /** @type {Map<string, number>} */
  #lastingStrings = new Map();

  /**
   * An import that `createImports` does not give throws when it is called.
   * @param {Uint8Array} wasm
   * @param {(engine: Engine) => EngineImports} [createImports]
   */
  static async load(wasm, createImports) {
    const engine = new Engine();
    const module = await WebAssembly.compile(/** @type {BufferSource} */ (wasm));
    const imports = { ...engine.#createOwnImports(), ...createImports?.(engine) };

    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] ??= {};
      imports[group][name] ??= () => {
        throw new EngineError(`${group}.${name} was not given to the module`);
      };
    }

    const instance = await WebAssembly.instantiate(module, imports);
    for (const [name, value] of Object.entries(instance.exports)) {
      if (value instanceof WebAssembly.Memory) engine.#memory = value;
      else if (value instanceof Function) engine.exports[name] = namingTraps(name, value);
    }
    engine.exports._initialize();
    return engine;
  }

  /** The module's memory. Any call into the module may replace it, so do not keep it. */
  get bytes() {
    // Growing the memory empties the views of it.
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#memory.buffer);
    return this.#bytes;
  }

  /**
   * NULL reads as the empty string.
   * @param {number} pointer
   */
  readString(pointer) {
    const bytes = this.bytes;
    return pointer ? UTF8_DECODER.decode(bytes.subarray(pointer, bytes.indexOf(0, pointer))) : '';
  }

  /**
   * Reads a string and frees it.
   * @param {number} pointer
   */
  takeString(pointer) {
    const text = this.readString(pointer);
    this.exports.pb_web_free(pointer);
    return text;
  }

  /**
   * Lends `use` a copy of `text` in the module's memory.
   * @template T
   * @param {string} text
   * @param {(pointer: number) => T} use
   */
  withString(text, use) {
    const pointer = this.#copyString(text);
    try {
      return use(pointer);
    } finally {
      this.exports.pb_web_free(pointer);
    }
  }

  /** @param {string} text */
  #copyString(text) {
    const encoded = UTF8_ENCODER.encode(`${text}\0`);
    /** @type {number} */
    const pointer = this.exports.pb_web_alloc(encoded.length);
    this.bytes.set(encoded, pointer);
    return pointer;
  }

  /**
   * C keeps a translation for as long as it likes, so each is copied once and never freed.
   * @param {string} text
   */
  #keepString(text) {
    const pointer = this.#lastingStrings.get(text) ?? this.#copyString(text);
    this.#lastingStrings.set(text, pointer);
    return pointer;
  }

  /** @returns {EngineImports} */
  #createOwnImports() {
    const read = this.readString.bind(this);

    /**
     * Gives the translation of one of C's strings, or the string itself if it has none.
     * @param {number} pointer
     * @param {(text: string) => string} translate
     */
    const lookUp = (pointer, translate) => {
      const text = read(pointer);
      const translation = translate(text);
      return translation === text ? pointer : this.#keepString(translation);
    };

    return {
      runtime: {
        fail(message) {
          throw new EngineError(read(message));
        },
        warn: (message) => console.warn(read(message)),
        get_decimal_mark: () => (0.5).toLocaleString(getLanguage()).charCodeAt(1),
        translate: (pointer) => lookUp(pointer, _),
        translate_plural: (one, many, n) =>
          lookUp(n === 1 ? one : many, () => ngettext(read(one), read(many), n >>> 0)),
        translate_in_context: (context, pointer) =>
          lookUp(pointer, (text) => pgettext(read(context), text)),
      },
      // The C library's printf refers to these, but the module opens no file.
      wasi_snapshot_preview1: {
        fd_close: () => WASI_BAD_DESCRIPTOR,
        fd_seek: () => WASI_BAD_DESCRIPTOR,
        fd_write: () => WASI_BAD_DESCRIPTOR,
      },
    };
  }
}

/**
 * Makes a trap in an exported function say which one it was.
 * @param {string} name
 * @param {Function} exported
 * @returns {(...args: any[]) => any}
 */
function namingTraps(name, exported) {
  return (...args) => {
    try {
      return exported(...args);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      throw new EngineError(`${name}() stopped: ${error.message}`, { cause: error });
    }
  };
}
