//! What every game gets from the ledger: ties, absence, choice, the roulette and the late lot.

use std::fs;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::{awards, draw_to, due, history, offer, party, send, winner, withdraw};
use crate::bingo::state;
use crate::harness::{Client, Server, enkai};

/// Three guests who have all won together, since there are as many places.
fn tied_janken(server: &Server) -> (Client, Vec<Client>) {
    let (host, guests) = party(server, "janken", json!({"winners": 3}), 3);
    (0..2).for_each(|_| drop(send(&host, "next").ok()));
    (host, guests)
}

/// Each throws another hand until one of the three guests is left.
fn janken_with_one_winner(server: &Server) -> Client {
    let (host, guests) = party(server, "janken", json!({}), 3);
    send(&host, "next").ok();
    for (guest, hand) in guests.iter().zip(["rock", "paper", "scissors"]) {
        guest.command(json!({"type": "throw", "hand": hand})).ok();
    }
    send(&host, "next").ok();
    host
}

#[test]
fn next_settles_a_tie_and_gives_each_prize_before_it_closes_the_game() {
    let server = Server::start();
    let (host, _) = tied_janken(&server);
    assert_eq!(due(&host)["count"], 3);
    for given in [0, 1, 2, 3] {
        let press = json!({"type": "next", "turn": host.view()["turn"]});
        host.command(press.clone()).ok();
        host.command(press).refused(409, "turn_passed");
        assert_eq!(awards(&host).len(), given);
    }
    assert_eq!(host.view()["closed"], false);
    send(&host, "next").ok();
    assert_eq!(host.view()["closed"], true);
    assert_eq!(
        history(&host, &["prize", "rank"]),
        json!([[1, 1], [2, 2], [3, 3]])
    );
}

#[test]
fn the_screen_is_told_of_a_tie_break_until_the_next_award() {
    let server = Server::start();
    let (host, _) = tied_janken(&server);
    let parted = || host.public().view()["ledger"]["parted"].take();
    assert_eq!(parted(), Value::Null);

    let third = json!({"type": "guest", "guest": 3});
    host.command(json!({"type": "part_tie", "rank": 1, "order": [{"holder": third}]}))
        .ok();
    let order = json!([{"holder": third, "name": "Guest 3"}]);
    let by_hand = json!({"id": 1, "rank": 1, "by_lot": false, "count": 1, "order": order});
    assert_eq!(parted(), by_hand);
    send(&host, "next").ok();
    assert_eq!(parted(), Value::Null);

    let second = winner(&host);
    let by_lot = parted();
    assert_eq!(
        json!([
            by_lot["id"],
            by_lot["rank"],
            by_lot["by_lot"],
            by_lot["count"]
        ]),
        json!([2, 2, true, 2])
    );
    assert_eq!(by_lot["order"][0]["holder"]["guest"], second);
}

#[test]
fn janken_gives_as_many_prizes_as_it_has_winners() {
    let server = Server::start();
    let host = janken_with_one_winner(&server);
    while host.view()["closed"] == false {
        send(&host, "next").ok();
    }
    assert_eq!(history(&host, &["prize", "rank"]), json!([[1, 1]]));
    assert_eq!(due(&host), Value::Null);
}

#[test]
fn a_champion_who_has_a_prize_is_named_as_passed_over_and_may_take_their_place_by_hand() {
    let server = Server::start();
    let host = janken_with_one_winner(&server);
    let champion = winner(&host);
    (0..2).for_each(|_| drop(send(&host, "next").ok()));
    let kept_for = json!({"type": "finale"});
    offer(&host, json!([{"name": "Cup", "kept_for": kept_for}]));

    // All three score here, so that the others are in the standings too.
    let options = json!({"winners": 3});
    host.command(json!({"type": "open", "game": "janken", "options": options}))
        .ok();
    (0..3).for_each(|_| drop(send(&host, "next").ok()));
    host.command(json!({"type": "show", "showing": {"type": "finale"}}))
        .ok();
    let waiting = due(&host);
    assert_eq!(waiting["rank"], 2);
    assert_eq!(waiting["passed_over"]["holder"]["guest"], champion);

    let give = json!({"type": "give_prize", "guest": champion, "prize": 4, "held": 1});
    host.command(give).ok();
    assert_eq!(history(&host, &["rank", "finale"])[1], json!([1, true]));
}

