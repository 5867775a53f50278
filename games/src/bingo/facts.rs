//! The parts that views and pages are made of: a card, a winner, a call, a prize, an award.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::card::{Card, CardNumber, Holder, marks};
use super::grid::{Ball, Line};
use super::pattern::score;
use super::podium::Win;
use super::prizes::{Award, AwardedBy, Withdrawal};
use super::state::{Bingo, Call};
use crate::party::{Guest, GuestId, Party, Prize, PrizeId};

/// A card and whose it is.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Who {
    pub card: CardNumber,
    /// Null for a guest without one, for a simulated player, and for the host playing alone.
    pub name: Option<String>,
    /// How the name is said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reading: Option<String>,
    /// A simulated player's number, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub simulated: Option<u16>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Winner {
    #[serde(flatten)]
    pub who: Who,
    /// The draw that completed the card, from 1.
    pub draw: u16,
    pub rank: u32,
}

/// How a card won.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Won {
    pub draw: u16,
    /// The lines that the ball completed. Empty for a pattern that is not made of lines.
    pub lines: Vec<Line>,
    /// The winning cells, counted row by row from 0.
    pub cells: Vec<u8>,
    /// 1, or 2, 4 and 8 for a double, triple and quadruple.
    pub score: u8,
}

/// A win in full.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Triumph {
    #[serde(flatten)]
    pub who: Who,
    #[serde(flatten)]
    pub won: Won,
    /// From 0.
    pub stage: usize,
    pub rank: u32,
}

/// A card as its holder sees it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Face {
    pub number: CardNumber,
    /// Row by row, with 0 for the free cell. Empty for a shop-bought card.
    pub cells: Vec<Ball>,
    /// Null until the card wins the present stage.
    pub rank: Option<u32>,
    pub won: Option<Won>,
    /// On reach, the balls of which any one would win.
    pub waits_for: Vec<Ball>,
    pub void: bool,
}

/// A card as the table shows it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Row {
    #[serde(flatten)]
    pub face: Face,
    #[serde(flatten)]
    pub who: Who,
    pub guest: Option<GuestId>,
    pub group: Option<String>,
    /// How many cells of each line are marked, in the order of the lines.
    pub hits: Vec<u8>,
    /// The fewest balls that it needs to win.
    pub missing: u8,
    /// It was dealt on paper.
    pub paper: bool,
    /// It is from the round before.
    pub kept: bool,
    /// It was dealt after the first ball.
    pub late: bool,
    pub absent: bool,
    /// The name of the prize that it won in this stage.
    pub prize: Option<String>,
}

/// A line of the log: a ball brought a card that had not won to a new reach, or to bingo.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct LogLine {
    #[serde(flatten)]
    pub who: Who,
    pub stage: usize,
    pub draw: u16,
    pub ball: Option<Ball>,
    /// What the bingo scores, or null for a reach.
    pub score: Option<u8>,
    /// The lines that the ball completed. Empty for a pattern that is not made of lines.
    pub bingo: Vec<Line>,
    /// The lines that it left one cell short.
    pub reach: Vec<Line>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    pub id: PrizeId,
    pub name: String,
    pub photo: Option<String>,
    pub quantity: u16,
    pub left: u16,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Awarded {
    /// From 1, in the order given.
    pub award: u32,
    #[serde(flatten)]
    pub who: Who,
    pub prize: PrizeId,
    pub prize_name: String,
    pub photo: Option<String>,
    pub by: AwardedBy,
    pub stage: usize,
    /// Null when the card has no bingo, as after the late lot or a corrected ball.
    pub rank: Option<u32>,
    /// Null while the award stands.
    pub withdrawn: Option<Withdrawal>,
}

/// Puts names to what a round knows by number.
#[derive(Clone, Copy)]
pub struct Teller<'a> {
    pub round: &'a Bingo,
    pub party: &'a Party,
    /// Longer names are cut to this many characters and an ellipsis.
    pub clip: usize,
}

impl<'a> Teller<'a> {
    pub fn new(round: &'a Bingo, party: &'a Party) -> Self {
        let clip = usize::MAX;
        Self { round, party, clip }
    }

