//! What either store must keep, and what it must forget.

use serde_json::json;

use crate::harness::{Server, photo};

#[test]
fn an_entry_larger_than_a_nats_message_is_kept_whole() {
    let mut server = Server::start();
    let host = server.host("bingo", json!({}));
    host.command(json!({"type": "add_head_count", "count": 10_000}))
        .ok();
    for _ in 0..20 {
        host.command(json!({"type": "draw"})).ok();
    }
    let before = host.view();
    server.restart();
    let after = host.through(&server).view();
    assert_eq!(after["crowd"]["paper"], 10_000);
    assert_eq!(after["state"], before["state"]);
}

#[test]
fn a_photo_comes_back_byte_for_byte() {
    let mut server = Server::start();
    let host = server.host("bingo", json!({}));
    let id = host.send("POST", "photos", &photo(1_000_000)).ok()["photo"].take();
    host.send("POST", "photos", b"<svg onload='alert(1)'/>")
        .refused(400, "photo_not_image");
    host.send("POST", "photos", &photo(1_000_001))
        .refused(413, "photo_too_large");

    server.restart();
    let reply = host
        .through(&server)
        .get(&format!("photos/{}", id.as_str().unwrap()));
    assert_eq!(reply.headers["content-type"], "image/png");
    assert!(reply.bytes == photo(1_000_000));
}

#[test]
fn the_operator_lists_rooms_replaces_a_host_and_deletes_a_room() {
    let server = Server::start();
    let kept = server.host("chinchiro", json!({}));
    let host = server
        .stranger()
        .create(json!({"game": "bingo", "title": "披露宴"}));
    let mut socket = host.join("Ada").listen();
    socket.next();
    let operator = host.bearing(server.operator().token.as_ref().unwrap());
    let rooms = operator.get("/api/v1/rooms").ok()["rooms"].take();
    assert_eq!(rooms[0]["title"], "披露宴");
    assert_eq!(rooms[0]["guests"], 1);

    let token = operator.send("POST", "host-token", &[]).ok()["token"].take();
    host.get("view").refused(401, "unknown_token");
    assert_eq!(
        host.bearing(token.as_str().unwrap()).view()["you"]["role"],
        "host"
    );

    operator.send("DELETE", "", &[]).ok();
    socket.until(|frame| frame["error"]["code"] == "unknown_room");
    host.public().get("view").refused(404, "unknown_room");
    let rooms = operator.get("/api/v1/rooms").ok()["rooms"].take();
    assert_eq!((&rooms[0]["code"], rooms.get(1)), (&json!(kept.code), None));
}
