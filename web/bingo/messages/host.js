// The host's console.

import { messages } from "../../shared/messages.js";

export const t = messages({
  sections: { ja: "ビンゴのメニュー", en: "Bingo sections" },
  prepare: { ja: "準備", en: "Prepare" },
  results: { ja: "結果", en: "Results" },
  dealt: {
    ja: "カード{count}枚・準備ができたら玉を出しましょう",
    en: "{count} {count|card|cards} dealt. Draw when you are ready.",
  },
  keys: {
    ja: "スペースキーやプレゼン用リモコンでも進められます",
    en: "Or press the space bar, or a presentation clicker",
  },
  aloud: { ja: "この端末でも読み上げる", en: "Call aloud from this device" },
  aloud_hint: { ja: "スクリーンを使わないときに", en: "For a party without a screen" },
  save: { ja: "保存", en: "Save" },
  name: { ja: "名前", en: "Name" },
  reading: { ja: "ふりがな", en: "How it is said" },

  bingo: { ja: "ビンゴが出ました！", en: "Bingo!" },
  tie: { ja: "{rank}位が{count}名、同着です", en: "{count} cards tie for #{rank}" },
  by_lot: { ja: "抽選で順番を決める", en: "Settle by lot" },
  by_order: { ja: "じゃんけんの結果を入力", en: "Enter the order" },
  order_text: {
    ja: "勝った方から順にタップしてください。選ばなかった方は、その後ろで同着のままになります。",
    en: "Tap the names from first to last, as rock-paper-scissors decided. Any that you leave out stay tied behind the rest.",
  },
  order_yes: { ja: "この順番に決める", en: "Use this order" },
  due: { ja: "{rank}位　{name}", en: "#{rank}: {name}" },
  give: { ja: "「{prize}」を渡す", en: "Give “{prize}”" },
  spin: { ja: "ルーレットを回す", en: "Spin the wheel" },
  choose_for: { ja: "選ばれた景品を渡す", en: "Give the prize they choose" },
  choosing: {
    ja: "スマホの方は、ご自分の画面でも選べます",
    en: "With a phone, they can also choose on it",
  },
  other_prize: { ja: "別の景品を渡す", en: "Another prize" },
  absent: { ja: "不在にする", en: "Not here" },
  present: { ja: "不在を取り消す", en: "Back again" },
  all_given: {
    ja: "「結果」から当選者の一覧を保存できます",
    en: "Download the winners under Results",
  },
  closed: { ja: "このラウンドは終了しました", en: "This round is over" },
  stage_text: {
    ja: "開けた穴はそのままで、次の形に進みます。前のステージには戻れません。",
    en: "The holes stay, and play goes on for the next pattern. There is no going back.",
  },
  stage_waiting: {
    ja: "まだ景品を受け取っていない方がいます。次のステージに進むと、その方には景品が渡りません。",
    en: "Some winners still wait for a prize, and will get none once the next stage begins.",
  },
  shop_bingo: { ja: "市販カードのビンゴを記録", en: "Record a shop-bought bingo" },
  shop_hint: {
    ja: "スクリーンの番号と見比べてから記録してください",
    en: "Check the card against the board on the screen first",
  },
  record: { ja: "記録する", en: "Record" },

  ball_out: { ja: "出た玉", en: "The ball that came out" },
  enter: { ja: "入力", en: "Enter" },
  pick_ball: { ja: "一覧から選ぶ", en: "Pick from the board" },
  correct: { ja: "入力を訂正", en: "Correct a slip" },
  wrong_ball: { ja: "間違えた玉", en: "What was entered" },
  right_ball: { ja: "正しい玉", en: "What it should be" },
  strike: { ja: "なし（この入力を取り消す）", en: "Nothing: strike it out" },
  correct_yes: { ja: "訂正する", en: "Correct it" },
  not_a_number: {
    ja: "「{typed}」という番号はありません。数字で入力してください。",
    en: "There is no number “{typed}”. Type it in digits.",
  },

  minutes_left: {
    ja: "終了まで およそ{minutes}分",
    en: "About {minutes} {minutes|minute|minutes} to go",
  },
  minutes_to_bingo: {
    ja: "次のビンゴまで およそ{minutes}分",
    en: "About {minutes} {minutes|minute|minutes} to the next bingo",
  },
  basis: {
    ja: "あと約{draws}球・1球{seconds}秒として",
    en: "{draws} more {draws|ball|balls} or so, at {seconds} s a ball",
  },
  basis_with_prizes: {
    ja: "あと約{draws}球・1球{seconds}秒・景品1つ{prize}秒として",
    en: "{draws} more {draws|ball|balls} or so, at {seconds} s a ball, and {prize} s a prize",
  },
  late_lot: { ja: "残りの景品を抽選で配る", en: "Draw lots for the rest" },
  late_lot_text: {
    ja: "残り{count}個の景品の当選者を、いま抽選で決めます。リーチの方が優先です。",
    en: "The {count} remaining {count|prize goes|prizes go} by lot now, to those on reach first.",
  },
  late_lot_yes: { ja: "抽選する", en: "Draw lots" },
  too_many_prizes: {
    ja: "景品（{prizes}個）が、これから当選できる人数（{guests}人）より多いため、景品が余ります。",
    en: "There are more prizes ({prizes}) than guests who can still win ({guests}), so some will be left over.",
  },
  left_out: {
    ja: "{count}名にはカードを配れませんでした。次のラウンドから参加できます。",
    en: "{count} {count|guest|guests} could not be dealt a card, and will play from the next round.",
  },

  screen_shows: { ja: "スクリーンの表示", en: "On the screen" },
  show_cage: { ja: "抽選機", en: "Cage" },
  show_join: { ja: "参加QR", en: "QR code" },
  show_table: { ja: "カード表", en: "Table" },
  show_prizes: { ja: "景品一覧", en: "Prize list" },
  check_card: { ja: "カード番号でビンゴを確認", en: "Check a card by its number" },
  check: { ja: "確認", en: "Check" },
  put_on_screen: { ja: "スクリーンに映す", en: "Put on the screen" },
  rename: { ja: "名前をつける・直す", en: "Set the name" },
  deal: { ja: "もう1枚配る", en: "Deal another card" },
  give_any: { ja: "景品を渡す", en: "Give a prize" },
  void: { ja: "カードを無効にする", en: "Void this card" },
  void_text: {
    ja: "このカードはビンゴの対象から外れます。元には戻せません。",
    en: "This card can no longer win. That cannot be undone.",
  },

  rules: { ja: "ルール", en: "Rules" },
  change_rules: { ja: "ルールを変える", en: "Change the rules" },
  new_round: { ja: "新しいラウンド", en: "New round" },
  start_round: { ja: "このルールで始める", en: "Start with these rules" },
  ends_round: {
    ja: "進行中のラウンドは終了し、履歴に残ります。ゲストはそのまま次のラウンドに参加します。",
    en: "The round under way ends, and stays in the history. The guests stay for the next one.",
  },
  prizes: { ja: "景品", en: "Prizes" },
  prizes_text: {
    ja: "景品を登録すると、同着の整理から受け渡しまで順にご案内します。",
    en: "With a list of prizes, the console leads you through each tie and each award.",
  },
  paper: { ja: "紙のカード", en: "Paper cards" },
  paper_text: {
    ja: "スマホのない方も、紙のカードで一緒に遊べます。ビンゴの判定は自動です。",
    en: "Guests without a phone play along on paper, and Enkai still sees their bingo.",
  },
  print: { ja: "カードを印刷する", en: "Print cards" },
  planner: { ja: "所要時間", en: "Timing" },
  planner_text: {
    ja: "人数と景品の数から、終わるまでの時間と同着の起こりやすさを見積もります。",
    en: "See how long the prizes will take to go, and how likely ties are.",
  },
  plan: { ja: "時間を見積もる", en: "Open the planner" },
  rehearsal: { ja: "リハーサル", en: "Rehearsal" },
  rehearsal_text: {
    ja: "練習用のコピーで、本番の流れを早送りで試せます。本番のゲスト・景品・印刷したカードは変わりません。",
    en: "Run the whole show at speed in a copy. The real guests, prizes and printed cards stay as they are.",
  },
  rehearse: { ja: "リハーサルを始める", en: "Start a rehearsal" },
  rehearsing: {
    ja: "リハーサル中です。本番には影響しません。スクリーンは、この画面から開き直してください。",
    en: "This is a rehearsal, and the real party is untouched. Open its own screen from here.",
  },
  at_speed: { ja: "次のビンゴまで早送り", en: "Run on to the next bingo" },
  end_rehearsal: { ja: "リハーサルを終える", en: "End the rehearsal" },

  winners: { ja: "ビンゴの順位", en: "Winners" },
  no_winners: { ja: "まだビンゴは出ていません", en: "Nobody has won yet" },
  download: { ja: "結果を保存", en: "Download" },
  xlsx: { ja: "Excelファイル（すべての表）", en: "Excel workbook with every table" },
  csv_winners: { ja: "当選者 CSV", en: "Winners CSV" },
  csv_prizes: { ja: "景品 CSV", en: "Prizes CSV" },
  csv_cards: { ja: "カード CSV", en: "Cards CSV" },
  csv_draws: { ja: "出た玉 CSV", en: "Draws CSV" },
  next_time: { ja: "このあと", en: "What next" },
  copy: { ja: "設定をコピーして新しい宴会を作る", en: "Copy this set-up to a new party" },
  copy_text: {
    ja: "タイトル・ルール・景品と写真を引き継ぎます。この宴会はそのまま残ります。",
    en: "The title, the rules, the prizes and their photos are copied. This party stays as it is.",
  },
  copy_guests: { ja: "ゲストの名前も名簿として引き継ぐ", en: "Copy the guests’ names as a list" },
  copy_yes: { ja: "コピーする", en: "Copy" },
});
