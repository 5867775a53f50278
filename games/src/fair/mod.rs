//! Randomness that anyone can recompute once a game's secret is out. See docs/fairness.md.

mod stream;

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use stream::{Pool, Stream};

/// The 32 bytes from which all of one game's luck derives.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl Secret {
    /// The SHA-256 of the secret in hex, published when the game opens.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The secret of game `index` of a simulation, which must repeat with its `seed`.
    pub fn seeded(seed: u64, index: u64) -> Self {
        let digest = Sha256::new()
            .chain_update(seed.to_be_bytes())
            .chain_update(index.to_be_bytes());
        Self(digest.finalize().into())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

/// A frozen way to turn a stream into an outcome. The implementing type is its input.
///
/// A change of behaviour is a new type with a new name. A record from a stranger supplies the
/// input too, so `run` must neither panic nor run long on anything that deserializes.
pub trait Procedure {
    /// Such as `bingo.ball/1`.
    const NAME: &'static str;
    type Outcome: PartialEq;

    fn run(&self, stream: &mut Stream) -> Self::Outcome;
}

/// One run of a procedure, as an event stores it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chance<P: Procedure> {
    procedure: Cow<'static, str>,
    pub input: P,
    pub outcome: P::Outcome,
}

/// A [`Chance`] of any procedure.
pub trait Random {
    fn procedure(&self) -> &'static str;
    /// Whether the next run of its procedure in `fair` gives this very outcome.
    fn holds(&self, fair: &mut Fair) -> bool;
}

impl<P: Procedure> Random for Chance<P> {
    fn procedure(&self) -> &'static str {
        P::NAME
    }

    fn holds(&self, fair: &mut Fair) -> bool {
        self.procedure == P::NAME && self.input.run(&mut fair.stream(P::NAME)) == self.outcome
    }
}

/// A game's source of luck.
///
/// Each procedure counts its own runs, so dealing one more card cannot steer the next ball.
#[derive(Debug, Clone)]
pub struct Fair {
    secret: Secret,
    runs: Vec<(&'static str, u64)>,
}

impl Fair {
    pub fn new(secret: Secret) -> Self {
        let runs = Vec::new();
        Self { secret, runs }
    }

    /// Runs a procedure. Every result must go into an event of its own, in the order drawn.
    pub fn draw<P: Procedure>(&mut self, input: P) -> Chance<P> {
        Chance {
            procedure: Cow::Borrowed(P::NAME),
            outcome: input.run(&mut self.stream(P::NAME)),
            input,
        }
    }

    /// How many random events there have been.
    pub fn draws(&self) -> u64 {
        self.runs.iter().map(|(_, runs)| runs).sum()
    }

    /// Counts one more run of `procedure`, and gives the number of earlier ones.
    pub(crate) fn count(&mut self, procedure: &'static str) -> u64 {
        if let Some((_, runs)) = self.runs.iter_mut().find(|(name, _)| *name == procedure) {
            *runs += 1;
            return *runs - 1;
        }
        self.runs.push((procedure, 1));
        0
    }

    fn stream(&mut self, procedure: &'static str) -> Stream {
        let run = self.count(procedure);
        Stream::new(&self.secret, procedure, run)
    }
}
