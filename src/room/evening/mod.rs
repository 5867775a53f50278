//! What the host prepares around the games: the look, the music and the programme.
//!
//! No game reads any of it, so none of it can reach a record, a replay or a game's query.

mod look;
mod music;
mod programme;
mod refusal;
mod setup;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use look::Look;
pub use music::{MAX_TRACK_BYTES, Moment, Music, Track};
pub use programme::{Content, ItemId, Programme, Progress};
pub use refusal::EveningRefused;
pub use setup::Setup;

use super::TokenHash;

#[derive(Clone, Default)]
pub struct Evening {
    pub look: Look,
    pub music: Music,
    /// Opens the music, and nothing else.
    pub screen_token: Option<TokenHash>,
    pub programme: Programme,
    pub progress: Option<Progress>,
    /// How many guests played on paper when the host last printed.
    pub printed_for: usize,
    /// Counts the changes to the programme's list.
    pub edition: u32,
    revision: u32,
    music_revision: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    LookSet(Look),
    MusicSet(Music),
    ScreenTokenSet(Option<TokenHash>),
    ProgrammeSet(Programme),
    Progressed(Option<Progress>),
    Printed(usize),
}

/// What the screen and the console follow of the evening.
#[derive(Serialize, JsonSchema)]
pub struct EveningView {
    /// Changes when the programme, or the place in it, may have.
    revision: u32,
    /// Changes when the tracks, or who may fetch them, may have.
    music_revision: u32,
    volume: u8,
    silent: bool,
}

impl Event {
    pub fn concerns_guests(&self) -> bool {
        matches!(
            self,
            Self::LookSet(_) | Self::ProgrammeSet(_) | Self::Progressed(_)
        )
    }
}

impl Evening {
    pub(super) fn apply(&mut self, event: &Event) {
        match event {
            Event::LookSet(look) => self.look.clone_from(look),
            Event::MusicSet(music) => {
                self.music_revision += u32::from(music.tracks != self.music.tracks);
                self.music.clone_from(music);
            }
            Event::ScreenTokenSet(token) => {
                self.screen_token = *token;
                self.music_revision += 1;
            }
            Event::ProgrammeSet(programme) => {
                self.programme.clone_from(programme);
                self.edition += 1;
                self.revision += 1;
            }
            Event::Progressed(progress) => {
                self.progress = *progress;
                self.revision += 1;
            }
            Event::Printed(guests) => {
                self.printed_for = *guests;
                self.revision += 1;
            }
        }
    }

    /// Nothing for a party that has had neither music nor a programme.
    pub(super) fn view(&self) -> Option<EveningView> {
        (self.edition + self.music_revision > 0).then_some(EveningView {
            revision: self.revision,
            music_revision: self.music_revision,
            volume: self.music.volume,
            silent: self.music.silent,
        })
    }
}
