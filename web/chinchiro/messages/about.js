// The game in menus, and how to play it.

import { messages } from "../../shared/messages.js";

export const t = messages({
  name: { ja: "ちんちろりん", en: "Chinchirorin" },
  tagline: { ja: "どんぶりにサイコロ3つの運だめし", en: "Three dice, one bowl, pure luck" },
  players: { ja: "2〜10人", en: "2 to 10 players" },
  step_1: {
    ja: "チップを賭けたら、どんぶりをタップするかはじいて、サイコロを3つ振ります。",
    en: "Bet some chips, then tap or flick the bowl to throw three dice.",
  },
  step_2: {
    ja: "2つそろえば、残りの1つが「出目」です。大きいほうが勝ち、同じなら引き分けです。",
    en: "When two dice match, the odd one is your point. The higher point wins, and equal points tie.",
  },
  step_3: {
    ja: "ゾロ目と4・5・6 (シゴロ) は出目より強く、1・2・3 (ヒフミ) は最弱です。どれも倍率がつきます。",
    en: "Triples and 4-5-6 (shigoro) beat any point, and 1-2-3 (hifumi) is the worst hand. These multiply the bet.",
  },
  step_4: {
    ja: "みんなで遊ぶときは親が順に回り、ほかの人は親と勝負します。チップがいちばん多い人の優勝です。",
    en: "At a table the bank goes round, and everyone else plays against the banker. The most chips wins.",
  },
});
