//! The connection check: a phone says that it got through, and the console asks whether it has.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;

use super::request::{At, Sent};
use super::{Route, Server};

/// A console asks every second, so only the latest few matter.
const KEPT: usize = 1000;

pub fn routes() -> Vec<Route> {
    vec![
        Route::post("/api/v1/checks/{number}", pass)
            .about("Say that a phone has opened the connection check with this number")
            .takes::<Reached>()
            .gives::<CheckResult>(),
        Route::get("/api/v1/checks/{number}", look)
            .about("Whether a phone has opened the connection check with this number")
            .gives::<CheckResult>(),
    ]
}

/// Newest first. They tell of this node's network, so they are not stored.
#[derive(Default)]
pub struct Checks(Mutex<VecDeque<(u32, Reached)>>);

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Reached {
    /// Whether the phone could also hold a WebSocket.
    socket: bool,
}

#[derive(Serialize, JsonSchema)]
struct CheckResult {
    /// Null until a phone has got through.
    reached: Option<Reached>,
}

/// The console picks the number at random.
#[derive(Deserialize)]
struct Check {
    number: u32,
}

async fn pass(
    State(server): State<Arc<Server>>,
    At(Check { number }): At<Check>,
    Sent(reached): Sent<Reached>,
) -> Json<CheckResult> {
    let mut checks = server.checks.0.lock().await;
    checks.push_front((number, reached));
    checks.truncate(KEPT);
    let reached = Some(reached);
    Json(CheckResult { reached })
}

async fn look(State(server): State<Arc<Server>>, At(check): At<Check>) -> Json<CheckResult> {
    let checks = server.checks.0.lock().await;
    let found = checks.iter().find(|(number, _)| *number == check.number);
    let reached = found.map(|&(_, reached)| reached);
    Json(CheckResult { reached })
}
