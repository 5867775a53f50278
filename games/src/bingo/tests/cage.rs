//! What is in the cage, automatic drawing, and a real cage with its slips.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use super::{Round, pick, unevenness};
use crate::bingo::{Ball, Bingo};
use crate::game::Game;

fn is_empty(game: &Bingo) -> bool {
    game.cage().is_empty()
}

fn on_cards(round: &Round, guests: &[u32]) -> BTreeSet<Ball> {
    let cells = |&guest: &u32| round.phone(guest)["cards"][0]["cells"].clone();
    let balls = |guest| serde_json::from_value::<Vec<Ball>>(cells(guest)).unwrap();
    guests
        .iter()
        .flat_map(balls)
        .filter(|&ball| ball != Ball::FREE)
        .collect()
}

fn run_clock(round: &mut Round) {
    while round.game().waiting().unwrap().limit.is_some() {
        round.play.expire(&round.party);
    }
}

#[test]
fn with_no_cards_or_without_skip_blanks_all_75_come_out_once() {
    for mut round in [
        Round::new(json!({}), 0),
        Round::new(json!({"skip_blanks": false}), 1),
    ] {
        round.draw_until(is_empty);
        let mut balls = round.game().balls.clone();
        balls.sort();
        assert_eq!(balls, (1..=75).map(Ball).collect::<Vec<_>>());
        assert_eq!(round.refused(json!({"type": "draw"})), "cage_empty");
        assert_eq!(
            round.refused(json!({"type": "set_auto", "running": true})),
            "cage_empty"
        );
    }
}

#[test]
fn every_ball_is_as_likely_at_the_first_draw_and_at_the_fifth() {
    let mut counts = [[0; 75]; 5];
    for seed in 0..3_000 {
        let mut round = Round::seeded(json!({}), 0, seed);
        round.draw_until(|game| game.draws() == 5);
        for (counts, ball) in counts.iter_mut().zip(&round.game().balls) {
            counts[ball.index() - 1] += 1;
        }
    }
    assert!(counts.iter().all(|counts| unevenness(counts).abs() < 4.0));
}

#[test]
fn the_cage_holds_the_numbers_of_the_cards_in_play_won_or_not() {
    let mut round = Round::new(json!({}), 2);
    let cage = |round: &Round| BTreeSet::from_iter(round.game().cage());
    assert_eq!(cage(&round), on_cards(&round, &[1, 2]));
    round.host(json!({"type": "void", "card": 2}));
    assert_eq!(cage(&round), on_cards(&round, &[1]));
    round.draw_until(is_empty);
    assert_eq!(round.game().draws(), 24);

    round.join("Late");
    assert_eq!(
        cage(&round),
        &on_cards(&round, &[3]) - &on_cards(&round, &[1])
    );
}

#[test]
fn shop_cards_turn_skip_blanks_and_avoid_ties_off() {
    let round = Round::new(json!({"shop_cards": true, "avoid_ties": true}), 1);
    assert_eq!(round.hall()["cage_count"], 75);
    assert_eq!(round.hall()["avoiding_ties"], false);
}

#[test]
fn automatic_drawing_runs_every_two_seconds_and_stops_at_a_bingo() {
    let mut round = Round::new(json!({}), 5);
    assert_eq!(round.game().waiting().unwrap().limit, None);
    round.host(json!({"type": "set_auto", "running": true}));
    assert_eq!(
        round.game().waiting().unwrap().limit,
        Some(Duration::from_secs(2))
    );
    run_clock(&mut round);
    assert_eq!(round.hall()["winners"][0]["draw"], round.game().draws());

    round.host(json!({"type": "set_auto", "running": true, "stop_at_bingo": false}));
    run_clock(&mut round);
    assert!(is_empty(round.game()));
}

#[test]
fn automatic_drawing_that_runs_through_bingos_stops_at_the_last_prize() {
    let mut round = Round::new(json!({}), 30);
    round.offer(&[("Tea", 5)]);
    round.host(json!({"type": "set_auto", "running": true, "stop_at_bingo": false}));
    run_clock(&mut round);
    assert_eq!(round.hall()["winners"][4]["draw"], round.game().draws());
}

#[test]
fn automatic_drawing_stops_when_a_void_empties_the_cage() {
    let mut round = Round::new(json!({}), 1);
    round.draw_until(is_empty);
    round.join("Late");
    round.host(json!({"type": "set_auto", "running": true}));
    round.host(json!({"type": "void", "card": 2}));
    run_clock(&mut round);
    assert_eq!(round.game().draws(), 24);
}

