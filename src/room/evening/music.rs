//! The host's tracks, and when each plays. Their bytes are kept beside the log.

use enkai_games::party::Name;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::EveningRefused;

const MB: usize = 1_000_000;
/// Four and a half minutes of WAV, or twenty of the best MP3.
pub const MAX_TRACK_BYTES: usize = 50 * MB;
const MAX_MUSIC_BYTES: usize = 600 * MB;
const MAX_TRACKS: usize = 60;
const MAX_VOLUME: u8 = 100;

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Music {
    pub tracks: Vec<Track>,
    /// From 0 to 100.
    pub volume: u8,
    pub silent: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Track {
    /// It follows from the bytes.
    pub id: String,
    /// The name of the file.
    pub name: Name,
    pub bytes: usize,
    pub moments: Vec<Moment>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MusicMoment")]
pub enum Moment {
    /// While guests wait: before a game, and through a break.
    Doors,
    Play,
    DrumRoll,
    Win,
    Finale,
}

impl Default for Music {
    fn default() -> Self {
        Self {
            tracks: Vec::new(),
            volume: 70,
            silent: false,
        }
    }
}

impl Music {
    pub fn find(&self, id: &str) -> Result<&Track, EveningRefused> {
        let found = self.tracks.iter().find(|track| track.id == id);
        found.ok_or(EveningRefused::UnknownTrack)
    }

    /// The same bytes a second time change nothing.
    pub fn with(&self, track: Track) -> Result<Self, EveningRefused> {
        let mut music = self.clone();
        if self.find(&track.id).is_err() {
            music.tracks.push(track);
        }
        let lengths = music.tracks.iter().map(|track| track.bytes);
        let bytes = lengths.fold(0, usize::saturating_add);
        if music.tracks.len() > MAX_TRACKS || bytes > MAX_MUSIC_BYTES {
            let (max, max_mb) = (MAX_TRACKS, MAX_MUSIC_BYTES / MB);
            return Err(EveningRefused::TooMuchMusic { max, max_mb });
        }
        Ok(music)
    }

    pub fn assign(&self, id: &str, mut moments: Vec<Moment>) -> Result<Self, EveningRefused> {
        moments.sort();
        moments.dedup();
        let mut music = self.clone();
        let track = music.tracks.iter_mut().find(|track| track.id == id);
        track.ok_or(EveningRefused::UnknownTrack)?.moments = moments;
        Ok(music)
    }

    pub fn adjust(&self, volume: Option<u8>, silent: Option<bool>) -> Result<Self, EveningRefused> {
        if volume > Some(MAX_VOLUME) {
            return Err(EveningRefused::BadVolume { max: MAX_VOLUME });
        }
        Ok(Self {
            tracks: self.tracks.clone(),
            volume: volume.unwrap_or(self.volume),
            silent: silent.unwrap_or(self.silent),
        })
    }
}
