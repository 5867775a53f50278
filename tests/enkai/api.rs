//! Rooms, commands and views, as any game has them.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

#[test]
fn a_repeated_id_applies_once_even_after_a_restart() {
    let mut server = Server::start();
    let host = server.host("chinchiro", json!({}));
    let add_bot = json!({"id": "first", "type": "add_bot"});
    host.command(add_bot.clone()).ok();
    host.command(add_bot.clone()).ok();
    server.restart();
    let host = host.through(&server);
    host.command(add_bot).ok();
    assert_eq!(host.view()["state"]["seats"].as_array().unwrap().len(), 1);
}

#[test]
fn a_refused_command_uses_up_no_id_and_ids_are_per_sender() {
    let server = Server::start();
    let host = server.host("chinchiro", json!({}));
    let guest = host.join("Ada");
    host.command(json!({"id": "1", "type": "start"}))
        .refused(409, "too_few_players");
    host.command(json!({"id": "1", "type": "sit"})).ok();
    guest.command(json!({"id": "1", "type": "sit"})).ok();
    assert_eq!(host.view()["state"]["seats"].as_array().unwrap().len(), 2);
}

#[test]
fn a_command_for_a_game_or_turn_that_has_passed_is_refused() {
    let server = Server::start();
    let host = server.alone("chinchiro", json!({}));
    let turn = host.view()["turn"].clone();
    let throw = json!({"type": "throw", "bet": 1000, "number": 1, "turn": turn});
    host.command(throw.clone()).ok();
    host.command(throw.clone()).refused(409, "turn_passed");
    host.command(json!({"type": "open", "game": "chinchiro"}))
        .ok();
    host.command(throw).refused(409, "game_passed");
}

#[test]
fn a_bot_moves_and_a_finished_game_closes_itself() {
    let server = Server::start();
    let host = server.alone("chinchiro", json!({"rounds": 1}));
    let mut socket = host.listen();
    host.get("games/1/record").refused(409, "game_open");
    host.command(json!({"type": "throw", "bet": 1000})).ok();
    let last = socket.until(|frame| frame["closed"] == true);

    let record = host.get("games/1/record").ok();
    assert_eq!(record["commitment"], last["commitment"]);
    assert_eq!(record["closed"]["finished"], true);
    host.command(json!({"type": "throw", "bet": 1000}))
        .refused(409, "game_closed");
    host.get("games/2/record")
        .refused(404, "unknown_game_number");
    host.get("games/0/record")
        .refused(404, "unknown_game_number");
}

#[test]
fn a_clock_runs_out_with_nobody_connected() {
    let server = Server::start();
    let host = server.host("chinchiro", json!({"turn_seconds": 1}));
    host.join("Ada").command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "start"})).ok();
    let first = host.view()["turn"].clone();
    eventually(|| (host.view()["turn"] != first).then_some(()));
}

#[test]
fn a_paused_clock_keeps_its_time_and_can_be_extended() {
    let server = Server::start();
    let host = server.host("chinchiro", json!({"turn_seconds": 300}));
    host.join("Ada").command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "start"})).ok();
    host.command(json!({"type": "pause"})).ok();
    let paused = host.view()["clock"].clone();
    assert!(paused["ends_at"].is_null());

    host.command(json!({"type": "extend", "seconds": 30})).ok();
    let left = paused["left_ms"].as_u64().unwrap();
    assert_eq!(host.view()["clock"]["left_ms"], left + 30_000);
    host.command(json!({"type": "resume"})).ok();
    assert!(host.view()["clock"]["ends_at"].is_u64());
}

#[test]
fn a_socket_gets_a_view_again_only_when_it_has_changed() {
    let server = Server::start();
    let host = server.host("chinchiro", json!({}));
    let mut socket = host.join("Ada").listen();
    assert_eq!(socket.next().unwrap()["you"]["name"], "Ada");

    host.join("Bo");
    host.command(json!({"type": "set_title"})).ok();
    assert_eq!(socket.drain().len(), 0);
    host.command(json!({"type": "set_title", "title": "忘年会"}))
        .ok();
    assert_eq!(socket.drain()[0]["room"]["title"], "忘年会");
}

#[test]
fn bad_requests_name_their_cause_and_change_nothing() {
    let server = Server::start();
    let host = server.host("chinchiro", json!({}));
    let before = host.view();
    let says = |error: Value, word| error["message"].as_str().unwrap().contains(word);

    let create = |body| host.post("/api/v1/rooms", body);
    assert!(says(
        create(json!({"game": "chess"})).refused(400, "unknown_game"),
        "chess"
    ));
    let open = json!({"type": "open", "game": "chinchiro", "options": {"colour": 1}});
    assert!(says(
        host.command(open).refused(400, "bad_options"),
        "colour"
    ));
    assert!(says(
        host.command(json!({"type": "dance"}))
            .refused(400, "malformed"),
        "dance"
    ));
    assert!(says(
        host.post("commands", json!({"type": "close"}))
            .refused(400, "malformed"),
        "id"
    ));
    host.command(json!({"id": "", "type": "close"}))
        .refused(400, "bad_command_id");
    host.send("POST", "commands", b"{not json")
        .refused(400, "malformed");
    host.command(json!({"type": "set_address", "address": "ftp://x"}))
        .refused(400, "bad_address");
    host.get("/api/v1/rooms/ZZZZZZ/view")
        .refused(404, "unknown_room");
    host.get("/api/v1/rooms/no/view")
        .refused(404, "unknown_room");
    host.get("/api/v1/nothing").refused(404, "not_found");
    host.send("PUT", "view", &[]).refused(405, "wrong_method");
    host.bearing("stale")
        .get("view")
        .refused(401, "unknown_token");
    assert_eq!(host.view(), before);
}

#[test]
fn the_join_address_follows_the_flag_and_then_the_host() {
    let server = Server::start_with(&["--public-url", "https://party.example/"], |_| {});
    let host = server.host("chinchiro", json!({}));
    let path = format!("/j/{}?openExternalBrowser=1", host.code);
    assert_eq!(
        host.view()["room"]["join"],
        format!("https://party.example{path}")
    );
    host.command(json!({"type": "set_address", "address": "http://hall.example:7575"}))
        .ok();
    assert_eq!(
        host.view()["room"]["join"],
        format!("http://hall.example:7575{path}")
    );
    assert_eq!(
        host.get(&format!("/{}", host.code.to_lowercase())).headers["location"],
        path
    );
}

#[test]
fn no_command_of_a_game_is_hidden_by_one_of_the_room() {
    let document = Server::start().stranger().get("/api/v1/openapi.json").ok();
    let types_in = |name: &str| {
        let variants = document["components"]["schemas"][name]["oneOf"].as_array();
        let name = |variant: &Value| variant["properties"]["type"]["const"].to_string();
        variants.into_iter().flatten().map(name).collect::<Vec<_>>()
    };
    for game in enkai_games::GAMES {
        let game = game.name[..1].to_uppercase() + &game.name[1..];
        let own = types_in(&format!("{game}CommandInput"));
        let seating = format!("{game}SeatingInput");
        let shared = ["RoomCommandInput", "PartyCommandInput", &seating].map(types_in);
        assert!(!own.is_empty() && !shared[0].is_empty() && !shared[1].is_empty());
        let hidden = own.iter().find(|name| shared.concat().contains(name));
        assert_eq!(hidden, None, "{game}");
    }
}
