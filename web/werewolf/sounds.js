// The sounds of the village's day. They go by the phase alone, so every role hears the same.

import { effects, noise, tone } from "../shared/sound.js";

export const PHASE_SOUNDS = {
  /** A howl from the hills. */
  night() {
    tone({ pitch: 290, to: 520, length: 1.1, gain: 0.2 });
    tone({ pitch: 500, to: 330, at: 0.45, length: 2.6, gain: 0.22 });
  },
  /** The temple bell. */
  talk() {
    for (const pitch of [196, 198, 529, 1010]) tone({ pitch, length: 600 / pitch, gain: 0.14 });
  },
  /** Wooden clappers. */
  vote() {
    for (const at of [0, 0.28]) noise({ pitch: 1900, at, length: 0.09, gain: 0.9 });
  },
  verdict: () => effects.drumRoll(1.2),
  over: effects.win,
};
