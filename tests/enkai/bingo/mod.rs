//! Bingo through the real program.

mod cli;
mod copies;
mod play;

use serde_json::{Value, json};

use crate::harness::Client;

#[track_caller]
pub fn state(client: &Client) -> Value {
    client.view()["state"].take()
}

#[track_caller]
pub fn ask(client: &Client, query: Value) -> Value {
    client.post("queries", query).ok()
}

/// Draws until a card has won, and gives the first winner.
pub fn draw_to_bingo(host: &Client) -> Value {
    loop {
        host.command(json!({"type": "draw"})).ok();
        if let Some(winner) = state(host)["winners"].get(0) {
            return winner.clone();
        }
    }
}
