//! A table from hand to hand: the button, the clock, absences, and what is shown.

use serde_json::{Value, json};

use super::Rig;
use crate::poker::Poker;
use crate::poker::event::Stage;
use crate::refusal::parse;
use crate::table::{Rules, Seat};

const HANDS: &str = "Ac Ad Ah 2c 3d  Kc Kd 4h 5c 7d  Qc Qd 8h 9c Jd  9s";

fn no_limit(stacks: &[u64]) -> Rig {
    Rig::table(json!({"rules": "no-limit"}), stacks, HANDS)
}

/// The seats whose cards a hand's view shows.
fn shown(deal: &Value) -> Vec<u64> {
    let players = deal["players"].as_array().unwrap().iter();
    let shown = players.filter(|player| !player["hand"].is_null());
    shown
        .map(|player| player["seat"].as_u64().unwrap())
        .collect()
}

#[test]
fn the_button_moves_and_passes_over_a_player_without_chips() {
    let mut rig = no_limit(&[100, 100, 10]);
    let order = |rig: &Rig| -> Vec<_> { rig.deal().players.iter().map(|one| one.seat.0).collect() };
    rig.play("fold, raise 10, call").check_down();
    assert_eq!(order(rig.expire()), [0, 1]);
    assert_eq!(order(rig.play("fold").expire()), [1, 0]);
}

#[test]
fn the_move_that_closes_a_round_is_still_what_happened() {
    let mut rig = no_limit(&[100; 2]);
    let happened = |rig: &Rig| json!(rig.poker.view(None))["happened"].take();
    assert_eq!(happened(&rig)["type"], "deal");
    let closing = happened(rig.play("call, check"));
    assert_eq!(rig.deal().stage, Stage::Draw);
    assert_eq!(closing["seat"], 1);
    assert_eq!(closing["action"], "check");
}

#[test]
fn a_table_ends_after_its_hands() {
    let mut rig = Rig::table(json!({"hands": 2}), &[100; 2], "");
    rig.play("fold").expire().play("fold");
    assert_eq!(rig.poker.turn(), None);
    assert_eq!(rig.send(0, "deal").unwrap_err().code, "no_more_hands");
}

#[test]
fn a_table_ends_when_one_player_is_left() {
    let mut rig = no_limit(&[100; 2]);
    rig.play("raise 100, call").check_down();
    assert_eq!((rig.poker.turn(), rig.poker.scores()), (None, vec![0, 200]));
}

#[test]
fn with_refill_every_hand_starts_from_full_stacks_and_winnings_are_the_score() {
    let mut rig = Rig::table(
        json!({"rules": "no-limit", "refill": true}),
        &[100; 2],
        HANDS,
    );
    rig.play("raise 100, call").check_down().expire();
    assert!(
        rig.deal()
            .players
            .iter()
            .all(|one| one.starting_stack == 100)
    );
    assert_eq!(rig.poker.scores(), [-100, 100]);
}

#[test]
fn out_of_time_a_player_folds_to_a_bet_checks_otherwise_and_stands_pat() {
    let mut rig = no_limit(&[100; 3]);
    let deal = rig.expire().play("call").expire().expire().deal();
    let states: Vec<_> = deal
        .players
        .iter()
        .map(|one| (one.folded, one.drew))
        .collect();
    assert_eq!(states, [(false, Some(0)), (false, None), (true, None)]);
}

#[test]
fn sitting_out_leaves_the_hand_in_play_alone() {
    let mut rig = no_limit(&[100; 3]);
    rig.play("call, call, sit_out");
    assert_eq!(rig.due(), 2);
    assert!(!rig.play("check").deal().players[1].folded);
}

#[test]
fn from_the_next_hand_a_player_who_sits_out_posts_blinds_and_folds() {
    let mut rig = no_limit(&[100; 3]);
    rig.send(0, "sit_out").unwrap();
    rig.play("fold, fold").expire().play("call, call");
    let big_blind = &rig.deal().players[1];
    assert_eq!((big_blind.folded, big_blind.stack), (true, 98));

    rig.send(0, "sit_in").unwrap();
    assert_eq!(rig.check_down().expire().play("call").due(), 0);
}

#[test]
fn a_removed_player_finishes_the_hand_and_is_dealt_no_other() {
    for (seats, next) in [(3, Some(2)), (2, None)] {
        let mut rig = no_limit(&[100; 3][..seats]);
        let removal = rig.poker.remove(Seat(0), &mut rig.fair);
        rig.run_on(removal);
        assert_eq!(rig.due(), 0);
        rig.check_down().expire();
        assert_eq!(rig.poker.turn().map(|_| rig.deal().players.len()), next);
    }
}

#[test]
fn sitting_out_does_not_restart_the_clock_of_another() {
    let mut rig = no_limit(&[100; 3]);
    let turn = rig.poker.turn();
    rig.send(2, "sit_out").unwrap();
    assert_eq!(rig.poker.turn(), turn);
}

