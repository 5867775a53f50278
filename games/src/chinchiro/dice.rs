//! Three dice in a bowl, and the hands that they make.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fair::{Procedure, Stream};

/// What came to rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Throw {
    /// Each from 1 to 6.
    pub dice: [u8; 3],
    /// A die left the bowl.
    pub shonben: bool,
}

impl Throw {
    /// The 216 ways in which the dice can land in the bowl.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..216_u8).map(|way| Self {
            dice: [way / 36, way / 6, way].map(|die| die % 6 + 1),
            shonben: false,
        })
    }
}

/// The procedure behind every throw. Frozen: see docs/fairness/chinchiro.md.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub shonben_percent: u8,
}

impl Procedure for Cast {
    const NAME: &'static str = "chinchiro.throw/1";
    type Outcome = Throw;

    fn run(&self, stream: &mut Stream) -> Throw {
        Throw {
            dice: std::array::from_fn(|_| stream.below(6) as u8 + 1),
            shonben: stream.below(100) < self.shonben_percent.into(),
        }
    }
}

/// From low to high. Only `classic` tells gozoro from the other arashi.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Hand {
    Hifumi,
    Menashi,
    Point1,
    Point2,
    Point3,
    Point4,
    Point5,
    Point6,
    Shigoro,
    Arashi,
    Gozoro,
    Pinzoro,
}

impl Hand {
    pub(super) fn of(throw: Throw) -> Self {
        let mut dice = throw.dice;
        dice.sort_unstable();
        match dice {
            _ if throw.shonben => Self::Menashi,
            [1, 2, 3] => Self::Hifumi,
            [4, 5, 6] => Self::Shigoro,
            [1, 1, 1] => Self::Pinzoro,
            [5, 5, 5] => Self::Gozoro,
            [low, _, high] if low == high => Self::Arashi,
            [low, middle, high] if low == middle => Self::point(high),
            [low, middle, high] if middle == high => Self::point(low),
            _ => Self::Menashi,
        }
    }

    fn point(odd_die: u8) -> Self {
        match odd_die {
            1 => Self::Point1,
            2 => Self::Point2,
            3 => Self::Point3,
            4 => Self::Point4,
            5 => Self::Point5,
            _ => Self::Point6,
        }
    }
}
