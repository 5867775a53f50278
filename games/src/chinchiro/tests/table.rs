//! The course of a game with a bank.

use std::time::Duration;

use serde_json::{Value, json};

use super::{HIFUMI, Loaded, MENASHI, PINZORO, SHIGORO, point};
use crate::chinchiro::{Command, Ending, Event, Hand, Stage};
use crate::table::{Rules, Seat};

/// Seat 0 has the bank, and seats 1 and 2 have bet 100 and 200.
fn bets_placed(asked: Value) -> Loaded {
    let mut game = Loaded::new(asked, 3);
    if game.0.rulebook.may_pass_the_bank() {
        game.send(0, json!({"type": "take_bank"})).unwrap();
    }
    game.bet(2, 200);
    game.bet(1, 100);
    game
}

fn throwing(seat: u8) -> Stage {
    Stage::Throwing { seat: Seat(seat) }
}

fn banker(game: &Loaded) -> u8 {
    game.0.view(None).round.unwrap().banker.seat.0
}

#[test]
fn the_bankers_high_hand_wins_from_everyone_at_once() {
    let mut game = bets_placed(json!({}));
    game.throw(0, SHIGORO);
    assert_eq!(game.purses(), [10_600, 9800, 9600]);
    assert_eq!(game.0.stage(), Stage::Results);
}

#[test]
fn a_third_menashi_stands_and_the_banker_pays_everyone() {
    let mut game = bets_placed(json!({}));
    for _ in 0..3 {
        game.throw(0, MENASHI);
    }
    assert_eq!(game.purses(), [9700, 10_100, 10_200]);
}

#[test]
fn each_player_throws_against_the_bankers_point_and_the_bank_moves_on() {
    let mut game = bets_placed(json!({}));
    game.throw(0, point(4));
    game.throw(1, MENASHI);
    game.throw(1, point(4));
    game.throw(2, HIFUMI);
    assert_eq!(game.purses(), [10_400, 10_000, 9600]);
    game.expire();
    assert_eq!(banker(&game), 1);
    assert_eq!(game.0.turn().unwrap().seats, [Seat(2), Seat(0)]);
}

#[test]
fn underground_has_no_outright_result() {
    let mut game = bets_placed(json!({"rules": "underground"}));
    game.throw(0, [5, 5, 5]);
    game.throw(1, [6, 6, 6]);
    game.throw(2, HIFUMI);
    assert_eq!(game.purses(), [10_300, 10_300, 9400]);
}

#[test]
fn the_view_says_what_the_latest_throw_alone_has_paid() {
    let mut game = bets_placed(json!({}));
    game.throw(0, point(4));
    game.throw(1, point(5));
    assert_eq!(game.0.view(None).gains, [-100, 100, 0]);
    game.throw(2, MENASHI);
    assert_eq!(game.0.view(None).gains, [0, 0, 0]);
    game.throw(2, HIFUMI);
    assert_eq!(game.0.view(None).gains, [400, 0, -400]);
}

#[test]
fn cee_lo_throws_until_there_is_a_hand() {
    let mut game = bets_placed(json!({"rules": "cee-lo"}));
    for _ in 0..9 {
        game.throw(0, MENASHI);
    }
    game.throw(0, PINZORO);
    assert_eq!(game.purses(), [10_300, 9900, 9800]);
}

#[test]
fn a_die_out_of_the_bowl_ends_the_go_as_a_menashi() {
    let mut game = bets_placed(json!({"shonben_percent": 10}));
    let fair = game.luck(|throw| throw.shonben && throw.dice == PINZORO);
    game.send_with(0, Command::Throw { bet: None }, fair)
        .unwrap();
    assert_eq!(
        game.0.view(None).round.unwrap().banker.hand,
        Some(Hand::Menashi)
    );
    assert_eq!(game.purses(), [9700, 10_100, 10_200]);
}

#[test]
fn bets_are_capped_so_that_the_banker_can_pay_pinzoro_to_everyone() {
    let mut game = Loaded::new(json!({}), 10);
    let refusal = game
        .send(1, json!({"type": "bet", "amount": 223}))
        .unwrap_err();
    assert_eq!(json!(refusal.details), json!({"min": 100, "max": 222}));
    (1..10).for_each(|seat| game.bet(seat, 222));
    game.throw(0, point(2));
    (1..10).for_each(|seat| game.throw(seat, PINZORO));
    assert_eq!(game.purses()[..2], [10, 11_110]);
    assert_eq!(game.purses()[9], 11_110);
}

