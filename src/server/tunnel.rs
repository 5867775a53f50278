//! A quick tunnel for guests on mobile data: starts `cloudflared`, reads its log, and starts it
//! again when it dies.

use std::io::{self, ErrorKind};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use schemars::JsonSchema;
use serde::Serialize;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::request::Operator;
use super::{Route, Server, address};
use crate::room::base_address;

/// Each try asks Cloudflare for a new tunnel, so tries that keep failing grow rarer.
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const MAX_DETAIL_CHARS: usize = 300;

pub fn routes() -> Vec<Route> {
    let describe = |route: Route, about| route.about(about).needs_token().gives::<TunnelState>();
    vec![
        describe(
            Route::get("/api/v1/tunnel", state),
            "How the tunnel stands (operator)",
        ),
        describe(
            Route::post("/api/v1/tunnel", start),
            "Start a tunnel, and keep it open (operator)",
        ),
        describe(
            Route::delete("/api/v1/tunnel", stop),
            "Stop the tunnel (operator)",
        ),
    ]
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum TunnelState {
    #[default]
    Off,
    Starting,
    /// It has an address, and is making or remaking its connection to Cloudflare.
    Connecting {
        url: String,
    },
    Open {
        url: String,
    },
    /// `cloudflared` is not installed. It is looked for again.
    Missing,
    /// `cloudflared` ended with these last words. It is started again, under a new address.
    Failed {
        detail: String,
    },
}

#[derive(Default)]
pub struct Tunnel {
    pub state: watch::Sender<TunnelState>,
    /// At most one task, which owns the process and kills it when dropped.
    keeper: Mutex<JoinSet<()>>,
}

impl Server {
    /// Does nothing to a tunnel that has an address, and hurries one that waits to try again.
    pub async fn start_tunnel(&self) {
        let Tunnel { state, keeper } = &self.tunnel;
        let mut keeper = keeper.lock().await;
        if state.borrow().url().is_none() {
            keeper.shutdown().await;
            state.send_replace(TunnelState::Starting);
            keeper.spawn(keep_open(address::local(self.listening), state.clone()));
        }
    }

    pub async fn stop_tunnel(&self) {
        let mut keeper = self.tunnel.keeper.lock().await;
        keeper.shutdown().await;
        self.tunnel.state.send_replace(TunnelState::Off);
    }
}

impl TunnelState {
    pub fn url(&self) -> Option<&str> {
        match self {
            Self::Connecting { url } | Self::Open { url } => Some(url),
            _ => None,
        }
    }

    /// What a line of cloudflared's log changes. The address stands alone in a box of text, unlike
    /// api.trycloudflare.com, which errors quote with its path.
    fn after(&self, line: &str) -> Option<Self> {
        let mut addresses = line
            .split([' ', '|'])
            .filter_map(|word| base_address(word).ok());
        if let Some(url) = addresses.find(|url| url.ends_with(".trycloudflare.com")) {
            return Some(Self::Connecting { url });
        }
        let url = self.url()?.to_owned();
        if line.contains("Registered tunnel connection") {
            return Some(Self::Open { url });
        }
        line.contains("Retrying connection")
            .then_some(Self::Connecting { url })
    }
}

async fn keep_open(origin: String, state: watch::Sender<TunnelState>) {
    let mut pause = FIRST_PAUSE;
    loop {
        let started = Instant::now();
        let ended = match run(&origin, &state).await {
            Err(error) if error.kind() == ErrorKind::NotFound => TunnelState::Missing,
            ended => TunnelState::Failed {
                detail: ended.unwrap_or_else(|error| error.to_string()),
            },
        };
        match (state.send_replace(ended.clone()), ended) {
            (_, TunnelState::Failed { detail }) => tracing::warn!(
                detail,
                "cloudflared has ended, and will be started again; check the internet connection. Play on this network goes on"
            ),
            (TunnelState::Missing, _) => {}
            _ => tracing::warn!(
                "cloudflared is not installed, so there is no tunnel; install it from https://github.com/cloudflare/cloudflared/releases. Play on this network goes on"
            ),
        }
        if started.elapsed() > LONGEST_PAUSE {
            pause = FIRST_PAUSE;
        }
        sleep(pause).await;
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

/// Follows one process to its end, and gives the last line that it wrote.
async fn run(origin: &str, state: &watch::Sender<TunnelState>) -> io::Result<String> {
    // An update would restart the program, and so change the address.
    let mut process = Command::new("cloudflared")
        .args(["tunnel", "--no-autoupdate", "--url", origin])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let log = process.stderr.take().ok_or(ErrorKind::BrokenPipe)?;
    let mut lines = BufReader::new(log).split(b'\n');
    let mut last = None;
    while let Some(line) = lines.next_segment().await? {
        let line = String::from_utf8_lossy(&line);
        let next = state.borrow().after(&line);
        if let Some(next) = next {
            state.send_replace(next);
        }
        if !line.trim().is_empty() {
            last = Some(line.trim().chars().take(MAX_DETAIL_CHARS).collect());
        }
    }
    let status = process.wait().await?;
    Ok(last.unwrap_or_else(|| status.to_string()))
}

async fn state(server: State<Arc<Server>>, _: Operator) -> Json<TunnelState> {
    Json(server.tunnel.state.borrow().clone())
}

async fn start(server: State<Arc<Server>>, operator: Operator) -> Json<TunnelState> {
    server.start_tunnel().await;
    state(server, operator).await
}

async fn stop(server: State<Arc<Server>>, operator: Operator) -> Json<TunnelState> {
    server.stop_tunnel().await;
    state(server, operator).await
}

#[cfg(test)]
mod tests {
    use super::TunnelState::{Connecting, Open};

    #[test]
    fn a_lost_connection_keeps_its_address() {
        let url = || "https://a-b.trycloudflare.com".to_owned();
        let open = Open { url: url() };
        let lost = open
            .after("INF Retrying connection in up to 2s connIndex=0")
            .unwrap();
        assert_eq!(lost, Connecting { url: url() });
        assert_eq!(
            lost.after("INF Unregistered tunnel connection connIndex=0"),
            None
        );
        assert_eq!(
            lost.after("INF Registered tunnel connection connIndex=0"),
            Some(open)
        );
    }
}
