//! The course of a duel.

use serde_json::json;

use super::{HIFUMI, Loaded, MENASHI, PINZORO, SHIGORO, point};
use crate::chinchiro::{Due, Ending, Hand, Stage};
use crate::table::{Chips, Rules, Seat};

fn duel() -> Loaded {
    Loaded::new(json!({"rules": "classic"}), 2)
}

fn round(game: &mut Loaded, bet: Chips, player: [u8; 3], house: [u8; 3]) {
    game.bet(0, bet);
    game.throw(0, player);
    game.throw(1, house);
}

#[test]
fn one_command_bets_and_throws_and_the_computer_answers_a_second_later() {
    let mut game = duel();
    game.send(0, json!({"type": "throw", "bet": 1000})).unwrap();
    let turn = game.0.turn().unwrap();
    assert_eq!((turn.seats, turn.pace.as_millis()), (vec![Seat(1)], 1000));
}

#[test]
fn the_winner_is_paid_and_the_next_round_begins_at_once() {
    let mut game = duel();
    round(&mut game, 1000, SHIGORO, point(6));
    let view = game.0.view(Some(Seat(0)));
    assert_eq!(view.purses, [13_000, 7000]);
    assert_eq!(view.last.unwrap().players[0].net, Some(3000));
    assert_eq!(
        view.due,
        Some(Due::Bet {
            min: 100,
            max: 10_000,
            usual: 1000
        })
    );
}

#[test]
fn nobody_pays_more_than_they_hold_and_an_empty_purse_ends_the_game() {
    let mut game = duel();
    round(&mut game, 1000, point(2), MENASHI);
    round(&mut game, 5000, HIFUMI, point(1));
    assert_eq!(game.purses(), [0, 20_000]);
    assert_eq!(game.0.turn(), None);

    let summary = game.0.view(None).summary.unwrap();
    assert_eq!(summary.ending, Ending::OneLeft);
    let chart: Vec<_> = summary.chart.iter().map(|tally| tally.purses[0]).collect();
    assert_eq!(chart, [10_000, 11_000, 0]);
    let best: Vec<_> = summary
        .best
        .iter()
        .flatten()
        .map(|best| best.hand)
        .collect();
    assert_eq!(best, [Hand::Point2, Hand::Point1]);

    let mut game = duel();
    round(&mut game, 3000, PINZORO, MENASHI);
    assert_eq!(game.purses(), [20_000, 0]);
}

#[test]
fn a_purse_below_the_least_bet_is_staked_whole() {
    let mut game = duel();
    round(&mut game, 9950, point(1), point(2));
    let due = game.0.view(Some(Seat(0))).due;
    assert_eq!(
        due,
        Some(Due::Bet {
            min: 50,
            max: 50,
            usual: 50
        })
    );
}

#[test]
fn a_bad_bet_is_refused_with_the_allowed_range() {
    let mut game = duel();
    let bets = json!([
        null,
        "",
        " ",
        0,
        -100,
        "-100",
        99,
        100.5,
        "100.5",
        10_001,
        1e30,
        u64::MAX,
        "9".repeat(40),
        "1,00",
        "千"
    ]);
    for bet in bets.as_array().unwrap() {
        for command in [
            json!({"type": "throw", "bet": bet}),
            json!({"type": "bet", "amount": bet}),
        ] {
            let refusal = game.send(0, command).unwrap_err();
            assert_eq!(refusal.code, "amount_out_of_range", "{bet}");
            assert_eq!(json!(refusal.details), json!({"min": 100, "max": 10_000}));
        }
    }
}

#[test]
fn a_bet_is_read_as_people_type_it() {
    for bet in [
        json!("1,000"),
        json!("１０００"),
        json!("　１，０００ "),
        json!(1000.0),
    ] {
        let mut game = duel();
        game.send(0, json!({"type": "bet", "amount": bet})).unwrap();
        assert_eq!(game.0.view(None).round.unwrap().players[0].bet, Some(1000));
    }
}

#[test]
fn a_throw_out_of_turn_is_refused() {
    let mut game = duel();
    let throw = json!({"type": "throw", "bet": 1000});
    assert_eq!(
        game.send(1, throw.clone()).unwrap_err().code,
        "not_your_turn"
    );
    game.send(0, throw.clone()).unwrap();
    assert_eq!(game.send(0, throw).unwrap_err().code, "not_your_turn");
}

#[test]
fn three_throws_are_an_option() {
    let mut game = Loaded::new(json!({"rules": "classic", "throws": 3}), 2);
    game.bet(0, 100);
    for _ in 0..3 {
        game.throw(0, MENASHI);
    }
    assert_eq!(game.0.stage(), Stage::Throwing { seat: Seat(1) });
}

#[test]
fn running_out_of_time_bets_the_least_and_throws() {
    let mut game = duel();
    game.expire();
    let go = &game.0.view(None).round.unwrap().players[0];
    assert_eq!((go.bet, go.hand), (Some(100), Some(Hand::Menashi)));
}

#[test]
fn the_chart_of_a_long_game_is_thinned_but_keeps_both_ends() {
    let mut game = Loaded::new(json!({"rules": "classic", "rounds": 250}), 2);
    while game.0.turn().is_some() {
        game.expire();
    }
    let chart = game.0.view(None).summary.unwrap().chart;
    assert!(chart.len() <= 121);
    assert_eq!((chart[0].round, chart[chart.len() - 1].round), (0, 250));
}
