//! Routes that take a party out as one zip file, and open one as a new room.
//!
//! The zip lies in a temporary file meanwhile, so memory holds a megabyte of it at a time.

mod pack;
mod unpack;

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use futures_util::{TryStreamExt, stream};
use tokio::task::block_in_place;

use super::guard::Client;
use super::request::{Bearer, Visit, malformed};
use super::rooms::CreatedRoom;
use super::route::Content;
use super::{Answer, Route, Server, ServerRefused};
use crate::room::RoomRefused;
use crate::room::file::PartyFile;
use unpack::Zip;

pub const OPEN_PATH: &str = "/api/v1/party-files";
/// How many may be on their way in at once, each with its room on the disk.
pub const MAX_ARRIVING: usize = 2;
/// A room with all the music and photos that it may have.
const MAX_BYTES: usize = 1_700_000_000;
const CHUNK_BYTES: u64 = 256 << 10;
const ZIP: &str = "application/zip";
const HEAD: &str = "party.json";
const GUESTS: &str = "guests.jsonl";

pub fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/v1/rooms/{code}/file", download)
            .about("The party's whole set-up as a zip file (host)")
            .needs_token()
            .gives_content(Content::Bytes(&[ZIP])),
        Route::post(OPEN_PATH, open)
            .about("Create a room from a party's file")
            .takes_content(Content::Stream(ZIP))
            .status(201)
            .gives::<CreatedRoom>(),
    ]
}

async fn download(State(server): State<Arc<Server>>, visit: Visit) -> Answer<impl IntoResponse> {
    visit.must_be_host().await?;
    let state = visit.with_every_game().await?;
    let write = move || pack::write(&server, &state.code, &PartyFile::of(&state));
    let (file, length) = visit.share().slow(write).await?.map_err(unwritable)?;
    let name = format!("attachment; filename=\"enkai-{}.zip\"", visit.code);
    let headers = [
        (header::CONTENT_TYPE, ZIP.to_owned()),
        (header::CONTENT_LENGTH, length.to_string()),
        (header::CONTENT_DISPOSITION, name),
    ];
    Ok((headers, Body::from_stream(stream::iter(chunks(file)))))
}

fn chunks(file: File) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut chunk = Vec::new();
        let read = block_in_place(|| (&file).take(CHUNK_BYTES).read_to_end(&mut chunk));
        read.map(|length| (length > 0).then_some(chunk)).transpose()
    })
}

async fn open(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    Bearer(token): Bearer,
    body: Body,
) -> Answer<(StatusCode, Json<CreatedRoom>)> {
    let mut chunks = body.into_data_stream();
    let received = async {
        if server.is_private() {
            server.must_be_operator(token)?;
        }
        let place = server.arriving_files.clone().try_acquire_owned();
        let place = place.map_err(|_| ServerRefused::Busy)?;
        Answer::Ok((place, receive(&mut chunks).await?))
    };
    let received = received.await;
    let (place, file) = received.inspect_err(|_| super::body::discard(chunks))?;
    // A task of its own finishes the room, or deletes it, even if the client has gone.
    let creating = tokio::spawn(async move {
        let _place = place;
        create(&server, client, file).await
    });
    let created = creating.await.map_err(|_| ServerRefused::ServerFault)??;
    Ok((StatusCode::CREATED, Json(created)))
}

async fn receive(chunks: &mut axum::body::BodyDataStream) -> Answer<File> {
    let (mut file, mut length) = (tempfile::tempfile().map_err(unwritable)?, 0);
    while let Some(chunk) = chunks.try_next().await.map_err(malformed)? {
        length += chunk.len();
        if length > MAX_BYTES {
            return Err(ServerRefused::BodyTooLarge { max: MAX_BYTES }.into());
        }
        block_in_place(|| file.write_all(&chunk)).map_err(unwritable)?;
    }
    Ok(file)
}

async fn create(server: &Arc<Server>, client: Client, file: File) -> Answer<CreatedRoom> {
    let mut zip = block_in_place(|| Zip::open(file))?;
    let party = block_in_place(|| zip.party())?;
    let created = server.create_room(client, &party).await?;
    let filled = async {
        let (log, code) = (&server.hall.log, &created.code);
        for id in &party.head.photos {
            let photo = block_in_place(|| zip.photo(id))?;
            let stored = log.put_blob(code.as_str(), id, photo).await;
            stored.map_err(RoomRefused::from)?;
        }
        for track in &party.head.evening.music.tracks {
            block_in_place(|| zip.store_audio(&server.audio(code, track)))?;
        }
        Answer::Ok(())
    };
    if let Err(refusal) = filled.await {
        server.hall.delete(&created.code).await.ok();
        return Err(refusal);
    }
    Ok(created)
}

fn unwritable(cause: impl std::fmt::Display) -> RoomRefused {
    tracing::error!(%cause, "a party file could not be written");
    RoomRefused::StoreFailed
}