#[test]
fn a_player_deals_the_next_hand_only_where_there_is_no_clock() {
    let mut timed = Rig::limit(&[100; 2]);
    assert_eq!(
        timed.play("fold").send(1, "deal").unwrap_err().code,
        "host_only"
    );

    let mut untimed = Rig::table(json!({"turn_seconds": 0}), &[100; 2], "");
    assert_eq!(untimed.play("fold").poker.turn().unwrap().limit, None);
    untimed.send(1, "deal").unwrap();
    assert_eq!(
        (untimed.deal().number, untimed.deal().stage),
        (2, Stage::FirstRound)
    );
}

#[test]
fn a_showdown_shows_the_hands_that_are_still_in() {
    let mut rig = no_limit(&[100; 3]);
    assert_eq!(shown(&rig.seen_by(Some(2))["deal"]), [2]);
    assert_eq!(shown(&rig.seen_by(None)["deal"]), [0; 0]);
    rig.play("fold, call").check_down();
    assert_eq!(shown(&rig.seen_by(None)["deal"]), [1, 2]);
}

#[test]
fn a_hand_that_wins_uncalled_is_not_shown_until_the_game_is_closed() {
    let mut rig = no_limit(&[100; 3]);
    rig.play("raise 10, fold, fold");
    assert_eq!(shown(&rig.seen_by(None)["deal"]), [0; 0]);
    let past = |seat, closed| {
        let page = rig.ask(seat, json!({"type": "hands"}), closed).unwrap();
        shown(&page["hands"][0]["deal"])
    };
    assert_eq!(past(Some(1), false), [1]);
    assert_eq!(past(None, true), [1, 2, 0]);
}

#[test]
fn past_hands_come_in_pages_newest_first_without_the_one_in_play() {
    let mut rig = Rig::table(json!({"hands": 200}), &[100; 2], "");
    (0..125).for_each(|_| _ = rig.play("fold").expire());
    let numbers = |before: Value| -> Vec<_> {
        let page = rig
            .ask(None, json!({"type": "hands", "before": before}), false)
            .unwrap();
        let hands = page["hands"].as_array().unwrap().iter();
        hands
            .map(|hand| hand["deal"]["number"].as_u64().unwrap())
            .collect()
    };
    assert!(numbers(Value::Null).into_iter().eq((106..=125).rev()));
    assert_eq!(numbers(json!(3)), [2, 1]);
    assert_eq!(numbers(json!(0)), [0; 0]);

    let phh = |after| {
        rig.ask(None, json!({"type": "phh", "after": after}), true)
            .unwrap()
    };
    assert_eq!(
        (&phh(0)["next"], &phh(100)["next"]),
        (&json!(100), &Value::Null)
    );
    assert!(phh(100)["text"].as_str().unwrap().starts_with("[101]\n"));
    assert_eq!(phh(999)["text"], "");
}

#[test]
fn phh_is_given_only_once_the_game_is_closed() {
    let mut rig = no_limit(&[100; 3]);
    rig.play("fold, raise 6, call, draw 3d, draw, raise 5, call");
    let query = json!({"type": "phh", "names": ["葵", "\"Ken\" \\", "O'Neil"]});
    let refused = rig.ask(Some(1), query.clone(), false).unwrap_err();
    assert_eq!(refused.code, "hands_undisclosed");
    let expected = r#"[1]
variant = "N5CD"
antes = [0,0,0]
blinds_or_straddles = [1,2,0]
min_bet = 2
starting_stacks = [100,100,100]
actions = ["d dh p1 AcAdAh2c3d","d dh p2 KcKd4h5c7d","d dh p3 QcQd8h9cJd","p3 f","p1 cbr 6","p2 cc","p1 sd 3d","p2 sd","d dh p1 9s","p1 cbr 5","p2 cc","p1 sm AcAdAh2c9s","p2 sm KcKd4h5c7d"]
hand = 1
seats = [2,3,1]
seat_count = 3
players = ["\"Ken\" \\","O'Neil","葵"]
finishing_stacks = [111,89,100]

"#;
    assert_eq!(rig.ask(None, query, true).unwrap()["text"], expected);
    let too_few = rig.ask(None, json!({"type": "phh", "names": ["葵"]}), true);
    assert_eq!(too_few.unwrap_err().code, "wrong_name_count");
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    for (options, name) in [
        (json!({"chips": 0}), "chips"),
        (json!({"hands": 1001}), "hands"),
        (json!({"big_blind": 101}), "big_blind"),
        (json!({"rivals": []}), "rivals"),
        (json!({"pays": {"pair": 100_001}}), "pays"),
    ] {
        let refused = Poker::settle(parse(&options).unwrap(), false).unwrap_err();
        assert_eq!(refused.details["option"], name);
    }
}
