//! A quiz as it stands, and how each event changes it. A right answer enters it at its reveal.

use std::collections::{BTreeMap, HashMap};

use schemars::JsonSchema;
use serde::Serialize;

use super::moves::{Answer, Event, Options, Prompt, Reveal};
use crate::party::GuestId;
use crate::standings::rank;

#[derive(Debug, Clone, Default)]
pub struct Quiz {
    pub(super) options: Options,
    pub(super) phase: Phase,
    /// Counts the phases that it has been through.
    pub(super) turn: u32,
    pub(super) paused: bool,
    /// One for each question that has been shown.
    pub(super) rounds: Vec<Round>,
    pub(super) total: usize,
    pub(super) entrants: BTreeMap<GuestId, Entrant>,
    /// The entrants, best first.
    pub(super) ranking: Vec<GuestId>,
    pub(super) in_count: usize,
    /// To the latest question, with those given for fun.
    pub(super) answers: HashMap<GuestId, Answer>,
    /// How many of those who are in have given one.
    pub(super) answered_count: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Gathering,
    /// The question is on show, and the answers are not open yet.
    Reading,
    Answering,
    /// The answers have closed, and the reveal is still to come.
    Closed,
    /// It was revealed, or struck out.
    Revealed,
    Leaders,
    /// The final leaders.
    Results,
    Over,
}

#[derive(Debug, Clone)]
pub struct Round {
    /// The question's id in its list.
    pub id: Option<u32>,
    pub prompt: Prompt,
    pub reveal: Option<Reveal>,
    /// In the order of the guests' ids.
    pub earned: Vec<(GuestId, u32)>,
    pub is_struck: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Entrant {
    pub points: u32,
    pub right_count: u32,
    /// The question that put them out, from 1.
    pub out_in: Option<usize>,
    /// From 1. Equals share one.
    pub rank: u32,
}

impl Phase {
    /// Whether answers may have been given, and are still a secret.
    pub fn awaits_reveal(self) -> bool {
        matches!(self, Self::Answering | Self::Closed)
    }

    pub fn is_mid_question(self) -> bool {
        self == Self::Reading || self.awaits_reveal()
    }

    pub fn shows_leaders(self) -> bool {
        matches!(self, Self::Leaders | Self::Results | Self::Over)
    }
}

impl Entrant {
    pub fn is_in(&self) -> bool {
        self.out_in.is_none()
    }

    /// Lasting counts before points. Only under `survival` is anybody ever out.
    fn merit(&self) -> (usize, u32) {
        (self.out_in.unwrap_or(usize::MAX), self.points)
    }
}

impl Round {
    pub fn earned_by(&self, guest: GuestId) -> u32 {
        let found = self.earned.binary_search_by_key(&guest, |&(it, _)| it);
        found.map_or(0, |index| self.earned[index].1)
    }
}

impl Quiz {
    /// In the order of their ids.
    pub(super) fn those_in(&self) -> impl Iterator<Item = GuestId> {
        let entrants = self.entrants.iter();
        entrants.filter_map(|(&guest, entrant)| entrant.is_in().then_some(guest))
    }

    /// Best first.
    pub(super) fn ranked(&self) -> impl Iterator<Item = (GuestId, Entrant)> {
        let entrant = |guest: &GuestId| Some((*guest, *self.entrants.get(guest)?));
        self.ranking.iter().filter_map(entrant)
    }

    pub(super) fn fold(&mut self, event: &Event) {
        match event {
            Event::Shown { id, prompt, total } => self.show_question(*id, prompt, *total),
            Event::Opened { newcomers } => {
                let fresh = newcomers.iter().map(|&guest| (guest, Entrant::default()));
                self.entrants.extend(fresh);
                self.enter(Phase::Answering);
                self.recount();
            }
            Event::Rehearsed { .. } => {}
            Event::Answered { guest, answer } => {
                self.answers.insert(*guest, *answer);
                let counts = self.entrants.get(guest).is_some_and(Entrant::is_in);
                self.answered_count += usize::from(counts);
            }
            Event::Paused { paused } => self.paused = *paused,
            Event::Extended { seconds } => {
                if let Some(round) = self.rounds.last_mut() {
                    round.prompt.seconds += seconds;
                }
            }
            Event::Closed => self.enter(Phase::Closed),
            Event::Revealed {
                reveal,
                earned,
                out,
            } => self.settle_round(reveal, earned, out),
            Event::Ranked { is_final: false } => self.enter(Phase::Leaders),
            Event::Ranked { is_final: true } => self.enter(Phase::Results),
            Event::Struck { question } => self.strike_round(*question),
            Event::Revived => {
                self.entrants.values_mut().for_each(|it| it.out_in = None);
                self.recount();
            }
            Event::Withdrawn { guests } => {
                guests.iter().for_each(|it| _ = self.entrants.remove(it));
                self.recount();
            }
            Event::Ended => self.enter(Phase::Over),
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.paused) = (phase, false);
        self.turn += 1;
    }

    fn show_question(&mut self, id: Option<u32>, prompt: &Prompt, total: usize) {
        self.rounds.push(Round {
            id,
            prompt: prompt.clone(),
            reveal: None,
            earned: Vec::new(),
            is_struck: false,
        });
        self.answers.clear();
        (self.total, self.answered_count) = (total, 0);
        self.enter(Phase::Reading);
    }

    fn settle_round(&mut self, reveal: &Reveal, earned: &[(GuestId, u32)], out: &[GuestId]) {
        let question = self.rounds.len();
        if let Some(round) = self.rounds.last_mut() {
            (round.reveal, round.earned) = (Some(reveal.clone()), earned.to_vec());
        }
        for &(guest, points) in earned {
            self.entrants.entry(guest).and_modify(|entrant| {
                entrant.points += points;
                entrant.right_count += 1;
            });
        }
        for &guest in out {
            (self.entrants.entry(guest)).and_modify(|entrant| entrant.out_in = Some(question));
        }
        self.enter(Phase::Revealed);
        self.recount();
    }

    fn strike_round(&mut self, question: usize) {
        let Some(round) = self.rounds.get_mut(question.wrapping_sub(1)) else {
            return;
        };
        round.is_struck = true;
        for (guest, points) in std::mem::take(&mut round.earned) {
            self.entrants.entry(guest).and_modify(|entrant| {
                entrant.points -= points;
                entrant.right_count -= 1;
            });
        }
        for entrant in self.entrants.values_mut() {
            entrant.out_in.take_if(|out_in| *out_in == question);
        }
        if question == self.rounds.len() && self.phase.is_mid_question() {
            self.enter(Phase::Revealed);
        }
        self.recount();
    }

    /// It visits every entrant, so an answer never leads to it.
    fn recount(&mut self) {
        let has_answered = |guest: &GuestId| self.answers.contains_key(guest);
        self.answered_count = self.those_in().filter(has_answered).count();
        self.in_count = self.those_in().count();
        let mut entrants: Vec<_> = self.entrants.iter_mut().collect();
        rank(&mut entrants, |(_, it)| it.merit(), |(_, it)| &mut it.rank);
        self.ranking = entrants.into_iter().map(|(&guest, _)| guest).collect();
    }
}
