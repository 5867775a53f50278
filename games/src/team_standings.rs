//! How the teams stand. A team scores the mean of its members, so its size gives it no edge.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::game::Player;
use crate::party::{Bonus, GuestId, Name, Party, Team, TeamId};
use crate::standings::{Standing, rank};

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct TeamStanding {
    pub team: TeamId,
    pub name: Name,
    /// From 1. Equals share a rank.
    pub rank: u32,
    /// To two decimal places.
    pub points: f64,
    /// How many the mean is of.
    pub members: u32,
}

/// Over the evening: everybody who is here counts, and so do the points added by hand.
pub fn of_evening(party: &Party, standings: &[Standing]) -> Vec<TeamStanding> {
    let scored: HashMap<_, _> = standings.iter().map(|it| (it.player, it.points)).collect();
    let points = |guest| (guest, *scored.get(&Player::Guest { guest }).unwrap_or(&0));
    let here = party.guests().filter(|guest| guest.is_here());
    let bonuses = &party.teams().bonuses;
    of_scores(party, here.map(|guest| points(guest.id)), bonuses)
}

/// Every team, best first, from the points of those who count.
pub fn of_scores(
    party: &Party,
    scores: impl Iterator<Item = (GuestId, u32)>,
    bonuses: &[Bonus],
) -> Vec<TeamStanding> {
    if party.teams().list.is_empty() {
        return Vec::new();
    }
    let mut totals = HashMap::<TeamId, (f64, u32)>::new();
    for (guest, points) in scores {
        if let Some(team) = party.team_of(guest) {
            let (sum, members) = totals.entry(team.id).or_default();
            (*sum, *members) = (*sum + f64::from(points), *members + 1);
        }
    }
    let standing = |team: &Team| {
        let (sum, members) = totals.get(&team.id).copied().unwrap_or_default();
        let own = bonuses.iter().filter(|bonus| bonus.team == team.id);
        let by_hand: i32 = own.map(|bonus| bonus.points).sum();
        let points = sum / f64::from(members.max(1)) + f64::from(by_hand);
        TeamStanding {
            team: team.id,
            name: team.name.clone(),
            rank: 0,
            points: (points * 100.0).round() / 100.0,
            members,
        }
    };
    let mut table: Vec<_> = party.teams().list.iter().map(standing).collect();
    let merit = |team: &TeamStanding| (team.points * 100.0).round() as i64;
    rank(&mut table, merit, |team| &mut team.rank);
    table
}
