// What werewolf says of itself.

import { messages } from "../../shared/messages.js";

export const t = messages({
  name: { ja: "人狼", en: "Werewolf" },
  tagline: {
    ja: "村にひそむ狼を、話し合いで見つけ出せ",
    en: "Talk it out, and find the wolves among you",
  },
  players: { ja: "4〜18人・司会いらず", en: "4 to 18 players, no game master" },
  step_1: {
    ja: "全員に秘密の役職が配られます。村には人狼がまぎれています。",
    en: "Everybody is dealt a secret role. Some of you are werewolves.",
  },
  step_2: {
    ja: "昼は話し合い、投票でひとりを処刑します。役職を名乗っても、嘘をついてもかまいません。",
    en: "By day you talk, and vote to execute one player. Anybody may claim a role, and anybody may lie.",
  },
  step_3: {
    ja: "夜は人狼がひとりを襲います。予言者はひとりの正体を占い、ボディーガードはひとりを守り、霊媒師は処刑された人の正体を知ります。",
    en: "By night the wolves attack one player. The seer learns whether one is a wolf, the bodyguard shields one, and the medium learns what the executed player was.",
  },
  step_4: {
    ja: "人狼が全滅すれば村の勝ち。人狼が人間と同じ数になれば、人狼と裏切り者の勝ちです。",
    en: "The village wins when no wolf is left. The wolves, and the traitor with them, win once they are as many as the humans.",
  },
  step_5: {
    ja: "顔をタップすると、その人について発言したり、印をつけたりできます。「記録」には名乗り・判定・投票がまとまっています。",
    en: "Tap a face to speak about that player or to mark them. The Record keeps every claim, result and vote.",
  },
});
