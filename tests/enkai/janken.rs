//! Janken over HTTP and sockets, and with it what the room does for any crowd.

use std::thread;
use std::time::{Duration, Instant};

use enkai_games::record::Record;
use serde_json::{Value, json};

use crate::harness::{Client, Server, together};

const HANDS: [&str; 3] = ["rock", "paper", "scissors"];

fn hall(server: &Server, guests: usize) -> (Client, Vec<Client>) {
    let host = server.host("janken", json!({}));
    let guests = together(guests, |guest| host.join(&format!("Guest {guest}")));
    (host, guests)
}

fn next(host: &Client) {
    host.command(json!({"type": "next"})).ok();
}

fn throw(guest: &Client, index: usize) {
    guest
        .command(json!({"type": "throw", "hand": HANDS[index % 3]}))
        .ok();
}

/// Closes the game, and gives the events of its record, which must verify.
fn events(host: &Client) -> Vec<Value> {
    host.command(json!({"type": "close"})).ok();
    let record = host.get("games/1/record");
    assert!(Record::read(&record.text()).unwrap().verify().ok);
    serde_json::from_value(record.ok()["events"].take()).unwrap()
}

#[test]
fn a_round_costs_a_phone_two_frames_with_the_turn_and_a_view_for_its_own_throw() {
    let server = Server::start();
    let (host, guests) = hall(&server, 30);
    let mut phone = guests[0].listen();
    phone.next();
    next(&host);
    let opened = host.view();
    together(30, |index| throw(&guests[index], index));
    next(&host);

    let frames = phone.drain();
    let heard: Vec<_> = frames
        .iter()
        .map(|it| json!([it["type"], it["turn"]]))
        .collect();
    let (turn, later) = (&opened["turn"], &host.view()["turn"]);
    assert_ne!(turn, later);
    assert_eq!(
        json!(heard),
        json!([["round", turn], ["view", turn], ["reveal", later]])
    );
    assert_eq!(frames[1]["state"]["hand"], "rock");
    assert_eq!(frames[2]["board"]["in_count"], 10);
}

#[test]
fn the_screen_gets_paced_counts_that_end_on_the_last_throw() {
    let server = Server::start();
    let (host, guests) = hall(&server, 100);
    next(&host);
    let mut screen = host.public().listen();
    screen.next();
    let start = Instant::now();
    (0..100).for_each(|index| throw(&guests[index], index));
    let mut views = 1;
    while screen.next().unwrap()["state"]["thrown_count"] != 100 {
        views += 1;
    }
    assert!(views <= start.elapsed().as_millis() / 150, "{views}");
}

#[test]
fn after_a_rush_each_phone_has_one_view_with_its_own_throw() {
    let server = Server::start_with(&[], |_| {});
    let (host, guests) = hall(&server, 100);
    next(&host);
    let mut phones: Vec<_> = guests.iter().map(Client::listen).collect();
    phones.iter_mut().for_each(|phone| _ = phone.next());

    // While the database is locked the throws pile up, so that they share an entry.
    let database = server.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    thread::scope(|scope| {
        for (index, guest) in guests.iter().enumerate() {
            scope.spawn(move || throw(guest, index));
        }
        thread::sleep(Duration::from_secs(1));
        database.execute_batch("ROLLBACK").unwrap();
    });
    for (index, phone) in phones.iter_mut().enumerate() {
        assert_eq!(phone.next().unwrap()["state"]["hand"], HANDS[index % 3]);
        assert!(phone.drain().is_empty());
    }
}

#[test]
fn a_kill_in_mid_round_loses_no_throw_and_the_turns_time_runs_on() {
    let mut server = Server::start();
    let (host, guests) = hall(&server, 30);
    next(&host);
    together(20, |index| throw(&guests[index], index));
    server.kill();
    thread::sleep(Duration::from_millis(300));
    server.restart();

    let host = host.through(&server);
    assert_eq!(host.view()["state"]["thrown_count"], 20);
    assert_eq!(guests[1].through(&server).view()["state"]["hand"], "paper");
    (20..30).for_each(|index| throw(&guests[index].through(&server), index));
    next(&host);
    let split = json!({"rock": 10, "paper": 10, "scissors": 10, "none": 0});
    assert_eq!(host.view()["state"]["board"]["reveal"]["split"], split);

    let events = events(&host);
    let times: Vec<_> = events
        .iter()
        .filter_map(|it| it["elapsed_ms"].as_u64())
        .collect();
    assert!(times.is_sorted(), "{times:?}");
    assert!(times[20] >= times[19] + 300, "{times:?}");
}

#[test]
fn a_replay_takes_a_rounds_throws_in_one_step() {
    let server = Server::start();
    let (host, guests) = hall(&server, 9);
    next(&host);
    (0..9).for_each(|index| throw(&guests[index], index));
    next(&host);
    events(&host);
    let replay = host.get("games/1/replay").ok();
    let steps = replay["steps"].as_array().unwrap();
    let phases: Vec<_> = steps
        .iter()
        .map(|step| &step["state"]["board"]["phase"])
        .collect();
    assert_eq!(json!(phases), json!(["gathering", "throwing", "revealed"]));
}

#[test]
fn it_can_be_copied_and_refuses_by_name_what_it_does_not_offer() {
    let server = Server::start();
    let host = server.host("janken", json!({"winners": 4}));
    let mut copy = host.clone();
    let created = host.post("copies", json!({"game": "janken"})).ok();
    copy.code = created["code"].as_str().unwrap().to_owned();
    assert_eq!(copy.public().view()["state"]["board"]["winners"], 4);

    let rehearsal = host.post("copies", json!({"game": "janken", "rehearsal": true}));
    assert_eq!(rehearsal.refused(400, "not_offered")["offer"], "rehearsal");
    let solo = server.alone("bingo", json!({}));
    let alone = solo.command(json!({"type": "open", "game": "janken"}));
    assert_eq!(alone.refused(400, "not_offered")["offer"], "alone");
}
