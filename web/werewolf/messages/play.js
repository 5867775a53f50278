// What a player's page asks of them.

import { messages } from "../../shared/messages.js";

export const t = messages({
  dealing: { ja: "カードを配っています…", en: "The cards go round…" },
  decided: { ja: "あなたの役職が決まりました", en: "Your role is decided" },
  you_travel: {
    ja: "あなたは、祭りの晩にこの村へ着いた旅人です。",
    en: "You are a traveller, come to the village on a festival night.",
  },
  turn_over: { ja: "めくる", en: "Turn it over" },
  you_are: { ja: "あなたの役職", en: "Your role" },
  begin: { ja: "村へ入る", en: "Enter the village" },
  choose_role: { ja: "役職や相手の強さを選ぶ", en: "Choose your role and your rivals" },
  hold: { ja: "長押しで役職を見る", en: "Hold to see your role" },

  tap_a_face: { ja: "顔をタップして選ぶ", en: "Tap a face" },
  choose_vote: { ja: "誰を処刑しますか？", en: "Who should be executed?" },
  choose_look: { ja: "今夜は誰を占いますか？", en: "Whom will you look at tonight?" },
  choose_guard: { ja: "今夜は誰を守りますか？", en: "Whom will you shield tonight?" },
  choose_attack: { ja: "今夜は誰を襲いますか？", en: "Whom will you attack tonight?" },
  confirm_vote: { ja: "{name}に投票する", en: "Vote for {name}" },
  confirm_look: { ja: "{name}を占う", en: "Look at {name}" },
  confirm_guard: { ja: "{name}を守る", en: "Shield {name}" },
  confirm_attack: { ja: "{name}を襲う", en: "Attack {name}" },
  confirm_name: { ja: "{name}に決める", en: "Name {name}" },
  voted: { ja: "{name}に投票しました。", en: "You voted for {name}." },
  first_night_together: {
    ja: "役職を確かめてから、ひとり選んでください。",
    en: "Check your role, then name one player.",
  },
  night_together: {
    ja: "ひとり選んでください。効果はカードで確認。",
    en: "Name one player. Your card says why.",
  },
  wait_for_dawn: {
    ja: "選びました。静かに朝を待ちましょう。",
    en: "Done. Wait quietly for the dawn.",
  },
  nothing_tonight: {
    ja: "今夜、あなたにできることはありません。",
    en: "There is nothing for you to do tonight.",
  },
  meet_the_pack: {
    ja: "今夜は襲いません。明日の作戦を立てましょう。",
    en: "No attack tonight. Make a plan for tomorrow.",
  },
  sleep: { ja: "朝まで眠る", en: "Sleep until dawn" },
  talk_hint: {
    ja: "顔をタップすると、その人について話せます。",
    en: "Tap a face to speak about that player.",
  },
  talk_together: {
    ja: "話し合いましょう。CPUには「発言」で伝わります。",
    en: "Talk it over. Bots hear only what you tap.",
  },
  fallen_silent: {
    ja: "村が静まりました。言い残しはありませんか？",
    en: "The village falls silent. Anything to add?",
  },
  asked: { ja: "{name}があなたに質問しています。", en: "{name} has asked you a question." },
  untold: {
    ja: "まだ村に伝えていない結果があります。",
    en: "You have a result that you have not told.",
  },
  waiting: { ja: "あと{count}人を待っています。", en: "Waiting for {count} more." },
  to_the_vote: { ja: "投票へ進む", en: "On to the vote" },
  ready_to_vote: { ja: "投票に進みたい", en: "Ready to vote" },
  dusk: { ja: "日が暮れていきます。", en: "The sun is going down." },
  to_the_night: { ja: "夜を迎える", en: "On to the night" },
  last_words: { ja: "最後に言い残すことはありますか？", en: "Any last words?" },
  dead: {
    ja: "あなたは死亡しました。陣営が勝てば、あなたも勝ちです。",
    en: "You are dead, but you win if your side does.",
  },
  dead_together: {
    ja: "あなたは死亡しました。静かに見守りましょう。",
    en: "You are dead. Watch, and give nothing away.",
  },
  dead_and_seeing: {
    ja: "あなたは死亡しました。長押しで全員の役職が見えます。",
    en: "You are dead. Your card now shows every role.",
  },
  watch_on: { ja: "続きを見る", en: "Watch on" },
  skip_to_end: { ja: "結末まで飛ばす", en: "Skip to the end" },
  skipping: { ja: "結末まで進めています…", en: "Skipping to the end…" },
  you_won: { ja: "あなたの勝ちです！", en: "You have won!" },
  you_lost: { ja: "あなたの負けです。", en: "You have lost." },
  to_the_recap: { ja: "真相を見る", en: "See the whole story" },

  speak: { ja: "発言する", en: "Speak" },
  speak_hint: {
    ja: "理由をつけたり質問したりするには、村の顔をタップしてください。",
    en: "To give a reason or ask a question, tap a face in the village instead.",
  },
  whisper: { ja: "ささやく", en: "Whisper" },
  whisper_hint: {
    ja: "人狼のささやきだけが、仲間の人狼に届きます。",
    en: "Only a wolf's whisper is heard, and only by the pack.",
  },
  tell: { ja: "結果を伝える", en: "Tell your result" },
  answer: { ja: "答える", en: "Answer" },
  because: { ja: "＋ {why}", en: "+ {why}" },
  say_suspect: { ja: "疑う", en: "Suspect" },
  say_trust: { ja: "信じる", en: "Trust" },
  say_vote: { ja: "投票を提案", en: "Urge a vote" },
  say_ask: { ja: "質問する", en: "Ask" },
  say_result: { ja: "結果を発表", en: "Report a result" },
  say_claim: { ja: "役職を名乗る", en: "Claim a role" },
  say_deny: { ja: "弁明する", en: "Defend yourself" },
  say_call: { ja: "名乗りを促す", en: "Call for a role" },
  say_attack: { ja: "襲う相手", en: "Whom to attack" },
  say_pose: { ja: "演じる役職", en: "What to pose as" },
  say_frame: { ja: "明日の投票先", en: "Whom to blame" },

  character: { ja: "{trade}。{temperament}", en: "The {trade}. {temperament}" },
  calm: { ja: "穏やかで、人の話をよく聞く。", en: "Calm, and a good listener." },
  fiery: { ja: "血の気が多く、すぐ人を疑う。", en: "Hot-headed, and quick to accuse." },
  logical: { ja: "理詰めで、勘には頼らない。", en: "Logical, with no time for hunches." },
  timid: { ja: "気が弱く、周りに流されやすい。", en: "Timid, and apt to follow the crowd." },
  playful: { ja: "お調子者で、勘で動く。", en: "Playful, and led by hunches." },
  stubborn: { ja: "頑固で、一度決めたら曲げない。", en: "Stubborn, and slow to budge." },
});
