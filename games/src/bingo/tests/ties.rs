//! Breaking ties, and avoiding them.

use serde_json::{Value, json};

use super::{Round, pick, unevenness};
use crate::bingo::luck::Avoid;
use crate::bingo::{Ball, Event};

/// Cards 1 to 3 have won together.
fn tie(options: Value, prizes: &[(&str, u32)]) -> Round {
    let cards = [
        [1, 2, 3, 4, 5],
        [1, 6, 7, 8, 9],
        [1, 10, 11, 12, 13],
        [2, 6, 10, 14, 15],
    ];
    let mut round = Round::arranged(options, &cards);
    round.offer(prizes);
    round.call_row(1);
    round
}

fn ranks(round: &Round) -> Value {
    pick(&round.hall()["winners"], &["card", "rank"])
}

#[test]
fn a_tie_must_be_broken_only_when_a_prize_depends_on_it() {
    let (same, mixed) = ([("Tea", 3), ("Pen", 1)], [("Trip", 1), ("Tea", 3)]);
    for (prizes_by, prizes, next) in [
        ("rank", &same[..], "award"),
        ("rank", &mixed, "break_tie"),
        ("rank", &[("Tea", 2)], "break_tie"),
        ("choice", &same, "break_tie"),
        ("choice", &[("Tea", 3)], "award"),
        ("roulette", &mixed, "award"),
        ("roulette", &[("Tea", 2)], "break_tie"),
    ] {
        let round = tie(json!({"prizes_by": prizes_by}), prizes);
        assert_eq!(
            round.hall()["prizes"]["next"]["type"],
            next,
            "{prizes_by} {prizes:?}"
        );
    }
}

#[test]
fn a_typed_order_may_name_just_the_first_and_the_rest_stay_tied() {
    let mut round = tie(json!({}), &[("Trip", 1), ("Tea", 1)]);
    assert_eq!(round.refused(json!({"type": "award"})), "tie_unbroken");
    for order in [json!([3, 4]), json!([3, 3])] {
        let command = json!({"type": "break_tie", "rank": 1, "order": order});
        assert_eq!(round.refused(command), "not_in_tie");
    }
    let events = round.host(json!({"type": "break_tie", "rank": 1, "order": [3]}));
    assert_eq!(ranks(&round), json!([[3, 1], [1, 2], [2, 2]]));
    assert_eq!(round.audience(&events), [1, 2, 3]);

    round.host(json!({"type": "award"}));
    assert_eq!(round.hall()["prizes"]["next"]["count"], 2);
    round.host(json!({"type": "break_tie", "rank": 2, "order": [2, 1]}));
    assert_eq!(ranks(&round), json!([[3, 1], [2, 2], [1, 3]]));
}

#[test]
fn a_lot_parts_a_tie_once_with_or_without_prizes() {
    let mut round = tie(json!({}), &[]);
    round.host(json!({"type": "break_tie", "rank": 1}));
    let hall = round.hall();
    assert_eq!(pick(&hall["winners"], &["rank"]), json!([1, 2, 3]));
    assert_eq!(hall["tie_break"]["by_lot"], true);
    assert_eq!(
        pick(&hall["tie_break"]["order"], &["card"]),
        pick(&hall["winners"], &["card"])
    );
    for rank in 0..=4 {
        assert_eq!(
            round.refused(json!({"type": "break_tie", "rank": rank})),
            "no_tie"
        );
    }
}

#[test]
fn the_ball_drawn_instead_gives_one_winner_or_else_none_or_else_the_fewest() {
    let instead = |winners: &[u32]| {
        let cage: Vec<_> = (0..winners.len() as u16).map(Ball).collect();
        let avoid = Avoid::new(&cage, |ball| winners[ball.index()])?;
        Some(avoid.instead.iter().map(|ball| ball.0).collect::<Vec<_>>())
    };
    assert_eq!(instead(&[0, 1, 2, 1]), Some(vec![1, 3]));
    assert_eq!(instead(&[0, 3, 2, 0]), Some(vec![0, 3]));
    assert_eq!(instead(&[4, 2, 3, 2]), Some(vec![1, 3]));
    assert_eq!(instead(&[0, 1, 0, 1]), None);
}

#[test]
fn avoid_ties_stops_once_the_prizes_have_their_winners() {
    let mut round = Round::new(json!({"avoid_ties": true}), 100);
    round.offer(&[("Tea", 5)]);
    assert_eq!(round.hall()["avoiding_ties"], true);
    round.draw_until(|game| game.podium().wins().len() >= 5);
    assert_eq!(
        pick(&round.hall()["winners"], &["rank"]),
        json!([1, 2, 3, 4, 5])
    );
    assert_eq!(round.hall()["avoiding_ties"], false);
    assert!(
        matches!(&round.draw()[0], Event::Drawn { chance, .. } if chance.input.avoid.is_none())
    );
}

#[test]
fn avoid_ties_favours_no_card() {
    const GUESTS: usize = 20;
    let (mut firsts, mut prizes, mut steered) = ([0; GUESTS], [0; GUESTS], 0);
    for seed in 0..2_000 {
        let mut round = Round::seeded(json!({"avoid_ties": true}), GUESTS as u32, seed);
        round.draw_until(|game| game.podium().wins().len() >= 5);
        let wins = round.game().podium().wins();
        firsts[wins[0].card.0 as usize - 1] += 1;
        wins.iter()
            .for_each(|win| prizes[win.card.0 as usize - 1] += 1);
        let could_tie = |event: &Event| matches!(event, Event::Drawn { chance, .. } if chance.input.avoid.is_some());
        steered += u32::from(round.events.iter().any(could_tie));
    }
    assert!(steered > 1_500, "the rule hardly came into play");
    assert!(unevenness(&firsts) < 3.5, "{firsts:?}");
    assert!(unevenness(&prizes) < 3.5, "{prizes:?}");
}
