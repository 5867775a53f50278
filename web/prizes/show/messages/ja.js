// The words of the prizes on the screen, in Japanese.

/** @import { Complete } from "../../../shared/types.js" */
import { messages } from "../../../shared/messages.js";

/** @typedef {Complete<typeof import("./ja.js"), typeof import("./en.js")>} Checked */

export const show = messages({
  secret: "シークレット景品",
  headline: "目玉景品",
  donor: "提供：{donor}",
  the_prizes: "本日の景品",
  for_winners: "{count}名様",
  present: "景品を紹介する",
  nothing_to_present: "紹介できる景品がありません。",
  next_prize: "次の景品",
  previous_prize: "前へ",
  end_presenting: "紹介を終える",
  and_now: "いよいよ…",
  what_is_it: "気になる中身は…",
  roulette: "景品ルーレット",
  late_lot: "残りの景品の抽選",
  tie_lot: "同着の抽選",
  tie_order: "順番が決まりました",
  place: "第{rank}位",
  congratulations: "おめでとうございます！",
  ticket: "引換券 {award}番",
  and_more: "ほか{count}名",
  winners: "{count}名の方",
  say_headline: "いよいよ、目玉景品です！",
  say_reel: "当選者は…",
  say_wheel: "ルーレット、スタート！",
  say_unveil: "シークレット景品の中身は…",
  say_order: "順番が決まりました。最初は、{who}です！",
  say_prize: "{prize}は、{who}です！",
  say_lot: "当選は、{who}です！",
});
