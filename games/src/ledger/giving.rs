//! The ledger at work on one contest: what it has to give, and what each command leads to.

use super::{
    Award, AwardedBy, Claim, Command, Contest, Due, Entry, Holder, Ledger, LedgerRefused, Parting,
    Secrets, Settings, Shelf, Source,
};
use crate::any::AnyGame;
use crate::game::{Actor, Decision};
use crate::party::{Occasion, Party, PrizeId, TeamRefused};
use crate::standings::Standing;

/// The ledger, with the contest that it now gives prizes for.
pub struct Giving<'a> {
    pub(super) party: &'a Party,
    pub(super) ledger: &'a Ledger,
    pub(super) secrets: &'a Secrets,
    /// None for the finale.
    pub(super) game: Option<&'a dyn AnyGame>,
    pub(super) contest: Contest,
    pub(super) source: Source,
}

impl<'a> Giving<'a> {
    /// For the party's latest game.
    pub fn new(
        party: &'a Party,
        secrets: &'a Secrets,
        game: &'a dyn AnyGame,
        closed: bool,
    ) -> Self {
        let mut contest = game.contest(closed);
        let latest = &party.ledger().latest;
        if latest.is_settled {
            contest.stages.clear();
        }
        // A closed game can no longer take them up as its own.
        contest.by.take_if(|_| closed && latest.has_new_settings);
        Self::of(party, secrets, Some(game), contest)
    }

    pub fn finale(party: &'a Party, secrets: &'a Secrets, standings: &[Standing]) -> Self {
        Self::of(party, secrets, None, Contest::of_standings(standings))
    }

    fn of(
        party: &'a Party,
        secrets: &'a Secrets,
        game: Option<&'a dyn AnyGame>,
        mut contest: Contest,
    ) -> Self {
        let is_removed = |guest| party.is_removed(guest);
        for claims in &mut contest.stages {
            claims.retain(|claim| !claim.entrant.holder.guest().is_some_and(is_removed));
        }
        let ledger = party.ledger();
        let source = Source {
            finale: game.is_none(),
            ..ledger.source(contest.stage())
        };
        Self {
            party,
            ledger,
            secrets,
            game,
            contest,
            source,
        }
    }

    pub fn due(&self) -> Option<Due> {
        let is_left = |prize| self.party.left(prize) > 0;
        (self.ledger).due(&self.contest, self.source, self.shelf(), is_left)
    }

    /// The items that are kept for this stage and, if it `takes_open`, those open to any game.
    pub(super) fn items(&self, takes_open: bool) -> Vec<PrizeId> {
        let occasion = self.game.map_or(Occasion::Finale, |game| Occasion::Game {
            name: game.kind().name,
            stage: self.source.stage,
            takes_open,
        });
        self.party.items_for(occasion)
    }

    fn shelf(&self) -> Shelf {
        let awards = self.ledger.awards.iter();
        let served = awards.filter(|it| it.source == self.source && it.stands());
        let served = served.filter(|award| award.rank.is_some()).count();
        let (kept, places) = (self.items(false), self.contest.share.saturating_sub(served));
        if places <= kept.len() {
            return Shelf::of(kept);
        }
        let items = self.items(true);
        let count = places.min(items.len());
        Shelf { items, count }
    }

