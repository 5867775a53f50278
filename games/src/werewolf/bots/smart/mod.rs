//! The bot that weighs whole assignments of roles.
//!
//! It holds two beliefs: what it knows, and what it would know if it were what it says it is.
//! It argues from the second, so that a liar's reasons fit its story, and plots from the first.

mod argument;
mod ballot;
mod belief;
mod debate;
mod evidence;
mod night;
mod pose;
mod reply;
mod seats;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use fastrand::Rng;

use super::{Seen, Strategy, Temperament};
use crate::table::Seat;
use crate::werewolf::{Act, Menu, Role, Side, Speech, View};
use belief::Belief;
use evidence::Evidence;

pub(super) struct Smart<'a> {
    seen: Seen<'a>,
    view: &'a View,
    me: Seat,
    role: Role,
    temperament: Temperament,
    /// Differs from move to move.
    seed: u64,
    truth: OnceCell<Belief>,
    story: OnceCell<Belief>,
}

impl Strategy for Smart<'_> {
    fn speak(&mut self, menu: &Menu) -> Option<Speech> {
        self.debate(menu)
    }

    fn vote(&mut self) -> Option<(Seat, Vec<u8>)> {
        let percent = |seat| (self.story().wolf(seat) * 100.0).round() as u8;
        let target = self.choice(&self.seen.you.targets)?;
        Some((target, self.view.everyone().map(percent).collect()))
    }

    fn name(&mut self, act: Act) -> Option<Seat> {
        self.night_choice(act)
    }

    fn whisper(&mut self, menu: &Menu) -> Option<Speech> {
        match menu.attack[..] {
            [] => Some(self.plan()),
            _ => self.proposal(menu),
        }
    }
}

impl<'a> Smart<'a> {
    pub fn new(seen: Seen<'a>, rng: &mut Rng) -> Self {
        Self {
            seen,
            view: seen.view,
            me: seen.you.seat,
            role: seen.you.role,
            temperament: seen.view.player(seen.you.seat).temperament,
            seed: rng.u64(..),
            truth: OnceCell::new(),
            story: OnceCell::new(),
        }
    }

    fn truth(&self) -> &Belief {
        self.truth
            .get_or_init(|| Belief::of(&Evidence::of(self.seen)))
    }

    fn story(&self) -> &Belief {
        if self.role.side() == Side::Village {
            return self.truth();
        }
        self.story.get_or_init(|| {
            let claimed = self
                .view
                .claimed(self.me)
                .filter(|role| role.side() == Side::Village);
            Belief::of(&Evidence::pretended(
                self.seen,
                claimed.unwrap_or(Role::Villager),
            ))
        })
    }

    /// A number from 0 to 1 that is new at each move.
    fn dice(&self, matter: impl Hash) -> f64 {
        unit((self.seed, matter))
    }

    /// A number from 0 to 1 that holds all day. A bot has no memory and is asked again and again,
    /// so with dice it would do sooner or later whatever it does now and then.
    fn whim(&self, matter: impl Hash) -> f64 {
        match self.view.talk.first_chunk::<3>() {
            Some(opening) => unit((opening, self.me, self.view.day, matter)),
            None => self.dice(matter),
        }
    }

    fn has_accused(&self, seat: Seat) -> bool {
        self.seen
            .said_today()
            .any(|line| line.meaning().accused() == Some(seat))
    }

    fn has_confessed(&self, seat: Seat) -> bool {
        self.view
            .claimed(seat)
            .is_some_and(|role| role.side() != Side::Village)
    }

    /// Being out of the game before it has begun is no fun, so on the first day and night somebody
    /// who plays alone gets the benefit of the doubt.
    fn mercy(&self, seat: Seat) -> f64 {
        f64::from(self.view.day == 1 && self.seen.is_person(seat))
    }

    fn others(&self) -> impl Iterator<Item = Seat> + Clone {
        self.view.living().filter(|&seat| seat != self.me)
    }
}

fn unit(source: impl Hash) -> f64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    Rng::with_seed(hasher.finish()).f64()
}

/// The one that scores highest.
fn best<T: Copy>(items: impl IntoIterator<Item = T>, score: impl Fn(T) -> f64) -> Option<T> {
    let scored = items.into_iter().map(|item| (item, score(item)));
    scored
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}
