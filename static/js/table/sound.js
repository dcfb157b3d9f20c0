// Cards and chips, synthesised: filtered noise for felt and clay, and sine waves for the bell.

/** @type {{audio: AudioContext, noise: AudioBuffer} | undefined} */
let kit;

/** Only Safari has this. */
const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
export const canIgnoreSilentSwitch = Boolean(session);

/**
 * An iPhone on silent plays only what it takes for music, and stops any other music to do so.
 * @param {boolean} ignore
 */
export function ignoreSilentSwitch(ignore) {
  if (session) session.type = ignore ? "playback" : "auto";
}

function openKit() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;
  return { audio, noise };
}

/** Opening the audio device is slow, so this is done before play if it can be. */
export function prepareSound() {
  try {
    kit ??= openKit();
  } catch {
    // With no audio device the table is silent.
  }
}

/** Must be called from a tap or a key press, or an iPhone stays silent. */
export function unlockSound() {
  prepareSound();
  // After a refusal, the next tap tries again.
  if (kit?.audio.state !== "running") kit?.audio.resume().catch(() => {});
}

/**
 * A note is a delay and a length in seconds, a pitch in hertz, a volume, and the sharpness of its
 * noise filter, or none for a pure tone.
 * @typedef {[delay: number, length: number, pitch: number, volume: number, sharpness?: number]} Note
 */

/** @param {number} count @param {number} from @param {number} gap @returns {Note[]} */
const clicks = (count, from, gap) =>
  Array.from({ length: count }, (_, n) => [from + n * gap, 0.04, 2600 + (n % 3) * 500, 0.7, 9]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  slide: [[0, 0.22, 2200, 0.12, 0.7]],
  turn: [[0, 0.07, 1300, 0.25, 1]],
  chip: clicks(2, 0, 0.045),
  rake: clicks(5, 0.3, 0.06),
  win: [
    [0, 0.5, 659, 0.05],
    [0.11, 0.5, 831, 0.05],
    [0.22, 0.9, 988, 0.05],
    ...clicks(7, 0.9, 0.07),
  ],
  bell: [[0, 0.6, 1175, 0.03]],
  applause: Array.from(
    { length: 24 },
    (_, n) =>
      /** @type {Note} */ ([n * 0.045 + (n % 4) * 0.013, 0.06, 1000 + (n % 5) * 260, 0.2, 2]),
  ),
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (kit?.audio.state !== "running") return;
  const { audio, noise } = kit;
  for (const [delay, length, frequency, volume, Q] of /** @type {Note[]} */ (SOUNDS[name])) {
    const start = audio.currentTime + delay;
    const source = Q
      ? new AudioBufferSourceNode(audio, { buffer: noise })
      : new OscillatorNode(audio, { frequency });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: Q ?? 1 });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + Math.min(length / 8, 0.02));
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    source.connect(filter).connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}
