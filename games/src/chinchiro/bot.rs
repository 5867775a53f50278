//! Computer players. No bet is wiser than another, so they differ in temper alone.

use fastrand::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Command, Due};

/// A steady bot bets at most the usual amount, and a bold one at least half of what it may.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    #[default]
    Steady,
    Bold,
}

impl Bot {
    pub(super) fn answer(self, due: Due, rng: &mut Rng) -> Command {
        match due {
            Due::Bank => Command::TakeBank,
            Due::Throw => Command::Throw { bet: None },
            Due::Bet { min, max, usual } => {
                let wish = match self {
                    Self::Steady => rng.u64(min..=usual),
                    Self::Bold => rng.u64(min.midpoint(max)..=max),
                };
                let amount = (wish / min * min).into();
                Command::Bet { amount }
            }
        }
    }
}
