// Reading a list from a file or from pasted text.

import { messages } from "../messages.js";

export const t = messages({
  file: { ja: "ファイルを選ぶか、ここにドロップ", en: "Choose a file, or drop it here" },
  file_hint: { ja: "Excel・CSV・テキスト", en: "Excel, CSV or text" },
  paste: { ja: "または貼り付け（1行に1件）", en: "Or paste it, one to a line" },
  column: { ja: "{column}列目", en: "Column {column}" },
  ignored: { ja: "使わなかった列：{items}", en: "Columns not used: {items}" },
  skipped: { ja: "読み飛ばした行：{items}", en: "Rows left out: {items}" },
});
