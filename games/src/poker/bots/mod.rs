//! The computer's players. Each gets its seat's view, and nothing else.

mod range;
mod strong;

use fastrand::Rng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::Card;
use super::duel::DuelView;
use super::hand::Hand;
use super::odds::advise;
use super::options::Pays;
use super::protocol::Command;
use super::ring::{Choice, RingView, Stage};
use super::strength::Category;
use strong::Strong;

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    JsonSchema,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bot {
    /// Raises with two pair or better, and calls with a pair.
    Classic,
    /// Always calls.
    Caller,
    /// Always makes the smallest raise.
    Raiser,
    /// Counts its draws, reads its rivals, prices its calls and bluffs.
    #[default]
    Strong,
}

impl Bot {
    pub(super) fn play_duel(self, duel: &DuelView) -> Option<Command> {
        let Some(bout) = duel.bout.as_ref().filter(|bout| bout.showdown.is_none()) else {
            return Some(Command::Bet { amount: 1.into() });
        };
        let discard = self.duel_discard(&bout.hand.as_ref()?.cards, &duel.pays);
        Some(Command::Draw { discard })
    }

    pub(super) fn duel_discard(self, hand: &Hand, pays: &Pays) -> Vec<Card> {
        match self {
            Self::Strong => hand.without(&advise(hand, pays)[0].keep),
            _ => hand.without(&classic_hold(hand)),
        }
    }

    pub(super) fn play_table(self, ring: &RingView, rng: &mut Rng) -> Option<Command> {
        let deal = ring.deal.as_ref()?;
        let own = (deal.players.iter()).find(|player| deal.due == Some(player.seat))?;
        let hand = own.hand.as_ref()?.cards;
        let strong = || Strong::new(hand, own, deal, &ring.habits);

        let Some(choice) = deal.choice else {
            let keep = match self {
                Self::Strong => strong().hold(),
                _ => classic_hold(&hand),
            };
            let discard = hand.without(&keep);
            return Some(Command::Draw { discard });
        };
        Some(match (self, hand.strength().category()) {
            (Self::Strong, _) => strong().bet(choice, rng),
            (Self::Caller, _) => choice.stay(),
            (Self::Raiser, _) => choice.smallest_raise(),
            (Self::Classic, Category::HighCard) if deal.stage != Stage::FirstRound => {
                choice.give_way()
            }
            (Self::Classic, Category::HighCard | Category::Pair) => choice.stay(),
            (Self::Classic, _) => choice.smallest_raise(),
        })
    }
}

/// Keeps a straight or better whole, or else paired cards, or else four of a suit.
fn classic_hold(hand: &Hand) -> Vec<Card> {
    let of_its_suit = |card: Card| {
        hand.iter()
            .filter(|other| other.suit() == card.suit())
            .count()
    };
    match hand.strength().category() {
        Category::HighCard => hand.select(|card| of_its_suit(card) == 4),
        Category::Pair | Category::TwoPair | Category::ThreeOfAKind => hand.counting(),
        _ => hand.to_vec(),
    }
}

impl Choice {
    fn give_way(self) -> Command {
        match self.call {
            0 => Command::Check,
            _ => Command::Fold,
        }
    }

    fn stay(self) -> Command {
        match self.call {
            0 => Command::Check,
            _ => Command::Call,
        }
    }

    fn smallest_raise(self) -> Command {
        match self.raise {
            Some(span) => Command::Raise {
                to: span.min.into(),
            },
            None => self.stay(),
        }
    }
}
