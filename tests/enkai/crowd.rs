//! Many phones and many rooms. How fast they go is for `benches/crowd`.

use serde_json::json;

use crate::harness::{Server, Socket, eventually, together};

fn metric(server: &Server, name: &str) -> u64 {
    let metrics = server.operator().get("/metrics").text();
    let value = metrics
        .lines()
        .find_map(|line| line.strip_prefix(&format!("enkai_{name} ")));
    value.unwrap().parse().unwrap()
}

#[test]
fn a_thousand_guests_at_one_address_join_and_all_reconnect_at_once() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let mut server = Server::start();
    let host = server.host("bingo", json!({}));
    let guests = together(1000, |guest| host.join(&format!("Guest {guest}")));

    server.restart();
    let mut sockets = together(1000, |guest| guests[guest].through(&server).listen());
    let card = |socket: &mut Socket| {
        socket.next().unwrap()["state"]["cards"][0]["number"]
            .as_u64()
            .unwrap()
    };
    let mut cards: Vec<_> = sockets.iter_mut().map(card).collect();
    cards.sort();
    assert!(cards.into_iter().eq(1..=1000));

    host.through(&server).command(json!({"type": "draw"})).ok();
    assert!(
        sockets
            .iter_mut()
            .all(|socket| socket.next().unwrap()["type"] == "ball")
    );
}

#[test]
fn a_phone_that_stops_reading_is_cut_off_and_holds_nobody_up() {
    let server = Server::start();
    let host = server.host("bingo", json!({}));
    host.command(json!({"type": "add_head_count", "count": 300}))
        .ok();
    let name = |guest| json!({"name": format!("{}{guest}", "𠮷".repeat(70))});
    host.command(json!({"type": "add_list", "guests": (0..100).map(name).collect::<Vec<_>>()}))
        .ok();
    host.command(json!({"type": "give_paper"})).ok();
    (0..60).for_each(|_| drop(host.command(json!({"type": "draw"})).ok()));
    let (mut stalled, mut reading) = (host.public().listen(), host.public().listen());
    assert!(reading.next().unwrap().to_string().len() > 5000);

    // More than the system's buffers and the room's queue hold together.
    let views = 400;
    for view in 0..views {
        host.command(json!({"type": "set_title", "title": view.to_string()}))
            .ok();
        assert_eq!(reading.next().unwrap()["room"]["title"], view.to_string());
    }
    assert!(std::iter::from_fn(|| stalled.next()).count() < views);
}

#[test]
#[ignore = "waits for rooms to fall idle"]
fn a_thousand_rooms_run_at_once_and_idle_ones_leave_memory() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start();
    let stranger = server.stranger();
    let hosts = together(1000, |_| stranger.create(json!({"game": "bingo"})));
    let mut sockets = together(1000, |room| {
        let mut socket = hosts[room].join("Ada").listen();
        socket.next();
        hosts[room].command(json!({"type": "draw"})).ok();
        assert_eq!(socket.next().unwrap()["type"], "ball");
        socket
    });
    assert_eq!(
        (metric(&server, "rooms"), metric(&server, "sockets")),
        (1000, 1000)
    );

    sockets.truncate(1);
    eventually(|| (metric(&server, "rooms") == 1).then_some(()));
    assert_eq!(
        hosts[999].view()["state"]["balls"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}
