//! `enkai chinchiro odds`, and a throw that is sent twice.

use serde_json::{Value, json};

use crate::harness::{Server, enkai};

fn odds(flags: &[&str]) -> (Option<i32>, String) {
    let output = enkai()
        .args(["chinchiro", "odds"])
        .args(flags)
        .output()
        .unwrap();
    let said = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8(said).unwrap())
}

#[test]
fn odds_are_fractions_for_people_and_numbers_for_programs() {
    let (_, text) = odds(&["--rules", "Cee-Lo"]);
    assert!(text.contains("2.469%   2/81"), "{text}");
    assert!(odds(&["--multiplier", "pinzoro=3"]).1.contains("37/3456"));

    let sheet =
        |rules| serde_json::from_str::<Value>(&odds(&["--rules", rules, "--json"]).1).unwrap();
    assert_eq!(sheet("banker")["banker_edge"], 37.0 / 1944.0);
    assert_eq!(sheet("banker")["hands"]["menashi"], 0.125);
    assert_eq!(sheet("banker")["hands"].get("gozoro"), None);
    assert_eq!(sheet("classic")["hands"].as_object().unwrap().len(), 12);
}

#[test]
fn bad_flags_are_named() {
    let (status, said) = odds(&["--rules", "house"]);
    assert!(status == Some(2) && said.contains("underground"), "{said}");
    let (status, said) = odds(&["--multiplier", "pinzoro"]);
    assert!(status == Some(2) && said.contains("pinzoro=3"), "{said}");
    let (status, said) = odds(&["--multiplier", "gozoro=4"]);
    assert!(
        status == Some(1) && said.contains("no multiplier for gozoro"),
        "{said}"
    );
}

#[test]
fn two_throws_for_one_turn_throw_once() {
    let server = Server::start();
    let player = server.alone("chinchiro", json!({"throws": 3}));
    player.command(json!({"type": "pause"})).ok();
    let throw = json!({"type": "throw", "bet": "１，０００", "turn": player.view()["turn"]});
    player.command(throw.clone()).ok();
    player.command(throw).refused(409, "turn_passed");
    assert_eq!(player.view()["state"]["play"]["throws"], 1);
}
