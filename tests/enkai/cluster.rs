//! Several nodes on real NATS servers.

use std::collections::HashSet;
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

use crate::harness::{Client, Nats, Server, eventually, last_words, photo};

fn node(nats: &Nats) -> Server {
    Server::start_with(&["--nats", &nats.urls()], |_| {})
}

fn balls(client: &Client) -> Vec<Value> {
    let view = eventually(|| Some(client.get("view")).filter(|reply| reply.status != 503));
    view.ok()["state"]["balls"].as_array().unwrap().clone()
}

/// Sends a command again and again, as the pages do, until the store takes it.
fn insist(client: &Client, id: &str) {
    let command = json!({"id": id, "type": "draw"});
    eventually(|| Some(client.command(command.clone())).filter(|reply| reply.status != 503)).ok();
}

#[test]
#[ignore = "needs nats-server"]
fn writers_racing_from_two_nodes_write_each_position_once() {
    let nats = Nats::cluster();
    let nodes = [node(&nats), node(&nats)];
    let host = nodes[0].host("bingo", json!({"skip_blanks": false}));
    // They read as the race goes on, since a socket that does not is cut off.
    let screens = nodes.each_ref().map(|node| {
        let mut screen = host.through(node).public().listen();
        screen.next();
        let ball = move |_| screen.until(|frame| frame["type"] == "ball")["ball"].take();
        thread::spawn(|| Vec::from_iter((0..70).map(ball)))
    });

    let mut guests = HashSet::new();
    for round in 0..35 {
        thread::scope(|scope| {
            let racers = [0, 1].map(|side| {
                let host = host.through(&nodes[side]);
                scope.spawn(move || {
                    insist(&host, &format!("{round}/{side}"));
                    (0..3)
                        .map(|_| host.join("Racer").view()["you"]["guest"].take())
                        .collect::<Vec<_>>()
                })
            });
            guests.extend(racers.into_iter().flat_map(|racer| racer.join().unwrap()));
        });
    }

    assert_eq!(guests.len(), 35 * 2 * 3);
    let drawn = balls(&host.through(&node(&nats)));
    assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), 70);
    for screen in screens {
        assert_eq!(screen.join().unwrap(), drawn);
    }
    assert_eq!(nats.stream().1["config"]["num_replicas"], 3);
}

#[test]
#[ignore = "needs nats-server"]
fn a_cluster_of_two_is_told_that_it_needs_three() {
    let (nats, folder) = (Nats::cluster_of::<2>(), tempfile::TempDir::new().unwrap());
    let said = last_words(folder.path(), &["--nats", &nats.urls()]);
    assert!(said.contains("three servers"), "{said}");
}

#[test]
#[ignore = "needs nats-server"]
fn any_node_serves_any_room_with_its_photos() {
    let nats = Nats::cluster();
    let (one, other) = (node(&nats), node(&nats));
    let host = one.host("bingo", json!({}));
    let id = host.send("POST", "photos", &photo(200_000)).ok()["photo"].take();
    let there = host.through(&other);
    assert!(there.get(&format!("photos/{}", id.as_str().unwrap())).bytes == photo(200_000));
    assert_eq!(
        other.operator().get("/api/v1/rooms").ok()["rooms"][0]["code"],
        host.code
    );

    for draw in 1..=20 {
        host.command(json!({"id": draw.to_string(), "type": "draw"}))
            .ok();
        assert_eq!(
            balls(&there).len(),
            draw,
            "a view shows every acknowledged command"
        );
        there
            .command(json!({"id": draw.to_string(), "type": "draw"}))
            .ok();
    }
    there.send("DELETE", "", &[]).ok();
    host.get("view").refused(404, "unknown_room");
}

#[test]
#[ignore = "needs nats-server"]
fn timers_and_bots_act_once_however_many_nodes_follow() {
    let nats = Nats::cluster();
    let nodes = [node(&nats), node(&nats), node(&nats)];
    let host = nodes[0].host("chinchiro", json!({"turn_seconds": 1, "rounds": 2}));
    host.join("Asleep").command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "add_bot"})).ok();
    let sockets = nodes.each_ref().map(|node| host.through(node).listen());
    host.command(json!({"type": "start"})).ok();

    let ends =
        sockets.map(|mut socket| socket.until(|frame| frame["closed"] == true)["state"].take());
    assert!(ends.iter().all(|end| *end == ends[0]));
    let record = enkai_games::record::Record::read(&host.get("games/1/record").text());
    assert!(record.unwrap().verify().ok);

    let host = nodes[0].host("bingo", json!({}));
    let mut sockets = nodes
        .each_ref()
        .map(|node| host.through(node).public().listen());
    let start = Instant::now();
    host.command(json!({"type": "set_auto", "running": true, "interval_ms": 1000}))
        .ok();
    sockets[2].until(|frame| frame["draw"] == 4);
    assert!(
        start.elapsed().as_millis() >= 3000,
        "each interval draws one ball"
    );
}

#[test]
#[ignore = "needs nats-server"]
fn play_outlives_a_node_the_leader_and_a_lost_majority() {
    let mut nats = Nats::cluster();
    let (mut doomed, survivor) = (node(&nats), node(&nats));
    let host = doomed.host("bingo", json!({}));
    let guest = host.join("Ada");
    insist(&host, "1");
    let before = guest.view()["state"].take();

    doomed.kill();
    let (host, mut phone) = (host.through(&survivor), guest.through(&survivor).listen());
    assert_eq!(phone.next().unwrap()["state"], before);

    let (leader, _) = nats.stream();
    nats.kill(leader);
    let start = Instant::now();
    insist(&host, "2");
    println!("play resumed {:?} after the leader died", start.elapsed());

    nats.kill((leader + 1) % 3);
    host.command(json!({"id": "3", "type": "draw"}))
        .refused(503, "store_failed");
    eventually(|| (host.get("/readyz").status == 503).then_some(()));
    nats.revive(leader);
    insist(&host, "3");
    host.get("/readyz").ok();

    let drawn = balls(&host.through(&node(&nats)));
    let heard = [2, 3].map(|draw| phone.until(|frame| frame["draw"] == draw)["ball"].take());
    assert_eq!(
        drawn,
        [&before["balls"][0], &heard[0], &heard[1]].map(Value::clone)
    );
}
