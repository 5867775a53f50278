//! What the screen, the console, the desk and a winner's phone see of the ledger.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Award, AwardedBy, Claim, Due, Entrant, Giving, Holder, Parting, PrizesBy, Settings, Withdrawal,
};
use crate::any::encode;
use crate::party::{GuestId, Name, Party, PrizeId};

/// Of each list in a view. Its first item is there whatever its size.
const LIST_BYTES: usize = 2_400;
/// A tie-break's is shorter, since it may stand beside both of the others.
const ORDER_BYTES: usize = 800;
const WHEEL_PRIZES: usize = 24;
const DOUBTS: usize = 8;

#[derive(Serialize, JsonSchema)]
pub struct LedgerView<'a> {
    /// The SHA-256 of the secret of the party's first lot.
    commitment: &'a str,
    /// How prizes are given now. A game's own options go before the party's.
    terms: Settings,
    /// The game has an option of its own for `repeat_winners`.
    own_terms: bool,
    /// How many items are left in all.
    left_count: usize,
    /// How many of them `draw_rest` would give.
    rest_count: usize,
    /// Null when no prize is left or no winner waits.
    due: Option<DueView<'a>>,
    /// The awards that were last given together. Null until this game has had one.
    latest: Option<Batch<'a>>,
    /// The tie that the host has just parted, until the next award. A game with cards tells of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    parted: Option<PartedTie<'a>>,
    /// The first 8 awards that stand although their win has been struck out.
    unfounded: Vec<u32>,
}

#[derive(Serialize, JsonSchema)]
struct DueView<'a> {
    rank: u32,
    /// From 0. An earlier stage is due what was taken back from it.
    stage: usize,
    /// The tie must be parted first.
    is_tie: bool,
    /// How many share the rank.
    count: usize,
    /// The first few of them.
    winners: Vec<Winner<'a>>,
    /// In a game without cards, the best of those ahead who are left out for having a prize.
    passed_over: Option<Winner<'a>>,
    by: PrizesBy,
    /// The prize that goes next by rank.
    prize: PrizeId,
    /// Null while it is veiled.
    prize_name: Option<&'a Name>,
}

#[derive(Serialize, JsonSchema)]
struct Batch<'a> {
    /// The number of its last award.
    id: usize,
    by: Option<AwardedBy>,
    count: usize,
    /// The first 24 prizes on the wheel of a roulette.
    wheel: Vec<PrizeId>,
    /// The first few.
    awards: Vec<AwardView<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct PartedTie<'a> {
    /// Counts this game's tie-breaks.
    id: usize,
    rank: u32,
    by_lot: bool,
    /// How many were put in order.
    count: usize,
    /// The first few of them.
    order: Vec<Winner<'a>>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Winner<'a> {
    #[serde(flatten)]
    pub entrant: Entrant,
    /// Null for a guest without one, and for a simulated player.
    pub name: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<&'a Name>,
}

/// Fields that are null or false are left out, where the schema allows it.
#[derive(Serialize, JsonSchema)]
pub struct AwardView<'a> {
    /// From 1, through the whole evening.
    award: u32,
    prize: PrizeId,
    /// Null when the winner is not one of the guests.
    guest: Option<GuestId>,
    /// The game's number.
    game: u32,
    /// False once it was taken back.
    standing: bool,
    collected: bool,
    #[serde(flatten)]
    pub(super) winner: Winner<'a>,
    pub(super) prize_name: Option<&'a Name>,
    photo: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) donor: Option<&'a Name>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    headline: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    secret: bool,
    /// It is for the evening's standings after that game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    finale: bool,
    /// Null when it was not for a place.
    rank: Option<u32>,
    /// Null for a game that closed in format 1.
    by: Option<AwardedBy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    withdrawn: Option<Withdrawal>,
}

impl<'a> Winner<'a> {
    fn new(entrant: Entrant, label: Option<&'a Name>, party: &'a Party) -> Self {
        let guest = entrant.holder.guest().and_then(|guest| party.guest(guest));
        Self {
            entrant,
            name: guest.map_or(label, |guest| guest.name.as_ref()),
            reading: guest.and_then(|guest| guest.reading.as_ref()),
            group: guest.and_then(|guest| guest.group.as_ref()),
        }
    }
}

impl<'a> AwardView<'a> {
    pub fn new(award: &'a Award, party: &'a Party) -> Self {
        let prize = party.ledger().prize(award.prize, party.prizes());
        Self {
            award: award.number,
            prize: award.prize,
            guest: award.holder.guest(),
            game: award.source.game,
            standing: award.stands(),
            collected: award.collected,
            winner: Winner::new(award.entrant(), award.label.as_ref(), party),
            prize_name: prize.map(|prize| &prize.name),
            photo: prize.and_then(|prize| prize.photo.as_deref()),
            donor: prize.and_then(|prize| prize.donor.as_ref()),
            headline: prize.is_some_and(|prize| prize.headline),
            secret: prize.is_some_and(|prize| prize.secret),
            finale: award.source.finale,
            rank: award.rank,
            by: award.by,
            withdrawn: award.withdrawn,
        }
    }

