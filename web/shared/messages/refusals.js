// A sentence for each refusal that does not belong to one game.

import { messages } from "../messages.js";

export const t = messages({
  malformed: {
    ja: "送った内容を読み取れませんでした（{detail}）",
    en: "The request could not be read ({detail})",
  },
  bad_options: {
    ja: "設定を読み取れませんでした（{detail}）",
    en: "The options could not be read ({detail})",
  },
  option_out_of_range: {
    ja: "設定「{option}」は{min}〜{max}にしてください。",
    en: "The option “{option}” must be from {min} to {max}.",
  },
  unknown_game: {
    ja: "「{game}」というゲームはありません。",
    en: "There is no game called “{game}”.",
  },
  host_only: { ja: "この操作は幹事だけができます。", en: "Only the host can do that." },
  turn_passed: { ja: "その手番はもう終わっています。", en: "That turn has already passed." },

  name_empty: { ja: "名前を入れてください。", en: "Enter a name." },
  name_too_long: {
    ja: "「{start}…」は長すぎます。{max}文字までにしてください。",
    en: "“{start}…” is too long. Keep it to {max} characters.",
  },
  name_unprintable: {
    ja: "「{start}」に表示できない文字が入っています。",
    en: "“{start}” has a character that cannot be shown.",
  },
  unknown_guest: {
    ja: "そのゲスト（{guest}番）はもういません。",
    en: "That guest (no. {guest}) is no longer here.",
  },
  nobody_to_add: { ja: "追加する人がいません。", en: "There is nobody to add." },
  too_many_guests: {
    ja: "ひとつの宴会に入れるのは{max}人までです。",
    en: "A party holds at most {max} guests.",
  },
  entry_closed: {
    ja: "受付は締め切られました。幹事に声をかけてください。",
    en: "Entry is closed. Ask the host to let you in.",
  },
  already_claimed: {
    ja: "その名前はもう選ばれています。ご本人なら「参加済みの方」から戻れます。",
    en: "Somebody has already picked that name. If it was you, use “Already joined?”.",
  },

  not_seated: { ja: "このゲームでは席に着いていません。", en: "You have no seat in this game." },
  already_seated: { ja: "もう席に着いています。", en: "You already have a seat." },
  seat_left: {
    ja: "いまはCPUが代わりに遊んでいます。先に席に戻ってください。",
    en: "A bot is playing for you. Take your seat back first.",
  },
  unknown_seat: { ja: "その席には誰もいません。", en: "Nobody is in that seat." },
  table_full: { ja: "席は{max}人分までです。", en: "The table seats at most {max}." },
  too_few_players: {
    ja: "始めるには{min}人以上必要です。",
    en: "The game needs at least {min} players.",
  },
  not_started: { ja: "ゲームはまだ始まっていません。", en: "The game has not started yet." },
  already_started: { ja: "ゲームはもう始まっています。", en: "The game has already started." },
  no_clock: { ja: "この手番に制限時間はありません。", en: "This turn has no time limit." },
  not_your_turn: { ja: "いまはあなたの番ではありません。", en: "It is not your turn." },
  amount_out_of_range: {
    ja: "{min}〜{max}の整数で入れてください。",
    en: "Enter a whole number from {min} to {max}.",
  },
  too_many_players: {
    ja: "このルールで遊べるのは{max}人までです。先に席を減らしてください。",
    en: "These rules seat at most {max}. Free some seats first.",
  },

  too_many_prizes: {
    ja: "景品は{max}種類、合計{max_items}個までです。",
    en: "There can be at most {max} prizes, and {max_items} items in all.",
  },
  prize_quantity_zero: {
    ja: "「{name}」の個数は1以上にしてください。",
    en: "The quantity of “{name}” must be at least 1.",
  },
  prize_photo_unknown: {
    ja: "「{name}」の写真が見つかりません。選び直してください。",
    en: "The photo of “{name}” was not found. Choose it again.",
  },

  unknown_room: {
    ja: "そのコードの宴会はありません。コードを確かめてください。",
    en: "There is no party with that code. Check it and try again.",
  },
  too_many_rooms: {
    ja: "保存できる宴会は{max}件までです。古い宴会を削除してください。",
    en: "This server keeps at most {max} parties. Delete some old ones.",
  },
  token_needed: { ja: "この操作には、宴会への参加が必要です。", en: "Join the party to do that." },
  unknown_token: {
    ja: "このリンクは使えないか、もう無効になっています。",
    en: "This link is not valid, or no longer works.",
  },
  awaiting_approval: {
    ja: "幹事の承認を待っています。",
    en: "The host has not approved this yet.",
  },
  weak_token: {
    ja: "トークンは{min}〜{max}桁の16進数にしてください。",
    en: "A token needs {min} to {max} hex digits.",
  },
  token_taken: {
    ja: "このブラウザはすでに参加しています。読み込み直してください。",
    en: "This browser has already joined. Reload the page.",
  },
  wrong_code: {
    ja: "その復帰コードのゲストはいません。数字を確かめてください。",
    en: "No guest has that code. Check the digits.",
  },
  unknown_appeal: {
    ja: "その番号で承認を待っている人は、もういません。",
    en: "Nobody is waiting under that number any more.",
  },
  bad_command_id: {
    ja: "操作のIDは1〜{max}バイトにしてください。",
    en: "A command needs an id of 1 to {max} bytes.",
  },
  bad_wifi: {
    ja: "ネットワーク名は半角で1〜{max_name}文字（全角は3文字分）、パスワードは{max_password}文字までです。",
    en: "A network’s name has 1 to {max_name} bytes, and its password up to {max_password}.",
  },
  bad_address: {
    ja: "アドレスは https://party.example.com や http://192.168.1.5:7575 の形で入れてください。",
    en: "Write the address like https://party.example.com or http://192.168.1.5:7575, with nothing after it.",
  },
  game_passed: {
    ja: "もう次のゲームに進んでいます。",
    en: "The party has moved on to another game.",
  },
  game_closed: { ja: "このゲームは終了しています。", en: "This game is over." },
  game_open: {
    ja: "第{number}ゲームはまだ終わっていません。",
    en: "Game {number} is not over yet.",
  },
  unknown_game_number: {
    ja: "第{number}ゲームはありません。",
    en: "This party has no game {number}.",
  },
  too_many_photos: { ja: "写真は{max}枚までです。", en: "A party keeps at most {max} photos." },
  store_failed: {
    ja: "保存できなかったため、いまの操作は行われていません。パソコンの空き容量を確かめて、もう一度お試しください。",
    en: "That could not be saved, so it has not happened. Check the host computer’s disk space, then try again.",
  },
  room_damaged: {
    ja: "この宴会の保存データが壊れています。バックアップから戻してください。",
    en: "This party’s stored data is damaged. Restore it from a backup.",
  },

  not_found: { ja: "このアドレスには何もありません。", en: "There is nothing at this address." },
  wrong_method: {
    ja: "このアドレスでは、その操作はできません。",
    en: "This address does not take that kind of request.",
  },
  operator_only: {
    ja: "この操作は、Enkaiを起動した人だけができます。起動時に表示されるリンクから開いてください。",
    en: "Only whoever started Enkai can do that. Open the link that it prints at start.",
  },
  body_too_large: {
    ja: "送る内容が大きすぎます（{max}バイトまで）。",
    en: "That is too much to send at once (at most {max} bytes).",
  },
  too_fast: {
    ja: "操作が続きすぎています。少し待ってからお試しください。",
    en: "Too many tries. Wait a moment and try again.",
  },
  too_slow: {
    ja: "時間がかかりすぎました。もう一度お試しください。",
    en: "That took too long. Try again.",
  },
  too_many_sockets: {
    ja: "同時につなげるのは{max}台までです。",
    en: "At most {max} devices can be connected at once.",
  },
  photo_not_image: {
    ja: "写真はJPEG・PNG・WebPのいずれかにしてください。",
    en: "The photo must be a JPEG, PNG or WebP image.",
  },
  photo_too_large: {
    ja: "写真が大きすぎます（{max}バイトまで）。",
    en: "The photo is too large (at most {max} bytes).",
  },
  qr_too_large: {
    ja: "QRコードは一度に{max}個、それぞれ{max_bytes}バイトまでです。",
    en: "At most {max} QR codes of {max_bytes} bytes each can be made at once.",
  },
  server_fault: {
    ja: "サーバーが処理を終えられませんでした。もう一度お試しください。",
    en: "The server could not finish that. Try again.",
  },

  record_unreadable: {
    ja: "記録が途中で切れているか、壊れています（{detail}）",
    en: "This is not a whole record ({detail})",
  },
  record_truncated: { ja: "記録が途中で切れています。", en: "The record is cut short." },
  record_too_large: {
    ja: "{max_mib} MiBを超えるファイルは、記録として読めません。",
    en: "A file of more than {max_mib} MiB is no record.",
  },
  wrong_fingerprint: {
    ja: "これは封印が {expected} ではなく {found} のゲームの記録です。",
    en: "This is the record of a game with the seal {found}, not {expected}.",
  },
  record_too_new: {
    ja: "この記録は新しい形式（{format}）です。新しいEnkaiで開いてください。",
    en: "This record has a newer format ({format}). Use a newer Enkai.",
  },
  wrong_secret: {
    ja: "秘密の値が、封印と一致しません。",
    en: "The secret does not match the seal.",
  },
  event_misplaced: {
    ja: "記録の{index}番が抜けているか、順番が違います。",
    en: "Event {index} is missing or out of place.",
  },
  wrong_outcome: {
    ja: "記録の{index}番（{procedure}）が、秘密の値から出る結果と違います。",
    en: "Event {index} ({procedure}) is not what the secret gives.",
  },
  wrong_input: {
    ja: "記録の{index}番の抽選が、それまでの経過と合いません。",
    en: "Event {index} did not draw from what the earlier events left.",
  },
  wrong_count: {
    ja: "抽選は{stated}回のはずですが、記録には{found}回あります。",
    en: "The game closed with {stated} draws, but the record has {found}.",
  },

  sheet_empty: { ja: "名前がひとつも見つかりません。", en: "The list has no names in it." },
  sheet_unreadable: {
    ja: "ファイルを読めません（{detail}）。.xlsxか.csvで保存し直すか、セルを貼り付けてください。",
    en: "The file cannot be read ({detail}). Save it as .xlsx or .csv, or paste its cells.",
  },
  sheet_too_large: {
    ja: "ファイルが{max_mib} MiBを超えています。一覧の部分だけを新しいファイルに写してください。",
    en: "The file holds more than {max_mib} MiB. Copy the list alone into a new one.",
  },
  sheet_too_long: {
    ja: "読み込めるのは{max}行までです。",
    en: "The list has more than {max} rows.",
  },
  sheet_too_wide: {
    ja: "{max}列目より右にもセルがあります。一覧の部分だけを新しいファイルに写してください。",
    en: "There is a cell beyond column {max}. Copy the list alone into a new file.",
  },
  sheet_quote_open: {
    ja: "{row}行目の引用符が閉じていません。",
    en: "Row {row} opens a quotation mark that is never closed.",
  },
  sheet_ragged: {
    ja: "{row}行目のセルが見出しより多くなっています。区切り文字を含む値は引用符で囲んでください。",
    en: "Row {row} has more cells than the header. Put quotation marks round a value that holds the separator.",
  },
  name_column_unclear: { ja: "名前はどの列ですか？", en: "Which column holds the names?" },
  no_such_column: {
    ja: "{column}列目はありません（全{columns}列）。",
    en: "There is no column {column}; the list has {columns}.",
  },
  bad_cell: {
    ja: "{row}行目の「{start}」は{max}文字を超えているか、表示できない文字を含んでいます。",
    en: "In row {row}, “{start}” is longer than {max} characters or has one that cannot be shown.",
  },
  bad_quantity: {
    ja: "{row}行目の個数「{value}」は、{max}までの整数にしてください。",
    en: "In row {row}, the quantity “{value}” is not a whole number up to {max}.",
  },
});
