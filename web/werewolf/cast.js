// The characters whom the bots play, from A to R, and how any player is shown.

/** @import { State } from "./types.js" */
import { h, svg } from "../shared/dom.js";
import { language } from "../shared/messages.js";
import { seatName } from "../shared/table/names.js";

/** By seat. Each language has a name, a trade, and the pronoun that its speech needs. */
const CAST = [
  { en: ["Akari", "lantern maker", "she"], ja: ["アカリ", "提灯屋", "私"] },
  { en: ["Bunta", "drummer", "he"], ja: ["ブンタ", "太鼓打ち", "俺"] },
  { en: ["Chiyo", "bookkeeper", "she"], ja: ["チヨ", "帳場係", "私"] },
  { en: ["Daichi", "farmer", "he"], ja: ["ダイチ", "農家", "ぼく"] },
  { en: ["Ema", "sweet seller", "she"], ja: ["エマ", "飴売り", "あたし"] },
  { en: ["Fuku", "teahouse keeper", "she"], ja: ["フク", "茶屋のあるじ", "わし"] },
  { en: ["Gen", "monk", "he"], ja: ["ゲン", "和尚", "私"] },
  { en: ["Hinata", "firework maker", "she"], ja: ["ヒナタ", "花火師", "あたい"] },
  { en: ["Iori", "doctor", "he"], ja: ["イオリ", "医者", "僕"] },
  { en: ["Jun", "apprentice", "she"], ja: ["ジュン", "見習い", "わたし"] },
  { en: ["Kanta", "storyteller", "he"], ja: ["カンタ", "噺家", "おいら"] },
  { en: ["Leo", "blacksmith", "he"], ja: ["レオ", "鍛冶屋", "わし"] },
  { en: ["Mio", "innkeeper", "she"], ja: ["ミオ", "宿の女将", "わたくし"] },
  { en: ["Natsu", "fisher", "she"], ja: ["ナツ", "漁師", "あたし"] },
  { en: ["Osamu", "stationmaster", "he"], ja: ["オサム", "駅長", "私"] },
  { en: ["Pon", "errand boy", "he"], ja: ["ポン", "使い走り", "ぼく"] },
  { en: ["Quon", "minstrel", "she"], ja: ["クオン", "旅の楽師", "ボク"] },
  { en: ["Rokuro", "carpenter", "he"], ja: ["ロクロウ", "大工の棟梁", "わし"] },
];

/** @param {number} seat */
export const botName = (seat) => CAST[seat][language][0];

/** Nothing for a seat that is a person's. @param {State} state @param {number} seat */
export function character(state, seat) {
  if (!state.seats[seat].bot) return undefined;
  const [, trade, pronoun] = CAST[seat][language];
  return { trade, pronoun, temperament: state.play.players[seat].temperament };
}

/** Somebody who plays alone has no name, and is spoken of as "you". @type {(state: State, seat: number) => boolean} */
export const isReader = (state, seat) => state.options.alone && seat === state.you;

/** @type {(sheet: string, id: string) => SVGElement} */
const picture = (sheet, id) =>
  svg(
    "svg",
    { class: sheet, viewBox: "0 0 100 100", "aria-hidden": true },
    svg("use", { href: `/static/werewolf/art/${sheet}s.svg#${id}` }),
  );

/** @param {string} id a role, or another id in crests.svg */
export const crest = (id) => picture("crest", id);

/** Friends are in the room to be looked at, so theirs is an initial. @param {State} state @param {number} seat */
export function face(state, seat) {
  if (state.seats[seat].bot) return picture("face", CAST[seat].en[0].toLowerCase());
  if (state.options.alone) return picture("face", "traveller");
  const [initial] = seatName(state, seat);
  return h("span.face", { "aria-hidden": true, "data-initial": initial, "--hue": seat * 137 });
}

/** A small face with its name. @param {State} state @param {number} seat */
export const person = (state, seat) =>
  h("span.person", face(state, seat), h("bdi.clip", seatName(state, seat)));
