//! Commands: each id is carried out once, by the room, the party or the game.

use enkai_games::refusal::{Refused, is_one_of, parse};
use enkai_games::{Actor, Refusal, Sender, ledger, party};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::draft::Draft;
use super::evening_command::EveningCommand;
use super::event::{Event, Rehearsal};
use super::showing::Showing;
use super::state::CommandKey;
use super::venue::{Wifi, adapter_name, base_address};
use super::{RoomRefused, Token, TokenHash};

const MAX_ID_BYTES: usize = 128;
const MAX_PHOTOS: usize = 1000;

/// What any command may carry beside its `type` and its own fields.
#[derive(Deserialize, JsonSchema)]
pub struct Envelope {
    /// Unique for its sender. A repeated id has no effect.
    #[schemars(length(min = 1, max = MAX_ID_BYTES))]
    id: String,
    /// The game that the command is meant for.
    number: Option<u32>,
    /// The turn that it answers.
    turn: Option<u32>,
    #[serde(flatten)]
    #[schemars(skip)]
    command: Value,
}

/// The host's commands to the room itself.
#[derive(Deserialize, JsonSchema, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[schemars(rename = "RoomCommand")]
pub enum Command {
    /// Closes the open game, if any, and opens the next.
    Open {
        #[schemars(schema_with = "enkai_games::schema::game_name")]
        game: String,
        options: Option<Value>,
    },
    /// Ends the game and reveals its secret.
    Close,
    /// Puts something on the screen in place of the game. Null, or the next game, takes it off.
    Show {
        showing: Option<Showing>,
    },
    /// Chooses where the QR code leads, such as `https://party.example`. Null is the server's choice.
    SetAddress {
        address: Option<String>,
    },
    /// Makes the QR code follow one of the server's adapters, for as long as that has an address.
    SetAdapter {
        adapter: String,
    },
    /// Puts a QR code for the Wi-Fi on the screen. Null takes it down.
    SetWifi {
        wifi: Option<Wifi>,
    },
    /// Lets an appeal's phone in. The guest's short code changes, and their earlier token ends.
    Approve {
        appeal: u32,
    },
    Decline {
        appeal: u32,
    },
    /// Like `approve`, and passes over appeals that have ended.
    ApproveMany {
        appeals: Vec<u32>,
    },
    /// Like `decline`, and passes over appeals that have ended.
    DeclineMany {
        appeals: Vec<u32>,
    },
}

impl Draft<'_> {
    pub fn command(&mut self, token: Option<TokenHash>, sent: &Envelope) -> Result<(), Refusal> {
        let actor = self.state.actor(token)?;
        let id = sent.id.clone();
        if id.is_empty() || id.len() > MAX_ID_BYTES {
            return Err(RoomRefused::BadCommandId { max: MAX_ID_BYTES }.into());
        }
        if self.state.answered.contains(&CommandKey::new(actor, &id)) {
            return Ok(());
        }
        if sent
            .number
            .is_some_and(|number| number != self.state.summary.number)
        {
            return Err(RoomRefused::GamePassed.into());
        }
        if sent.turn.is_some() && sent.turn != self.state.waiting().map(|wait| wait.turn) {
            return Err(Refused::TurnPassed.into());
        }
        self.carry_out(actor, &sent.command)?;
        self.record(Event::Answered { actor, id });
        Ok(())
    }

    pub(super) fn carry_out(&mut self, actor: Actor, command: &Value) -> Result<(), Refusal> {
        if is_one_of::<Command>(command) {
            actor.must_be_host()?;
            self.run_room(parse(command)?)?;
        } else if is_one_of::<EveningCommand>(command) {
            actor.must_be_host()?;
            self.run_evening(parse(command)?)?;
        } else if is_one_of::<party::Command>(command) {
            for change in self.state.party.decide(actor, parse(command)?)? {
                self.change_party(change);
            }
        } else if is_one_of::<ledger::Command>(command) {
            self.run_ledger(actor, parse(command)?)?;
        } else if let Some(step) = self.state.step_for_prize(command) {
            self.run_ledger(actor, step)?;
        } else if self.state.is_open() {
            let elapsed = self.state.stopwatch.read(self.now);
            let sender = Sender { actor, elapsed };
            let mut step = (self.state.game).command(sender, command, &self.state.party)?;
            match step.referred.take() {
                Some(command) => self.run_ledger(actor, command)?,
                None => self.take(step),
            }
        } else {
            return Err(RoomRefused::GameClosed.into());
        }
        self.let_ledger_proceed();
        Ok(())
    }

    fn run_room(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Open { game, options } => self.open(&game, options.as_ref())?,
            Command::Close => self.close(),
            Command::Show { showing } => self.show(showing)?,
            Command::SetAddress { address } => {
                let address = address.as_deref().map(base_address).transpose()?;
                self.record(Event::AddressSet(address));
            }
            Command::SetAdapter { adapter } => {
                self.record(Event::AdapterSet(adapter_name(adapter)?))
            }
            Command::SetWifi { wifi } => {
                self.record(Event::WifiSet(wifi.map(Wifi::checked).transpose()?))
            }
            Command::Approve { appeal } => self.approve(appeal)?,
            Command::Decline { appeal } => self.decline(appeal)?,
            Command::ApproveMany { appeals } => self.approve_many(&appeals)?,
            Command::DeclineMany { appeals } => self.decline_many(&appeals),
        }
        Ok(())
    }

    fn show(&mut self, showing: Option<Showing>) -> Result<(), RoomRefused> {
        if let Some(Showing::Replay { number, .. }) = showing {
            let latest = self.state.summary.number;
            if !(1..=latest).contains(&number) {
                return Err(RoomRefused::UnknownGameNumber { number });
            }
            if number == latest && self.state.is_open() {
                return Err(RoomRefused::GameOpen { number });
            }
        }
        self.record(Event::Shown(showing.or(self.state.resting_showing())));
        Ok(())
    }

    pub fn add_rehearsal(&mut self, rehearsal: Rehearsal) {
        self.record(Event::Rehearsed(rehearsal));
    }

    /// Issues a new token to the host. The old one stops working.
    pub fn replace_host(&mut self) -> Token {
        let token = Token::random();
        self.record(Event::HostReplaced(token.hash()));
        token
    }

    /// Counts a photo against the room's limit.
    pub fn add_photo(&mut self, id: &str) -> Result<(), RoomRefused> {
        if self.state.photos.contains(id) {
            return Ok(());
        }
        if self.state.photos.len() >= MAX_PHOTOS {
            return Err(RoomRefused::TooManyPhotos { max: MAX_PHOTOS });
        }
        self.record(Event::PhotoAdded(id.to_owned()));
        Ok(())
    }
}
