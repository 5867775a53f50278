//! The party's one record of who got what. See docs/prizes.md.
//!
//! A game says who is due in a [`Contest`]. [`Giving`] turns a [`Command`] into entries, and the
//! [`Ledger`] is their fold.

mod award;
mod awarding;
mod command;
mod contest;
mod due;
mod entry;
mod giving;
mod lots;
mod luck;
mod refusal;
mod report;
#[cfg(test)]
pub(crate) mod tests;
mod view;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use award::{Award, AwardedBy, Holder, Source, Withdrawal};
pub use command::Command;
pub use contest::{Claim, Contest, Entrant};
pub use due::{Due, Shelf};
pub use entry::{Entry, Parting, TieBreak};
pub use giving::Giving;
pub use luck::{Lots, Secrets};
pub use refusal::LedgerRefused;
pub use report::sheet;
pub use view::{AwardView, LedgerView};

use crate::party::{self, Prize, PrizeId};
use luck::Lot;

/// In a game's record it is just the awards that stand.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<party::Award>", into = "Vec<party::Award>")]
pub struct Ledger {
    awards: Vec<Award>,
    /// How many of each prize stand given.
    given: HashMap<PrizeId, usize>,
    /// The places in `awards` of those that stand.
    by_holder: HashMap<Holder, Vec<usize>>,
    absent: BTreeSet<Holder>,
    pub(crate) settings: Settings,
    lots: Vec<Arc<Lot>>,
    /// Those that the host has dropped from the list, which awards may still name.
    retired: HashMap<PrizeId, Prize>,
    latest: LatestGame,
}

/// What lapses when the next game opens.
#[derive(Debug, Clone, Default, PartialEq)]
struct LatestGame {
    number: u32,
    tie_breaks: Vec<TieBreak>,
    /// The items that were taken back from a stage that was over, each with that stage.
    owed: Vec<(usize, PrizeId)>,
    /// The places in `awards` of those that were last given together.
    batch: std::ops::Range<usize>,
    /// Nothing has been given since the last of the `tie_breaks`.
    is_just_parted: bool,
    /// How many ties were parted, and winners served.
    steps: u32,
    /// The host has changed the settings since it opened.
    has_new_settings: bool,
    /// It closed in format 1, which kept too little to say who has been served.
    is_settled: bool,
}

/// How the host gives prizes, in a game that has no options of its own for it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "GivingSettings")]
pub struct Settings {
    pub by: PrizesBy,
    /// A tie that stands in the way of a prize is settled by lot at once.
    pub ties_by_lot: bool,
    /// Whether somebody who has a prize may win another.
    pub repeat_winners: bool,
}

/// How a winner's prize is picked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PrizesBy {
    /// The first on the list that is left.
    #[default]
    Rank,
    Choice,
    Roulette,
}

impl Ledger {
    /// Every award in order, those taken back too.
    pub fn awards(&self) -> &[Award] {
        &self.awards
    }

    pub fn standing(&self, award: u32) -> Result<&Award, LedgerRefused> {
        let index = (award as usize).checked_sub(1);
        let found = index.and_then(|index| self.awards.get(index));
        (found.filter(|award| award.stands())).ok_or(LedgerRefused::UnknownAward { award })
    }

    /// Their awards that stand, oldest first.
    pub fn held_by(&self, holder: Holder) -> impl DoubleEndedIterator<Item = &Award> {
        let places = self.by_holder.get(&holder).into_iter().flatten();
        places.map(|&index| &self.awards[index])
    }

    pub fn given(&self, prize: PrizeId) -> usize {
        self.given.get(&prize).copied().unwrap_or_default()
    }

    pub fn is_absent(&self, holder: Holder) -> bool {
        self.absent.contains(&holder)
    }

    pub fn absent(&self) -> impl Iterator<Item = Holder> {
        self.absent.iter().copied()
    }

    /// It adds to the game's turn, so that two presses for one winner do not serve two.
    pub fn steps(&self) -> u32 {
        self.latest.steps
    }

    /// Whether `award` is of the latest game itself.
    pub fn is_of_latest_game(&self, award: &Award) -> bool {
        award.source.game == self.latest.number && !award.source.finale
    }

    /// Where an award from this stage of the latest game comes from.
    pub fn source(&self, stage: usize) -> Source {
        Source {
            game: self.latest.number,
            stage,
            finale: false,
        }
    }

    pub(crate) fn begin_game(&mut self) {
        self.latest = LatestGame {
            number: self.latest.number + 1,
            ..LatestGame::default()
        };
        self.by_holder.retain(|holder, _| holder.outlasts_game());
        self.absent.retain(|holder| holder.outlasts_game());
        self.retired.retain(|id, _| self.given.contains_key(id));
    }

    /// Remembers the prizes of `before` that `after` lacks.
    pub(crate) fn retire(&mut self, before: &[Prize], after: &[Prize]) {
        let is_dropped = |prize: &&Prize| after.iter().all(|other| other.id != prize.id);
        let dropped = before.iter().filter(is_dropped);
        (self.retired).extend(dropped.map(|prize| (prize.id, prize.clone())));
    }

    /// The prize of this id, as `listed` has it or as it was when it left the list.
    pub fn prize<'a>(
        &'a self,
        id: PrizeId,
        listed: impl IntoIterator<Item = &'a Prize>,
    ) -> Option<&'a Prize> {
        let found = listed.into_iter().find(|prize| prize.id == id);
        found.or_else(|| self.retired.get(&id))
    }
}