    fn text(self, text: &str) -> String {
        match text.char_indices().nth(self.clip) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.to_owned(),
        }
    }

    pub fn guest(self, card: &Card) -> Option<&'a Guest> {
        self.party.guest(card.holder.guest()?)
    }

    pub fn who(self, number: CardNumber) -> Who {
        let card = self.round.cards.get(number);
        let guest = card.and_then(|card| self.guest(card));
        let name = guest.map_or(card.map(|card| &card.label), |guest| Some(&guest.name));
        let reading = guest.and_then(|guest| guest.reading.as_deref());
        Who {
            card: number,
            name: name.and_then(Option::as_deref).map(|name| self.text(name)),
            reading: reading.map(|reading| self.text(reading)),
            simulated: card.and_then(|card| match card.holder {
                Holder::Simulated { player } => Some(player),
                _ => None,
            }),
        }
    }

    /// For a list that is shown and not read out.
    pub fn briefly(self, card: CardNumber) -> Who {
        Who {
            reading: None,
            ..self.who(card)
        }
    }

    pub fn winner(self, win: Win) -> Winner {
        Winner {
            who: self.briefly(win.card),
            draw: win.draw,
            rank: self.round.podium().rank(win),
        }
    }

    pub fn triumph(self, win: Win, stage: usize) -> Triumph {
        Triumph {
            who: self.who(win.card),
            won: self.round.won(win, stage),
            stage,
            rank: self.round.stages[stage].podium.rank(win),
        }
    }

    pub fn face(self, card: &Card) -> Face {
        let (goal, podium) = (self.round.goal(), self.round.podium());
        let win = podium.win(card.number);
        let awaited = card.reach_since.map(|_| goal.awaited(card.marks));
        let mut waits_for: Vec<_> = card.balls(awaited.unwrap_or_default()).collect();
        waits_for.sort_unstable();
        Face {
            number: card.number,
            cells: card.cells.clone(),
            rank: win.map(|win| podium.rank(win)),
            won: win.map(|win| self.round.won(win, self.round.stage)),
            waits_for,
            void: card.void,
        }
    }

    pub fn row(self, card: &Card) -> Row {
        let Bingo { prizes, stage, .. } = self.round;
        let group = self.guest(card).and_then(|guest| guest.group.as_deref());
        let award = prizes.won_by(card, *stage);
        Row {
            face: self.face(card),
            who: self.who(card.number),
            guest: card.holder.guest(),
            group: group.map(|group| self.text(group)),
            hits: self.round.goal().hits(card.marks),
            missing: self.round.goal().missing(card.marks),
            paper: card.paper,
            kept: card.kept,
            late: card.dealt_at > 0,
            absent: prizes.absent.contains(&card.holder),
            prize: award.map(|award| self.text(&award.prize.name)),
        }
    }

    pub fn log_line(self, call: &Call) -> LogLine {
        let goal = &self.round.stages[call.stage].goal;
        let bingo = goal.lines(call.marks, call.cell, 0);
        LogLine {
            who: self.who(call.card),
            stage: call.stage,
            draw: call.draw,
            ball: self.round.ball_at(call.draw),
            score: goal.is_met(call.marks).then(|| score(&bingo)),
            reach: goal.lines(call.marks, call.cell, 1),
            bingo,
        }
    }

    pub fn offer(self, (prize, left): (&Prize, u16)) -> Offer {
        Offer {
            id: prize.id,
            name: self.text(&prize.name),
            photo: prize.photo.clone(),
            quantity: prize.quantity,
            left,
        }
    }

    pub fn awarded(self, award: &Award) -> Awarded {
        let podium = &self.round.stages[award.stage].podium;
        Awarded {
            award: award.number,
            who: self.who(award.card),
            prize: award.prize.id,
            prize_name: self.text(&award.prize.name),
            photo: award.prize.photo.clone(),
            by: award.by,
            stage: award.stage,
            rank: podium.win(award.card).map(|win| podium.rank(win)),
            withdrawn: award.withdrawn,
        }
    }
}

impl Bingo {
    pub(super) fn won(&self, win: Win, stage: usize) -> Won {
        let goal = &self.stages[stage].goal;
        let card = self.cards.get(win.card);
        let was_out = |ball| self.drawn_at(ball).is_some_and(|at| at <= win.draw);
        let marks = card.map(|card| marks(&card.cells, was_out));
        let marks = marks.unwrap_or_default();
        let last = card.and_then(|card| card.cell(self.ball_at(win.draw)?));
        let lines = last.map_or(Vec::new(), |cell| goal.lines(marks, cell, 0));
        Won {
            draw: win.draw,
            cells: goal.completed(marks).iter().collect(),
            score: score(&lines),
            lines,
        }
    }
}
