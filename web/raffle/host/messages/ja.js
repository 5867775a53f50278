// The words of the raffle's console, in Japanese.

/** @import { Complete } from "../../../shared/types.js" */
import { messages } from "../../../shared/messages.js";

/** @typedef {Complete<typeof import("./ja.js"), typeof import("./en.js")>} Checked */

export const options = messages({
  unready: "抽選する景品がありません。",
  among: "抽選の対象",
  here: "来ている人",
  here_hint: "スマホで参加した方と、紙で参加の方です。",
  everyone: "名簿の全員",
  everyone_hint: "スマホがなくても抽選できます。",
  all_at_once: "同じ景品はまとめて抽選",
  all_at_once_hint: "オフのときは1名ずつ引きます。",
  repeat_winners: "当選済みの方も対象にする",
});

export const host = messages({
  start: "抽選会を始める",
  put_up: "次の景品へ：{prize}",
  put_up_next: "次の景品へ",
  draw: "{count}名を抽選する",
  draw_all: "{count}名をまとめて抽選",
  draw_one: "1名だけ抽選",
  rolling: "抽選中…",
  finish: "抽選会を締める",
  left: "残り{count}",
  secret: "{prize}（シークレット）",
  no_prizes: "抽選する景品がありません。「景品を登録・編集」で追加してください。",
  no_one: "景品は残っていますが、対象の方がいません。抽選の対象を変えられます。",
  winners: "当選者",
  ticket: "引換券 {award}番",
  absent: "不在",
  absent_title: "{name}さんは不在",
  absent_text: "この当選を取り消します。戻ったことにするまで、以後の抽選からも外れます。",
  draw_again: "引き直す",
  entrants: "抽選の対象 {count}名",
  left_out: "対象外：{reasons}",
  between: "、",
  not_here: "名簿にいて未参加 {count}名",
  other_groups: "ほかのグループ {count}名",
  have_won: "当選済み {count}名",
  away: "不在 {count}名",
  admit_all: "名簿の全員を対象にする",
  change: "抽選の設定",
  groups: "グループを絞る（選ばなければ全員）",
  people: "{count}名",
  save: "保存",
  choose: "次の景品を選ぶ",
  edit: "景品を登録・編集",
  surprise: "飛び入り景品を追加",
  surprise_name: "景品名",
  surprise_count: "個数",
  surprise_donor: "提供者（任意）",
  surprise_photo: "写真（任意）",
  surprise_add: "スクリーンに出す",
  rehearse: "リハーサルをする",
  pretend: "仮の参加者を{count}名追加",
});
