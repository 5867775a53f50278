//! The sockets that follow a room, and what each has last been shown.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::extract::ws::Utf8Bytes;
use enkai_games::party::GuestId;
use enkai_games::{Audience, Refusal, Viewer};
use futures_channel::mpsc;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::task::yield_now;

use super::TokenHash;
use super::clock::Timing;
use super::view::Picture;

/// JSON text that is cheap to share.
pub type Frame = Utf8Bytes;

/// What one socket is yet to send. Tokio's queue would set a kilobyte aside for each guest.
pub type Frames = mpsc::Receiver<Frame>;

pub fn frame(json: impl ToString) -> Frame {
    json.to_string().into()
}

/// A socket that falls this many frames behind is cut off, and starts again from a whole view.
const QUEUE: usize = 160;
/// An entry with more frames than this, as when hundreds are removed, is told by views alone.
const MAX_FRAMES: usize = QUEUE / 2;
/// After this many views the sockets get their turn, or a whole hall's would be in memory at once.
const VIEWS_AT_ONCE: usize = 512;
/// A phone that reconnects may leave sockets that linger. Beyond these, its oldest goes.
const SOCKETS_A_GUEST: usize = 8;

#[derive(Default)]
pub struct Listeners {
    by_viewer: BTreeMap<Viewer, Vec<Listener>>,
    /// As they have last heard it.
    timing: Option<Timing>,
    /// The guest who was last told to choose a prize.
    chooser: Option<GuestId>,
}

#[derive(Serialize)]
struct Timed<'a> {
    #[serde(flatten)]
    frame: &'a Value,
    #[serde(flatten)]
    timing: Timing,
}

struct Listener {
    token: Option<TokenHash>,
    outbox: mpsc::Sender<Frame>,
    /// The hash of the last view that it was sent.
    shown: Option<u64>,
}

impl Listeners {
    /// Adds a listener, whose first frame is its view.
    pub fn add(&mut self, token: Option<TokenHash>, picture: &Picture) -> Result<Frames, Refusal> {
        let viewer = picture.state.viewer(token)?;
        self.timing.get_or_insert(picture.timing());
        self.chooser = self.chooser.or(picture.chooser());
        let (outbox, frames) = mpsc::channel(QUEUE);
        let mut listener = Listener {
            token,
            outbox,
            shown: None,
        };
        let view = frame(picture.view(viewer));
        listener.show(&view, hash(&view));

        let same = self
            .by_viewer
            .entry(viewer)
            .or_insert_with(|| Vec::with_capacity(1));
        if matches!(viewer, Viewer::Guest(_)) && same.len() == SOCKETS_A_GUEST {
            same.remove(0);
        }
        same.push(listener);
        Ok(frames)
    }

    /// Whether there is a frame, or the turn or the clock has changed.
    pub fn has_moved_on(&self, frames: &[Value], picture: &Picture) -> bool {
        !frames.is_empty() || self.timing != Some(picture.timing())
    }

    /// Sends `frames` to every socket, and their views to the guests in `audience`. Those guests
    /// come last, with both together, so that each costs the system one write instead of two.
    pub async fn tell(&mut self, frames: &[Value], audience: Audience, picture: &Picture<'_>) {
        let has_moved_on = self.has_moved_on(frames, picture);
        let timing = *self.timing.insert(picture.timing());
        let (frames, audience) = match frames.len() {
            ..=MAX_FRAMES => (frames, audience),
            _ => (&[][..], Audience::Everyone),
        };
        let timed = |sent: &Value| {
            frame(json!(Timed {
                frame: sent,
                timing
            }))
        };
        let frames: Vec<Frame> = frames.iter().map(timed).collect();
        let mut due: Vec<_> = match audience {
            Audience::Everyone => self.by_viewer.keys().copied().collect(),
            Audience::Guests(guests) => guests.into_iter().map(Viewer::Guest).collect(),
        };
        let choosers = [
            std::mem::replace(&mut self.chooser, picture.chooser()),
            self.chooser,
        ];
        if choosers[0] != choosers[1] {
            due.extend(choosers.into_iter().flatten().map(Viewer::Guest));
        }
        due.retain(|viewer| matches!(viewer, Viewer::Guest(_)));
        due.sort_unstable();
        due.dedup();
        if has_moved_on {
            let turn_alone = [timed(&json!({"type": "turn"}))];
            for (viewer, listeners) in &mut self.by_viewer {
                let sent = match viewer {
                    Viewer::Guest(_) if due.binary_search(viewer).is_ok() => continue,
                    Viewer::Guest(_) if frames.is_empty() => &turn_alone[..],
                    _ => &frames,
                };
                listeners.retain_mut(|listener| listener.pass_on(sent));
            }
        }
        for (count, viewer) in (1..).zip(due) {
            self.refresh(viewer, &frames, picture);
            if count % VIEWS_AT_ONCE == 0 {
                yield_now().await;
            }
        }
    }

    /// Sends a viewer their view if it has changed, or a farewell if their token no longer works.
    pub fn refresh(&mut self, viewer: Viewer, first: &[Frame], picture: &Picture) {
        let Some(listeners) = self.by_viewer.get_mut(&viewer) else {
            return;
        };
        let view = frame(picture.view(viewer));
        let hash = hash(&view);
        listeners.retain_mut(|listener| match picture.state.viewer(listener.token) {
            Ok(_) => listener.pass_on(first) && listener.show(&view, hash),
            Err(refused) => listener.dismiss(&refused.into()),
        });
    }

    pub fn dismiss_all(&mut self, refusal: &Refusal) {
        self.retain(|listener| listener.dismiss(refusal));
    }

    /// Forgets the sockets that have closed, and says whether any are left.
    pub fn sweep(&mut self) -> bool {
        self.retain(|listener| !listener.outbox.is_closed());
        !self.by_viewer.is_empty()
    }

    fn retain(&mut self, keep: impl Fn(&mut Listener) -> bool) {
        self.by_viewer.retain(|_, listeners| {
            listeners.retain_mut(&keep);
            !listeners.is_empty()
        });
    }
}

/// Each method says whether the listener is to be kept.
impl Listener {
    fn pass_on(&mut self, frames: &[Frame]) -> bool {
        frames.iter().all(|frame| {
            // The client changes its own copy of the view, so the next is news whatever it holds.
            self.shown = None;
            self.outbox.try_send(frame.clone()).is_ok()
        })
    }

    fn show(&mut self, view: &Frame, hash: u64) -> bool {
        self.shown.replace(hash) == Some(hash) || self.outbox.try_send(view.clone()).is_ok()
    }

    fn dismiss(&mut self, refusal: &Refusal) -> bool {
        self.outbox.try_send(error_frame(refusal)).ok();
        false
    }
}

pub fn error_frame(refusal: &Refusal) -> Frame {
    frame(json!({"type": "error", "error": refusal}))
}

fn hash(view: &Frame) -> u64 {
    let mut hasher = DefaultHasher::new();
    view.as_str().hash(&mut hasher);
    hasher.finish()
}
