//! A room's state: the fold of its stored events.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use enkai_games::ledger::{self, Secrets};
use enkai_games::party::{self, Party};
use enkai_games::record::Closing;
use enkai_games::{Actor, AnyGame, Audience, Kind, Viewer, Wait};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::door::Door;
use super::evening::Evening;
use super::event::{self, Damage, Event, Founding, Opening, Rehearsal};
use super::news::News;
use super::showing::Showing;
use super::stopwatch::Stopwatch;
use super::venue::{Way, Wifi};
use super::{RoomCode, RoomRefused, TokenHash};

/// Readers share it, and a change works on a copy while any of them does.
#[derive(Clone)]
pub struct State {
    pub code: RoomCode,
    pub created_at: u64,
    pub party: Party,
    pub evening: Evening,
    pub door: Door,
    pub secrets: Secrets,
    /// What the open game of a format 1 room has given, which the ledger knows and the log does not.
    pub(super) adoption: Option<ledger::Entry>,
    pub(super) way: Way,
    pub(super) wifi: Option<Wifi>,
    pub photos: HashSet<String>,
    pub(super) rehearsals: Vec<Rehearsal>,
    pub(super) is_rehearsal: bool,
    /// The latest game, which stays on show once it is closed.
    pub game: Box<dyn AnyGame>,
    pub summary: GameSummary,
    pub earlier: Vec<GameSummary>,
    pub(super) showing: Option<Showing>,
    /// The last game of each other kind, for its next one to take up. One that closed before the
    /// room was loaded is here only once it has been [recalled](super::draft::Draft::recall).
    pub(super) shelf: HashMap<&'static str, Arc<dyn AnyGame>>,
    /// Counts the latest game's events, so that a bot can tell whether its view is still the latest.
    pub(super) moves: u64,
    pub(super) stopwatch: Stopwatch,
    pub(super) party_changes: u32,
    pub(super) answered: HashSet<CommandKey>,
}

/// Stands for a command's sender and id. It holds no text, so a million are quick to copy.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CommandKey(Actor, [u8; 16]);

impl CommandKey {
    pub fn new(actor: Actor, id: &str) -> Self {
        Self(actor, Sha256::digest(id).as_chunks().0[0])
    }
}

/// One line of a room's history.
#[derive(Clone, Serialize, JsonSchema)]
pub struct GameSummary {
    pub number: u32,
    pub game: &'static str,
    pub commitment: String,
    pub opened_at: u64,
    /// Null while the game is open.
    pub closed: Option<Closing>,
    /// It closed before anybody had played, as when its rules were changed.
    pub unplayed: bool,
}

impl State {
    pub(super) fn new(code: RoomCode, founding: &Founding) -> Result<Self, Damage> {
        let (game, summary) = set_up(&founding.opening, 1)?;
        let mut party = Party::new(founding.alone);
        party.begin_game();
        Ok(Self {
            code,
            created_at: founding.opening.at,
            party,
            secrets: Secrets::new(&founding.key),
            adoption: None,
            evening: Evening::default(),
            door: Door::new(founding.host, founding.key),
            way: Way::Best,
            wifi: None,
            photos: HashSet::new(),
            rehearsals: Vec::new(),
            is_rehearsal: false,
            game,
            summary,
            earlier: Vec::new(),
            showing: None,
            shelf: HashMap::new(),
            moves: 0,
            stopwatch: Stopwatch::default(),
            party_changes: 0,
            answered: HashSet::new(),
        })
    }

    pub(super) fn replay(&mut self, entry: &[u8], news: &mut News) -> Result<(), Damage> {
        let events = event::decode(entry)?;
        events.iter().try_for_each(|event| self.apply(event, news))
    }