    pub fn decide(&self, actor: Actor, command: Command) -> Decision<Entry> {
        if let (Actor::Guest(guest), Command::ChoosePrize { prize }) = (actor, &command) {
            return Ok(self.choose(guest, *prize)?);
        }
        actor.must_be_host()?;
        Ok(match command {
            Command::GiveDue { holder, prize } => self.give_due(holder, prize)?,
            Command::ChoosePrize { prize } => self.give_due(None, Some(prize))?,
            Command::PartTie { rank, order } => self.part_tie(rank, order, Parting::Lot)?,
            Command::GivePrize {
                guest,
                prize,
                held,
                replaces,
            } => {
                let claim = self.claim_of(self.party.find(guest)?.id);
                match replaces {
                    Some(award) => self.replace(award, claim, prize, held)?,
                    None => self.overrule(claim, Some(prize), held)?,
                }
            }
            Command::GiveTeamPrize { team, prize, held } => {
                let found = self.party.team(team).ok_or(TeamRefused::UnknownTeam)?;
                let claim = Claim {
                    label: Some(found.name.clone()),
                    ..Holder::Team { team: team.0 }.into()
                };
                self.overrule(claim, Some(prize), held)?
            }
            Command::Overrule { claim, prize, held } => self.overrule(claim, prize, held)?,
            Command::WithdrawAward { award, reason } => self.withdraw(award, reason)?,
            Command::SetAway { holder, away } => self.set_away(holder, away)?,
            Command::DrawRest => self.draw_rest()?,
            Command::SetGiving {
                by,
                ties_by_lot,
                repeat_winners,
            } => {
                let settings = self.settings();
                vec![Entry::GivingSet(Settings {
                    by: by.unwrap_or(settings.by),
                    ties_by_lot: ties_by_lot.unwrap_or(settings.ties_by_lot),
                    repeat_winners: repeat_winners.unwrap_or(self.ledger.settings.repeat_winners),
                })]
            }
        })
    }

    /// Those in force, with the game's own options.
    pub(super) fn settings(&self) -> Settings {
        Settings {
            by: self.contest.by.unwrap_or(self.ledger.settings.by),
            repeat_winners: self.ledger.repeats_winners(&self.contest),
            ..self.ledger.settings
        }
    }

    /// What the host's `next` does while a prize waits.
    pub fn next(&self) -> Option<Command> {
        let due = self.due()?;
        let (rank, order, holder, prize) = (due.rank, None, None, None);
        Some(match due.winner() {
            Some(_) => Command::GiveDue { holder, prize },
            None => Command::PartTie { rank, order },
        })
    }

    /// What follows with no press: what `game` has drawn is entered, or a tie is settled by lot.
    pub fn proceed(
        party: &'a Party,
        game: &dyn AnyGame,
        giving: impl FnOnce() -> Self,
    ) -> Vec<Entry> {
        let ledger = party.ledger();
        let is_drawn = |it: &&Award| it.by == Some(AwardedBy::Raffle);
        let own = (ledger.awards.iter()).filter(|award| ledger.is_of_latest_game(award));
        let award = |&(guest, prize)| {
            let claim = Holder::Guest { guest }.into();
            Award::new(claim, prize, ledger.source(0), AwardedBy::Raffle)
        };
        if let [_, ..] = game.drawn()
            && let Some(drawn @ [_, ..]) = game.drawn().get(own.filter(is_drawn).count()..)
        {
            let awards = drawn.iter().map(award).collect();
            return vec![Entry::Given { awards }];
        }
        let lot = ledger.settings.ties_by_lot.then(giving).and_then(|giving| {
            let tie = giving.due().filter(Due::is_tie)?;
            giving.part_tie(tie.rank, None, Parting::AtOnce).ok()
        });
        lot.unwrap_or_default()
    }

    fn set_away(&self, holder: Holder, absent: bool) -> Decision<Entry> {
        let is_known = match holder.guest() {
            Some(guest) => self.party.guest(guest).is_some() || self.party.is_removed(guest),
            None => !absent || self.takes_part(holder),
        };
        if !is_known {
            return Err(LedgerRefused::UnknownHolder.into());
        }
        Ok(vec![Entry::AbsenceSet { holder, absent }])
    }

    fn takes_part(&self, holder: Holder) -> bool {
        let winners = self.contest.stages.iter().flatten();
        let mut entrants = (winners.map(|it| it.entrant)).chain(self.entrants().concat());
        entrants.any(|entrant| entrant.holder == holder)
    }
}
