//! Who may bet what.

use serde_json::json;

use super::Rig;
use crate::poker::event::Stage;
use crate::table::Seat;

fn bets(rig: &Rig) -> Vec<(u8, u64)> {
    let players = rig.deal().players;
    players
        .iter()
        .map(|player| (player.seat.0, player.bet))
        .collect()
}

#[test]
fn the_blinds_sit_left_of_the_button_and_the_next_player_opens() {
    let mut rig = Rig::no_limit(&[100; 4]);
    assert_eq!(bets(&rig), [(1, 1), (2, 2), (3, 0), (0, 0)]);
    assert_eq!(rig.due(), 3);
    rig.play("call, call, call");
    assert_eq!((rig.due(), rig.raises()), (2, Some((4, 100))));
    rig.play("check, draw, draw, draw, draw");
    assert_eq!((rig.deal().stage, rig.due()), (Stage::SecondRound, 1));
}

#[test]
fn heads_up_the_button_posts_the_small_blind_and_acts_first_before_the_draw() {
    let mut rig = Rig::no_limit(&[100; 2]);
    assert_eq!((bets(&rig), rig.due()), (vec![(1, 2), (0, 1)], 0));
    assert_eq!(rig.play("call, check").due(), 1);
    assert_eq!(rig.play("draw, draw").due(), 1);
}

#[test]
fn in_limit_the_big_blind_is_the_first_of_four_bets() {
    let mut rig = Rig::limit(&[100; 3]);
    assert_eq!(rig.raises(), Some((4, 4)));
    rig.play("raise 4, raise 6, raise 8");
    assert_eq!(rig.refusal("raise 10"), "cannot_raise");
}

#[test]
fn in_limit_the_bet_doubles_after_the_draw_and_may_be_raised_three_times() {
    let mut rig = Rig::limit(&[100; 2]);
    rig.play("call, check, draw, draw");
    assert_eq!(rig.refusal("raise 2"), "amount_out_of_range");
    rig.play("raise 4, raise 8, raise 12, raise 16");
    assert_eq!(rig.raises(), None);
}

#[test]
fn a_raise_is_at_least_the_last_full_raise() {
    let mut rig = Rig::no_limit(&[100; 3]);
    rig.play("raise 9");
    let refused = rig.send(1, "raise 15").unwrap_err();
    assert_eq!(json!(refused.details), json!({"min": 16, "max": 100}));
    assert_eq!(rig.play("raise 30").raises(), Some((51, 100)));
}

#[test]
fn short_all_in_does_not_reopen_betting() {
    let mut rig = Rig::no_limit(&[100, 19, 100, 16]);
    rig.play("raise 16, call, raise 19");
    assert_eq!(
        rig.raises(),
        Some((33, 100)),
        "one who has not acted may raise"
    );
    rig.play("call");
    assert_eq!((rig.due(), rig.raises()), (0, None));
    assert_eq!(rig.refusal("raise 40"), "cannot_raise");
    assert_eq!(rig.play("call").deal().stage, Stage::Draw);
}

#[test]
fn short_all_ins_that_add_up_to_a_full_raise_reopen_betting() {
    let mut rig = Rig::no_limit(&[100, 18, 100, 100, 14]);
    rig.play("raise 10, raise 14, call, raise 18, call");
    assert_eq!((rig.due(), rig.raises()), (3, Some((26, 100))));
    rig.play("call");
    assert_eq!(
        (rig.due(), rig.raises()),
        (0, None),
        "who called 14 faces only 4"
    );
}

#[test]
fn nobody_raises_when_every_rival_is_all_in() {
    let mut rig = Rig::no_limit(&[30, 100]);
    assert_eq!(rig.play("raise 30").raises(), None);
    assert_eq!(rig.play("call, draw, draw").deal().stage, Stage::Over);
}

#[test]
fn a_short_blind_is_all_in_and_the_rest_of_the_other_goes_back() {
    let rig = Rig::table(json!({"big_blind": 10}), &[100, 3], "");
    let deal = rig.deal();
    assert_eq!((deal.stage, deal.pots[0].chips), (Stage::Draw, 6));
    assert_eq!(deal.players[1].stack, 97);
}

#[test]
fn a_player_with_nobody_left_to_bet_against_is_not_asked() {
    let mut rig = Rig::no_limit(&[2, 100, 100]);
    let deal = rig.play("call, fold").deal();
    assert_eq!((deal.stage, deal.due), (Stage::Draw, Some(Seat(2))));
}

#[test]
fn illegal_moves_are_refused_by_name_and_change_nothing() {
    let mut rig = Rig::no_limit(&[100; 3]);
    let before = rig.seen_by(Some(0));
    assert_eq!(rig.send(1, "call").unwrap_err().code, "not_your_turn");
    for (said, code) in [
        ("check", "cannot_check"),
        ("raise 3", "amount_out_of_range"),
        ("raise 101", "amount_out_of_range"),
        ("raise -4", "amount_out_of_range"),
        ("raise 4.5", "amount_out_of_range"),
        ("draw", "not_drawing"),
        ("deal", "hand_in_play"),
        ("bet 4", "duel_only"),
    ] {
        assert_eq!(rig.refusal(said), code, "{said}");
    }
    assert_eq!(rig.seen_by(Some(0)), before);
    assert_eq!(rig.play("call, call").refusal("call"), "nothing_to_call");
    assert_eq!(rig.play("check").refusal("fold"), "not_betting");
}