    pub(super) fn apply(&mut self, event: &Event, news: &mut News) -> Result<(), Damage> {
        match event {
            Event::Created(_) => return Err(Damage::Disordered),
            Event::HostReplaced(token) => self.door.replace_host(*token),
            Event::Entered { guest, token, at } => {
                self.door.admit(*guest, *token, Some(*at));
                news.audience.add(Audience::Guests(vec![*guest]));
                news.is_paced = true;
            }
            Event::Admitted { guest, token } => {
                self.door.admit(*guest, *token, None);
                self.door.appeals.end_for(*guest);
            }
            Event::CodesKept(codes) => self.door.kept_codes.extend(codes.iter().cloned()),
            Event::DeskSet(token) => {
                self.door.desk = *token;
                self.party_changes += 1;
            }
            Event::Appealed(appeal) => {
                self.door.appeals.add(appeal.clone());
                news.is_paced = true;
            }
            Event::AppealEnded(number) => self.door.appeals.end(|it| it.number == *number),
            Event::Approved(guest) => self.door.approve(*guest),
            Event::AddressSet(address) => {
                self.way = address.clone().map_or(Way::Best, Way::Fixed);
                news.audience = Audience::Everyone;
            }
            Event::AdapterSet(adapter) => {
                self.way = Way::Adapter(adapter.clone());
                news.audience = Audience::Everyone;
            }
            Event::WifiSet(wifi) => self.wifi.clone_from(wifi),
            Event::PhotoAdded(id) => drop(self.photos.insert(id.clone())),
            Event::Rehearsed(rehearsal) => self.rehearsals.push(rehearsal.clone()),
            Event::Rehearsing => self.is_rehearsal = true,
            Event::Party(change) => {
                self.party.apply(change);
                if let party::Event::Ledger { .. } = change {
                    self.adoption = None;
                }
                for guest in change.guests() {
                    if self.party.is_removed(guest) {
                        self.door.appeals.end_for(guest);
                    }
                }
                self.party_changes += 1;
                let shows_to_all = |guest| self.game.shows_to_all(guest);
                news.audience.add(Audience::of(change, shows_to_all));
            }
            Event::Evening(change) => {
                self.evening.apply(change);
                if change.concerns_guests() {
                    news.audience = Audience::Everyone;
                }
            }
            Event::Opened(opening) => {
                let (game, summary) = set_up(opening, self.summary.number + 1)?;
                let summary = std::mem::replace(&mut self.summary, summary);
                self.shelf
                    .insert(summary.game, std::mem::replace(&mut self.game, game).into());
                self.shelf.remove(self.summary.game);
                self.earlier.push(summary);
                self.party.begin_game();
                self.moves = 0;
                self.showing = None;
                self.stopwatch = Stopwatch::default();
                news.frames.clear();
                news.audience = Audience::Everyone;
            }
            Event::Game(event) => {
                news.add(self.game.replay(event)?);
                self.moves += 1;
            }
            Event::Unplayed => self.summary.unplayed = true,
            Event::At(now) => self.stopwatch = self.stopwatch.after_move(self.waiting(), *now),
            Event::Closed(closing) => {
                self.summary.closed = Some(closing.clone());
                news.audience = Audience::Everyone;
            }
            Event::Shown(showing) => {
                let both = [self.showing, *showing];
                if both.into_iter().flatten().any(Showing::concerns_guests) {
                    news.audience = Audience::Everyone;
                }
                self.showing = *showing;
            }
            Event::Answered { actor, id } => {
                self.answered.insert(CommandKey::new(*actor, id));
            }
        }
        Ok(())
    }

    /// What the next game of a kind starts from. It is empty if there has been none.
    pub(super) fn next_options(&self, name: &str) -> Value {
        (self.last_game(name)).map_or(json!({}), |game| game.next_options())
    }

    pub fn as_rehearsal(&self) -> Rehearsal {
        Rehearsal {
            code: self.code.to_string(),
            created_at: self.created_at,
        }
    }

    pub fn is_open(&self) -> bool {
        self.summary.closed.is_none()
    }

    pub fn is_in_play(&self) -> bool {
        self.is_open() && self.game.has_begun(&self.party)
    }

    pub(super) fn waiting(&self) -> Option<Wait> {
        let wait = self.game.waiting().filter(|_| self.is_open())?;
        let turn = wait.turn + self.party.ledger().steps();
        Some(Wait { turn, ..wait })
    }

    /// The room's last game of this name, if it is in memory.
    pub fn last_game(&self, name: &str) -> Option<&dyn AnyGame> {
        if self.summary.game == name {
            return Some(&*self.game);
        }
        self.shelf.get(name).map(|game| &**game)
    }

    /// Who holds `token`. Without one, it is the public.
    pub fn viewer(&self, token: Option<TokenHash>) -> Result<Viewer, RoomRefused> {
        let Some(token) = token else {
            return Ok(Viewer::Public);
        };
        match self.door.holder(token) {
            Some(Viewer::Guest(id)) if self.party.is_removed(id) => Err(RoomRefused::UnknownToken),
            None if self.door.appeals.of(token).is_some() => Err(RoomRefused::AwaitingApproval),
            None if self.is_desk(Some(token)) => Err(RoomRefused::DeskOnly),
            holder => holder.ok_or(RoomRefused::UnknownToken),
        }
    }

    /// The host or the guest who holds `token`.
    pub fn actor(&self, token: Option<TokenHash>) -> Result<Actor, RoomRefused> {
        self.viewer(token)?.actor().ok_or(RoomRefused::TokenNeeded)
    }
}

pub(super) fn set_up(
    opening: &Opening,
    number: u32,
) -> Result<(Box<dyn AnyGame>, GameSummary), Damage> {
    let kind = Kind::named(&opening.game).map_err(|_| Damage::UnknownGame)?;
    let summary = GameSummary {
        number,
        game: kind.name,
        commitment: opening.secret.commitment(),
        opened_at: opening.at,
        closed: None,
        unplayed: false,
    };
    Ok(((kind.new)(&opening.options, opening.secret)?, summary))
}
