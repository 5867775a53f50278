//! Reads a guest list: names, their readings, and tables or teams.

use enkai_games::party::Entry;
use schemars::JsonSchema;
use serde::Serialize;

use super::heading::{Field, Header, Vocabulary};
use super::list::{LeftOut, List};
use super::refusal::SheetRefused;
use super::sheet::Row;

#[rustfmt::skip]
const HEADINGS: &[(Field, &str)] = &[
    (Field::Name, "氏名, 名前, お名前, なまえ, 姓名, ご氏名, 御氏名, 芳名, ご芳名, 御芳名, フルネーム, \
        参加者名, 参加者氏名, 出席者名, 社員名, ゲスト名, Name, Names, Full name, Guest name, Your name"),
    (Field::Alias, "参加者, 出席者, 招待客, ゲスト, メンバー, ニックネーム, 表示名, Guest, Guests, \
        Attendee, Attendees, Participant, Participants, Player, Member, Nickname, Display name"),
    (Field::Front, "姓, 氏, 名字, 苗字, 氏名（姓）, お名前（姓）, First name, First, Given name, Forename"),
    (Field::Back, "名, 下の名前, 氏名（名）, お名前（名）, Last name, Last, Family name, Surname"),
    (Field::Reading, "ふりがな, よみ, よみがな, 読み, 読み方, 読み仮名, 振り仮名, かな, 氏名かな, かな氏名, \
        氏名ふりがな, 名前かな, 名前ふりがな, お名前かな, お名前ふりがな, Reading, Furigana, Kana, Pronunciation"),
    (Field::FrontReading, "せい, 姓かな, 姓ふりがな, ふりがな（姓）, ふりがな（せい）"),
    (Field::BackReading, "めい, 名かな, 名ふりがな, ふりがな（名）, ふりがな（めい）"),
    (Field::Group, "卓, 卓名, 卓番, 卓番号, テーブル, テーブル名, テーブル番号, テーブルNo, Table, Table number, \
        Table no, Table name, チーム, チーム名, 班, Team, グループ, Group, 部署, 部署名, 所属, 所属部署, \
        Department, Dept"),
    (Field::Other, "No, #, 番号, ID, 社員番号, タイムスタンプ, Timestamp, メール, メールアドレス, Email, \
        Email address, 電話番号, Phone, 会社名, Company, 役職, 出欠, RSVP, 備考, Notes"),
];

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct GuestList {
    pub guests: Vec<Entry>,
    #[serde(flatten)]
    pub left_out: LeftOut,
}

/// `column` is the one that holds the names, counting from 1, where the host has had to say.
pub fn read_guests(bytes: &[u8], column: Option<usize>) -> Result<GuestList, SheetRefused> {
    let list = List::read(bytes, &Vocabulary::new(HEADINGS))?;
    let name = match list.header().and_then(split_name) {
        Some(halves) if column.is_none() => halves,
        _ => vec![list.name_column(column, could_be_name)?],
    };
    let beside = |field| {
        let column = list.header()?.column_beside(field, name[0])?;
        (!name.contains(&column)).then_some(column)
    };
    let reading: Vec<_> = match beside(Field::Reading) {
        Some(whole) => vec![whole],
        None => [Field::FrontReading, Field::BackReading]
            .into_iter()
            .filter_map(beside)
            .collect(),
    };
    let group = beside(Field::Group);

    let read = [&name, &reading, group.as_slice()].concat();
    let (guests, left_out) = list.entries(&read, |row| {
        let Some(name) = row.checked(&joined(row, &name))? else {
            return Ok(None);
        };
        Ok(Some(Entry {
            name,
            reading: row.checked(&joined(row, &reading))?,
            group: row.checked(list.spanning(row, group))?,
        }))
    })?;
    Ok(GuestList { guests, left_out })
}

/// The two columns of a split name, in the order that they are written. Beside "Surname" or 名字
/// alone, "Name" or 名前 is the other half.
fn split_name(header: &Header) -> Option<Vec<usize>> {
    let [front, whole, back] = [Field::Front, Field::Name, Field::Back].map(|f| header.columns(f));
    match (&front[..], &whole[..], &back[..]) {
        (&[front], [], &[back]) | (&[front], &[back], []) | ([], &[front], &[back]) => {
            Some(vec![front, back])
        }
        _ => None,
    }
}

/// Joins with a space, unless one cell turns out to hold the other as a word of a whole name.
fn joined(row: &Row, columns: &[usize]) -> String {
    let parts: Vec<_> = columns.iter().map(|&column| row.cell(column)).collect();
    let holds = |whole: &str, part| whole != part && whole.split(' ').any(|word| word == part);
    match parts[..] {
        [whole, part] | [part, whole] if holds(whole, part) => whole.to_owned(),
        _ => parts.join(" "),
    }
}

/// Not a number, a date or an e-mail address.
fn could_be_name(cell: &str) -> bool {
    let is_address = cell
        .split_once('@')
        .is_some_and(|(_, host)| host.contains('.'));
    cell.contains(char::is_alphabetic) && !is_address
}
