//! An evening's standings: points for the places in each of its games.

use std::cmp::Reverse;
use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

use crate::game::{Place, Player};

/// For the first three places. Any other scores one point.
const PODIUM: [u32; 3] = [5, 3, 2];

#[derive(Debug, PartialEq, Serialize, JsonSchema)]
pub struct Standing {
    pub player: Player,
    /// From 1. More wins break a tie on points, and equals share a rank.
    pub rank: u32,
    pub points: u32,
    /// First places.
    pub wins: u32,
}

/// The people who have scored, best first. Each game's places come best first too.
///
/// Somebody with two places in a game, as with two bingo cards, scores for the better. Somebody
/// who ends a game with nothing, such as the losing side of werewolf, scores nothing.
pub fn standings<'a>(games: impl IntoIterator<Item = &'a [Place]>) -> Vec<Standing> {
    let mut table: Vec<Standing> = Vec::new();
    for places in games {
        let mut counted = HashSet::new();
        for &Place {
            player,
            rank,
            score,
        } in places
        {
            if score <= 0 || matches!(player, Player::Bot { .. }) || !counted.insert(player) {
                continue;
            }
            let points = *PODIUM.get(rank as usize - 1).unwrap_or(&1);
            let wins = u32::from(rank == 1);
            match table.iter_mut().find(|standing| standing.player == player) {
                Some(standing) => {
                    standing.points += points;
                    standing.wins += wins;
                }
                None => table.push(Standing {
                    player,
                    rank: 0,
                    points,
                    wins,
                }),
            }
        }
    }
    let merit = |standing: &Standing| (standing.points, standing.wins);
    rank(&mut table, merit, |standing| &mut standing.rank);
    table
}

/// Sorts `table` with the highest merit first, and ranks it from 1. Equals share a rank.
pub(crate) fn rank<T, M: Ord>(
    table: &mut [T],
    merit: impl Fn(&T) -> M,
    rank_of: impl Fn(&mut T) -> &mut u32,
) {
    table.sort_by_key(|row| Reverse(merit(row)));
    let mut rank = 1;
    for equals in table.chunk_by_mut(|one, other| merit(one) == merit(other)) {
        equals.iter_mut().for_each(|row| *rank_of(row) = rank);
        rank += equals.len() as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::party::GuestId;
    use crate::table::Seat;

    /// Guest 0 stands for a bot.
    fn player(guest: u32) -> Player {
        match guest {
            0 => Player::Bot { seat: Seat(0) },
            _ => Player::Guest {
                guest: GuestId(guest),
            },
        }
    }

    /// From each game's guests, ranks and scores, to guests, ranks and points.
    fn check(games: &[&[(u32, u32, i64)]], expected: &[(u32, u32, u32)]) {
        let place = |&(guest, rank, score)| Place {
            player: player(guest),
            rank,
            score,
        };
        let games: Vec<Vec<_>> = games
            .iter()
            .map(|game| game.iter().map(place).collect())
            .collect();
        let found = standings(games.iter().map(Vec::as_slice));
        let found = found.iter().map(|row| (row.player, row.rank, row.points));
        let expected = expected
            .iter()
            .map(|&(guest, rank, points)| (player(guest), rank, points));
        assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }

    #[test]
    fn places_score_five_three_two_and_one_across_games() {
        let first = [(1, 1, 9), (2, 2, 8), (3, 3, 7), (4, 4, 6), (5, 5, 5)];
        let second = [(3, 1, 9), (4, 2, 8)];
        check(
            &[&first, &second],
            &[(3, 1, 7), (1, 2, 5), (4, 3, 4), (2, 4, 3), (5, 5, 1)],
        );
    }

    #[test]
    fn wins_break_a_tie_and_equals_share_a_rank() {
        let first = [(1, 1, 9), (2, 1, 9), (3, 3, 7)];
        let second = [(0, 1, 9), (3, 2, 8)];
        check(&[&first, &second], &[(1, 1, 5), (2, 1, 5), (3, 3, 5)]);
    }

    #[test]
    fn a_second_card_and_a_losing_side_score_nothing() {
        check(&[&[(1, 1, 1), (1, 2, 1), (2, 3, 0)]], &[(1, 1, 5)]);
    }
}
