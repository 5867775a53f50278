//! The host's commands about the evening, and its other changes.

use enkai_games::Refusal;
use enkai_games::party::{Name, Presence};
use schemars::JsonSchema;
use serde::Deserialize;

use super::draft::Draft;
use super::evening::{EveningRefused, Event, ItemId, Look, Moment, Music, Programme, Setup, Track};
use super::{Token, event};

/// The host's commands about the evening.
#[derive(Deserialize, JsonSchema, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub enum EveningCommand {
    SetLook {
        look: Look,
    },
    /// Says when a track plays. Those of one moment play in the order that they were added.
    AssignTrack {
        track: String,
        moments: Vec<Moment>,
    },
    /// What is left out stays as it is.
    SetVolume {
        /// From 0 to 100.
        volume: Option<u8>,
        silent: Option<bool>,
    },
    /// Replaces the programme. The item that is on must stay in it.
    SetProgramme {
        programme: Programme,
        /// The edition that was edited. It is refused if there is a newer one.
        edition: Option<u32>,
    },
    /// Goes on, or back, to an item. Null leaves the programme, to begin it afresh later.
    StartItem {
        item: Option<ItemId>,
        /// The item that is on, or null for none. It is refused if another is.
        from: Option<ItemId>,
    },
    /// Notes that everyone who plays on paper has had their card printed.
    NotePrinted,
}

impl Draft<'_> {
    pub(super) fn run_evening(&mut self, command: EveningCommand) -> Result<(), Refusal> {
        let (evening, party) = (&self.state.evening, &self.state.party);
        let change = match command {
            EveningCommand::SetLook { look } => Event::LookSet(look.checked(&self.state.photos)?),
            EveningCommand::AssignTrack { track, moments } => {
                Event::MusicSet(evening.music.assign(&track, moments)?)
            }
            EveningCommand::SetVolume { volume, silent } => {
                Event::MusicSet(evening.music.adjust(volume, silent)?)
            }
            EveningCommand::SetProgramme { programme, edition } => {
                evening.must_allow(&programme, edition)?;
                Event::ProgrammeSet(programme.checked(&self.state.photos)?)
            }
            EveningCommand::StartItem { item, from } => {
                Event::Progressed(self.start_item(item, from)?)
            }
            EveningCommand::NotePrinted => {
                let on_paper = party.guests().filter(|it| it.presence == Presence::Paper);
                Event::Printed(on_paper.count())
            }
        };
        self.change_evening(change);
        Ok(())
    }

    pub fn add_track(&mut self, track: Track) -> Result<(), EveningRefused> {
        let music = self.state.evening.music.with(track)?;
        self.change_evening(Event::MusicSet(music));
        Ok(())
    }

    pub fn remove_track(&mut self, id: &str) -> Result<Track, EveningRefused> {
        let mut music = self.state.evening.music.clone();
        let removed = music.find(id)?.clone();
        music.tracks.retain(|track| track.id != id);
        self.change_evening(Event::MusicSet(music));
        Ok(removed)
    }

    /// The token before it stops working.
    pub fn set_screen_token(&mut self, token: Option<&Token>) {
        self.change_evening(Event::ScreenTokenSet(token.map(Token::hash)));
    }

    /// The room must have the photos already. The tracks' audio is the caller's to store.
    pub(super) fn set_up_evening(&mut self, setup: &Setup) -> Result<(), Refusal> {
        let look = setup.look.clone().checked(&self.state.photos)?;
        let programme = setup.programme.clone().checked(&self.state.photos)?;
        let mut music = Music::default().adjust(Some(setup.music.volume), None)?;
        for track in &setup.music.tracks {
            let name = Name::new(&track.name)?;
            music = music.with(Track {
                name,
                ..track.clone()
            })?;
        }
        self.change_evening(Event::LookSet(look));
        self.change_evening(Event::MusicSet(music));
        self.change_evening(Event::Printed(setup.printed_for));
        if !programme.items.is_empty() {
            self.change_evening(Event::ProgrammeSet(programme));
        }
        Ok(())
    }

    fn change_evening(&mut self, change: Event) {
        self.record(event::Event::Evening(change));
    }
}
