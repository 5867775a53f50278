//! The exact odds against the published figures, and the real game against the exact odds.

use serde_json::{Value, json};

use super::options;
use crate::chinchiro::{Chinchiro, Command, Due, Event, Fraction, Hand, Odds, Stage};
use crate::fair::{Fair, Secret};
use crate::table::{Chips, Mover, Rules, Seat};

fn odds(asked: Value) -> Odds {
    Odds::of(options(asked)).unwrap()
}

#[test]
fn the_four_edges_are_exact() {
    let edge = |rules: &str| odds(json!({"rules": rules})).banker_edge;
    assert_eq!(edge("classic"), Fraction::ZERO);
    assert_eq!(edge("banker"), Fraction::new(37, 1944));
    assert_eq!(edge("underground"), Fraction::ZERO);
    assert_eq!(edge("cee-lo"), Fraction::new(2, 81));
}

#[test]
fn a_cheaper_pinzoro_lowers_the_bankers_edge() {
    let odds = odds(json!({"multipliers": {"pinzoro": 3}}));
    assert_eq!(odds.banker_edge, Fraction::new(37, 3456));
}

#[test]
fn a_duel_ties_13104_times_in_46656() {
    let odds = odds(json!({"rules": "classic"}));
    assert_eq!(odds.tie, Fraction::new(13_104, 46_656));
}

#[test]
fn three_throws_leave_one_menashi_in_eight() {
    let hands = odds(json!({"rules": "banker"})).hands;
    assert_eq!(hands[&Hand::Menashi], Fraction::new(1, 8));
    assert_eq!(hands[&Hand::Point4], Fraction::new(35, 288));
    assert_eq!(hands[&Hand::Shigoro], Fraction::new(7, 144));
    assert_eq!(hands[&Hand::Hifumi], Fraction::new(7, 144));
    assert_eq!(hands[&Hand::Pinzoro], Fraction::new(7, 864));
    assert_eq!(hands[&Hand::Arashi], Fraction::new(5 * 7, 864));
}

#[test]
fn the_hands_add_up_to_one_with_any_throws_and_shonben() {
    for (throws, percent) in [(0, 0), (0, 7), (1, 50), (2, 1), (3, 49)] {
        let hands = odds(json!({"throws": throws, "shonben_percent": percent})).hands;
        assert_eq!(hands.values().sum::<Fraction>(), Fraction::ONE);
    }
}

/// Plays a game for two with the same bet each round, and gives what each bet won.
fn play(asked: &Value, bet: Chips, secret: Secret) -> Vec<i64> {
    let mut game = Chinchiro::new(options(asked.clone()), 2);
    let (mut fair, mut nets) = (Fair::new(secret), Vec::new());
    loop {
        let mut events = game.proceed(&mut fair);
        if events.is_empty() {
            let Some(turn) = game.turn() else {
                return nets;
            };
            events = match turn.seats.first() {
                Some(&seat) => act(&game, seat, bet, &mut fair),
                None => game.expire(&mut fair),
            };
        }
        for event in &events {
            game.apply(event);
            if let Event::Settled { net, .. } = event {
                nets.push(*net);
            }
        }
    }
}

fn act(game: &Chinchiro, seat: Seat, bet: Chips, fair: &mut Fair) -> Vec<Event> {
    let command = match game.stage() {
        Stage::Offer { .. } => Command::TakeBank,
        Stage::Betting => Command::Bet {
            amount: bet.min(game.purse(seat)).into(),
        },
        _ => Command::Throw { bet: None },
    };
    let mover = Mover {
        seat: Some(seat),
        is_host: false,
    };
    game.decide(mover, command, fair).unwrap()
}

/// Within three standard errors, which is about a quarter of the smaller edge.
fn a_million_rounds_agree(rules: &str, edge: f64) {
    let asked = json!({"rules": rules, "min_bet": 1, "rounds": 1000});
    let games = (0..1000).map(|game| play(&asked, 1, Secret::seeded(3, game)));
    let nets: Vec<f64> = games.flatten().map(|net| net as f64).collect();
    assert_eq!(nets.len(), 1_000_000);
    let mean = nets.iter().sum::<f64>() / 1e6;
    let error = (nets.iter().map(|net| (net - mean).powi(2)).sum::<f64>()).sqrt() / 1e6;
    println!("{rules}: the banker won {:.5} ± {error:.5} a bet", -mean);
    assert!((-mean - edge).abs() < 3.0 * error);
}

#[test]
fn a_million_classic_rounds_show_no_edge() {
    a_million_rounds_agree("classic", 0.0);
}

#[test]
fn a_million_banker_rounds_show_its_edge() {
    a_million_rounds_agree("banker", 37.0 / 1944.0);
}

#[test]
fn a_million_underground_rounds_show_no_edge() {
    a_million_rounds_agree("underground", 0.0);
}

#[test]
fn a_million_cee_lo_rounds_show_its_edge() {
    a_million_rounds_agree("cee-lo", 2.0 / 81.0);
}

#[test]
fn a_default_duel_lasts_about_55_rounds() {
    let asked = json!({"rules": "classic"});
    let due = super::Loaded::new(asked.clone(), 2)
        .0
        .view(Some(Seat(0)))
        .due;
    let Some(Due::Bet { usual, .. }) = due else {
        panic!("a duel opens with a bet");
    };
    let games = (0..2000).map(|game| play(&asked, usual, Secret::seeded(5, game)).len());
    let mean = games.sum::<usize>() / 2000;
    assert!((50..=60).contains(&mean), "{mean}");
}