#[test]
fn the_way_of_giving_can_change_after_bingo_has_closed() {
    let server = Server::start();
    let (host, _) = party(&server, "bingo", json!({"prizes_by": "choice"}), 1);
    draw_to(&host, 1);
    send(&host, "close").ok();
    send(&host, "give_due").refused(409, "prize_not_chosen");
    host.command(json!({"type": "set_giving", "by": "rank"}))
        .ok();
    send(&host, "give_due").ok();
}

#[test]
fn a_typed_order_and_an_absence_decide_who_chooses_and_only_that_phone_is_told() {
    let server = Server::start();
    let (host, guests) = tied_janken(&server);
    host.command(json!({"type": "set_giving", "by": "choice"}))
        .ok();
    let entrant = |guest| json!({"holder": {"type": "guest", "guest": guest}});
    let part = |order| host.command(json!({"type": "part_tie", "rank": 1, "order": order}));
    part([entrant(3), entrant(3)]).refused(409, "not_in_tie");
    part([entrant(3), entrant(1)]).ok();

    let mut phone = guests[0].listen();
    assert_eq!(phone.next().unwrap()["you"]["choices"], Value::Null);
    let choose = json!({"type": "choose_prize", "prize": 2});
    (guests[0].command(choose.clone())).refused(409, "not_your_choice");
    guests[2].command(choose.clone()).ok();
    phone.until(|frame| frame["you"]["choices"] == json!([1, 3]));
    withdraw(&host, 1, "absent").ok();
    guests[0].command(choose).ok();
    phone.until(|frame| frame["you"]["awards"][0]["prize_name"] == "Wine");
}

#[test]
fn the_option_settles_a_tie_with_no_press_and_leaves_the_hall_to_its_ball() {
    let server = Server::start();
    let (host, _) = party(&server, "bingo", json!({}), 60);
    let prizes = (0..60).map(|prize| json!({"name": format!("Prize {prize}")}));
    offer(&host, prizes.collect());
    host.command(json!({"type": "set_giving", "ties_by_lot": true}))
        .ok();
    while state(&host)["tie_break"].is_null() {
        let kind = if due(&host).is_null() {
            "draw"
        } else {
            "award"
        };
        send(&host, kind).ok();
    }
    assert_eq!(due(&host)["is_tie"], false);
    assert_eq!(state(&host)["tie_break"]["by_lot"], true);
    assert_ne!(state(&host)["happened"]["type"], "tie_break");
}

#[test]
fn a_prize_that_is_kept_goes_only_where_it_is_kept_for() {
    let server = Server::start();
    let stages = json!({"stages": [{"type": "line"}, {"type": "full"}], "repeat_winners": true});
    let (host, _) = party(&server, "bingo", stages, 1);
    let kept = |name, kept_for| json!({"name": name, "kept_for": kept_for, "secret": true});
    let prizes = [
        kept("Later", json!({"type": "later"})),
        kept("Cup", json!({"type": "finale"})),
        kept("Car", json!({"type": "game", "game": "bingo", "stage": 1})),
        json!({"name": "Tea", "quantity": 5}),
    ];
    offer(&host, json!(prizes));
    for step in ["next_stage", "close"] {
        draw_to(&host, 1);
        send(&host, "award").ok();
        send(&host, step).ok();
    }
    assert_eq!(state(&host)["prizes"]["awards"][0]["prize_name"], "Car");
    let record = host.get("games/1/record").text();
    assert!(!record.contains("Cup") && !record.contains("Later"));

    host.command(json!({"type": "show", "showing": {"type": "finale"}}))
        .ok();
    assert_eq!(due(&host), Value::Null);
    host.command(json!({"type": "set_giving", "repeat_winners": true}))
        .ok();
    send(&host, "give_due").ok();
    assert_eq!(
        history(&host, &["prize_name", "finale"]),
        json!([["Tea", null], ["Car", null], ["Cup", true]])
    );
}

