//! Reads the parts of a request, and refuses in the API's own form when one does not fit.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use enkai_games::refusal::{Fault, Refused};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::guard::Client;
use super::refusal::{Answer, Rejection};
use super::{MAX_BODY_BYTES, Server, ServerRefused};
use crate::room::{Room, RoomCode, RoomRefused, TokenHash};

/// The body as it came.
pub struct Raw(pub Bytes);

/// The body as JSON, whatever its stated type.
pub struct Sent<T>(pub T);

/// The query string.
pub struct Asked<T>(pub T);

/// The named parts of the path.
pub struct At<T>(pub T);

/// The bearer's token, if there is one. The room says whose it is.
pub struct Bearer(pub Option<TokenHash>);

/// A request that bears the operator's token.
pub struct Operator;

/// A request to the room that the path names.
pub struct Visit {
    pub code: RoomCode,
    pub room: Room,
    pub token: Option<TokenHash>,
    pub client: Client,
}

pub fn malformed(cause: impl ToString) -> Rejection {
    let detail = cause.to_string();
    Refused::Malformed { detail }.into()
}

impl<S: Send + Sync> FromRequest<S> for Raw {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Answer<Self> {
        match Bytes::from_request(request, state).await {
            Ok(bytes) => Ok(Self(bytes)),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(ServerRefused::BodyTooLarge {
                    max: MAX_BODY_BYTES,
                }
                .into())
            }
            Err(error) => Err(malformed(error)),
        }
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Sent<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Answer<Self> {
        let Raw(bytes) = Raw::from_request(request, state).await?;
        let sent: serde_json::Map<_, _> = serde_json::from_slice(&bytes).map_err(malformed)?;
        Ok(Self(
            serde_path_to_error::deserialize(sent).map_err(malformed)?,
        ))
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Asked<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        Ok(Self(Query::try_from_uri(&parts.uri).map_err(malformed)?.0))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for At<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        Ok(Self(
            Path::from_request_parts(parts, state)
                .await
                .map_err(malformed)?
                .0,
        ))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Self> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else {
            return Ok(Self(None));
        };
        match value.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(Some(TokenHash::of(token.trim().as_bytes()))))
            }
            _ => Err(RoomRefused::TokenNeeded.into()),
        }
    }
}

impl FromRequestParts<Arc<Server>> for Operator {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        let Bearer(token) = Bearer::from_request_parts(parts, server).await?;
        let token = token.ok_or(RoomRefused::TokenNeeded)?;
        server.must_be_operator(Some(token)).map(|()| Self)
    }
}

impl Server {
    pub(super) fn must_be_operator(&self, token: Option<TokenHash>) -> Answer<()> {
        if token != Some(self.operator) {
            return Err(ServerRefused::OperatorOnly.into());
        }
        Ok(())
    }
}

impl FromRequestParts<Arc<Server>> for Visit {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        #[derive(Deserialize)]
        struct Named {
            code: String,
        }

        let At(Named { code }) = At::from_request_parts(parts, server).await?;
        let Bearer(token) = Bearer::from_request_parts(parts, server).await?;
        let client = *parts.extensions.get().ok_or(ServerRefused::ServerFault)?;
        let code: RoomCode = code.parse()?;
        let is_known = server.guard.let_try(client, &code)?;
        let room = server.hall.room(&code);
        if !is_known {
            match room.look(|_| Ok(())).await {
                Ok(()) => server.guard.introduce(client, code.clone()),
                Err(refusal) if refusal.fault == Fault::Missing => {
                    server.guard.missed(client);
                    return Err(refusal.into());
                }
                // The operator may yet delete a damaged room.
                Err(_) => {}
            }
        }
        Ok(Self {
            code,
            room,
            token,
            client,
        })
    }
}

impl Visit {
    pub async fn must_be_host(&self) -> Answer<()> {
        let token = self.token;
        let check = self
            .room
            .look(move |room| Ok(room.state.actor(token)?.must_be_host()?));
        Ok(check.await?)
    }

    /// Refuses anyone but the host and the guests.
    pub async fn must_belong(&self) -> Answer<()> {
        let token = self.token;
        let check = self
            .room
            .look(move |room| Ok(room.state.actor(token).map(drop)?));
        Ok(check.await?)
    }
}
