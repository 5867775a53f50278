//! Rehearsals, and copies of a party's set-up.

use serde_json::{Value, json};

use super::{ask, draw_to_bingo, state};
use crate::harness::{Client, Server};

/// As much of a 1×1 PNG as gives its size.
const PHOTO: &[u8] =
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90\x77\x53\xde";

fn wedding(server: &Server) -> Client {
    let options = json!({"avoid_ties": true, "prizes_by": "roulette"});
    let room = json!({"game": "bingo", "title": "披露宴", "options": options});
    let host = server.operator().create(room);
    let photo = host.send("POST", "photos", PHOTO).ok()["photo"].take();
    let prizes = json!([{"name": "旅行券", "quantity": 2, "photo": photo}]);
    let guests = json!([{"name": "佐藤", "reading": "さとう", "group": "松"}, {"name": "Ada"}]);
    for command in [
        json!({"type": "set_prizes", "prizes": prizes}),
        json!({"type": "add_list", "guests": guests}),
        json!({"type": "give_paper", "guests": [1]}),
    ] {
        host.command(command).ok();
    }
    host
}

fn copy(host: &Client, wanted: Value) -> Client {
    let created = host.post("copies", wanted).ok();
    let mut copy = host.bearing(created["token"].as_str().unwrap());
    created["code"].as_str().unwrap().clone_into(&mut copy.code);
    copy
}

#[test]
fn a_rehearsal_plays_the_whole_show_and_leaves_the_real_party_untouched() {
    let server = Server::start_with(&["--private"], |_| {});
    let host = wedding(&server);
    let picture = || {
        (
            host.view(),
            ask(&host, json!({"type": "results"})),
            host.get("guests").ok(),
        )
    };
    let before = picture();

    let rehearsal = copy(&host, json!({"rehearsal": true}));
    let stage = state(&rehearsal);
    assert_eq!(
        (&stage["rehearsal"], &stage["card_count"]),
        (&json!(true), &json!(30))
    );
    assert_eq!(
        ask(&rehearsal, json!({"type": "cards", "search": "さとう"}))["total"],
        1
    );
    rehearsal.command(json!({"type": "late_lot"})).ok();
    draw_to_bingo(&rehearsal);
    assert_eq!(state(&rehearsal)["prizes"]["left_count"], 0);
    rehearsal.send("DELETE", "", &[]).ok();

    assert_eq!(picture(), before);
    let photo = before.0["state"]["prizes"]["left"][0]["photo"]
        .as_str()
        .unwrap();
    assert_eq!(host.get(&format!("photos/{photo}")).bytes, PHOTO);
}

#[test]
fn a_copy_has_the_set_up_with_every_prize_unspent_and_outlives_the_original() {
    let server = Server::start();
    let host = wedding(&server);
    let set_up = |host| {
        (
            ask(host, json!({"type": "setup"})),
            ask(host, json!({"type": "prizes"})),
        )
    };
    let before = set_up(&host);
    host.command(json!({"type": "late_lot"})).ok();
    host.command(json!({"type": "open", "game": "chinchiro"}))
        .ok();
    let (bare, with_guests) = (copy(&host, json!({})), copy(&host, json!({"guests": true})));
    host.send("DELETE", "", &[]).ok();

    assert_eq!(set_up(&bare), before);
    assert_eq!(bare.view()["room"]["title"], "披露宴");
    let photo = before.1["prizes"][0]["photo"].as_str().unwrap();
    assert_eq!(bare.get(&format!("photos/{photo}")).bytes, PHOTO);
    assert_eq!(bare.get("guests").ok()["total"], 0);
    assert_eq!(with_guests.view()["crowd"]["listed"], 2);
    bare.command(json!({"type": "close"})).ok();
    assert_eq!(bare.view()["ledger"]["terms"]["by"], "roulette");
}

#[test]
fn a_rehearsal_admits_guests_and_gives_prizes_as_the_real_party_will() {
    let server = Server::start();
    let host = wedding(&server);
    for command in [
        json!({"type": "set_giving", "ties_by_lot": true}),
        json!({"type": "set_admission", "admission": "list"}),
    ] {
        host.command(command).ok();
    }
    let view = copy(&host, json!({"rehearsal": true})).view();
    assert_eq!(view["ledger"]["terms"], host.view()["ledger"]["terms"]);
    assert_eq!(view["ledger"]["terms"]["ties_by_lot"], true);
    assert_eq!(view["room"]["admission"], "list");
}

#[test]
fn deleting_a_party_erases_the_rehearsals_that_were_left_behind() {
    let server = Server::start();
    let host = wedding(&server);
    let [ended, left] = [(); 2].map(|()| copy(&host, json!({"rehearsal": true})));
    ended.send("DELETE", "", &[]).ok();
    host.send("DELETE", "", &[]).ok();
    left.get("view").refused(404, "unknown_room");
    assert_eq!(
        server.operator().get("/api/v1/rooms").ok()["rooms"],
        json!([])
    );
}

#[test]
fn only_the_host_copies_a_party() {
    let server = Server::start();
    let host = wedding(&server);
    host.join("Eve")
        .post("copies", json!({}))
        .refused(403, "host_only");
    assert_eq!(host.public().post("copies", json!({})).status, 401);
}

#[test]
fn a_rehearsal_stays_one_through_its_programme_with_the_rules_in_force() {
    let mut server = Server::start();
    let host = wedding(&server);
    let item = |id, game| {
        let content = json!({"type": "game", "game": game});
        json!({"id": id, "title": game, "minutes": 5, "content": content})
    };
    let items = [item(1, "bingo"), item(2, "janken")];
    for command in [
        json!({"type": "open", "game": "janken", "options": {"winners": 4}}),
        json!({"type": "open", "game": "quiz"}),
        json!({"type": "set_programme", "programme": {"items": items}}),
    ] {
        host.command(command).ok();
    }
    server.restart();
    let wanted = json!({"game": "quiz", "rehearsal": true});
    let rehearsal = copy(&host.through(&server), wanted);
    server.restart();
    let (host, rehearsal) = (host.through(&server), rehearsal.through(&server));
    assert_eq!(rehearsal.view()["game"], "quiz");

    let start = |item, from: Option<u32>| {
        let command = json!({"type": "start_item", "item": item, "from": from});
        rehearsal.command(command).ok();
        rehearsal.view()
    };
    let bingo = start(1, None)["state"].take();
    assert_eq!(bingo["rehearsal"], true);
    assert_eq!(bingo["card_count"], 30);
    let janken = start(2, Some(1));
    assert_eq!(janken["state"]["board"]["winners"], 4);
    assert_eq!(janken["room"]["rehearsal"], true);
    assert_eq!(janken["room"]["title"], "披露宴");
    assert_eq!(host.view()["room"].get("rehearsal"), None);
}
