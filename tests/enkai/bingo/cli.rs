//! `enkai bingo odds` and `plan`, and the planner's route.

use std::process::Output;

use serde_json::{Value, json};

use crate::harness::{Server, enkai};

fn bingo(arguments: &str) -> Output {
    enkai()
        .arg("bingo")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn text(arguments: &str) -> String {
    let output = bingo(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn odds_are_printed_for_people_and_as_json() {
    assert!(text("odds").ends_with("One card wins at draw 41.37 on average.\n"));
    let odds = json("odds --no-free-centre");
    assert!((odds["mean"].as_f64().unwrap() - 43.545_581_40).abs() < 1e-8);
    assert_eq!(odds["won_by"].as_array().unwrap().len(), 75);
}

#[test]
fn the_command_and_the_route_give_the_same_plan_for_one_seed() {
    let arguments = "plan --guests 100 --prizes 10 --games 500 --seed 7 --avoid-ties";
    let party = json!({"guests": 100, "prizes": 10, "games": 500, "seed": 7, "avoid_ties": true});
    let mut served = Server::start()
        .stranger()
        .post("/api/v1/bingo/plan", party)
        .ok();
    served["seconds"] = json!(20);
    assert_eq!(json(arguments), served);
    assert!(served["any_tie"].as_f64().unwrap() < 0.1);

    let draws = served["last_prize"]["mean"].as_f64().unwrap();
    let line = format!("Last prize: draw {draws:.1} on average ({draws:.0} min)");
    assert!(text(&format!("{arguments} --seconds 60")).contains(&line));
}

#[test]
fn a_plan_that_cannot_be_made_names_the_cause() {
    let output = bingo("plan --guests 3 --prizes 5");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("more prizes (5) than guests (3)"));

    let server = Server::start();
    let plan = |party| server.stranger().post("/api/v1/bingo/plan", party);
    plan(json!({"guests": 3, "prizes": 5})).refused(400, "more_prizes_than_guests");
    plan(json!({"guests": 20_000, "prizes": 5, "games": 501})).refused(400, "plan_too_large");
}