#[test]
fn a_machine_draw_cannot_be_entered_or_taken_back() {
    let mut round = Round::new(json!({}), 1);
    round.draw();
    assert_eq!(
        round.refused(json!({"type": "correct", "draw": 1})),
        "cage_is_not_real"
    );
    assert_eq!(
        round.refused(json!({"type": "call", "ball": 7})),
        "cage_is_not_real"
    );
}

#[test]
fn a_real_cage_refuses_a_ball_entered_twice_and_says_when_it_came() {
    let mut round = Round::arranged(json!({}), &[]);
    round.call([7, 42]);
    let twice = round.send(crate::Actor::Host, json!({"type": "call", "ball": 42}));
    assert_eq!(
        twice.unwrap_err().message,
        "ball 42 came out already, at draw 2"
    );
    for (command, code) in [
        (json!({"type": "call", "ball": 76}), "unknown_ball"),
        (json!({"type": "call", "ball": 0}), "unknown_ball"),
        (
            json!({"type": "correct", "draw": 1, "ball": 42}),
            "ball_already_out",
        ),
        (json!({"type": "correct", "draw": 3}), "unknown_draw"),
        (json!({"type": "draw"}), "cage_is_real"),
        (json!({"type": "set_auto", "running": true}), "cage_is_real"),
    ] {
        assert_eq!(round.refused(command), code);
    }
}

#[test]
fn correcting_a_slip_moves_the_win_to_the_right_card_and_stays_in_the_log() {
    let mut round = Round::arranged(json!({}), &[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]);
    round.call([6, 21, 36, 51, 1, 16, 31, 46, 61, 75]);
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "draw"]),
        json!([[1, 9]])
    );

    let events = round.host(json!({"type": "correct", "draw": 9, "ball": 66}));
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "draw"]),
        json!([[2, 9]])
    );
    assert_eq!(round.phone(1)["cards"][0]["waits_for"], json!([61]));
    assert_eq!(round.audience(&events), [1, 2]);

    round.host(json!({"type": "correct", "draw": 5}));
    assert_eq!(
        round.hall()["balls"],
        json!([6, 21, 36, 51, 16, 31, 46, 66, 75])
    );
    assert_eq!(round.hall()["reach_count"], 0);
    let log = round.ask(json!({"type": "log"}));
    assert_eq!(
        pick(&log["lines"], &["card", "draw", "score"]),
        json!([[2, 8, 1], [2, 4, null]])
    );
    assert_eq!(
        pick(&log["corrections"], &["draw", "was", "ball"]),
        json!([[9, 61, 66], [5, 1, null]])
    );
}

#[test]
fn a_tie_break_outlasts_the_correction_of_another_ball() {
    let mut round = Round::arranged(json!({}), &[[1, 2, 3, 4, 5], [1, 7, 8, 9, 10]]);
    round.call([75]);
    round.call_row(1);
    round.host(json!({"type": "break_tie", "rank": 1, "order": [2, 1]}));
    round.host(json!({"type": "correct", "draw": 1}));
    let winners = pick(&round.hall()["winners"], &["card", "draw", "rank"]);
    assert_eq!(winners, json!([[2, 5, 1], [1, 5, 2]]));
}

#[test]
fn a_bingo_on_a_shop_card_ranks_and_wins_prizes_like_any_other() {
    let mut round = Round::arranged(json!({"shop_cards": true}), &[[1, 2, 3, 4, 5]]);
    round.offer(&[("Trip", 1), ("Tea", 1)]);
    let bingo = json!({"type": "shop_bingo", "name": "おばあちゃん"});
    assert_eq!(round.refused(bingo.clone()), "no_ball_yet");
    round.call_row(1);
    round.host(bingo.clone());
    let winners = pick(&round.hall()["winners"], &["card", "name", "rank"]);
    assert_eq!(winners, json!([[1, "Guest", 1], [2, "おばあちゃん", 1]]));

    round.host(json!({"type": "break_tie", "rank": 1, "order": [2]}));
    round.host(json!({"type": "award"}));
    let awards = pick(&round.hall()["prizes"]["awards"], &["name", "prize_name"]);
    assert_eq!(awards, json!([["おばあちゃん", "Trip"]]));
    assert_eq!(Round::new(json!({}), 0).refused(bingo), "no_shop_cards");
}
