//! The HTTP server: the API's routes, the sockets and the embedded pages.

mod accept;
pub mod address;
mod appeals;
mod awards;
mod body;
mod checks;
mod copies;
mod export;
mod guard;
mod guests;
mod history;
mod json_size;
mod live;
mod music;
mod openapi;
mod pages;
mod party_file;
mod photos;
mod planner;
mod play;
mod prizes;
mod programme;
mod qr;
mod questions;
mod queue;
mod rate_limit;
mod readiness;
mod refusal;
mod request;
mod rooms;
mod route;
mod setup;
mod share;
mod sheets;
mod status;
mod tunnel;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};
use tokio::sync::Semaphore;

pub use accept::serve;
pub use openapi::document as openapi;

use crate::room::{Bookmarks, Hall, TokenHash};
use checks::Checks;
use guard::Guard;
use programme::Screens;
use readiness::Readiness;
use refusal::{Answer, ServerRefused};
use route::Route;
use share::{Share, Shares};
use tunnel::{Tunnel, TunnelState};

const MAX_SOCKETS: usize = 50_000;

/// What every route shares.
pub struct Server {
    pub hall: Arc<Hall>,
    listening: SocketAddr,
    operator: TokenHash,
    private: bool,
    tunnel: Tunnel,
    checks: Checks,
    screens: Screens,
    guard: Guard,
    sockets: Arc<Semaphore>,
    arriving_files: Arc<Semaphore>,
    shares: Shares,
    bookmarks: Bookmarks,
    readiness: Readiness,
}

impl Server {
    pub fn new(hall: Arc<Hall>, listening: SocketAddr, operator: TokenHash, private: bool) -> Self {
        Self {
            hall,
            listening,
            operator,
            private,
            tunnel: Tunnel::default(),
            checks: Checks::default(),
            screens: Screens::default(),
            guard: Guard::default(),
            sockets: Arc::new(Semaphore::new(MAX_SOCKETS)),
            arriving_files: Arc::new(Semaphore::new(party_file::MAX_ARRIVING)),
            shares: Shares::default(),
            bookmarks: Bookmarks::default(),
            readiness: Readiness::default(),
        }
    }

    /// Whether only the operator creates rooms. A tunnel lets the whole internet knock.
    fn is_private(&self) -> bool {
        self.private || *self.tunnel.state.borrow() != TunnelState::Off
    }
}

/// Every route of the API. The router and the OpenAPI document are both made from this list.
fn routes() -> Vec<Route> {
    let groups = [
        status::routes,
        rooms::routes,
        guests::routes,
        appeals::routes,
        play::routes,
        setup::routes,
        history::routes,
        live::routes,
        photos::routes,
        prizes::routes,
        music::routes,
        programme::routes,
        questions::routes,
        qr::routes,
        checks::routes,
        tunnel::routes,
        copies::routes,
        party_file::routes,
        planner::routes,
        sheets::routes,
        export::routes,
        awards::routes,
    ];
    groups.iter().flat_map(|group| group()).collect()
}

fn router(server: Arc<Server>) -> Router {
    let add = |router: Router<_>, route: Route| {
        let bound = middleware::from_fn_with_state((server.clone(), route.intake()), body::bound);
        router.route(route.path, route.handler.route_layer(bound))
    };
    routes()
        .into_iter()
        .fold(Router::new(), add)
        .merge(pages::router())
        .fallback(get(pages::short_address).fallback(refusal::no_route))
        .method_not_allowed_fallback(refusal::wrong_method)
        .with_state(server)
}
