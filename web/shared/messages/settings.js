// The settings, and how to play.

import { messages } from "../messages.js";

export const t = messages({
  theme: { ja: "配色", en: "Theme" },
  dark: { ja: "夜", en: "Night" },
  light: { ja: "昼（明るい会場向け）", en: "Day (bright rooms)" },
  effects: { ja: "効果音", en: "Sound effects" },
  voice: { ja: "読み上げ", en: "Voice" },
  voice_hint: { ja: "切っても字幕は出ます", en: "Captions show either way" },
  check: { ja: "音を確かめる", en: "Sound check" },
  check_speech: { ja: "本日は晴天なり。聞こえますか？", en: "Testing, one, two. Can you hear me?" },
  check_hint: {
    ja: "太鼓と声が聞こえなければ、音量・マナーモード・音の出力先を確かめてください。",
    en: "If you heard no drum and voice, check the volume, silent mode and the sound output.",
  },
  check_muted: {
    ja: "消音になっています。スピーカーのボタンで解除できます。",
    en: "Sound is muted. The speaker button turns it back on.",
  },
  no_voice: {
    ja: "この端末には日本語の音声がありません。効果音と字幕でお知らせします。",
    en: "This device has no English voice, so you will get effects and captions only.",
  },
  how_to: { ja: "{game}の遊び方", en: "How to play {game}" },
  rules_in_force: { ja: "今回のルール", en: "Rules in force" },
  fairness: { ja: "封印 {fingerprint} とは", en: "About the seal {fingerprint}" },
  fairness_text: {
    ja: "玉・札・サイコロの出方は、ゲームの前に封印した秘密の値で決まります。封印の番号がスクリーンと同じなら、全員が同じ値で遊んでいます。終了後は「履歴」で、途中ですり替えがなかったことを確かめられます。",
    en: "Every ball, card and die follows from a secret that was sealed before the game. If your seal matches the screen's, everyone is playing from the same secret. Afterwards, History lets you check that nothing was changed along the way.",
  },
});
