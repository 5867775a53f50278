//! The code that names a room, made to be read off a screen and typed.

use std::fmt;
use std::str::FromStr;

use enkai_games::party::fold;
use schemars::JsonSchema;
use serde::Serialize;

use super::RoomRefused;
use super::token::random_bytes;

/// Without the look-alikes 0, O, 1 and I. Its 32 letters divide a byte evenly.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const LENGTH: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, JsonSchema)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random() -> Self {
        let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(random_bytes::<LENGTH>().map(letter).iter().collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The address in the QR code. The query makes LINE hand it to the phone's own browser.
    pub fn join_address(&self, base: &str) -> String {
        format!("{base}/j/{self}?openExternalBrowser=1")
    }
}

impl FromStr for RoomCode {
    type Err = RoomRefused;

    fn from_str(typed: &str) -> Result<Self, RoomRefused> {
        let code = fold(typed).to_uppercase();
        let fits = code.len() == LENGTH && code.bytes().all(|letter| ALPHABET.contains(&letter));
        fits.then_some(Self(code)).ok_or(RoomRefused::UnknownRoom)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
