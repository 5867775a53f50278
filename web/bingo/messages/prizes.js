// The console's list of prizes.

import { messages } from "../../shared/messages.js";

export const t = messages({
  intro: {
    ja: "景品はまだ登録されていません。登録しなくても遊べます。",
    en: "No prizes are listed. Bingo works without a list too.",
  },
  edit: { ja: "景品を登録・編集", en: "Edit the prizes" },
  edit_text: {
    ja: "1位の方に渡すものから順に並べます。左の絵をタップすると写真を選べます。",
    en: "The first winner’s prize goes at the top. Tap a picture to choose a photo.",
  },
  name: { ja: "景品名", en: "Prize" },
  quantity: { ja: "個数", en: "Count" },
  photo: { ja: "写真を選ぶ", en: "Choose a photo" },
  remove_photo: { ja: "写真を外す", en: "Remove the photo" },
  move_up: { ja: "1つ上へ", en: "Move up" },
  remove: { ja: "この景品を削除", en: "Remove this prize" },
  add: { ja: "景品を追加", en: "Add a prize" },
  from_sheet: { ja: "表から読み込む", en: "Paste or open a list" },
  example: {
    ja: "1等 旅行券\n2等 和牛セット\nコーヒーギフト ×3",
    en: "1st prize: Weekend away\n2nd prize: Hamper\nMug x3",
  },
  add_all: { ja: "リストに追加", en: "Add to the list" },
  save: { ja: "保存", en: "Save" },
  too_large: {
    ja: "「{file}」は大きすぎます。{max}MB以下の写真を選んでください。",
    en: "“{file}” is too large. Choose a photo of at most {max} MB.",
  },
  not_image: {
    ja: "「{file}」は、このブラウザで開ける画像ではありません。JPEGかPNGの写真を選んでください。",
    en: "“{file}” is not an image that this browser can open. Choose a JPEG or PNG photo.",
  },

  left_of: { ja: "残り {left} / {quantity}", en: "{left} of {quantity} left" },
  list: { ja: "景品リスト", en: "The list" },
  history: { ja: "当選の記録", en: "Who won what" },
  by_rank: { ja: "順位どおり", en: "By rank" },
  by_choice: { ja: "本人が選択", en: "Their choice" },
  by_roulette: { ja: "ルーレット", en: "By roulette" },
  by_late_lot: { ja: "残りの景品の抽選", en: "By the closing lot" },
  by_host: { ja: "幹事が指定", en: "Given by the host" },
  withdrawn_absent: { ja: "不在のため、次の方へ", en: "Passed on: not here" },
  withdrawn_mistake: { ja: "間違いのため取り消し", en: "Taken back: a mistake" },
  absent: { ja: "不在にする", en: "Not here" },
  absent_text: {
    ja: "この景品は、次の方に繰り下がります。",
    en: "This prize passes on to the next winner.",
  },
  take_back: { ja: "取り消す", en: "Take back" },
  take_back_text: {
    ja: "景品を戻して、渡し直せるようにします。取り消したことは記録に残ります。",
    en: "The prize goes back, so that you can award it afresh. The history shows the correction.",
  },
});
