// A long list's search and pages.

import { messages } from "../messages.js";

export const t = messages({
  search: { ja: "検索", en: "Search" },
  no_match: { ja: "当てはまるものはありません。", en: "Nothing matches." },
  previous: { ja: "前のページ", en: "Previous page" },
  next: { ja: "次のページ", en: "Next page" },
  range: { ja: "{first}〜{last} / {total}", en: "{first}–{last} of {total}" },
});
