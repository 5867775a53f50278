//! Bounds the memory that a request's body and its answer take, around every route of the API.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, BodyDataStream, Bytes, HttpBody, to_bytes};
use axum::extract::{FromRequestParts, Request, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::request::{Visit, malformed, sender};
use super::route::{Intake, SMALL_BYTES};
use super::share::{Reservation, Share};
use super::{Answer, Server, ServerRefused, json_size};

/// For the rest of a refused body to arrive.
const DISCARD_TIMEOUT: Duration = Duration::from_secs(10);
/// For a large answer to be fetched.
const DELIVERY_TIMEOUT: Duration = Duration::from_secs(300);
const CHUNK_BYTES: usize = 32 << 10;

pub async fn bound(
    State((server, intake)): State<(Arc<Server>, Option<Intake>)>,
    request: Request,
    next: Next,
) -> Answer<Response> {
    let (mut parts, body) = request.into_parts();
    let (client, token) = sender(&mut parts).await?;
    let (body, _reservation) = match intake {
        None => (body, None),
        Some(intake) => {
            let mut chunks = body.into_data_stream();
            let share = server.shares.of(client, token);
            let read = intake.read(&server, share, &mut parts, &mut chunks).await;
            let (bytes, reservation) = read.inspect_err(|_| discard(chunks))?;
            (bytes.into(), reservation)
        }
    };
    let response = next.run(Request::from_parts(parts, body)).await;
    deliver(response, &server.shares.of(client, token)).await
}

impl Intake {
    /// Memory is reserved as the bytes come, so announcing a large body holds none.
    async fn read(
        self,
        server: &Arc<Server>,
        mut share: Share,
        parts: &mut Parts,
        chunks: &mut BodyDataStream,
    ) -> Answer<(Vec<u8>, Reservation)> {
        let announced = HttpBody::size_hint(chunks).lower() as usize;
        let (mut bytes, mut reservation) = (Vec::new(), None);
        let mut may_be_large = !self.is_in_room;
        loop {
            let length = announced.max(bytes.len());
            if length > self.max_bytes {
                return Err((self.too_large)(self.max_bytes).into());
            }
            if length > SMALL_BYTES && !may_be_large {
                let visit = Visit::from_request_parts(parts, server).await?;
                visit.must_be_host().await?;
                (share, may_be_large) = (visit.share(), true);
            }
            let Some(chunk) = chunks.try_next().await.map_err(malformed)? else {
                break;
            };
            bytes.extend_from_slice(&chunk);
            drop(reservation);
            reservation = share.reserve(bytes.len())?;
        }
        if self.is_json {
            drop(reservation);
            reservation = share.reserve(bytes.len() + json_size::parsed_bytes(&bytes)?)?;
        }
        Ok((bytes, reservation))
    }
}

/// Most clients read no answer until they have sent everything, and would miss the refusal.
pub fn discard(chunks: BodyDataStream) {
    let to_the_end = chunks.try_for_each(async |_| Ok(()));
    tokio::spawn(timeout(DISCARD_TIMEOUT, to_the_end));
}

/// Counts a large answer until it has been fetched, or its client has had long enough.
async fn deliver(response: Response, share: &Share) -> Answer<Response> {
    let length = response.body().size_hint().lower() as usize;
    let Some(reservation) = share.reserve(length)? else {
        return Ok(response);
    };
    let (mut head, body) = response.into_parts();
    let bytes = to_bytes(body, length).await;
    let bytes = bytes.map_err(|_| ServerRefused::ServerFault)?;
    let (sender, mut chunks) = mpsc::channel(1);
    tokio::spawn(timeout(DELIVERY_TIMEOUT, async move {
        let _reservation = reservation;
        // A slice would keep the whole answer alive.
        for chunk in bytes.chunks(CHUNK_BYTES).map(Bytes::copy_from_slice) {
            sender.send(chunk).await.ok()?;
        }
        Some(())
    }));
    let chunks = stream::poll_fn(move |context| chunks.poll_recv(context));
    head.headers.insert(header::CONTENT_LENGTH, length.into());
    let body = Body::from_stream(chunks.map(Ok::<_, Infallible>));
    Ok(Response::from_parts(head, body))
}
