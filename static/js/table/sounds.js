// What the table sounds like: filtered noise for felt, card and clay, and sine waves for the rest.

import { PAYOUT } from "./motion.js";

/**
 * A note is a delay and a length in seconds, a pitch in hertz, a volume, and the sharpness of its
 * noise filter, or none for a pure tone.
 * @typedef {[delay: number, length: number, pitch: number, volume: number, sharpness?: number]} Note
 */

/** @param {number} count @param {(n: number) => Note} note */
const series = (count, note) => Array.from({ length: count }, (_, n) => note(n));

/** Chips fall in cuts of five. @param {number} count @param {number} from */
const clicks = (count, from) =>
  series(count, (n) => [from + n * 0.045 + Math.floor(n / 5) * 0.08, 0.04, 2600 + (n % 3) * 500, 0.7, 9]);

/** From 2 for the smallest bet to 25 for a thousand times that. @param {number} bets In smallest bets. */
const chipsIn = (bets) => Math.round(Math.min(25, 2 + 2.3 * Math.log2(Math.max(1, bets))));

/** A phone cannot play a heart's own pitch, so its overtones stand in. @param {number} at @param {number} volume @returns {Note[]} */
const thump = (at, volume) => [[at, 0.2, 70, volume], [at, 0.14, 140, volume / 2], [at, 0.09, 280, volume / 4]];

/** @satisfies {Record<string, (size: number) => Note[]>} */
export const SOUNDS = {
  slide: () => [[0, 0.22, 2200, 0.12, 0.7]],
  turn: () => [[0, 0.2, 1800, 0.06, 0.7], [0.3, 0.07, 1300, 0.3, 1]],
  chip: () => clicks(2, 0),
  /** One fibre giving way, higher and harder the further the card is bent. */
  creak: (share) => series(3, (n) => [n * 0.016, 0.035, 500 + 1100 * share + n * 70, 0.45 + 0.35 * share, 7]),
  pulse: () => [...thump(0, 0.07), ...thump(0.2, 0.045)],
  rake: (bets) => [
    [PAYOUT.sweep / 1000, 0.25, 900, 0.1, 0.7],
    ...clicks(Math.ceil(chipsIn(bets) / 2), PAYOUT.sweep / 1000 + 0.1),
  ],
  pay: (bets) => clicks(chipsIn(bets), PAYOUT.pay / 1000),
  /** A larger win climbs further up the chord. */
  win: (bets) => [659, 831, 988, 1319, 1661].slice(0, 2 + Math.floor(chipsIn(bets) / 7)).map((pitch, n) => [n * 0.11, 0.7, pitch, 0.045]),
  bell: () => [[0, 0.6, 1175, 0.03]],
  shout: () => [[0, 0.12, 520, 0.04], [0.07, 0.16, 690, 0.04]],
  blow: () => [[0, 0.4, 700, 0.16, 0.6]],
  groan: () => series(4, (n) => [n * 0.09, 0.3, 330 - n * 28, 0.03]),
  applause: () => series(24, (n) => [n * 0.045 + (n % 4) * 0.013, 0.06, 1000 + (n % 5) * 260, 0.2, 2]),
};

/**
 * Returns a function that plays a sound on `audio`.
 * @param {BaseAudioContext} audio
 */
export function createPlayer(audio) {
  const noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let n = 0; n < samples.length; n++) samples[n] = Math.random() * 2 - 1;

  /** @param {keyof typeof SOUNDS} name */
  return (name, size = 0) => {
    for (const [delay, length, frequency, volume, Q] of SOUNDS[name](size)) {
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
  };
}
