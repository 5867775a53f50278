//! A database of format 1 opens whole. See tests/databases/README.md.

use std::fs;
use std::path::Path;

use enkai_games::record::Record;
use serde_json::{Value, json};

use super::{ask, draw_to_bingo, state};
use crate::harness::{Client, Server};

/// Later releases may add fields.
#[track_caller]
fn assert_contains(found: &Value, stored: &Value) {
    match (found, stored) {
        (Value::Object(_), Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(name, field)| assert_contains(&found[name], field));
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            found
                .iter()
                .zip(items)
                .for_each(|(found, item)| assert_contains(found, item));
        }
        _ => assert_eq!(found, stored),
    }
}

fn verify(host: &Client, number: u32) {
    let record = host.get(&format!("games/{number}/record"));
    let verdict = Record::read(&record.text()).unwrap().verify();
    assert!(verdict.ok && verdict.checked > 10);
}

#[test]
fn a_round_stored_in_mid_play_opens_as_it_was_and_plays_on_with_prizes() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/databases");
    let stored = fs::read(samples.join("bingo.json")).unwrap();
    let stored: Value = serde_json::from_slice(&stored).unwrap();
    let server = Server::start_with(&[], |data| {
        fs::copy(samples.join("bingo.db"), data.join("enkai.db")).unwrap();
    });
    let mut stranger = server.stranger();
    stored["code"]
        .as_str()
        .unwrap()
        .clone_into(&mut stranger.code);
    let as_one = |who: &Value| stranger.bearing(who["token"].as_str().unwrap());
    let host = as_one(&stored["host"]);

    for who in stored["guests"]
        .as_array()
        .unwrap()
        .iter()
        .chain([&stored["host"]])
    {
        assert_contains(&as_one(who).view(), &who["view"]);
    }
    assert_contains(&ask(&host, json!({"type": "results"})), &stored["results"]);
    assert_contains(&host.get("guests").ok(), &stored["list"]);
    verify(&host, 1);

    host.command(json!({"type": "set_prizes", "prizes": [{"name": "Tea"}]}))
        .ok();
    let winner = draw_to_bingo(&host);
    host.command(json!({"type": "award", "card": winner["card"]}))
        .ok();
    assert_eq!(state(&host)["prizes"]["left_count"], 0);
    host.command(json!({"type": "close"})).ok();
    verify(&host, 2);
}