#[test]
fn a_banker_who_cannot_cover_the_smallest_bets_passes_the_bank() {
    let mut game = bets_placed(json!({"purse": 2000, "min_bet": 100}));
    game.throw(0, PINZORO);
    game.expire();
    game.expire();
    game.throw(1, PINZORO);
    assert_eq!(game.purses(), [3000, 2500, 500]);
    game.expire();
    assert_eq!(banker(&game), 0);
    let passes = game.0.view(None).passes;
    assert_eq!(json!(passes), json!([{"seat": 2, "short": true}]));
}

#[test]
fn the_game_ends_when_the_bank_has_been_passed_all_the_way_round() {
    let mut game = Loaded::new(json!({"rules": "underground"}), 3);
    let pass = json!({"type": "pass_bank"});
    assert_eq!(
        game.send(1, pass.clone()).unwrap_err().code,
        "not_your_turn"
    );
    (0..3).for_each(|seat| game.send(seat, pass.clone()).unwrap());
    assert_eq!(game.0.ending, Some(Ending::NoBanker));
}

#[test]
fn only_underground_lets_the_bank_be_passed() {
    let mut game = Loaded::new(json!({}), 3);
    assert!(game.send(0, json!({"type": "pass_bank"})).is_err());
}

#[test]
fn everyone_has_the_bank_equally_often_in_at_least_six_rounds() {
    let rounds = |seats| Loaded::new(json!({}), seats).0.view(None).rounds.unwrap();
    assert_eq!([2, 3, 4, 5, 7, 10].map(rounds), [6, 6, 8, 10, 7, 10]);

    let mut game = Loaded::new(json!({}), 4);
    while game.0.turn().is_some() {
        game.expire();
    }
    assert_eq!(game.0.rounds_played(), 8);
    assert_eq!(game.0.ending, Some(Ending::RoundsPlayed));
}

#[test]
fn everyone_bets_once_on_one_clock_and_the_late_bet_the_least() {
    let mut game = Loaded::new(json!({}), 3);
    let turn = game.0.turn().unwrap().id;
    game.bet(1, 500);
    assert_eq!(game.0.turn().unwrap().id, turn);
    for seat in [0, 1] {
        let refusal = game.send(seat, json!({"type": "bet", "amount": 100}));
        assert_eq!(refusal.unwrap_err().code, "no_bet_due");
    }
    game.expire();
    let players = game.0.view(None).round.unwrap().players;
    assert_eq!([players[0].bet, players[1].bet], [Some(500), Some(100)]);
}

#[test]
fn each_throw_is_a_new_turn_and_an_absent_player_is_waited_for_once() {
    let mut game = bets_placed(json!({}));
    let first = game.0.turn().unwrap();
    game.expire();
    let second = game.0.turn().unwrap();
    assert_eq!(game.0.stage(), throwing(0));
    assert_ne!(first.id, second.id);
    assert_eq!(first.limit, Some(Duration::from_secs(20)));
    assert_eq!(second.limit, Some(second.pace));
}

#[test]
fn a_removed_player_finishes_the_round_and_plays_no_other() {
    let mut game = bets_placed(json!({}));
    game.run_on(vec![Event::Retired { seat: Seat(1) }]);
    game.throw(0, point(6));
    game.expire();
    assert_eq!(game.purses(), [10_300, 9900, 9800]);
    assert_eq!(banker(&game), 2);
    assert_eq!(game.0.turn().unwrap().seats, [Seat(0)]);
}

#[test]
fn a_settled_bet_tells_its_multiplier_and_whose_hand_set_it() {
    let paid = |times, seat, hand| json!({"times": times, "seat": seat, "hand": hand});
    for (rules, banker, player, expected) in [
        ("banker", SHIGORO, None, paid(2, 0, "shigoro")),
        ("banker", HIFUMI, None, paid(2, 0, "hifumi")),
        ("banker", point(4), Some(PINZORO), paid(5, 1, "pinzoro")),
        ("banker", point(4), Some(HIFUMI), paid(2, 1, "hifumi")),
        ("banker", point(4), Some(point(4)), Value::Null),
        ("underground", PINZORO, Some(HIFUMI), paid(5, 0, "pinzoro")),
        ("underground", [6; 3], Some([2; 3]), paid(3, 0, "arashi")),
    ] {
        let mut game = bets_placed(json!({"rules": rules}));
        game.throw(0, banker);
        player.into_iter().for_each(|dice| game.throw(1, dice));
        let round = game.0.view(None).round.unwrap();
        assert_eq!(json!(round.players[0].multiplier), expected);
    }
}
