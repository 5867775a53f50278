//! The presets, and the options that are refused.

use serde_json::json;

use super::options;
use crate::chinchiro::Chinchiro;
use crate::table::Rules;

#[test]
fn alone_is_a_duel_without_a_clock() {
    let settled = options(json!({"turn_seconds": 5})).settle(true).unwrap();
    let expected = json!({
        "rules": "classic", "purse": 10_000, "min_bet": 100, "max_bet": 10_000, "rounds": 0,
        "throws": 1, "shonben_percent": 0, "turn_seconds": 0,
        "multipliers": {"hifumi": 3, "shigoro": 3, "arashi": 2, "gozoro": 5, "pinzoro": 5},
    });
    assert_eq!(json!(settled), expected);
}

#[test]
fn friends_play_banker_and_one_changed_multiplier_keeps_the_others() {
    let settled = options(json!({"multipliers": {"pinzoro": 3}}))
        .settle(false)
        .unwrap();
    let settled = json!(settled);
    assert_eq!(settled["rules"], "banker");
    let expected = json!({"hifumi": 2, "shigoro": 2, "arashi": 3, "pinzoro": 3});
    assert_eq!(settled["multipliers"], expected);
}

#[test]
fn an_option_out_of_range_is_refused_by_name() {
    let cases = json!({
        "purse": 0, "min_bet": 10_001, "max_bet": 0, "rounds": 10_001, "throws": 4,
        "shonben_percent": 51, "turn_seconds": 601, "multipliers": {"arashi": 0},
    });
    for (option, value) in cases.as_object().unwrap() {
        let refusal = options(json!({option: value})).settle(false).unwrap_err();
        assert_eq!(refusal.details["option"], json!(option));
    }
}

#[test]
fn a_multiplier_that_the_rules_never_use_is_refused() {
    for hand in ["gozoro", "point6"] {
        let refusal = options(json!({"multipliers": {hand: 2}}))
            .settle(false)
            .unwrap_err();
        assert_eq!(refusal.code, "no_such_multiplier");
    }
}

#[test]
fn a_table_at_which_nobody_could_bank_does_not_start() {
    let options = options(json!({"min_bet": 500}));
    assert_eq!(Chinchiro::check(&options, 5), Ok(()));
    let refusal = Chinchiro::check(&options, 6).unwrap_err();
    assert_eq!(json!(refusal.details), json!({"min": 12_500}));
}
