// The sounds of cards and chips. Their timing follows the animations in cards.css.

import { noise, tone } from "../shared/sound.js";

const CARD_GAP = 0.14;

/** A riffle, the deck knocked square, and five cards. */
export function shuffleAndDeal() {
  for (let card = 0; card < 22; card++) {
    noise({ pitch: 1800 + 90 * card, at: card * 0.02, length: 0.03, gain: 0.35 });
  }
  noise({ pitch: 500, at: 0.5, length: 0.06, gain: 0.6 });
  deal(5, 0.6);
}

/** @param {number} count @param {number} [at] in seconds */
export function deal(count, at = 0) {
  for (let card = 0; card < count; card++) {
    noise({ pitch: 3200, to: 1200, at: at + card * CARD_GAP, length: 0.09, gain: 0.6 });
  }
}

export function chips() {
  for (const at of [0, 0.05, 0.13]) tone({ pitch: 2600 + 4000 * at, at, length: 0.05, gain: 0.12 });
}

/** A check is two knocks on the table. */
export function knock() {
  for (const at of [0, 0.12]) tone({ pitch: 170, to: 110, at, length: 0.08, gain: 0.5 });
}
