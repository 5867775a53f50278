//! The stream of numbers behind one run of a procedure. Frozen: old records depend on it.

use std::ops::Deref;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::Secret;

const WORDS_PER_BLOCK: usize = 8;

/// Block `i` is HMAC-SHA-256 of the text `procedure:run:i` under the secret, read as eight
/// big-endian words.
pub struct Stream {
    labelled: Hmac<Sha256>,
    block: [u8; 32],
    words_taken: usize,
}

impl Stream {
    pub(super) fn new(secret: &Secret, procedure: &str, run: u64) -> Self {
        let keyed = Hmac::new_from_slice(&secret.0).expect("HMAC takes a key of any length");
        Self {
            labelled: Mac::chain_update(keyed, format!("{procedure}:{run}:")),
            block: [0; 32],
            words_taken: 0,
        }
    }

    fn word(&mut self) -> u32 {
        let (block, word) = (
            self.words_taken / WORDS_PER_BLOCK,
            self.words_taken % WORDS_PER_BLOCK,
        );
        if word == 0 {
            let mac = self.labelled.clone().chain_update(block.to_string());
            self.block = mac.finalize().into_bytes().into();
        }
        self.words_taken += 1;
        u32::from_be_bytes(self.block.as_chunks().0[word])
    }

    /// A uniform number below `bound`, which is from 1 to 2³².
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.word());
            if word < unbiased {
                return (word % bound) as usize;
            }
        }
    }

    pub fn pick<T: Clone>(&mut self, pool: &Pool<T>) -> T {
        pool[self.below(pool.len())].clone()
    }

    /// Fisher-Yates, from the last place down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Things to pick one from: a list that is never empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct Pool<T>(Vec<T>);

impl<T> Pool<T> {
    pub fn new(items: Vec<T>) -> Option<Self> {
        (!items.is_empty()).then_some(Self(items))
    }
}

impl<T> TryFrom<Vec<T>> for Pool<T> {
    type Error = &'static str;

    fn try_from(items: Vec<T>) -> Result<Self, Self::Error> {
        Self::new(items).ok_or("there is nothing to draw from")
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

/// The vectors were computed from docs/fairness.md with Python's `hmac`.
#[cfg(test)]
mod tests {
    use super::*;

    fn secret() -> Secret {
        Secret(std::array::from_fn(|index| index as u8))
    }

    #[test]
    fn commitment_is_the_sha256_of_the_bytes() {
        assert_eq!(
            secret().commitment(),
            "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
        );
    }

    #[test]
    fn words_run_on_into_the_next_block() {
        let mut stream = Stream::new(&secret(), "example/1", 0);
        let words: [u32; 9] = std::array::from_fn(|_| stream.word());
        assert_eq!(
            words,
            [
                0xc96430ea, 0x98c63ff0, 0x52b43e41, 0x5f690417, 0xe87362a4, 0x93699e0c, 0x09f40c08,
                0xf07ed697, 0x074e362a
            ]
        );
    }

    #[test]
    fn words_that_would_bias_a_range_are_passed_over() {
        let mut stream = Stream::new(&secret(), "example/1", 0);
        let numbers: [usize; 6] = std::array::from_fn(|_| stream.below(3_000_000_000));
        assert_eq!(
            numbers,
            [
                2563129328, 1387544129, 1600717847, 2473172492, 166988808, 122566186
            ]
        );
    }

    #[test]
    fn shuffle_swaps_from_the_last_place_down() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Stream::new(&secret(), "example/1", 1).shuffle(&mut items);
        assert_eq!(items, [5, 2, 6, 3, 4, 8, 7, 1, 0, 9]);
    }

    #[test]
    fn an_empty_pool_cannot_be_read() {
        assert!(serde_json::from_str::<Pool<u8>>("[]").is_err());
    }
}
