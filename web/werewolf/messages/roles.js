// The roles, and what their cards say.

import { messages } from "../../shared/messages.js";

export const t = messages({
  villager: { ja: "村人", en: "Villager" },
  seer: { ja: "予言者", en: "Seer" },
  bodyguard: { ja: "ボディーガード", en: "Bodyguard" },
  medium: { ja: "霊媒師", en: "Medium" },
  traitor: { ja: "裏切り者", en: "Traitor" },
  werewolf: { ja: "人狼", en: "Werewolf" },
  mason: { ja: "共有者", en: "Mason" },
  fox: { ja: "妖狐", en: "Fox" },
  nekomata: { ja: "猫又", en: "Nekomata" },

  the_villager: { ja: "村人", en: "a villager" },
  the_seer: { ja: "予言者", en: "the seer" },
  the_bodyguard: { ja: "ボディーガード", en: "the bodyguard" },
  the_medium: { ja: "霊媒師", en: "the medium" },
  the_traitor: { ja: "裏切り者", en: "the traitor" },
  the_werewolf: { ja: "人狼", en: "a werewolf" },
  the_mason: { ja: "共有者", en: "a mason" },
  the_fox: { ja: "妖狐", en: "the fox" },
  the_nekomata: { ja: "猫又", en: "the nekomata" },
  wolf: { ja: "人狼", en: "wolf" },
  human: { ja: "人間", en: "human" },
  a_wolf: { ja: "人狼", en: "a werewolf" },
  a_human: { ja: "人間", en: "human" },
  cards: { ja: "{role}{count}人", en: "{role}\u00a0×{count}" },
  comma: { ja: "、", en: ", " },
  traveller: { ja: "旅人", en: "Traveller" },
  the_traveller: { ja: "旅人", en: "the Traveller" },
  today: { ja: "今日", en: "today" },
  yesterday: { ja: "昨日", en: "yesterday" },
  on_day: { ja: "{day}日目", en: "on day {day}" },

  side_village: { ja: "村の陣営", en: "On the village's side" },
  side_wolves: { ja: "人狼の陣営", en: "On the wolves' side" },
  side_fox: { ja: "どちらにもつかない", en: "On nobody's side" },
  about_villager: {
    ja: "特別な力はありません。話をよく聞いて嘘を見抜き、人狼を処刑しましょう。",
    en: "You have no power but your wits. Listen for the lies, and vote the wolves out.",
  },
  about_seer: {
    ja: "毎晩ひとりを占い、人狼かどうかを知ります。名乗れば村を導けますが、狼に狙われます。",
    en: "Each night you learn whether one player is a werewolf. Speak up and you can lead the village, but the wolves will want you dead.",
  },
  about_bodyguard: {
    ja: "最初の夜を除いて毎晩、自分以外のひとりを襲撃から守れます。正体は隠しておくのが得策です。",
    en: "Each night but the first, you shield one other player from the wolves. You are most useful while nobody knows you.",
  },
  about_medium: {
    ja: "処刑された人が人狼だったかどうかが、翌朝わかります。偽の予言者を見破る鍵になります。",
    en: "Each morning you know whether the executed player was a werewolf. That can expose a false seer.",
  },
  about_traitor: {
    ja: "人狼が勝てばあなたも勝ちです。占われても人間と出ますが、誰が人狼かは知りません。予言者のふりをして村を惑わせましょう。",
    en: "You win if the wolves do. You read as human, and do not know who they are. Try posing as the seer.",
  },
  about_werewolf: {
    ja: "最初の夜を除いて、毎晩ひとりを襲います。昼は人間のふりをして、人間と同じ数になるまで生き延びましょう。",
    en: "Each night but the first, the pack attacks one player. Pass for human until you are as many as they are.",
  },
  about_mason: {
    ja: "共有者どうしは、互いが人間だと知っています。",
    en: "Masons know each other, and so know somebody they can trust.",
  },
  about_fox: {
    ja: "襲われても死にませんが、占われると死にます。決着のときに生きていれば、ひとり勝ちです。",
    en: "Wolves cannot kill you, but the seer's look will. Be alive at the end, and you alone win.",
  },
  about_nekomata: {
    ja: "襲われると人狼を、処刑されると誰かひとりを道連れにします。",
    en: "If attacked, you take a wolf with you. If executed, you take somebody at random.",
  },
  tonight_look: {
    ja: "今夜選んだ人を占います。結果は朝、このカードに出ます。",
    en: "Tonight you look at whom you name. The result is on this card at dawn.",
  },
  tonight_guard: { ja: "今夜選んだ人を守ります。", en: "Tonight you shield whom you name." },
  tonight_attack: {
    ja: "今夜選んだ人を襲います。仲間と割れたら、くじで決まります。",
    en: "Tonight you attack whom you name. If the pack is split, a lot decides.",
  },
  tonight_suspect: {
    ja: "今夜は怪しいと思う人を選んでください。何も起こりません。",
    en: "Tonight, name somebody you suspect. Nothing comes of it.",
  },
  pack: { ja: "仲間の人狼", en: "Your pack" },
  partners: { ja: "相方", en: "Your partners" },
  has_named: { ja: "→ {name}", en: "→ {name}" },
  note_divined: {
    ja: "占いの結果、{name}は{result}でした。",
    en: "Your vision: {name} is {result}.",
  },
  note_identified: {
    ja: "霊媒の結果、{name}は{result}でした。",
    en: "The spirit speaks: {name} was {result}.",
  },
  note_guarded: { ja: "あなたは{name}を守りました。", en: "You shielded {name}." },
  note_attacked: { ja: "群れは{name}を襲いました。", en: "The pack attacked {name}." },
});
