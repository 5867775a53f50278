// The host's side of games with seats.

import { messages } from "../messages.js";

export const t = messages({
  start: { ja: "ゲーム開始", en: "Start the game" },
  invite: {
    ja: "ゲストのスマホに「席に着く」ボタンが出ています。足りない席はCPUで埋められます。",
    en: "Guests now have a “Take a seat” button on their phones. Bots can fill any seat.",
  },
  add_bot: { ja: "CPUを入れる", en: "Add a bot" },
  bot_kind: { ja: "CPUのタイプ", en: "Kind of bot" },
  play_too: { ja: "自分も遊ぶ", en: "Play too" },
  your_name: { ja: "あなたの名前", en: "Your name" },
  change_rules: { ja: "ルールを変える", en: "Change the rules" },
  unseat: { ja: "{name}を席から外す", en: "Remove {name} from the table" },
  unseat_text: {
    ja: "このゲームには戻れなくなります。",
    en: "They cannot come back to this game.",
  },
  unseat_yes: { ja: "外す", en: "Remove" },
  stand_in: { ja: "CPUに任せる", en: "Let a bot stand in" },
  controls: { ja: "進行の操作", en: "Running the table" },
  pause: { ja: "一時停止", en: "Pause" },
  resume: { ja: "再開", en: "Resume" },
  extend: { ja: "{seconds}秒延長", en: "Add {seconds} s" },
  skip: { ja: "先へ進める", en: "Skip" },
});
