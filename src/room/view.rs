//! What one viewer sees of a room: a frame around the game's own view.

use std::sync::{Arc, OnceLock};

use enkai_games::ledger::{AwardView, Due, Giving, LedgerView};
use enkai_games::party::{Admission, GuestId, Name, Presence, PrizeId, Team, TeamsBy};
use enkai_games::{Json, Viewer};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

use super::clock::{Clock, ClockView, Timing};
use super::evening::{EveningView, Look};
use super::running::ItemView;
use super::showing::Showing;
use super::venue::Wifi;
use super::{Addresses, RoomCode, State};

/// With these and the ledger's, the frame stays within the 8 KiB that a game's view leaves of 32.
const ARRIVALS_BYTES: usize = 1200;
const APPEALS_SHOWN: usize = 4;

#[derive(Serialize, JsonSchema)]
pub struct View<'a> {
    #[schemars(extend("const" = "view"))]
    r#type: &'static str,
    game: &'a str,
    /// Games count from 1.
    number: u32,
    /// The SHA-256 of the game's secret.
    commitment: &'a str,
    /// Once the game is closed, `state` is its last picture.
    closed: bool,
    turn: Option<u32>,
    clock: Option<ClockView>,
    /// Changes when the answers to this game's queries may have.
    revision: u32,
    /// After a restart, the clock and the bots wait until a screen or the host is back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    awaits_host: bool,
    room: RoomView<'a>,
    /// What the screen shows in place of the game. Guests hear only of the finale and an item.
    showing: Option<Showing>,
    /// The item of the programme that is on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<ItemView<'a>>,
    /// Left out for a guest, and for a party with neither music nor a programme.
    #[serde(skip_serializing_if = "Option::is_none")]
    evening: Option<EveningView>,
    you: You<'a>,
    /// Null for a guest.
    crowd: Option<Crowd<'a>>,
    /// Left out for a guest, and in a party that has never had a prize.
    #[serde(skip_serializing_if = "Option::is_none")]
    ledger: Option<LedgerView<'a>>,
    /// The game's own view.
    state: &'a RawValue,
}

#[derive(Serialize, JsonSchema)]
struct RoomView<'a> {
    code: &'a RoomCode,
    title: Option<&'a Name>,
    alone: bool,
    /// It is a copy of a party, to practise in. Left out when it is not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    rehearsal: bool,
    entry_closed: bool,
    /// Left out when it is `anyone`.
    #[serde(skip_serializing_if = "Admission::is_anyone")]
    admission: Admission,
    /// How guests come by their teams. Left out while there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<TeamsBy>,
    /// The address in the QR code.
    join: &'a str,
    /// The network to join first. Null for a guest, who is already in.
    wifi: Option<&'a Wifi>,
    /// Left out when it is the lanterns alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<&'a Look>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "role", rename_all = "snake_case")]
enum You<'a> {
    Public,
    Host {
        /// The newest few. `GET /appeals` has them all.
        appeals: Vec<AppealView<'a>>,
        /// Changes when that list has.
        appeal_revision: usize,
        /// The last write failed. It clears with the next that succeeds.
        store_failed: bool,
    },
    Guest {
        guest: GuestId,
        name: Option<&'a Name>,
        /// The host has locked the name, or admits only the list. Left out when false.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        name_locked: bool,
        /// Left out while they have none.
        #[serde(skip_serializing_if = "Option::is_none")]
        team: Option<&'a Team>,
        /// Opens this guest's place from another browser.
        code: String,
        /// The latest few prizes that they hold, newest first. Left out when there are none.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        awards: Vec<AwardView<'a>>,
        /// The prizes from which they are to `choose_prize` now. Left out when there are none.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        choices: Vec<PrizeId>,
    },
}

#[derive(Serialize, JsonSchema)]
struct AppealView<'a> {
    appeal: u32,
    /// Null for a newcomer.
    guest: Option<GuestId>,
    name: Option<&'a Name>,
}

#[derive(Serialize, JsonSchema)]
struct Crowd<'a> {
    /// Changes when the list of guests may have.
    revision: u32,
    phones: usize,
    paper: usize,
    /// On the list, and not here yet.
    listed: usize,
    /// The latest to join, newest first.
    arrivals: Vec<Arrival<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct Arrival<'a> {
    guest: GuestId,
    name: &'a Name,
}

/// A room at one moment, from which any number of views are built.
pub struct Picture<'a> {
    pub state: &'a Arc<State>,
    clock: Option<&'a Clock>,
    join: String,
    store_failed: bool,
    public: OnceLock<Json>,
    giving: OnceLock<Option<(Giving<'a>, Option<Due>)>>,
}

impl<'a> Picture<'a> {
    pub(super) fn new(
        state: &'a Arc<State>,
        clock: Option<&'a Clock>,
        addresses: &Addresses,
        store_failed: bool,
    ) -> Self {
        let address = state.way.address(addresses);
        Self {
            state,
            clock,
            join: state.code.join_address(address),
            store_failed,
            public: OnceLock::new(),
            giving: OnceLock::new(),
        }
    }

