// The history of an evening, its replays and its finale.

import { messages } from "../../shared/messages.js";

export const t = messages({
  history: { ja: "履歴", en: "History" },
  back: { ja: "ゲームに戻る", en: "Back to the game" },
  games: { ja: "これまでのゲーム", en: "The games so far" },
  game: { ja: "第{number}ゲーム {game}", en: "Game {number}: {game}" },
  open: { ja: "プレイ中", en: "In play" },
  finished: { ja: "終了", en: "Finished" },
  ended: { ja: "幹事が終了", en: "Ended by the host" },
  ended_alone: { ja: "途中で終了", en: "Ended early" },
  abandoned: { ja: "中止", en: "Abandoned" },
  open_hint: {
    ja: "終わると、記録の確認やリプレイができます。",
    en: "Once it ends, it can be checked and replayed.",
  },
  more_places: { ja: "ほか{count}人", en: "{count} more" },
  you: { ja: "あなた", en: "You" },
  host: { ja: "幹事", en: "Host" },
  bot: { ja: "{name}（CPU）", en: "{name} (bot)" },

  standings: { ja: "総合順位", en: "Standings" },
  points: { ja: "{points}点", en: "{points} {points|pt|pts}" },
  scoring: {
    ja: "各ゲームの1位は5点、2位は3点、3位は2点、それ以下は1点です。持ち点ゼロや負けた陣営には入りません。",
    en: "In each game first place scores 5, second 3, third 2 and any other 1. An empty purse or a losing side scores nothing.",
  },

  check: { ja: "検証する", en: "Check" },
  download: { ja: "記録を保存", en: "Download" },
  holds: {
    ja: "抽選{count}回すべてが、開始時の封印どおりでした。",
    en: "It holds: {count} random {count|event follows|events follow} from the secret that was sealed at the start.",
  },
  same_seal: {
    ja: "封印は、この端末がゲーム中に見たものと同じです。",
    en: "The seal is the one that this device saw during the game.",
  },
  other_seal: {
    ja: "この端末がゲーム中に見た封印は {fingerprint} でした。記録がすり替えられています。",
    en: "During the game this device saw the seal {fingerprint}. The record has been replaced.",
  },
  check_hint: {
    ja: "この検証は幹事のサーバーが行います。自分で確かめるには、記録を保存して enkai verify にかけてください。",
    en: "The host’s server runs this check. To rely on nobody, download the record and give it to enkai verify.",
  },

  replay: { ja: "リプレイ", en: "Replay" },
  replay_on_screen: { ja: "スクリーンで再生", en: "Replay on the screen" },
  replay_of: { ja: "第{number}ゲームのリプレイ", en: "Replay of game {number}" },
  step: { ja: "{step} / {total}手目", en: "Step {step} of {total}" },
  sideways: {
    ja: "横向きにすると大きく見られます",
    en: "Turn your phone sideways for a larger view",
  },
  position: { ja: "再生位置", en: "Position" },
  previous: { ja: "1手戻る", en: "Previous step" },
  next: { ja: "1手進む", en: "Next step" },
  play: { ja: "自動で進める", en: "Play" },
  pause: { ja: "止める", en: "Pause" },

  finale: { ja: "フィナーレ", en: "Finale" },
  finale_text: {
    ja: "終わったゲームの総合順位を、スクリーンで3位から発表します。",
    en: "The screen announces the standings across the games that have ended, from third place up.",
  },
  show_finale: { ja: "フィナーレを映す", en: "Show the finale" },
  finale_open: {
    ja: "いまのゲームを終了し、その結果も入れて発表します。",
    en: "This ends the game in play, and counts its result too.",
  },
  showing_finale: {
    ja: "スクリーンにフィナーレを映しています",
    en: "The screen is showing the finale",
  },
  showing_replay: {
    ja: "スクリーンにリプレイを映しています",
    en: "The screen is showing a replay",
  },
  drum_roll: { ja: "今夜の総合順位の発表です！", en: "And now, the evening’s standings!" },
  placed: { ja: "第{rank}位、{names}！", en: "In place {rank}: {names}!" },
  champion: { ja: "総合優勝は、{names}！", en: "The champion of the evening: {names}!" },
  thanks: { ja: "本日はありがとうございました", en: "Thank you all for coming" },
  your_standing: {
    ja: "あなたは総合{rank}位 ({points}点) でした。",
    en: "You came in place {rank}, with {points} {points|point|points}.",
  },
  see_history: { ja: "今夜の結果を見る", en: "See the evening’s results" },
});
