// What happens in the village, as every surface tells it.

import { messages } from "../../shared/messages.js";

export const t = messages({
  day: { ja: "{day}日目", en: "Day {day}" },
  night: { ja: "{day}日目の夜", en: "Night {day}" },
  night_zero: { ja: "最初の夜", en: "First night" },
  talk: { ja: "議論", en: "Talk" },
  vote: { ja: "投票", en: "Vote" },
  verdict: { ja: "処刑", en: "Verdict" },
  over: { ja: "決着", en: "The end" },
  space: { ja: "", en: " " },
  says: { ja: "{name}。{words}", en: "{name}: {words}" },

  first_night: {
    ja: "祭りの灯が消え、村に最初の夜が来ました。",
    en: "The festival lanterns go out, and the first night falls.",
  },
  deck_is: { ja: "この村の顔ぶれ：{deck}", en: "In this village: {deck}." },
  night_falls: {
    ja: "夜が来ました。遠くで狼が吠えています。",
    en: "Night falls. Somewhere, a wolf howls.",
  },
  morning: { ja: "朝が来ました。", en: "Morning has come." },
  first_dawn: {
    ja: "広場に大きな足跡が残っています。この中に人狼がいます。",
    en: "There are paw prints in the square. A werewolf is among us.",
  },
  nobody_died: { ja: "ゆうべの犠牲者はいませんでした。", en: "Nobody died in the night." },
  found_dead: {
    ja: "{name}が、変わり果てた姿で見つかりました。",
    en: "{name} {count|was|were} found dead.",
  },
  vote_opens: { ja: "投票の時間です。", en: "It is time to vote." },
  revote: {
    ja: "同票です。もう一度投票します。",
    en: "The vote is tied. The village votes again.",
  },
  runoff: {
    ja: "同票です。{name}で決選投票をします。",
    en: "The vote is tied. {name} face a runoff.",
  },
  no_votes: { ja: "投票はありませんでした。", en: "Nobody voted." },
  executed: { ja: "{name}が処刑されました。", en: "{name} {count|is|are} executed." },
  executed_by_lot: {
    ja: "票では決まらず、くじで{name}が処刑されました。",
    en: "The votes settle nothing, so a lot is drawn. {name} {count|is|are} executed.",
  },
  dragged: { ja: "{name}が道連れになりました。", en: "{name} {count|is|are} dragged down too." },
  spared: {
    ja: "同票のため、今日は誰も処刑されません。",
    en: "The vote is tied, and nobody is executed today.",
  },
  removed: { ja: "{name}は村を去りました。", en: "{name} {count|has|have} left the village." },
  village_won: {
    ja: "人狼は全滅しました。村の勝利です！",
    en: "The last wolf is gone. The village wins!",
  },
  wolves_won: {
    ja: "村は狼のものになりました。人狼の勝利です！",
    en: "The village has fallen. The wolves win!",
  },
  fox_won: {
    ja: "最後に笑ったのは狐でした。妖狐の勝利です！",
    en: "The fox has the last laugh, and wins!",
  },
  abandoned: { ja: "決着がつく前に終了しました。", en: "The game was ended before anybody won." },
  do_first_night: {
    ja: "スマホでこっそり役職を確かめ、ひとり選んでください。",
    en: "Check your role in secret, then name one player on your phone.",
  },
  do_night: {
    ja: "声を出さずに、全員スマホでひとり選んでください。",
    en: "In silence, everybody names one player on their phone.",
  },
  do_talk: { ja: "話し合いを始めてください。", en: "Let the talk begin." },
  do_vote: {
    ja: "処刑したい人をスマホで選んでください。",
    en: "Choose on your phone whom to execute.",
  },
  do_last_words: { ja: "最後の言葉をどうぞ。", en: "Any last words?" },
  time_left: { ja: "残り{seconds}秒です。", en: "{seconds} seconds left." },
  alive: { ja: "生存 {count}人", en: "{count} alive" },
  votes_in: { ja: "投票済み {count} / {of}", en: "{count} of {of} have voted" },

  village: { ja: "村の人々", en: "The village" },
  story: { ja: "これまでの出来事", en: "The story so far" },
  replying: { ja: "↩ {name}", en: "↩ {name}" },
  whispered: { ja: "ささやき", en: "whispers" },
  claim_tag: { ja: "{role}？", en: "{role}?" },
  claims: { ja: "{role}を名乗っている", en: "claims to be {role}" },
  reported: { ja: "{name}の判定：{result}", en: "{name}: “{result}”" },
  votes: { ja: "{count}票", en: "{count} {count|vote|votes}" },
  pledges: { ja: "{count}人が投票を予告", en: "{count} {count|means|mean} to vote for them" },
  has_voted: { ja: "投票済み", en: "has voted" },
  is_ready: { ja: "準備完了", en: "is ready to vote" },
  death_executed: { ja: "処刑", en: "Executed" },
  death_night: { ja: "夜に死亡", en: "Found dead" },
  death_dragged: { ja: "道連れ", en: "Dragged down" },
  death_removed: { ja: "退場", en: "Removed" },

  record: { ja: "記録", en: "Record" },
  player: { ja: "名前", en: "Player" },
  mark: { ja: "印", en: "Mark" },
  mark_of: { ja: "{name}の印：{mark}", en: "Your mark on {name}: {mark}" },
  marked: { ja: "印：{mark}", en: "marked {mark}" },
  unmarked: { ja: "なし", en: "none" },
  trusted: { ja: "信用", en: "Trusted" },
  doubted: { ja: "怪しい", en: "Doubtful" },
  wolf: { ja: "人狼", en: "Wolf" },
  guarded: { ja: "{name}を護衛", en: "guarded {name}" },
  means_to: { ja: "（→ {name}）", en: "(→ {name})" },
  legend_human: { ja: "人間の判定", en: "called human" },
  legend_wolf: { ja: "人狼の判定", en: "called a wolf" },
  legend_pledges: { ja: "投票を予告した人数", en: "votes promised" },
  legend_vote: { ja: "→ 投票先（かっこは予告）", en: "→ vote (in brackets: promised)" },
});
