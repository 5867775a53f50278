// What bingo says of itself.

import { messages } from "../../shared/messages.js";

export const t = messages({
  name: { ja: "ビンゴ", en: "Bingo" },
  tagline: { ja: "スマホがそのままビンゴカードに", en: "Every phone is a bingo card" },
  players: { ja: "1人から何人でも", en: "Any number" },
  step_1: {
    ja: "出た玉と同じマスがカードにあれば、タップして穴を開けます。真ん中のFREEは最初から開けられます。",
    en: "When a ball is on your card, tap its cell to punch it. FREE can be punched from the start.",
  },
  step_2: {
    ja: "あと1マスでそろうと「リーチ」。待っている番号がカードの下に出ます。",
    en: "With one cell to go you are “on reach”, and the balls that would win show below your card.",
  },
  step_3: {
    ja: "縦・横・斜めのどれか1列、または司会者が決めた形がそろえばビンゴです。画面を司会者に見せましょう。",
    en: "A full row, column or diagonal is bingo, unless the host sets another pattern. Show the host your phone.",
  },
  step_4: {
    ja: "順位は玉の出た順で決まります。タップが遅れても、画面を消していても損はしません。",
    en: "The balls alone decide the order. A slow tap or a sleeping phone costs you nothing.",
  },
});