    /// The latest few that `guest` holds, newest first, and then those of their team.
    pub fn tickets(guest: GuestId, party: &'a Party) -> Vec<Self> {
        let team = party
            .team_of(guest)
            .map(|it| Holder::Team { team: it.id.0 });
        let holders = [Holder::Guest { guest }].into_iter().chain(team);
        let held = holders.flat_map(|holder| party.ledger().held_by(holder).rev());
        first_few(held.map(|award| Self::new(award, party)), LIST_BYTES)
    }
}

impl Giving<'_> {
    /// `due` is [`Giving::due`], which the view borrows from.
    pub fn view<'a>(&'a self, due: Option<&'a Due>) -> LedgerView<'a> {
        LedgerView {
            commitment: self.secrets.commitment(),
            terms: self.settings(),
            own_terms: self.contest.repeat_winners.is_some(),
            left_count: self.party.count_left(),
            rest_count: self.items(true).len(),
            due: due.map(|due| self.due_view(due)),
            latest: self.batch(),
            parted: self.parted(),
            unfounded: self.unfounded().take(DOUBTS).collect(),
        }
    }

    fn due_view<'a>(&'a self, due: &'a Due) -> DueView<'a> {
        let winners = due.claims.iter();
        let winners = winners.map(|it| Winner::new(it.entrant, it.label.as_ref(), self.party));
        let prize = due.shelf.items[0];
        let listed = self.ledger.prize(prize, self.party.prizes());
        DueView {
            rank: due.rank,
            stage: due.source.stage,
            is_tie: due.is_tie(),
            count: due.claims.len(),
            winners: first_few(winners, LIST_BYTES),
            passed_over: self.passed_over(due),
            by: due.by,
            prize,
            prize_name: listed.filter(|it| !it.veiled).map(|it| &it.name),
        }
    }

    fn passed_over(&self, due: &Due) -> Option<Winner<'_>> {
        let winners = self.contest.stages.get(due.source.stage)?.iter();
        let mut ahead = winners.take_while(|claim| claim.rank < Some(due.rank));
        let found = ahead.find(|&&Claim { entrant, .. }| {
            entrant.card.is_none()
                && self
                    .ledger
                    .is_served(entrant, due.source, self.settings().repeat_winners)
                && self.ledger.won_by(entrant, due.source).is_none()
        })?;
        Some(Winner::new(found.entrant, found.label.as_ref(), self.party))
    }

    fn batch(&self) -> Option<Batch<'_>> {
        let batch = self.ledger.latest.batch.clone();
        let awards = &self.ledger.awards[batch.clone()];
        let by = awards.first()?.by;
        let mut wheel = match by {
            Some(AwardedBy::Roulette) => self.ledger.wheel().to_vec(),
            _ => Vec::new(),
        };
        wheel.dedup();
        wheel.truncate(WHEEL_PRIZES);
        Some(Batch {
            id: batch.end,
            by,
            count: awards.len(),
            wheel,
            awards: first_few(
                awards.iter().map(|it| AwardView::new(it, self.party)),
                LIST_BYTES,
            ),
        })
    }

    fn parted(&self) -> Option<PartedTie<'_>> {
        let latest = &self.ledger.latest;
        let tie = latest.tie_breaks.last().filter(|_| latest.is_just_parted)?;
        if tie.by == Parting::AtOnce || tie.order.first()?.card.is_some() {
            return None;
        }
        let order = tie.order.iter();
        let order = order.map(|&entrant| Winner::new(entrant, None, self.party));
        Some(PartedTie {
            id: latest.tie_breaks.len(),
            rank: tie.rank,
            by_lot: !tie.by.is_host(),
            count: tie.order.len(),
            order: first_few(order, ORDER_BYTES),
        })
    }

    /// A correction or a void card has taken their cards off the list of winners.
    fn unfounded(&self) -> impl Iterator<Item = u32> {
        let has_won = |award: &Award| {
            let mut winners = self.contest.stages.get(award.source.stage).into_iter();
            winners.any(|claims| claims.iter().any(|it| it.entrant == award.entrant()))
        };
        let awards = self.ledger.awards.iter().filter(|award| award.stands());
        awards
            .filter(|award| !self.source.finale && self.ledger.is_of_latest_game(award))
            .filter(move |award| award.card.is_some() && award.rank.is_some() && !has_won(award))
            .map(|award| award.number)
    }
}

fn first_few<T: Serialize>(items: impl Iterator<Item = T>, max_bytes: usize) -> Vec<T> {
    let mut bytes = 0;
    let fits = |item: &T| {
        let is_first = bytes == 0;
        bytes += encode(item).get().len();
        is_first || bytes <= max_bytes
    };
    items.take_while(fits).collect()
}
