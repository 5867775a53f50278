// The planner.

import { messages } from "../../shared/messages.js";

export const t = messages({
  title: { ja: "所要時間の見積もり", en: "Planner" },
  guests: { ja: "人数", en: "Guests" },
  prizes: { ja: "景品の数", en: "Prizes" },
  seconds: { ja: "1球の秒数", en: "Seconds a ball" },
  calculate: { ja: "計算する", en: "Work it out" },
  chart: {
    ja: "最初のビンゴと最後の景品が、何球目・何分ごろに出やすいかのグラフ",
    en: "How likely the first bingo and the last prize are at each ball and minute",
  },
  balls: { ja: "球目", en: "Ball" },
  minutes: { ja: "分", en: "Min" },
  first_win: { ja: "最初のビンゴ", en: "First bingo" },
  last_prize: { ja: "最後の景品", en: "Last prize" },
  at_latest: { ja: "長引いても（20回中19回は）", en: "At the latest, 19 times in 20" },
  at: { ja: "{draw}球目・{minutes}分", en: "Ball {draw}, {minutes} min" },
  any_tie: { ja: "どこかで同着になる確率", en: "Chance of any tie" },
  last_tie: { ja: "最後の景品を同着で争う確率", en: "Chance of a tie for the last prize" },
  method: {
    ja: "1人1枚・1ライン・真ん中FREEで{games}回試した結果です。景品を渡す時間は含みません。",
    en: "From {games} simulated games of one line, with one card each and a free centre. Handing over the prizes takes time on top.",
  },
});