    pub fn timing(&self) -> Timing {
        Timing {
            turn: self.clock.map(|clock| clock.wait.turn),
            clock: self.clock.and_then(Clock::view),
        }
    }

    fn giving(&self) -> Option<&(Giving<'a>, Option<Due>)> {
        let giving = self.giving.get_or_init(|| {
            let giving = self.state.party.has_prizes().then(|| self.state.giving())?;
            let due = giving.due();
            Some((giving, due))
        });
        giving.as_ref()
    }

    /// Every guest's view asks. By the time that a game has thousands of winners to rank, the
    /// prizes have gone.
    fn due(&self) -> Option<&Due> {
        let has_any = self.state.party.count_left() > 0;
        has_any.then(|| self.giving())??.1.as_ref()
    }

    /// The guest who is to choose a prize.
    pub fn chooser(&self) -> Option<GuestId> {
        self.due()?.chooser()?.entrant.holder.guest()
    }

    /// The view as JSON.
    pub fn view(&self, viewer: Viewer) -> String {
        let State {
            game,
            summary,
            party,
            ..
        } = &**self.state;
        let own = match viewer {
            Viewer::Public => None,
            Viewer::Guest(guest) if game.is_watching(guest) => None,
            _ => Some(game.view(viewer, party)),
        };
        let public = || &**self.public.get_or_init(|| game.view(Viewer::Public, party));
        let is_guest = matches!(viewer, Viewer::Guest(_));
        let Timing { turn, clock } = self.timing();
        let view = View {
            r#type: "view",
            game: summary.game,
            number: summary.number,
            commitment: &summary.commitment,
            closed: !self.state.is_open(),
            turn,
            clock,
            revision: self.revision(viewer),
            awaits_host: self.clock.is_some_and(|clock| clock.is_held),
            room: RoomView {
                code: &self.state.code,
                title: party.title.as_ref(),
                alone: party.alone,
                rehearsal: self.state.is_rehearsal,
                entry_closed: party.entry_closed,
                admission: party.admission,
                teams: party.teams().by,
                join: &self.join,
                wifi: self.state.wifi.as_ref().filter(|_| !is_guest),
                look: Some(&self.state.evening.look).filter(|look| !look.is_default()),
            },
            showing: self
                .state
                .showing
                .filter(|showing| showing.concerns(viewer)),
            item: self.state.item_view(),
            evening: self.state.evening.view().filter(|_| !is_guest),
            you: self.you(viewer),
            crowd: (!is_guest).then(|| self.crowd()),
            ledger: (self.giving().filter(|_| !is_guest))
                .map(|(giving, due)| giving.view(due.as_ref())),
            state: own.as_deref().unwrap_or_else(public),
        };
        serde_json::to_string(&view).expect("a view encodes as JSON")
    }

    /// Answers give names and prizes as the party has them, and lose their secrets at the close. A
    /// guest's leaves the party out, or every arrival would cost each phone a view.
    fn revision(&self, viewer: Viewer) -> u32 {
        let party = match viewer {
            Viewer::Guest(_) => 0,
            Viewer::Host | Viewer::Public => self.state.party_changes,
        };
        self.state.game.revision(viewer) + party + u32::from(!self.state.is_open())
    }

    fn you(&self, viewer: Viewer) -> You<'a> {
        let State { party, door, .. } = &**self.state;
        match viewer {
            Viewer::Public => You::Public,
            Viewer::Host => {
                let appeals = door.appeals.all().iter().rev().map(|appeal| AppealView {
                    appeal: appeal.number,
                    guest: appeal.claim.guest(),
                    name: appeal.claim.name(party),
                });
                You::Host {
                    appeal_revision: door.appeals.revision,
                    appeals: appeals.take(APPEALS_SHOWN).collect(),
                    store_failed: self.store_failed,
                }
            }
            Viewer::Guest(guest) => You::Guest {
                guest,
                name: party.name(guest),
                name_locked: !party.may_rename_self(guest),
                team: party.team_of(guest),
                code: door.short_code(guest),
                awards: AwardView::tickets(guest, party),
                choices: (self.due().filter(|_| self.chooser() == Some(guest)))
                    .map_or(Vec::new(), |due| due.shelf.prizes()),
            },
        }
    }

    fn crowd(&self) -> Crowd<'a> {
        let State { party, door, .. } = &**self.state;
        let count = |presence| {
            party
                .guests()
                .filter(|guest| guest.presence == presence)
                .count()
        };
        let named = |&guest| {
            let name = party.find(guest).ok()?.name.as_ref()?;
            Some(Arrival { guest, name })
        };
        let mut bytes = 0;
        let fits = |arrival: &Arrival| {
            bytes += arrival.name.len() + r#"{"guest":12345,"name":""},"#.len();
            bytes <= ARRIVALS_BYTES
        };
        Crowd {
            revision: self.state.party_changes,
            phones: count(Presence::Phone),
            paper: count(Presence::Paper),
            listed: count(Presence::Listed),
            arrivals: door
                .arrivals
                .iter()
                .filter_map(named)
                .take_while(fits)
                .collect(),
        }
    }
}
