//! How a party's pages look.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::EveningRefused;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    theme: Theme,
    /// The id of a photo in the room.
    logo: Option<String>,
    /// The id of a photo in the room, which lies behind every page.
    background: Option<String>,
    /// A colour such as `#c8322b`.
    accent: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Theme {
    #[default]
    Lanterns,
    Wedding,
    Company,
    Children,
}

impl Look {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn checked(self, photos: &HashSet<String>) -> Result<Self, EveningRefused> {
        let mut own = self.logo.iter().chain(&self.background);
        if !own.all(|photo| photos.contains(photo)) {
            return Err(EveningRefused::UnknownPhoto);
        }
        if !self.accent.as_deref().is_none_or(is_colour) {
            return Err(EveningRefused::BadColour);
        }
        Ok(self)
    }
}

fn is_colour(text: &str) -> bool {
    let digits = text.strip_prefix('#');
    digits.is_some_and(|digits| hex::decode_to_slice(digits, &mut [0; 3]).is_ok())
}
