// The console's guests panel.

import { messages } from "../../shared/messages.js";

export const t = messages({
  phone: { ja: "スマホ", en: "Phone" },
  paper: { ja: "紙", en: "Paper" },
  listed: { ja: "未参加", en: "Not here" },
  everyone: { ja: "全員", en: "Everyone" },
  entry_open: { ja: "参加を受け付ける", en: "Entry is open" },
  entry_hint: {
    ja: "締め切っても、参加済みの人は戻れます",
    en: "When closed, those who have joined can still come back",
  },
  add: { ja: "追加する", en: "Add" },
  add_list: { ja: "名簿を読み込む", en: "Add a guest list" },
  list_text: {
    ja: "ゲストは名簿から自分の名前を選んで参加できます。ふりがなの列があれば、読み上げに使います。",
    en: "Guests can then pick their name instead of typing it. Columns for readings and tables are used too.",
  },
  list_example: { ja: "佐藤 花子\n鈴木 一郎", en: "Hanako Sato\nJohn Smith" },
  found: { ja: "{count}人を読み取りました", en: "Found {count} {count|guest|guests}" },
  and_more: { ja: "ほか{count}人", en: "and {count} more" },
  added: {
    ja: "{count}人を名簿に追加しました",
    en: "Added {count} {count|guest|guests} to the list",
  },
  head_count: { ja: "人数だけ追加する", en: "Add a head count" },
  how_many: { ja: "人数", en: "How many" },
  head_count_hint: {
    ja: "スマホを使わず紙で遊ぶ人です。名前はあとから付けられます。",
    en: "They play on paper, without a phone. You can name them later.",
  },
  give_paper: { ja: "紙で参加", en: "Give paper" },
  paper_for_all: { ja: "未参加の全員を紙にする", en: "Give paper to the rest" },
  paper_for_all_text: {
    ja: "名簿のうち未参加の{count}人を、紙で参加にします。あとから復帰コードでスマホに移れます。",
    en: "The {count} on the list who have not joined will play on paper. Their code lets them move to a phone later.",
  },
  show: { ja: "表示", en: "Show" },
  nobody: {
    ja: "まだ誰もいません。QRコードを読み取った人がここに並びます。",
    en: "Nobody yet. Guests appear here as they scan the QR code.",
  },
  name: { ja: "名前", en: "Name" },
  reading: { ja: "ふりがな", en: "Reading" },
  reading_hint: { ja: "読み上げに使います", en: "How the voice should say it" },
  group: { ja: "卓・所属", en: "Table or team" },
  code: { ja: "復帰コード {code}", en: "Code {code}" },
  edit: { ja: "{name}の名前を変える", en: "Rename {name}" },
  remove: { ja: "{name}の参加を取り消す", en: "Remove {name}" },
  remove_text: {
    ja: "いまのゲームからも外れます。元には戻せません。",
    en: "They also leave the game that is open. This cannot be undone.",
  },
  remove_yes: { ja: "取り消す", en: "Remove" },
});
