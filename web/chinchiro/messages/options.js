// The options, and the rules in force.

import { messages } from "../../shared/messages.js";

export const t = messages({
  rules: { ja: "ルール", en: "Rules" },
  classic: { ja: "サシ勝負", en: "Duel" },
  classic_hint: {
    ja: "1対1。どちらかの持ち点が尽きるまで",
    en: "One on one, until a purse is empty",
  },
  banker: { ja: "親回し", en: "Banker" },
  banker_hint: { ja: "親の目しだいで総取り・総払い", en: "The banker can win or lose outright" },
  underground: { ja: "地下チンチロ", en: "Underground" },
  underground_hint: {
    ja: "全員が必ず振る。親は流せる",
    en: "Everyone throws, and may pass the bank",
  },
  "cee-lo": { ja: "シーロー", en: "Cee-lo" },
  "cee-lo_hint": {
    ja: "役が出るまで振る。すべて1倍",
    en: "Throw until you have a hand, for even money",
  },
  purse: { ja: "はじめの持ち点", en: "Starting purse" },
  min_bet: { ja: "最低の賭け", en: "Least bet" },
  max_bet: { ja: "最高の賭け", en: "Largest bet" },
  bets: { ja: "賭け", en: "Bets" },
  range: { ja: "{min}〜{max}", en: "{min} to {max}" },
  rounds: { ja: "回数", en: "Rounds" },
  rounds_even: { ja: "全員が同じ回数ずつ親", en: "Everyone banks equally often" },
  rounds_count: { ja: "{count}回", en: "{count} {count|round|rounds}" },
  no_limit: { ja: "制限なし", en: "No limit" },
  throws: { ja: "振れる回数", en: "Throws" },
  throws_count: { ja: "{count}回まで", en: "Up to {count}" },
  throws_any: { ja: "役が出るまで", en: "Until there is a hand" },
  multipliers: { ja: "倍率", en: "Multipliers" },
  shonben_percent: { ja: "ションベンの確率 (%)", en: "Chance that a die flies out (%)" },
  shonben_hint: {
    ja: "どんぶりから出たら、その場で目なしです",
    en: "That ends the go with no hand",
  },
  turn_seconds: { ja: "持ち時間", en: "Time for each move" },
  seconds: { ja: "{count}秒", en: "{count} {count|second|seconds}" },
});
