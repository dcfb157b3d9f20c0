// The device's loudspeaker, which a browser may lack, refuse or keep asleep until a tap.

import { createPlayer } from "./sounds.js";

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

/** @typedef {ReturnType<typeof createPlayer>} Play */

export function createSpeaker() {
  /** @type {{audio?: AudioContext, play?: Play}} */
  const device = {};

  /** Opening the audio device is slow, so this is done before play if it can be. */
  function prepare() {
    try {
      device.audio ??= new AudioContext();
      device.play ??= createPlayer(device.audio);
    } catch {
      // With no audio device the table is silent.
    }
  }

  return {
    prepare,
    /** Must be called from a tap or a key press, or an iPhone stays silent. */
    unlock() {
      prepare();
      // After a refusal, the next tap tries again.
      if (device.audio?.state !== "running") device.audio?.resume().catch(() => {});
    },
    /** @type {Play} */
    play(name, size) {
      if (device.audio?.state === "running") device.play?.(name, size);
    },
  };
}
