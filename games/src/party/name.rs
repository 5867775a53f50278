//! Short text that people typed: kept as typed, and folded only for searching.

use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::PartyRefused;

pub const MAX_NAME_CHARS: usize = 80;

/// A name, reading, group or title: one tidy line that is not empty.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Name(String);

impl Name {
    pub fn new(typed: &str) -> Result<Self, PartyRefused> {
        Self::optional(Some(typed))?.ok_or(PartyRefused::NameEmpty)
    }

    /// Like [`Name::new`], for a field that may be left blank.
    pub fn optional(typed: Option<&str>) -> Result<Option<Self>, PartyRefused> {
        let name = tidy(typed.unwrap_or_default());
        let start = || name.chars().take(20).collect();
        if name.chars().count() > MAX_NAME_CHARS {
            let (start, max) = (start(), MAX_NAME_CHARS);
            return Err(PartyRefused::NameTooLong { start, max });
        }
        if name.contains(char::is_control) {
            return Err(PartyRefused::NameUnprintable { start: start() });
        }
        Ok((!name.is_empty()).then_some(Self(name)))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Trims, and turns each run of white space into one space. It does not normalise, since that
/// would rewrite kanji used in family names.
///
/// ```
/// assert_eq!(enkai_games::party::tidy(" 山﨑　\t花子 "), "山﨑 花子");
/// ```
pub fn tidy(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Drops the differences that a search should ignore: width, case, spaces and the kind of kana.
///
/// ```
/// use enkai_games::party::fold;
/// assert_eq!(fold("ｻﾄｳ　Ｋen"), fold("さとうken"));
/// ```
pub fn fold(text: &str) -> String {
    const KATAKANA_ABOVE_HIRAGANA: u32 = 'ア' as u32 - 'あ' as u32;
    let hiragana = |letter| match letter {
        'ァ'..='ヶ' => char::from_u32(letter as u32 - KATAKANA_ABOVE_HIRAGANA).unwrap_or(letter),
        _ => letter,
    };
    text.nfkc()
        .filter(|letter| !letter.is_whitespace())
        .flat_map(char::to_lowercase)
        .map(hiragana)
        .collect()
}
