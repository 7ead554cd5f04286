// Plays the window's sounds, as build-aux/make-page has packed them.

const SOUND_RATE = 11025;
const SOUND_MU = 255;
const SAMPLES_BY_BYTE = Float32Array.from(
  Int8Array.from({ length: 256 }, (unused, byte) => byte),
  (code) => (Math.sign(code) * ((1 + SOUND_MU) ** (Math.abs(code) / 127) - 1)) / SOUND_MU,
);
/** Within this time an effect does not begin again, and at most MAX_FRESH_SOUNDS begin at all. */
const FRESH_SOUND_MS = 120;
const MAX_FRESH_SOUNDS = 3;

/**
 * @param {Uint8Array} bytes a signed µ-law byte for each sample
 * @returns {Float32Array}
 */
export function expandSamples(bytes) {
  const samples = new Float32Array(bytes.length);

  for (let i = 0; i < bytes.length; i++) samples[i] = SAMPLES_BY_BYTE[bytes[i]];
  return samples;
}

export class Sounds {
  #packed;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();
  /** @type {Map<number, number>} */
  #beganMs = new Map();
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {AudioBufferSourceNode | null} */
  #loop = null;
  #music = 0;
  #isMuted = false;

  /** @param {Map<number, Uint8Array>} packed by PbSound */
  constructor(packed) {
    this.#packed = packed;
    // A browser lets sound begin only during the tester's own input, also after a phone call.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => this.#wake(), true);
  }

  get muted() {
    return this.#isMuted;
  }

  set muted(isMuted) {
    this.#isMuted = isMuted;
    this.#wake();
    this.#restartMusic();
  }

  /** @param {number} effect */
  play(effect) {
    const nowMs = performance.now();

    for (const [sound, beganMs] of this.#beganMs)
      if (nowMs - beganMs >= FRESH_SOUND_MS) this.#beganMs.delete(sound);
    if (this.#beganMs.has(effect) || this.#beganMs.size >= MAX_FRESH_SOUNDS) return;

    this.#beganMs.set(effect, nowMs);
    this.#start(effect, false);
  }

  /** @param {number} music 0 for none */
  setMusic(music) {
    if (music === this.#music) return;

    this.#music = music;
    this.#restartMusic();
  }

  #wake() {
    if (this.#isMuted || navigator.userActivation?.hasBeenActive === false) return;

    if (this.#context === null) {
      this.#context = new AudioContext();
      this.#restartMusic();
    }
    if (this.#context.state !== 'running') void this.#context.resume();
  }

  #restartMusic() {
    this.#loop?.stop();
    this.#loop = this.#start(this.#music, true);
  }

  /**
   * @param {number} sound
   * @param {boolean} loop
   * @returns {AudioBufferSourceNode | null}
   */
  #start(sound, loop) {
    const bytes = this.#packed.get(sound);

    if (this.#isMuted || this.#context === null || bytes === undefined) return null;

    let buffer = this.#buffers.get(sound);
    if (buffer === undefined) {
      buffer = this.#context.createBuffer(1, bytes.length, SOUND_RATE);
      buffer.getChannelData(0).set(expandSamples(bytes));
      this.#buffers.set(sound, buffer);
    }

    const source = new AudioBufferSourceNode(this.#context, { buffer, loop });
    source.connect(this.#context.destination);
    source.start();
    return source;
  }
}
