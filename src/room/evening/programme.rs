//! The plan of an evening: its items, in order.

use std::collections::HashSet;

use enkai_games::party::Name;
use enkai_games::{Kind, Refusal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Evening, EveningRefused};

const MAX_ITEMS: usize = 100;
const MAX_MINUTES: u16 = 600;
/// As much as the back of a hall can read. It also keeps a view small.
const MAX_TEXT_CHARS: usize = 300;
const MAX_NOTE_CHARS: usize = 2000;
const MINUTES_A_DAY: u16 = 24 * 60;

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Programme {
    /// When the first item is due, in minutes after the venue's midnight. Null is when it starts.
    pub starts_at: Option<u16>,
    pub items: Vec<Item>,
}

/// Of the sender's choosing, and different for each item.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ItemId(u32);

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "ProgrammeItem")]
pub struct Item {
    pub id: ItemId,
    pub title: String,
    pub minutes: u16,
    /// Only the host sees it.
    #[serde(default)]
    note: String,
    pub content: Content,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[schemars(rename = "ItemContent")]
pub enum Content {
    Game {
        #[schemars(schema_with = "enkai_games::schema::game_name")]
        game: String,
        /// They go on top of the options in force for that game.
        #[serde(default)]
        options: Map<String, Value>,
    },
    Slide {
        #[serde(default)]
        text: String,
        /// The id of a photo in the room.
        photo: Option<String>,
    },
    /// It counts down the item's minutes.
    Break,
    /// The party's prizes.
    Prizes,
    Finale,
}

/// Where the evening stands in its programme. Times are milliseconds since 1970.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ProgrammeProgress")]
pub struct Progress {
    /// The item that is on.
    pub item: ItemId,
    pub started_at: u64,
    /// When the first item started, or would have if the evening had begun with it.
    pub began_at: u64,
    /// The latest item that was a game, and that game's number.
    pub game: Option<(ItemId, u32)>,
}

impl Programme {
    fn photos(&self) -> impl Iterator<Item = &String> {
        self.items.iter().filter_map(|item| item.content.photo())
    }

    pub fn find(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn has_game(&self, name: &str) -> bool {
        let mut contents = self.items.iter().map(|item| &item.content);
        contents.any(|content| matches!(content, Content::Game { game, .. } if game == name))
    }

    /// The minutes of the items ahead of this one.
    pub fn minutes_before(&self, id: ItemId) -> u64 {
        let before = self.items.iter().take_while(|item| item.id != id);
        before.map(|item| u64::from(item.minutes)).sum()
    }

    /// A game's options are judged when it starts, since the party may change until then.
    pub fn checked(mut self, photos: &HashSet<String>) -> Result<Self, Refusal> {
        let ids: HashSet<_> = self.items.iter().map(|item| item.id).collect();
        if self.items.len() > MAX_ITEMS {
            return Err(EveningRefused::TooManyItems { max: MAX_ITEMS }.into());
        }
        if ids.len() < self.items.len() {
            return Err(EveningRefused::ItemRepeated.into());
        }
        if self.starts_at >= Some(MINUTES_A_DAY) {
            return Err(EveningRefused::BadTimeOfDay.into());
        }
        if !self.photos().all(|photo| photos.contains(photo)) {
            return Err(EveningRefused::UnknownPhoto.into());
        }
        for item in &mut self.items {
            item.title = Name::new(&item.title)?.to_string();
            item.check()?;
        }
        Ok(self)
    }
}

impl Item {
    fn check(&self) -> Result<(), Refusal> {
        let title = self.title.clone();
        if let Content::Game { game, .. } = &self.content {
            Kind::named(game)?;
        }
        if self.minutes > MAX_MINUTES {
            let max = MAX_MINUTES;
            return Err(EveningRefused::ItemTooLong { title, max }.into());
        }
        let text = self.content.text().unwrap_or_default();
        if text.chars().count() > MAX_TEXT_CHARS || self.note.chars().count() > MAX_NOTE_CHARS {
            let refused = EveningRefused::ItemTooWordy {
                title,
                max_text: MAX_TEXT_CHARS,
                max_note: MAX_NOTE_CHARS,
            };
            return Err(refused.into());
        }
        Ok(())
    }
}

impl Content {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Slide { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn photo(&self) -> Option<&String> {
        match self {
            Self::Slide { photo, .. } => photo.as_ref(),
            _ => None,
        }
    }
}

impl Evening {
    /// Whether `edited` may take the programme's place.
    pub fn must_allow(
        &self,
        edited: &Programme,
        edition: Option<u32>,
    ) -> Result<(), EveningRefused> {
        if edition.is_some_and(|edition| edition != self.edition) {
            return Err(EveningRefused::ProgrammeChanged);
        }
        match self.item_on() {
            Some(Item { id, title, .. }) if edited.find(*id).is_none() => {
                let title = title.clone();
                Err(EveningRefused::ItemIsOn { title })
            }
            _ => Ok(()),
        }
    }

    pub fn item_on(&self) -> Option<&Item> {
        self.programme.find(self.progress?.item)
    }
}
