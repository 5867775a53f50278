// The quiz's words, in Japanese.

/** @import { Complete } from "../../shared/types.js" */
import { messages } from "../../shared/messages.js";

/** @typedef {Complete<typeof import("./ja.js"), typeof import("./en.js")>} Checked */

export const about = messages({
  name: "クイズ",
  tagline: "オリジナル問題をみんなのスマホで",
  players: "会場の全員",
  step_1: "問題はスクリーンとスマホの両方に出ます。",
  step_2: "受付が始まったら、選択肢をタップするか数字を入力します。回答は1問につき1度です。",
  step_3: "正解すると最大1,000点。数字の問題は、いちばん近い人が正解です。",
  step_4: "途中から来た人は、次の問題から参加できます。",
});

export const options = messages({
  scoring: "採点方法",
  speed: "早押し",
  speed_hint: "正解が早いほど高得点（1,000〜500点）。",
  right: "正解数",
  right_hint: "正解すれば、速さに関係なく1,000点。",
  survival: "勝ち残り",
  survival_hint: "不正解と未回答は脱落。全員が不正解なら、誰も脱落しません。",
  winners: "景品をもらえる人数",
  read_aloud: "スクリーンで問題を読み上げる",
  only: "一部の問題だけを出題する",
  only_hint: "クイズを何回かに分けるときに。番号は問題の一覧のものです。",
  first: "最初の問題",
  last: "最後の問題",
  own_questions: "このクイズに付属の問題を使う",
  own_questions_hint: "オフにすると、宴会に登録した問題を使います。",
  loss: "クイズは第{number}問で終了し、景品は渡されません。問題の修正なら、終了せずにそのまま編集できます。",
  write: "問題を作る",
  no_questions: "クイズの問題がまだありません。",
  starts_too_late: "{first}番から出題する設定ですが、その問題がまだありません。",
});

export const card = messages({
  number: "第{number}問 / {total}",
  double: "得点2倍",
  rehearsal: "リハーサル",
  picture: "画像",
  right: "正解",
  nearest_wins: "いちばん近い人が正解",
  nearest: "ニアピン：{guesses}（{count}人）",
  spread: "回答は{low}〜{high}、真ん中は{middle}",
  not_a_number: "42 や 3.5 のように数字で入力してください",
});

export const hall = messages({
  get_ready: "まもなく受付",
  answered: "{count}人中{answered}人が回答",
  paused: "一時停止中",
  time_up: "そこまで！ {answered}人が回答",
  awaits_key: "{answered}人が回答。正解は…",
  voted: "{answered}人が回答",
  were_right: "正解は{count}人",
  spared: "正解者なし。全員セーフ",
  struck: "この問題は無効",
  still_in: "残り{in_count}人",
  out: "脱落",
  leaders: "途中経過",
  results: "最終結果",
  broken_off: "クイズは途中で終了しました",
  tied: "ほかに同順位が{count}人",
  guests: "個人",
  teams: "チーム（平均）",
  question: "第{number}問。",
  answer_is: "正解は、{answer}です。",
  circle: "マル",
  cross: "バツ",
  addressed: "{name}さん",
  congratulations: "優勝は{names}です。おめでとうございます！",
});

export const phone = messages({
  get_ready: "まもなくクイズが始まります。",
  read: "問題を読んで、受付をお待ちください。",
  choose: "答えをタップ！",
  guess: "数字を入力！",
  for_fun: "脱落しましたが、答えて楽しめます。",
  sending: "送信中…",
  stored: "回答を受け付けました：{answer}",
  paused: "一時停止中です。",
  time_up: "受付は終了しました。",
  too_late: "ごめんなさい、さきほどの回答は締め切りに間に合いませんでした。",
  late: "次の問題から参加できます。",
  right: "正解！ +{earned}点",
  right_for_fun: "正解！（脱落後のため得点なし）",
  wrong: "残念、不正解。",
  not_nearest: "残念、{answer}はニアピンならず。",
  silent: "未回答でした。",
  out: "残念、脱落です。",
  spared: "正解者なしで、全員セーフ。",
  no_points: "みんなの回答はこちら。",
  struck: "この問題は無効になりました。",
  so_far: "現在の順位",
  final: "最終順位",
  thanks: "ご参加ありがとうございました！",
  points: "{points}点",
  rank: "{rank}位",
  among: "{count}人中",
  your_guess: "あなたの予想",
  send: "送信",
});

export const refusals = messages({
  answers_closed: "ごめんなさい、いまは回答を受け付けていません。",
  already_answered: "回答済みです。最初の回答が有効です。",
  quiz_paused: "一時停止中です。再開してから回答してください。",
  joins_next_question: "次の問題から参加できます。",
  answer_unsuited: "この問題には合わない回答です。",
  host_does_not_answer: "幹事は回答できません。",
  not_asked: "第{question}問はまだ出題されていません。",
  question_under_way: "先に正解を発表するか、この問題を無効にしてください。",
  results_out: "最終結果は発表済みです。",
});
