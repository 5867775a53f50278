//! Play money, and amounts of it as people type them.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TableRefused;
use crate::party::fold;

pub type Chips = u64;

/// A number of chips as a client sends it: a number, or text such as `１，０００`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "an amount of chips, as a number or as text")]
pub enum Amount {
    Whole(Chips),
    /// `1000.0` is whole too. The rest are read so that their refusal can give the allowed range.
    Other(f64),
    Text(String),
    Empty,
}

impl Amount {
    /// The amount, if it is a whole number in `allowed`.
    ///
    /// ```
    /// use enkai_games::table::Amount;
    /// let typed = |text: &str| Amount::Text(text.into()).within(1..=5000).ok();
    /// assert_eq!(typed(" １，０００ "), Some(1000));
    /// assert_eq!(typed("1,5"), None);
    /// assert_eq!(typed("1.5"), None);
    /// ```
    pub fn within(&self, allowed: RangeInclusive<Chips>) -> Result<Chips, TableRefused> {
        let chips = match self {
            Self::Whole(chips) => Some(*chips),
            Self::Text(text) => read(&fold(text)),
            Self::Other(number) => read(&number.to_string()),
            Self::Empty => None,
        };
        let (min, max) = (*allowed.start(), *allowed.end());
        chips
            .filter(|chips| allowed.contains(chips))
            .ok_or(TableRefused::AmountOutOfRange { min, max })
    }
}

impl From<Chips> for Amount {
    fn from(chips: Chips) -> Self {
        Self::Whole(chips)
    }
}

/// A comma separates thousands only, so that `1,5` is not taken for 15.
fn read(text: &str) -> Option<Chips> {
    let in_thousands = text.split(',').skip(1).all(|group| group.len() == 3);
    in_thousands.then(|| text.replace(',', "").parse().ok())?
}
