//! What stands before every route: rate limits, a time limit and the security headers.

use std::collections::HashSet;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use enkai_games::party::GuestId;
use hyper::body::Incoming;

use super::ServerRefused;
use super::pages::LOADER;
use super::rate_limit::RateLimit;
use super::refusal::Rejection;
use crate::metrics::METRICS;
use crate::room::{RoomCode, TokenHash};

/// For a request's body to arrive and its answer to be made.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
/// The same for a party file, which may be hundreds of megabytes.
const FILE_TIMEOUT: Duration = Duration::from_secs(900);
const MAX_ACQUAINTANCES: usize = 200_000;

/// An answer of the API is no page, and may load nothing.
const API_POLICY: &str = "default-src 'none'; frame-ancestors 'none'";
/// Safari 15 does not count `ws:` as `'self'`.
const POLICY: &str = "default-src 'self'; script-src 'self' {loader}; \
    connect-src 'self' ws://{host} wss://{host}; img-src 'self' blob: data:; \
    media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub struct Guard {
    pub commands: RateLimit<TokenHash>,
    pub new_rooms: RateLimit<Client>,
    pub plans: RateLimit<Client>,
    pub wrong_short_codes: RateLimit<Client>,
    appeals: RateLimit<Client>,
    /// What each guest has left when somebody else at their address has used up its appeals.
    spare_appeals: RateLimit<(Client, RoomCode, Option<GuestId>)>,
    wrong_room_codes: RateLimit<Client>,
    /// Who has shown that they know which room. A whole venue may share one address, so somebody
    /// there who guesses at codes must not lock the others out of their own party.
    acquaintances: Mutex<HashSet<(Client, RoomCode)>>,
}

/// Where a request comes from. It counts towards limits, and grants nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Default for Guard {
    fn default() -> Self {
        Self {
            commands: RateLimit::new(500, 100),
            new_rooms: RateLimit::new(2000, 5),
            plans: RateLimit::new(100, 1),
            wrong_short_codes: RateLimit::new(100, 1),
            appeals: RateLimit::new(500, 2),
            spare_appeals: RateLimit::one_each(3, Duration::from_secs(20)),
            wrong_room_codes: RateLimit::new(100, 1),
            acquaintances: Mutex::default(),
        }
    }
}

impl Guard {
    /// Refuses a guesser whether or not the code is right, so that the answer tells them nothing.
    pub fn let_try(&self, client: Client, code: &RoomCode) -> Result<bool, ServerRefused> {
        let known = self
            .acquaintances
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if known.contains(&(client, code.clone())) {
            return Ok(true);
        }
        self.wrong_room_codes.check(&client).map(|()| false)
    }

    pub fn let_appeal(
        &self,
        client: Client,
        code: &RoomCode,
        guest: Option<GuestId>,
    ) -> Result<(), ServerRefused> {
        let spare = |_| self.spare_appeals.spend((client, code.clone(), guest));
        self.appeals.spend(client).or_else(spare)
    }

    pub fn missed(&self, client: Client) {
        self.wrong_room_codes.spend(client).ok();
    }

    pub fn introduce(&self, client: Client, code: RoomCode) {
        let mut known = self
            .acquaintances
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if known.len() >= MAX_ACQUAINTANCES {
            known.clear();
        }
        known.insert((client, code));
    }
}

impl Client {
    /// A proxy on this machine names its client last in `X-Forwarded-For`.
    fn of(headers: &HeaderMap, peer: IpAddr) -> Self {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let ip = peer.is_loopback().then(forwarded).flatten().unwrap_or(peer);
        Self(match ip.to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
            ip => ip,
        })
    }
}

/// It wraps the router. As a layer in it, it would be copied with all below it for each request.
pub async fn watch<Answering: Future<Output = Result<Response, Infallible>>>(
    peer: IpAddr,
    mut request: Request<Incoming>,
    route: impl FnOnce(Request<Incoming>) -> Answering,
) -> Result<Response, Infallible> {
    let client = Client::of(request.headers(), peer.to_canonical());
    request.extensions_mut().insert(client);
    // A policy does nothing for a script or a style sheet, and a phone fetches dozens of them.
    let is_part = [".js", ".css"]
        .iter()
        .any(|ending| request.uri().path().ends_with(ending));
    let policy = (!is_part).then(|| policy(&request));

    let patience = match request.uri().path() {
        super::party_file::OPEN_PATH => FILE_TIMEOUT,
        _ => REQUEST_TIMEOUT,
    };
    let mut response = match tokio::time::timeout(patience, route(request)).await {
        Ok(Ok(response)) => response,
        Err(_) => Rejection::from(ServerRefused::TooSlow).into_response(),
    };
    let status = [("status", response.status().as_u16())];
    METRICS.responses.get_or_create(&status).inc();
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        return Ok(response);
    }
    let headers = response.headers_mut();
    let fixed = HeaderValue::from_static;
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, fixed("nosniff"));
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(fixed("no-store"));
    if let Some(policy) = policy {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
        headers.insert(header::REFERRER_POLICY, fixed("no-referrer"));
    }
    Ok(response)
}

fn policy(request: &Request<Incoming>) -> HeaderValue {
    if request.uri().path().starts_with("/api/") {
        return HeaderValue::from_static(API_POLICY);
    }
    let is_plain = |host: &&str| {
        host.chars()
            .all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c))
    };
    let host = request
        .headers()
        .get(header::HOST)
        .and_then(|host| host.to_str().ok());
    let policy = POLICY
        .replace("{loader}", &LOADER.source)
        .replace("{host}", host.filter(is_plain).unwrap_or("localhost"));
    HeaderValue::try_from(policy).expect("the policy is plain ASCII")
}
