// The home page's words, in Japanese.

/** @import { Complete } from "../../shared/types.js" */
import { messages } from "../../shared/messages.js";

/** @typedef {Complete<typeof import("./ja.js"), typeof import("./en.js")>} Checked */

export const home = messages({
  tagline: "パソコン1台と、みんなのスマホで。",
  host: "宴会を開く",
  host_text: "スクリーンに映したQRコードを、ゲストがスマホで読み取って参加します。",
  open_file: "宴会のファイルを開く",
  extras: "タイトルと最初のゲーム",
  title: "タイトル（なくてもOK）",
  title_example: "例：健太と美咲の結婚パーティー",
  first_game: "最初のゲーム",
  first_game_hint: "ゲームはあとから切り替えられます",
  alone: "ひとりで遊ぶ",
  alone_text: "コンピューターが相手です。",
  resume: "続きから",
  back_to_party: "宴会に戻る",
  untitled: "タイトルなしの宴会",
  rehearsal: "リハーサル・{code}",
  as_host: "幹事・{code}",
  as_guest: "ゲスト・{code}",
  room_code: "招かれた方はルームコードを入力",
  join: "参加する",
  stored: "保存されている宴会",
  none_stored: "保存されている宴会はありません。",
  operator_link: "このページは、Enkaiの起動時にターミナルに表示されるリンクから開いてください。",
  guests: "ゲスト{count}人",
  damaged: "読み込めません",
  open: "開く",
  new_link: "幹事のリンクを再発行",
  new_link_text:
    "いま使われている幹事のリンクは無効になり、このブラウザで幹事の画面が開きます。ゲストはそのまま遊べます。",
  new_link_yes: "再発行する",
});

export const print = messages({
  host_only: "このページは、幹事の画面から開いてください。",
  nothing: "いま開いているゲームには、印刷するものがありません。",
});
