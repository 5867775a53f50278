// The game in play, and its end.

import { messages } from "../../shared/messages.js";

export const t = messages({
  steady: { ja: "堅実", en: "Steady" },
  bold: { ja: "強気", en: "Bold" },
  round: { ja: "第{number}回", en: "Round {number}" },
  round_of: { ja: "{number} / {rounds}回", en: "Round {number}/{rounds}" },
  banker: { ja: "親", en: "Banker" },
  stake: { ja: "賭け {bet}", en: "Bet {bet}" },
  winner: { ja: "勝", en: "Win" },

  rank: { ja: "順位", en: "Rank" },
  player: { ja: "名前", en: "Player" },
  bet: { ja: "賭け", en: "Bet" },
  hand: { ja: "役", en: "Hand" },
  net: { ja: "収支", en: "Won" },
  purse: { ja: "持ち点", en: "Purse" },

  your_bet: { ja: "賭けるチップ", en: "Your bet" },
  bet_range: { ja: "賭けるチップ ({min}〜{max})", en: "Your bet ({min} to {max})" },
  place_bet: { ja: "賭ける", en: "Bet" },
  throw_dice: { ja: "振る", en: "Throw" },
  take_bank: { ja: "親をやる", en: "Take the bank" },
  pass_bank: { ja: "流す", en: "Pass" },

  offer: { ja: "{name}が親をやるか考えています。", en: "{name} is offered the bank." },
  offer_you: { ja: "親をやりますか？", en: "Will you take the bank?" },
  passed: { ja: "{name}は親を流しました。", en: "{name} passed the bank." },
  short: { ja: "{name}は持ち点が足りず、親を流しました。", en: "{name} had too little to bank." },
  bet_and_throw: {
    ja: "どんぶりをタップするか、はじいて振ります",
    en: "Tap or flick the bowl to throw",
  },
  bet_you: { ja: "いくら賭けますか？", en: "How much will you bet?" },
  betting: { ja: "親は{name}。さあ、張った張った！", en: "{name} has the bank. Place your bets!" },
  betting_banker: {
    ja: "あなたが親です。みんなの賭けを待っています。",
    en: "You have the bank. The others are betting.",
  },
  betting_duel: { ja: "{name}が賭けを決めています", en: "{name} is naming a bet" },
  throw: { ja: "{name}の番です", en: "{name} to throw" },
  throw_you: {
    ja: "あなたの番！ どんぶりをはじいて振ります",
    en: "Your throw! Tap or flick the bowl",
  },
  again: { ja: "{name}、{nth}投目", en: "{name}, throw {nth}" },
  again_you: { ja: "目なし。もう一度！ ({nth}投目)", en: "No hand. Throw again! (throw {nth})" },
  takes_all: { ja: "親の総取り！", en: "The banker beats everyone!" },
  pays_all: { ja: "親の総払い！", en: "The banker pays everyone!" },
  round_over: { ja: "この回はここまで", en: "That ends the round" },

  call: { ja: "{name}、{hand}！", en: "{name}: {hand}!" },
  won_you: { ja: "{chips}の勝ちです", en: "You win {chips}" },
  lost_you: { ja: "{chips}の負けです", en: "You lose {chips}" },
  won: { ja: "{name}、{chips}の勝ち", en: "{name} wins {chips}" },
  lost: { ja: "{name}、{chips}の負け", en: "{name} loses {chips}" },
  won_they: { ja: "{chips}の勝ち", en: "That wins {chips}" },
  lost_they: { ja: "{chips}の負け", en: "That loses {chips}" },
  tie: { ja: "ワカレ (引き分け) です", en: "A tie (wakare)" },
  even: { ja: "親は差し引きゼロです", en: "The banker breaks even" },

  champion: { ja: "{names}の優勝！", en: "Victory for {names}!" },
  champion_you: { ja: "あなたの勝ち！", en: "You win!" },
  beaten: { ja: "あなたの負け…", en: "You lose" },
  drawn: { ja: "引き分け", en: "All square" },
  no_banker: {
    ja: "親をやる人がいなくなったので、おひらきです。",
    en: "Nobody took the bank, so the game ended.",
  },
  chart: {
    ja: "{name}の持ち点 (全{rounds}回)",
    en: "Purse over {rounds} {rounds|round|rounds}: {name}",
  },
  chart_label: {
    ja: "はじめは{start}、最高は{high}、最後は{end}",
    en: "It began at {start}, peaked at {high} and ended at {end}",
  },
  best: { ja: "最高の役", en: "Best hand" },
});
