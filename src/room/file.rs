//! A room's whole set-up as plain data, and a new room made from it. See docs/party-file.md.
//!
//! Every later release must read these types. They hold no token, key or game's secret.

use std::collections::{BTreeMap, HashSet};

use enkai_games::party::{self, Guest, Invitee};
use enkai_games::refusal::{Fault, Reason};
use enkai_games::{AnyGame, Json, Kind, Refusal};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::door::may_be_code_of;
use super::draft::Draft;
use super::event::{Event, Opening};
use super::hall::Founder;
use super::state::{self, State};
use super::{RoomRefused, evening};

/// The version that this release writes, and the newest that it opens.
pub const FORMAT: u32 = 1;

pub struct PartyFile {
    pub head: Head,
    pub guests: Vec<GuestLine>,
}

/// All but the guests.
#[derive(Serialize, Deserialize)]
pub struct Head {
    format: u32,
    party: party::Setup,
    /// The latest of each kind. The last is the open one.
    games: Vec<GameSetup>,
    pub evening: evening::Setup,
    pub photos: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct GameSetup {
    game: String,
    options: Value,
}

#[derive(Serialize, Deserialize)]
pub struct GuestLine {
    guest: Invitee,
    /// The short code, of a guest on paper alone.
    code: Option<String>,
    /// What each game has printed for them.
    paper: BTreeMap<String, Json>,
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum FileRefused {
    #[error("the file is cut short, or is no zip file")]
    #[serde(rename = "party_file_cut_short")]
    CutShort,
    #[error("the zip file holds no party")]
    #[serde(rename = "party_file_foreign")]
    Foreign,
    #[error("the file has format {format}; use a newer Enkai")]
    #[serde(rename = "party_file_too_new")]
    TooNew { format: u64 },
    #[error("{part} is more than {max_mb} MB once it is unpacked")]
    #[serde(rename = "party_file_too_large")]
    TooLarge { part: String, max_mb: usize },
    #[error("the path {part:?} leads out of the file")]
    #[serde(rename = "party_file_climbs")]
    Climbs { part: String },
    #[error("{part} is damaged or missing ({detail})")]
    #[serde(rename = "party_file_damaged")]
    Damaged { part: String, detail: String },
}

impl Reason for FileRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::TooLarge { .. } => Fault::TooLarge,
            _ => Fault::Malformed,
        }
    }
}

impl FileRefused {
    pub fn damaged(part: &str, cause: impl ToString) -> Self {
        let (part, detail) = (part.to_owned(), cause.to_string());
        Self::Damaged { part, detail }
    }
}

impl PartyFile {
    /// It has only the games that are in memory: see [`Draft::recall_all`].
    pub fn of(state: &State) -> Self {
        let shelved = |kind: &Kind| state.shelf.get(kind.name).map(|game| &**game);
        let earlier = enkai_games::GAMES.iter().filter_map(shelved);
        let games: Vec<&dyn AnyGame> = earlier.chain([&*state.game]).collect();
        let setup = |game: &&dyn AnyGame| GameSetup {
            game: game.kind().name.to_owned(),
            options: game.next_options(),
        };
        let line = |guest: &Guest| {
            let printed =
                |game: &&dyn AnyGame| Some((game.kind().name.into(), game.paper(guest.id)?));
            let paper: BTreeMap<_, _> = games.iter().filter_map(printed).collect();
            let mut invitee = state.party.invitee(guest);
            // They may have tried their card's code on a phone, whose token stays behind.
            invitee.on_paper |= !paper.is_empty();
            GuestLine {
                code: invitee.on_paper.then(|| state.door.short_code(guest.id)),
                guest: invitee,
                paper,
            }
        };
        let mut head = Head {
            format: FORMAT,
            party: state.party.setup(),
            games: games.iter().map(setup).collect(),
            evening: state.evening.setup(),
            photos: Vec::new(),
        };
        head.photos = photos_in(&json!(head), &state.photos);
        let guests = state.party.guests().map(line).collect();
        Self { head, guests }
    }

    fn party_events(&self) -> Result<Vec<party::Event>, Refusal> {
        let invitees: Vec<_> = self.guests.iter().map(|line| &line.guest).collect();
        self.head.party.events(&invitees)
    }

    /// A round before the first, which has nothing but the paper for the next one to keep.
    fn printed(&self, opening: &Opening) -> Result<Option<Box<dyn AnyGame>>, Refusal> {
        let mut printed = None;
        for GuestLine { guest, paper, .. } in &self.guests {
            let Some(paper) = paper.get(&opening.game) else {
                continue;
            };
            let game = match &mut printed {
                Some(game) => game,
                None => printed.insert(state::set_up(opening, 0).map_err(RoomRefused::from)?.0),
            };
            let unfit = || FileRefused::damaged("a card", format!("guest {}", guest.id.0));
            game.take_paper(guest.id, paper).ok_or_else(unfit)?;
        }
        Ok(printed)
    }
}

impl Founder for PartyFile {
    fn first_game(&self) -> Result<(Opening, bool), Refusal> {
        let first = self.head.games.first();
        let GameSetup { game, options } = first.ok_or(FileRefused::Foreign)?;
        let mut party = party::Party::default();
        self.party_events()?.iter().for_each(|it| party.apply(it));
        Ok((Opening::new(game, Some(options), &party)?, false))
    }

    fn furnish(&self, draft: &mut Draft, first: &Opening) -> Result<(), Refusal> {
        let Self { head, guests } = self;
        if head.games.len() > enkai_games::GAMES.len() {
            return Err(FileRefused::damaged("the list of games", "it is too long").into());
        }
        head.photos.iter().try_for_each(|id| draft.add_photo(id))?;
        for change in self.party_events()? {
            draft.record(Event::Party(change));
        }
        let code = |line: &GuestLine| Some((line.guest.id, line.code.clone()?));
        let codes: Vec<_> = guests.iter().filter_map(code).collect();
        if let Some((guest, _)) = codes.iter().find(|(id, code)| !may_be_code_of(*id, code)) {
            return Err(FileRefused::damaged("a code", format!("guest {}", guest.0)).into());
        }
        draft.record(Event::CodesKept(codes));
        draft.set_up_evening(&head.evening)?;

        draft.open_first(self.printed(first)?.as_deref())?;
        for GameSetup { game, options } in &head.games[1..] {
            let opening = Opening::new(game, Some(options), &draft.state.party)?;
            if let Some(printed) = self.printed(&opening)? {
                draft
                    .state
                    .shelf
                    .insert(printed.kind().name, printed.into());
            }
            draft.open(game, Some(options))?;
        }
        Ok(())
    }
}

/// Those of a room's photos that `value` names anywhere, even in a game's own options.
pub(super) fn photos_in(value: &Value, photos: &HashSet<String>) -> Vec<String> {
    let (mut found, mut unread) = (Vec::new(), vec![value]);
    while let Some(value) = unread.pop() {
        match value {
            Value::String(text) => found.extend(photos.get(text).cloned()),
            Value::Array(values) => unread.extend(values),
            Value::Object(fields) => unread.extend(fields.values()),
            _ => {}
        }
    }
    found.sort();
    found.dedup();
    found
}
