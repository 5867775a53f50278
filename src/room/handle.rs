//! The way to speak to a room's task.

use enkai_games::Refusal;
use tokio::sync::{mpsc, oneshot};

use super::draft::Draft;
use super::listeners::Listeners;
use super::view::Picture;
use super::{Frames, RoomRefused, TokenHash, now_ms};

/// A room stays in memory while one of these is held.
#[derive(Clone)]
pub struct Room(pub(super) mpsc::Sender<Request>);

pub(super) enum Request {
    Change(Box<dyn Change>),
    Look(Look),
    /// A look by somebody who follows the game, and their token.
    Watch(Look, Option<TokenHash>),
    /// The log may have changed behind the room's back.
    Reload,
}

/// Runs on what is stored, never on a draft.
pub(super) type Look = Box<dyn FnOnce(Result<(&Picture, &mut Listeners), Refusal>) + Send>;

pub(super) trait Change: Send {
    /// Called again when the draft loses its place in the log to another node's.
    fn decide(&mut self, draft: &mut Draft);
    fn answer(self: Box<Self>, stored: Result<(), Refusal>);
}

struct Pending<F, T> {
    decide: F,
    arrived_at: u64,
    outcome: Result<T, Refusal>,
    reply: oneshot::Sender<Result<T, Refusal>>,
}

impl<F, T> Change for Pending<F, T>
where
    F: FnMut(&mut Draft) -> Result<T, Refusal> + Send,
    T: Send,
{
    fn decide(&mut self, draft: &mut Draft) {
        draft.now = self.arrived_at;
        self.outcome = (self.decide)(draft);
    }

    fn answer(self: Box<Self>, stored: Result<(), Refusal>) {
        self.reply.send(stored.and(self.outcome)).ok();
    }
}

/// A change, and where its outcome arrives once it is stored.
pub(super) fn change<T: Send + 'static>(
    decide: impl FnMut(&mut Draft) -> Result<T, Refusal> + Send + 'static,
) -> (Request, oneshot::Receiver<Result<T, Refusal>>) {
    let (reply, answer) = oneshot::channel();
    let outcome = Err(Refusal::from(RoomRefused::StoreFailed));
    (
        Request::Change(Box::new(Pending {
            decide,
            arrived_at: now_ms(),
            outcome,
            reply,
        })),
        answer,
    )
}

/// A look, and where its outcome arrives.
fn looking<T: Send + 'static>(
    look: impl FnOnce(&Picture, &mut Listeners) -> Result<T, Refusal> + Send + 'static,
) -> (Look, oneshot::Receiver<Result<T, Refusal>>) {
    let (reply, answer) = oneshot::channel();
    let look: Look = Box::new(|room| {
        let outcome = room.and_then(|(picture, listeners)| look(picture, listeners));
        reply.send(outcome).ok();
    });
    (look, answer)
}

impl Room {
    /// Decides in the room's turn, and answers once the events are stored.
    pub async fn change<T: Send + 'static>(
        &self,
        decide: impl FnMut(&mut Draft) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (request, answer) = change(decide);
        self.ask(request, answer).await
    }

    /// Reads the room as it is stored, with every acknowledged command in it.
    pub async fn look<T: Send + 'static>(
        &self,
        look: impl FnOnce(&Picture) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (look, answer) = looking(|picture, _| look(picture));
        self.ask(Request::Look(look), answer).await
    }

    /// The view of the token's holder. One with no token may be a guest's at the door, so it does
    /// not count as a screen's.
    pub async fn view(&self, token: Option<TokenHash>) -> Result<String, Refusal> {
        let (look, answer) = looking(move |room, _| Ok(room.view(room.state.viewer(token)?)));
        let request = match token {
            Some(_) => Request::Watch(look, token),
            None => Request::Look(look),
        };
        self.ask(request, answer).await
    }

    /// The view of the token's holder, and then every update.
    pub async fn listen(&self, token: Option<TokenHash>) -> Result<Frames, Refusal> {
        let (look, answer) = looking(move |picture, listeners| listeners.add(token, picture));
        self.ask(Request::Watch(look, token), answer).await
    }

    /// A task goes without answering only when it has panicked. The next request loads it afresh.
    async fn ask<T>(
        &self,
        request: Request,
        answer: oneshot::Receiver<Result<T, Refusal>>,
    ) -> Result<T, Refusal> {
        self.0.send(request).await.ok();
        answer.await.map_err(|_| RoomRefused::RoomDamaged)?
    }
}
