//! Where the chips go.

use serde_json::json;

use super::Rig;
use crate::table::Rules;

const STRAIGHTS: &str = "9c Tc Jc Qc Kd  9d Td Jd Qd Kh  9h Th Jh Qh Ks";

fn no_limit(stacks: &[u64], top: &str) -> Rig {
    Rig::table(json!({"rules": "no-limit"}), stacks, top)
}

fn pots(rig: &Rig) -> Vec<u64> {
    rig.deal().pots.iter().map(|pot| pot.chips).collect()
}

#[test]
fn side_pots_go_to_the_best_hand_that_paid_into_each() {
    let hands = "Ac Ad Ah 2c 3d  Kc Kd 4h 5c 7d  Qc Qd 8h 9c Jd";
    let mut rig = no_limit(&[100, 20, 50], hands);
    rig.play("raise 100, call, call");
    assert_eq!(pots(&rig), [60, 60]);
    assert_eq!(rig.check_down().poker.scores(), [50, 60, 60]);
}

#[test]
fn an_uncalled_bet_goes_back() {
    let mut rig = Rig::no_limit(&[100; 3]);
    rig.play("raise 40, fold, fold");
    assert_eq!(
        (pots(&rig), rig.poker.scores()),
        (vec![5], vec![103, 99, 98])
    );
}

#[test]
fn chips_from_folded_players_stay_in_the_pots_that_they_reached() {
    let hands = "Ac Ad Ah 2c 3d  Kc Kd 4h 5c 7d  Qc Qd 8h 9c Jd";
    let mut rig = no_limit(&[100, 10, 100], hands);
    rig.play("raise 25, call, call, draw, draw, draw, check, raise 30, fold");
    assert_eq!(
        (pots(&rig), rig.poker.scores()),
        (vec![30, 30], vec![105, 30, 75])
    );
}

#[test]
fn equal_hands_split_the_pot_exactly() {
    let mut rig = no_limit(&[100; 2], STRAIGHTS);
    rig.play("raise 37, call").check_down();
    assert_eq!((pots(&rig), rig.poker.scores()), (vec![74], vec![100, 100]));
}

/// Split at each folder's stake, the pots would be 500, 400 and 29,400, and leave odd chips.
#[test]
fn pots_with_the_same_claimants_are_merged_before_they_are_split() {
    let mut rig = no_limit(&[10_000; 5], STRAIGHTS);
    rig.play("raise 100, call, call, call, raise 200, call, call, fold, raise 10000");
    rig.play("call, call, fold").check_down();
    assert_eq!(pots(&rig), [30_300]);
    assert_eq!(rig.poker.scores(), [9_900, 10_100, 10_100, 10_100, 9_800]);
}

#[test]
fn odd_chips_go_one_each_from_the_buttons_left() {
    let mut rig = no_limit(&[100; 4], STRAIGHTS);
    rig.play("call, call, call, check, draw, draw, draw, draw");
    rig.play("raise 10, call, call, fold");
    assert_eq!(
        (pots(&rig), rig.poker.scores()),
        (vec![38], vec![98, 101, 101, 100])
    );
}
