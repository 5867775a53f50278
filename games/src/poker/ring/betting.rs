//! A round of betting: who is next, and what they may do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::deal::{Deal, Player, Stage};
use crate::poker::protocol::{Command, PokerRefused};
use crate::refusal::Refusal;
use crate::table::{Chips, Seat};

/// In `limit`: a bet and three raises.
const MAX_FULL_BETS: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Fold,
    Check,
    Call,
    Bet,
    Raise,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Move {
    pub seat: Seat,
    pub action: Action,
    /// All that the player then has bet in this round.
    pub to: Chips,
    pub all_in: bool,
}

impl Move {
    pub(super) fn new(player: &Player, action: Action, to: Chips) -> Self {
        Self {
            seat: player.seat,
            action,
            to,
            all_in: to == player.all_in(),
        }
    }

    pub(super) fn is_aggressive(&self) -> bool {
        matches!(self.action, Action::Bet | Action::Raise)
    }
}

/// What the player who is due may do, besides folding.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Choice {
    /// The chips that it takes to stay in. With 0, the player may check.
    pub call: Chips,
    /// What they may bet or raise to, if they may.
    pub raise: Option<Span>,
}

impl Choice {
    pub(super) fn is_only_check(self) -> bool {
        self.call == 0 && self.raise.is_none()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, JsonSchema)]
pub struct Span {
    pub min: Chips,
    pub max: Chips,
}

#[derive(Clone)]
pub struct Round {
    pub is_first: bool,
    pub moves: Vec<Move>,
    /// The place from which the turn goes round.
    next: usize,
    /// The last full bet or raise, which the next must match.
    full_raise: Chips,
    full_bets: u32,
}

impl Round {
    /// The big blind counts as the first bet. Heads-up, the button acts first.
    pub fn first(big_blind: Chips, players: usize) -> Self {
        Self {
            is_first: true,
            next: if players == 2 { 1 } else { 2 },
            full_bets: 1,
            ..Self::second(big_blind)
        }
    }

    pub fn second(smallest_bet: Chips) -> Self {
        Self {
            is_first: false,
            moves: Vec::new(),
            next: 0,
            full_raise: smallest_bet,
            full_bets: 0,
        }
    }

    pub fn last_move(&self, player: &Player) -> Option<&Move> {
        self.moves.iter().rfind(|made| made.seat == player.seat)
    }

    fn has_acted(&self, player: &Player) -> bool {
        self.last_move(player).is_some()
    }
}

impl Deal {
    pub fn highest_bet(&self) -> Chips {
        let bets = self.players.iter().map(|player| player.bet);
        bets.max().unwrap_or_default()
    }

    pub(super) fn next_to_bet(&self) -> Option<&Player> {
        let (earlier, later) = self.players.split_at(self.round.next);
        let mut in_turn = later.iter().chain(earlier);
        in_turn.find(|player| player.can_bet() && self.has_a_say(player))
    }

    /// Whether they owe chips, or have yet to use the turn that they had as the round began.
    fn has_a_say(&self, player: &Player) -> bool {
        let began_round = |rival: &&Player| rival.is_in() || self.round.has_acted(rival);
        let mut rivals = self.rivals(player).filter(began_round);
        player.bet < self.highest_bet()
            || !self.round.has_acted(player) && rivals.any(|rival| rival.all_in() > player.bet)
    }

    fn rivals(&self, player: &Player) -> impl Iterator<Item = &Player> {
        let others = self.players.iter();
        others.filter(move |other| other.seat != player.seat)
    }

    pub fn choice(&self) -> Option<Choice> {
        let player = self.due().filter(|_| self.stage != Stage::Draw)?;
        let highest = self.highest_bet();
        let min = (highest + self.round.full_raise).min(player.all_in());
        let max = if self.is_limit { min } else { player.all_in() };
        Some(Choice {
            call: (highest - player.bet).min(player.stack),
            raise: self.may_raise(player).then_some(Span { min, max }),
        })
    }

    fn may_raise(&self, player: &Player) -> bool {
        let (round, highest) = (&self.round, self.highest_bet());
        let can_outbid = |player: &Player| player.is_in() && player.all_in() > highest;
        let is_capped = self.is_limit && round.full_bets >= MAX_FULL_BETS;
        // Short all-ins reopen the betting only when they add up to a full raise.
        let is_open = !round.has_acted(player) || highest - player.bet >= round.full_raise;
        is_open && !is_capped && can_outbid(player) && self.rivals(player).any(can_outbid)
    }

    pub fn judge(&self, seat: Seat, command: &Command) -> Result<Move, Refusal> {
        let player = self.must_be_due(seat)?;
        let Choice { call, raise } = self.choice().ok_or(PokerRefused::NotBetting)?;
        let (action, to) = match command {
            Command::Fold => (Action::Fold, player.bet),
            Command::Check if call == 0 => (Action::Check, player.bet),
            Command::Check => return Err(PokerRefused::CannotCheck { chips: call }.into()),
            Command::Call if call > 0 => (Action::Call, player.bet + call),
            Command::Call => return Err(PokerRefused::NothingToCall.into()),
            Command::Raise { to } => {
                let Span { min, max } = raise.ok_or(PokerRefused::CannotRaise)?;
                let opens = self.highest_bet() == 0;
                let action = if opens { Action::Bet } else { Action::Raise };
                (action, to.within(min..=max)?)
            }
            _ => return Err(PokerRefused::NotBetting.into()),
        };
        Ok(Move::new(player, action, to))
    }

    pub(super) fn apply_move(&mut self, made: &Move) {
        let raised_by = made.to.saturating_sub(self.highest_bet());
        if raised_by >= self.round.full_raise {
            self.round.full_raise = raised_by;
            self.round.full_bets += 1;
        }
        self.round.moves.push(*made);
        self.round.next = self.place(made.seat) + 1;

        let player = self.player_mut(made.seat);
        player.stack = player.all_in() - made.to;
        player.bet = made.to;
        player.has_folded = made.action == Action::Fold;
    }
}
