//! Which guests must hear of an event. In a crowd, that is as few as can be.

use std::iter::empty;

use schemars::JsonSchema;
use serde::Serialize;

use super::card::{CardNumber, Holder};
use super::happenings::{Happened, Roll};
use super::{Ball, Bingo, Event};
use crate::game::{Audience, News};

/// What every socket is sent beside its views.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Frame {
    /// One for each draw.
    Ball {
        ball: Ball,
        draw: u16,
        reach_count: usize,
        winner_count: usize,
        #[serde(flatten)]
        roll: Roll,
    },
    /// What has changed for all between two balls.
    Update {
        reach_count: usize,
        winner_count: usize,
        happened: Option<Happened>,
        #[serde(skip_serializing_if = "Option::is_none")]
        clue: Option<String>,
    },
}

impl Bingo {
    pub(super) fn tell(&self, event: &Event) -> News<Frame> {
        let audience = match *event {
            Event::Drawn {
                ref chance,
                automatic,
                ..
            } => return self.ball_news(chance.outcome, automatic),
            Event::Revealed {
                ball, automatic, ..
            } => return self.ball_news(ball, automatic),
            Event::Asked { .. } | Event::Repeated | Event::Nudged => {
                return self.update(empty());
            }
            Event::Called { ball, .. } => return self.ball_news(ball, false),
            Event::Dealt { card, ref more, .. }
                if [card].iter().chain(more).any(|&it| self.is_on_reach(it)) =>
            {
                return self.update([card].into_iter());
            }
            Event::Voided { card } | Event::ShopBingo { card, .. } => {
                return self.update(self.honoured().chain([card]));
            }
            Event::Heard { .. }
            | Event::TieDrawn { .. }
            | Event::TieOrdered { .. }
            | Event::Awarded { .. }
            | Event::RouletteSpun { .. }
            | Event::LateLotNoted { .. }
            | Event::LateLotDrawn { .. } => return self.update(self.honoured()),
            Event::Dealt { holder, .. }
            | Event::Kept { holder, .. }
            | Event::TooLate { holder, .. }
            | Event::LeftOut { holder } => guests([holder]),
            Event::Misdealt { .. }
            | Event::NamesakesFound { .. }
            | Event::AutoSet { .. }
            | Event::Shown { .. } => Audience::NOBODY,
            Event::Corrected { .. } | Event::StageBegan { .. } => Audience::Everyone,
            Event::PrizesListed { .. }
            | Event::PrizesBySet { .. }
            | Event::WinnersRemembered { .. }
            | Event::AwardWithdrawn { .. }
            | Event::AbsenceSet { .. } => self.holders(self.honoured()),
        };
        News::to(audience)
    }

    fn ball_news(&self, ball: Ball, automatic: bool) -> News<Frame> {
        let (reach_count, winner_count) = self.counts_as_heard();
        let frame = Frame::Ball {
            ball,
            draw: self.draws(),
            reach_count,
            winner_count,
            roll: self.roll(automatic),
        };
        // Every ball is on every strip, so a phone finds a ticket's reach by itself.
        let tells_reach = !self.grid.is_ticket() && !self.options.wait_for_shout;
        let called = (self.latest_calls().take_while(|_| tells_reach))
            .filter(|call| self.goal().awaits_anew(call.marks, call.cell));
        let cards = (called.map(|call| call.card)).chain(self.recent.winners.iter().copied());
        News::to(self.holders(cards)).with(frame)
    }

    fn update(&self, cards: impl Iterator<Item = CardNumber>) -> News<Frame> {
        let (reach_count, winner_count) = self.counts_as_heard();
        News::to(self.holders(cards)).with(Frame::Update {
            reach_count,
            winner_count,
            happened: self.recent.latest,
            clue: self.clue().map(str::to_owned),
        })
    }

    fn is_on_reach(&self, card: CardNumber) -> bool {
        let card = self.cards.get(card);
        card.is_some_and(|card| card.reach_since.is_some())
    }

    /// The cards whose rank, prize or turn to choose may change between two balls.
    fn honoured(&self) -> impl Iterator<Item = CardNumber> {
        let winners = self.podium().wins().iter().map(|win| win.card);
        let awards = self.prizes.ledger.awards().iter();
        winners.chain(awards.filter_map(|award| award.card.map(CardNumber)))
    }

    fn holders(&self, cards: impl Iterator<Item = CardNumber>) -> Audience {
        guests(cards.filter_map(|card| Some(self.cards.get(card)?.holder)))
    }
}

fn guests(holders: impl IntoIterator<Item = Holder>) -> Audience {
    Audience::Guests(holders.into_iter().filter_map(Holder::guest).collect())
}
