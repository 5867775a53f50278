//! Tokens, which their holders keep, and their hashes, which is all that the server keeps.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::RoomRefused;

const DIGITS: RangeInclusive<usize> = 32..=128;

/// Has no `Debug`, so that it cannot stray into a log.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Token(String);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(random_bytes::<16>()))
    }

    /// A token of the client's making.
    pub fn chosen(text: &str) -> Result<Self, RoomRefused> {
        if DIGITS.contains(&text.len()) && text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Ok(Self(text.to_owned()));
        }
        let (min, max) = DIGITS.into_inner();
        Err(RoomRefused::WeakToken { min, max })
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(Sha256::digest(token).into())
    }
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has randomness");
    bytes
}
