// The whole story, once it is over.

import { messages } from "../../shared/messages.js";

export const t = messages({
  reread: { ja: "正体を知って読み返す", en: "Reread the talk" },
  change: { ja: "役職や強さを変える", en: "Change role or rivals" },
  roles: { ja: "みんなの正体", en: "Who was who" },
  survived: { ja: "生存", en: "Survived" },
  won: { ja: "勝利", en: "Won" },
  missing: { ja: "欠けていた役職：{role}", en: "The card set aside: {role}" },
  your_marks: {
    ja: "あなたが人狼の印をつけた{count}人のうち、{right}人が当たりでした。",
    en: "You marked {count} as {count|a wolf|wolves}, and were right about {right}.",
  },
  nights: { ja: "夜に起きていたこと", en: "What happened by night" },
  quiet_night: { ja: "何も起こりませんでした。", en: "Nothing stirred." },
  found_wolf: { ja: "人狼と判明", en: "found a wolf" },
  found_human: { ja: "人間と判明", en: "found human" },
  guarded: { ja: "護衛", en: "shielded" },
  suspected: { ja: "疑った", en: "suspected" },
  killed: { ja: "襲撃成功", en: "killed" },
  shielded: { ja: "護衛に阻まれた", en: "foiled by the bodyguard" },
  fox_survived: { ja: "妖狐には効かなかった", en: "the fox shrugged it off" },
  by_lot: { ja: "{outcome}（くじで決定）", en: "{outcome} (chosen by lot)" },
  killed_by_seer: { ja: "占われて死亡", en: "died of the seer's look" },
  killed_by_nekomata: { ja: "猫又の道連れ", en: "taken along by the nekomata" },
  lies: { ja: "嘘をついていた人", en: "Who lied" },
  no_lies: {
    ja: "役職や結果を偽った人はいませんでした。",
    en: "Nobody made up a role or a result.",
  },
  in_truth: { ja: "本当は", en: "In truth" },
  suspicions: { ja: "CPUが疑っていた相手", en: "Whom the bots suspected" },
  suspicions_hint: {
    ja: "投票のときに最も疑っていた相手と、人狼だと見ていた確率です。✓は的中。人狼の欄は演技です。",
    en: "Each bot's chief suspect as it voted, and how sure it was. ✓ marks a real wolf. A wolf's row is what it pretended.",
  },
  percent: { ja: "{percent}%", en: "{percent}%" },
  right_by: { ja: "{percent}% ✓", en: "{percent}% ✓" },
});
