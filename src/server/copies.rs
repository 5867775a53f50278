//! The route that copies a party's set-up into a new room, for the next party or a rehearsal.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use enkai_games::{GAMES, Kind, Offer};
use schemars::JsonSchema;
use serde::Deserialize;

use super::guard::Client;
use super::request::{Sent, Visit};
use super::rooms::CreatedRoom;
use super::{Answer, Route, Server};
use crate::room::{Invited, PartyCopy, RoomRefused};

pub fn routes() -> Vec<Route> {
    vec![
        Route::post("/api/v1/rooms/{code}/copies", copy)
            .about("Create a room with this one's set-up (host)")
            .needs_token()
            .takes::<NewCopy>()
            .status(201)
            .gives::<CreatedRoom>(),
    ]
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct NewCopy {
    /// The game that it opens with. Left out, it is the first of the server's.
    game: Option<String>,
    /// Copy the guests' names too, as a guest list.
    guests: bool,
    /// Count every name as here, and let the game make up the numbers with simulated players.
    rehearsal: bool,
}

async fn copy(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    visit: Visit,
    Sent(wanted): Sent<NewCopy>,
) -> Answer<(StatusCode, Json<CreatedRoom>)> {
    visit.must_be_host().await?;
    let kind = wanted.game.as_deref().map_or(Ok(GAMES[0]), Kind::named)?;
    if wanted.rehearsal {
        kind.must_offer(Offer::Rehearsal)?;
    }
    let state = visit.with_every_game().await?;
    let invited = match (wanted.rehearsal, wanted.guests) {
        (true, _) => Invited::Rehearsing,
        (false, true) => Invited::Listed,
        (false, false) => Invited::Nobody,
    };
    let copy = PartyCopy::of(&state, kind, invited)?;
    let created = server.create_room(client, &copy).await?;
    if wanted.rehearsal {
        let room = server.hall.room(&created.code);
        let rehearsal = room.look(|room| Ok(room.state.as_rehearsal())).await?;
        let noted = visit.room.change(move |draft| {
            draft.add_rehearsal(rehearsal.clone());
            Ok(())
        });
        noted.await?;
    }

    let (log, from, to) = (&server.hall.log, &visit.code, created.code.as_str());
    let stored = async {
        for id in &copy.photos {
            if let Some(photo) = log.blob(from.as_str(), id).await? {
                log.put_blob(to, id, photo).await?;
            }
        }
        for track in &copy.evening.music.tracks {
            server.audio(from, track).copy_to(to).await?;
        }
        Ok::<_, RoomRefused>(())
    };
    stored.await?;
    Ok((StatusCode::CREATED, Json(created)))
}
