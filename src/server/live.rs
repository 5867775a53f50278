//! The WebSocket on which a client follows a room.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use enkai_games::Refusal;
use enkai_games::refusal::Refused;
use futures_util::SinkExt;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, timeout};

use super::request::{Visit, malformed};
use super::{Answer, MAX_SOCKETS, Route, Server, ServerRefused, pages};
use crate::metrics::METRICS;
use crate::room::{Frame, Frames, Room, TokenHash, error_frame, frame, now_ms};

const MAX_INCOMING_BYTES: usize = 4 << 10;
const MAX_OUTGOING_BYTES: usize = 64 << 10;
/// Room for a hello, and it grows for a longer frame. The default buffers cost 134 KiB a socket.
const READ_BUFFER_BYTES: usize = 128;
/// Room for a ball to wait for the view behind it. Nothing is set aside until it is used.
const WRITE_BUFFER_BYTES: usize = 256;
const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// A client may send this many frames, and one more for each second that it has been connected.
const FREE_FRAMES: u64 = 100;

pub fn routes() -> Vec<Route> {
    let about = "A WebSocket. Send {\"token\"} or {}, and get the view and then its updates";
    vec![
        Route::get("/api/v1/rooms/{code}/live", upgrade)
            .about(about)
            .status(101),
    ]
}

#[derive(Deserialize)]
struct Hello {
    token: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Incoming {
    Ping,
}

async fn upgrade(
    State(server): State<Arc<Server>>,
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let place = server.sockets.clone().try_acquire_owned();
    let place = place.map_err(|_| ServerRefused::TooManySockets { max: MAX_SOCKETS })?;
    let upgrade = upgrade
        .map_err(malformed)?
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_write_buffer_size(MAX_OUTGOING_BYTES)
        .max_message_size(MAX_INCOMING_BYTES)
        .max_frame_size(MAX_INCOMING_BYTES);
    Ok(upgrade.on_upgrade(async |mut socket| {
        match greet(&mut socket, visit.room).await {
            // It lasts all evening, and a task of its own takes half the memory of this one.
            Ok(frames) => drop(tokio::spawn(async move {
                relay(&mut socket, frames).await;
                drop(place);
            })),
            Err(refusal) => drop(send(&mut socket, Message::Text(error_frame(&refusal))).await),
        }
    }))
}

async fn greet(socket: &mut WebSocket, room: Room) -> Result<Frames, Refusal> {
    let hello = match timeout(HELLO_TIMEOUT, socket.recv()).await {
        Ok(Some(Ok(Message::Text(text)))) => serde_json::from_str::<Hello>(&text).ok(),
        _ => None,
    };
    let hello = hello.ok_or_else(|| Refused::Malformed {
        detail: r#"the first frame must be {"token": "…"} or {}"#.to_owned(),
    })?;
    room.listen(hello.token.map(|token| TokenHash::of(token.as_bytes())))
        .await
}

/// Passes the room's frames on until either side has had enough.
async fn relay(socket: &mut WebSocket, mut frames: Frames) -> Option<()> {
    let (since, mut heard) = (Instant::now(), 0);
    loop {
        let frame = tokio::select! {
            biased;
            frame = frames.recv() => frame.ok(),
            message = socket.recv() => {
                heard += 1;
                match message?.ok()? {
                    _ if heard > FREE_FRAMES + since.elapsed().as_secs() => None,
                    Message::Text(text) if is_ping(&text) => Some(pong()),
                    _ => continue,
                }
            }
        };
        let Some(mut frame) = frame else {
            return send(socket, Message::Close(None)).await;
        };
        while let Ok(next) = frames.try_recv() {
            in_time(socket.feed(Message::Text(frame))).await?;
            frame = next;
        }
        send(socket, Message::Text(frame)).await?;
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    in_time(socket.send(message)).await
}

async fn in_time<E>(writing: impl Future<Output = Result<(), E>>) -> Option<()> {
    let sent = timeout(SEND_TIMEOUT, writing).await;
    sent.inspect_err(|_| _ = METRICS.slow_sockets.inc())
        .ok()?
        .ok()
}

fn is_ping(text: &str) -> bool {
    matches!(serde_json::from_str(text), Ok(Incoming::Ping))
}

fn pong() -> Frame {
    frame(json!({"type": "pong", "now": now_ms(), "build": pages::build()}))
}
