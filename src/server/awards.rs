//! Routes for the party's ledger: its awards and lots, and the prize desk.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use enkai_games::ledger::{AwardView, Holder, Lots};
use enkai_games::party::{GuestId, Name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::play::Numbered;
use super::request::{At, Sent, Visit};
use super::{Answer, Route};
use crate::room::{State, Token};

pub fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/v1/rooms/{code}/awards", list)
            .about("The evening's awards, oldest first (host or prize desk)")
            .needs_token()
            .gives::<Awards>(),
        Route::post("/api/v1/rooms/{code}/awards/{number}/collection", collect)
            .about("Mark an award as collected, or as not (host or prize desk)")
            .needs_token()
            .takes::<Collection>()
            .gives::<Collection>(),
        Route::get("/api/v1/rooms/{code}/lots", lots)
            .about("The ledger's lots with their secrets, for `enkai verify` (host or guest)")
            .needs_token()
            .gives::<Lots>(),
        Route::post("/api/v1/rooms/{code}/desk", open_desk)
            .about("Issue the prize desk's token, in place of any earlier one (host)")
            .needs_token()
            .gives::<Desk>(),
        Route::delete("/api/v1/rooms/{code}/desk", close_desk)
            .about("Revoke the prize desk's token (host)")
            .needs_token()
            .status(204),
    ]
}

#[derive(Serialize, JsonSchema)]
struct Awards<'a> {
    awards: Vec<AwardView<'a>>,
    /// The guests who are passed over until they are back.
    away: Vec<Away<'a>>,
    /// The party's.
    title: Option<&'a Name>,
    /// Whether the prize desk has a token.
    desk: bool,
}

#[derive(Serialize, JsonSchema)]
struct Away<'a> {
    guest: GuestId,
    name: Option<&'a Name>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Collection {
    collected: bool,
}

#[derive(Serialize, JsonSchema)]
struct Desk {
    token: Token,
}

impl<'a> Awards<'a> {
    fn of(state: &'a State) -> Self {
        let (party, ledger) = (&state.party, state.party.ledger());
        let away = |holder: Holder| {
            let guest = party.guest(holder.guest()?)?;
            let (guest, name) = (guest.id, guest.name.as_ref());
            Some(Away { guest, name })
        };
        let awards = ledger.awards().iter();
        Self {
            awards: awards.map(|award| AwardView::new(award, party)).collect(),
            away: ledger.absent().filter_map(away).collect(),
            title: party.title.as_ref(),
            desk: state.has_desk(),
        }
    }
}

async fn list(visit: Visit) -> Answer<Response> {
    let encode = |state: &State, ()| Ok(Json(Awards::of(state)).into_response());
    visit.read_as(State::must_be_host_or_desk, encode).await
}

async fn collect(
    visit: Visit,
    At(Numbered { number }): At<Numbered>,
    Sent(Collection { collected }): Sent<Collection>,
) -> Answer<Json<Collection>> {
    let token = visit.token;
    let marked = visit.room.change(move |draft| {
        draft.state.must_be_host_or_desk(token)?;
        draft.collect(number, collected)
    });
    marked.await?;
    Ok(Json(Collection { collected }))
}

async fn lots(visit: Visit) -> Answer<Json<Lots>> {
    visit.must_belong().await?;
    let lots = visit.read(|state, _| Ok(state.party.ledger().lots(&state.secrets)));
    Ok(Json(lots.await?))
}

async fn open_desk(visit: Visit) -> Answer<Json<Desk>> {
    let token = Token::random();
    set_desk(visit, Some(token.clone())).await?;
    Ok(Json(Desk { token }))
}

async fn close_desk(visit: Visit) -> Answer<StatusCode> {
    set_desk(visit, None).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn set_desk(visit: Visit, desk: Option<Token>) -> Answer<()> {
    let token = visit.token;
    let set = visit.room.change(move |draft| {
        draft.state.actor(token)?.must_be_host()?;
        draft.set_desk(desk.as_ref());
        Ok(())
    });
    Ok(set.await?)
}
