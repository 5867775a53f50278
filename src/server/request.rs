//! Reads the parts of a request, and refuses in the API's own form when one does not fit.

use std::sync::Arc;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header;
use axum::http::request::Parts;
use enkai_games::refusal::{Fault, Refused};
use enkai_games::{Actor, Refusal, Viewer};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::guard::Client;
use super::refusal::{Answer, Rejection};
use super::route::SMALL_BYTES;
use super::{Server, ServerRefused, Share};
use crate::room::{Room, RoomCode, RoomRefused, State, Story, TokenHash};

/// The body as it came, within its route's limit.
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
    server: Arc<Server>,
}

pub fn malformed(cause: impl ToString) -> Rejection {
    let detail = cause.to_string();
    Refused::Malformed { detail }.into()
}

/// [`super::body::bound`] has held it to its route's limit.
async fn whole(body: Body) -> Answer<Bytes> {
    to_bytes(body, usize::MAX).await.map_err(malformed)
}

impl<S: Send + Sync> FromRequest<S> for Raw {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &S) -> Answer<Self> {
        whole(request.into_body()).await.map(Self)
    }
}

impl<T: DeserializeOwned + Send + 'static> FromRequest<Arc<Server>> for Sent<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, server: &Arc<Server>) -> Answer<Self> {
        let (mut parts, body) = request.into_parts();
        let bytes = whole(body).await?;
        let is_small = bytes.len() <= SMALL_BYTES;
        let parse = move || {
            let sent: serde_json::Map<_, _> = serde_json::from_slice(&bytes).map_err(malformed)?;
            serde_path_to_error::deserialize(sent)
                .map(Self)
                .map_err(malformed)
        };
        if is_small {
            return parse();
        }
        let share = Share::from_request_parts(&mut parts, server).await?;
        share.quick().await?.run(parse).await?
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

/// Whose share a request draws on. A token that cannot be read counts as none here.
pub async fn sender(parts: &mut Parts) -> Answer<(Client, Option<TokenHash>)> {
    let client = *parts.extensions.get().ok_or(ServerRefused::ServerFault)?;
    let bearer = Bearer::from_request_parts(parts, &()).await;
    Ok((client, bearer.ok().and_then(|Bearer(token)| token)))
}

impl FromRequestParts<Arc<Server>> for Share {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Answer<Self> {
        let (client, token) = sender(parts).await?;
        Ok(server.shares.of(client, token))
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
            server: server.clone(),
        })
    }
}

impl Visit {
    pub async fn must_be_host(&self) -> Answer<()> {
        Ok(self.must_belong().await?.must_be_host()?)
    }

    /// Refuses anyone but the host and the guests.
    pub async fn must_belong(&self) -> Answer<Actor> {
        let (_, viewer) = self.snapshot().await?;
        Ok(viewer.actor().ok_or(RoomRefused::TokenNeeded)?)
    }

    /// The room as it is stored, and who is looking.
    pub async fn snapshot(&self) -> Answer<(Arc<State>, Viewer)> {
        let state = self.state().await?;
        let viewer = state.viewer(self.token)?;
        Ok((state, viewer))
    }

    async fn state(&self) -> Answer<Arc<State>> {
        let state = self.room.look(|room| Ok(room.state.clone())).await?;
        if let (Ok(Viewer::Host), Some(token)) = (state.viewer(self.token), self.token) {
            self.server.shares.note_host(token);
        }
        Ok(state)
    }

    /// The room with its last game of every kind in memory.
    pub async fn with_every_game(&self) -> Answer<State> {
        let recalled = (self.room).change(|draft| {
            draft.recall_all()?;
            Ok(draft.state.clone())
        });
        Ok(recalled.await?)
    }

    /// It is the hosts' share once a [`Visit::snapshot`] has shown that this is one.
    pub fn share(&self) -> Share {
        self.server.shares.of(self.client, self.token)
    }

    /// Reads a closed game from the log, which may take seconds.
    pub async fn recall<T: Send + 'static>(
        &self,
        number: u32,
        read: impl FnOnce(Story, Viewer) -> Result<T, Refusal> + Send + 'static,
    ) -> Answer<T> {
        let viewer = self.snapshot().await?.1;
        let archive = self.server.hall.archive(&self.code);
        let job = move || read(Story::read(&archive, number)?, viewer);
        Ok(self.share().slow(job).await??)
    }

    /// Reads the room off its task, so that no move waits for the reading.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&State, Viewer) -> Result<T, Refusal> + Send + 'static,
    ) -> Answer<T> {
        self.read_as(|state, token| Ok(state.viewer(token)?), read)
            .await
    }

    /// The same for whomever `admit` lets in.
    pub async fn read_as<Reader: Send + 'static, T: Send + 'static>(
        &self,
        admit: fn(&State, Option<TokenHash>) -> Result<Reader, Refusal>,
        read: impl FnOnce(&State, Reader) -> Result<T, Refusal> + Send + 'static,
    ) -> Answer<T> {
        // While it waits it holds no snapshot, or each move would have to copy the state.
        let seen = {
            let state = self.state().await?;
            admit(&state, self.token)?;
            Arc::downgrade(&state)
        };
        let turn = self.share().quick().await?;
        let state = match seen.upgrade() {
            Some(unchanged) => unchanged,
            None => self.state().await?,
        };
        let reader = admit(&state, self.token)?;
        Ok(turn.run(move || read(&state, reader)).await??)
    }
}