#[test]
fn a_game_with_seats_gives_only_the_prizes_that_are_kept_for_it() {
    let server = Server::start();
    for game in ["werewolf", "poker", "chinchiro"] {
        let (host, guests) = party(&server, "janken", json!({}), 5);
        let is_placed = |place: &Value| place["rank"] == 1 && place["player"]["type"] == "guest";
        let has_winner = || {
            let games = host.get("games").ok()["games"].take();
            let places = &games.as_array().unwrap().last().unwrap()["closed"]["places"];
            (places.as_array()).is_some_and(|places| places.iter().any(is_placed))
        };
        while !has_winner() {
            play_at_table(&host, &guests, game);
        }
        assert_eq!(due(&host), Value::Null, "{game}");
        let kept_for = json!({"type": "game", "game": game});
        offer(
            &host,
            json!([{"name": "Tea"}, {"name": "Cup", "kept_for": kept_for}]),
        );
        let guest = winner(&host);
        send(&host, "give_due").ok();
        assert_eq!(
            history(&host, &["guest", "prize_name", "rank"]),
            json!([[guest, "Cup", 1]])
        );
        assert_eq!(due(&host), Value::Null, "{game}");
    }
}

/// The host skips the guests' turns, and then ends the game. A rematch keeps their seats.
fn play_at_table(host: &Client, guests: &[Client], game: &str) {
    host.command(json!({"type": "open", "game": game})).ok();
    guests.iter().for_each(|guest| drop(send(guest, "sit")));
    send(host, "start").ok();
    let skips = if game == "werewolf" { 200 } else { 7 };
    (0..skips)
        .take_while(|_| send(host, "skip").status == 200)
        .count();
    send(host, "close").ok();
}

#[test]
fn every_lot_verifies_against_the_commitment_that_was_on_show_before_the_first() {
    let mut server = Server::start();
    let (host, _) = tied_janken(&server);
    let commitment = host.public().view()["ledger"]["commitment"].take();
    assert_ne!(commitment, host.view()["commitment"]);
    host.command(json!({"type": "part_tie", "rank": 1})).ok();
    host.command(json!({"type": "set_giving", "by": "roulette"}))
        .ok();
    (0..3).for_each(|_| drop(send(&host, "give_due").ok()));
    send(&host, "close").ok();
    server.restart();
    let host = host.through(&server);
    host.join("Late");
    send(&host, "draw_rest").ok();
    assert_eq!(awards(&host)[3]["name"], "Late");

    let verify = |lots: &Value| {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, lots.to_string()).unwrap();
        let seen = ["--fingerprint", commitment.as_str().unwrap()];
        let mut command = enkai();
        let command = command.args(["verify", "--json"]).args(seen);
        let output = command.arg(file.path()).output().unwrap();
        let finding: Value = serde_json::from_slice(&output.stdout).unwrap();
        json!([finding["checked"], finding["flaw"]["code"]])
    };
    let lots = host.get("lots").ok();
    assert_eq!(verify(&lots), json!([5, null]));
    let mut forged = lots.clone();
    forged["lots"][2]["chance"]["outcome"] = json!(99);
    assert_eq!(verify(&forged), json!([2, "wrong_outcome"]));
    let mut redrawn = lots;
    redrawn["lots"].as_array_mut().unwrap().remove(1);
    assert_eq!(verify(&redrawn), json!([1, "wrong_secret"]));
}

#[test]
fn a_lot_with_no_prize_or_nobody_left_is_refused_by_its_cause() {
    let server = Server::start();
    let (host, _) = party(&server, "janken", json!({}), 0);
    send(&host, "draw_rest").refused(409, "nobody_for_lot");
    offer(&host, json!([]));
    send(&host, "draw_rest").refused(409, "no_prize_left");
}
