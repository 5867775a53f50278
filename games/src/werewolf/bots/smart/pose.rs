//! When a smart bot claims a role, and the results that it tells, true or not.

use super::{Smart, best};
use crate::table::Seat;
use crate::werewolf::Role::{self, *};
use crate::werewolf::bots::Temperament;
use crate::werewolf::{Menu, Phase, Sentence, Side, Topic};

impl Smart<'_> {
    /// A claim or a result that is due.
    pub(super) fn disclosure(&self, menu: &Menu) -> Option<Sentence> {
        let claimed = self.view.claimed(self.me);
        let role = self.confession().or(claimed).or_else(|| self.new_claim())?;
        if claimed != Some(role) {
            return menu
                .claim
                .contains(&role)
                .then_some(Sentence::Claim { role });
        }
        match role {
            Bodyguard => self.diary(menu),
            _ if role == self.role => self.seen.untold_result(menu),
            Seer => self.invent_look(menu),
            Medium => self.invent_seance(menu),
            _ => None,
        }
    }

    fn new_claim(&self) -> Option<Role> {
        match self.role {
            Traitor => self.traitors_claim().or_else(|| self.desperate_claim()),
            Werewolf => self.wolfs_claim().or_else(|| self.desperate_claim()),
            Fox => self.desperate_claim(),
            Villager => None,
            role => self.should_come_out().then_some(role),
        }
    }

    fn should_come_out(&self) -> bool {
        let view = self.view;
        let is_called = view
            .today()
            .iter()
            .any(|line| line.sentence == Sentence::Call { role: self.role });
        let is_asked = matches!(self.seen.open_question(), Some((_, Topic::Role)));
        // For a mason this is also a partner who needs backing.
        let is_claimed = view.claimants(self.role).next().is_some();
        let is_forward = matches!(self.temperament, Temperament::Fiery | Temperament::Logical);
        is_claimed
            || self.is_cornered()
            || match self.role {
                Seer => true,
                Medium | Mason => is_called || is_asked || is_forward || view.day > 1,
                _ => view.living().count() <= 4,
            }
    }

    fn is_cornered(&self) -> bool {
        self.view.phase == Phase::Verdict || self.is_in_danger()
    }

    fn traitors_claim(&self) -> Option<Role> {
        let has_room =
            |role| self.view.setting.deck.has(role) && self.view.claimants(role).count() < 2;
        match self.whim("pose") {
            _ if self.view.day > 1 => None,
            ..0.88 if has_room(Seer) => Some(Seer),
            0.5..0.95 if has_room(Medium) => Some(Medium),
            _ => None,
        }
    }

    /// Keeps to its plan unless another of the pack has taken it over, or answers a seer who has found it.
    fn wolfs_claim(&self) -> Option<Role> {
        let view = self.view;
        if view.day > 2 || self.seen.pack().any(|wolf| view.claimed(wolf).is_some()) {
            return None;
        }
        let mut plans = view
            .whispers
            .iter()
            .filter_map(|line| Some((line.seat, line.sentence.claimed_role()?)));
        let planned = plans.rfind(|&(_, role)| role != Villager);
        let is_found = view.reports_on(self.me).any(|(_, wolf)| wolf);
        let role = match planned {
            _ if is_found && self.whim("counter") < 0.7 * self.temperament.daring() => Seer,
            Some((wolf, role)) if wolf == self.me && view.day == 1 => role,
            _ => return None,
        };
        (view.claimants(role).count() < 2).then_some(role)
    }

    /// With the noose in sight, a role that nobody has claimed may buy a day, or flush out its holder.
    fn desperate_claim(&self) -> Option<Role> {
        let is_free = |&role: &Role| {
            self.view.setting.deck.has(role) && self.view.claimants(role).next().is_none()
        };
        let role = [Nekomata, Bodyguard].into_iter().find(is_free)?;
        let dares = self.whim("bluff") < 0.5 * self.temperament.daring();
        (dares && self.view.phase == Phase::Talk && self.is_cornered()).then_some(role)
    }

    /// Once the wolves and the traitor outnumber the rest, they need only find each other.
    fn confession(&self) -> Option<Role> {
        let is_majority = |side: f64| 2.0 * side > self.view.living().count() as f64 + 0.8;
        let wolves = || {
            self.view
                .living()
                .map(|seat| self.truth().wolf(seat))
                .sum::<f64>()
        };
        let has_confessed = |seat| self.view.claimed(seat) == Some(Traitor);
        let is_time = match self.role {
            _ if self.view.phase != Phase::Talk || self.view.setting.deck.has(Fox) => false,
            Traitor => is_majority(wolves() + 1.0),
            Werewolf if self.others().any(has_confessed) => {
                let traitor = self
                    .others()
                    .map(|seat| self.truth().chance(seat, Traitor))
                    .sum::<f64>();
                traitor > 0.6 && is_majority(wolves() + 1.0)
            }
            _ => false,
        };
        is_time.then_some(self.role)
    }

    /// Whom it shielded last night.
    fn diary(&self, menu: &Menu) -> Option<Sentence> {
        if self
            .seen
            .said_today()
            .any(|line| line.sentence.result().is_some())
        {
            return None;
        }
        let target = match self.role.side() {
            Side::Village => self.seen.you.notes.last()?.target,
            _ => best(self.others(), |seat| {
                self.story().chance(seat, Seer) - self.story().enemy(seat)
            })?,
        };
        menu.guarded
            .contains(&target)
            .then_some(Sentence::Guarded { target })
    }

    fn invent_look(&self, menu: &Menu) -> Option<Sentence> {
        let (view, truth) = (self.view, self.truth());
        let wolves: f64 = view.living().map(|seat| truth.wolf(seat)).sum();
        let would_win = view.living().count() as f64 <= 2.0 * wolves + 2.5;
        let boldness = match view.day {
            _ if would_win => 0.9,
            1 => 0.25,
            _ => 0.65,
        };
        let accuses = self.dice("accuse") < boldness * self.temperament.daring();
        let results = menu
            .divined
            .iter()
            .flat_map(|&target| [(target, true), (target, false)]);
        let (target, wolf) = best(results, |(target, wolf)| {
            let is_natural = view.is_alive(target) && view.claimed(target).is_none();
            let gain = match wolf {
                true => self.story().wolf(target) - 2.0 * truth.enemy(target),
                false => 0.3 * truth.wolf(target),
            };
            let sense =
                8.0 * f64::from(self.fits_story(target, wolf)) + 2.0 * f64::from(is_natural);
            sense + f64::from(wolf == accuses) + gain + 0.6 * self.dice(target)
        })?;
        Some(Sentence::Divined { target, wolf })
    }

    /// Backs whichever seer it takes for a friend, and otherwise hides how the village is doing.
    fn invent_seance(&self, menu: &Menu) -> Option<Sentence> {
        let target = *menu.identified.first()?;
        let mut reports = self.view.reports_on(target);
        let friend = reports
            .find(|&(by, _)| self.truth().enemy(by) > 0.6)
            .map(|(_, wolf)| wolf);
        let wished =
            friend.unwrap_or_else(|| self.truth().wolf(target) < 0.5 && self.dice("seance") < 0.3);
        let wolf = if self.fits_story(target, wished) {
            wished
        } else {
            !wished
        };
        Some(Sentence::Identified { target, wolf })
    }

    /// Whether a result would square with all that this bot has told.
    fn fits_story(&self, target: Seat, wolf: bool) -> bool {
        let chance = self.story().wolf(target);
        if wolf { chance > 0.04 } else { chance < 0.96 }
    }
}
