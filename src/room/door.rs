//! Who gets in: tokens, short codes, and appeals to the host.

use std::collections::{HashMap, VecDeque};

use enkai_games::fair::Secret;
use enkai_games::party::{self, GuestId, fold};
use enkai_games::{Refusal, Viewer};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::draft::Draft;
use super::event::{Appeal, Event};
use super::{RoomRefused, TokenHash};

/// A short code is the guest's id and this many digits that cannot be guessed.
const CHECK_DIGITS: usize = 6;
/// Beyond these, the oldest are forgotten.
const MAX_APPEALS: usize = 200;
const MAX_ARRIVALS: usize = 40;

pub struct Door {
    host: TokenHash,
    key: Secret,
    guests: HashMap<TokenHash, GuestId>,
    tokens: HashMap<GuestId, TokenHash>,
    /// Both newest first.
    pub(super) appeals: VecDeque<Appeal>,
    pub(super) arrivals: VecDeque<GuestId>,
}

/// How somebody with a phone says who they are.
pub enum Knock {
    Name(String),
    Listed(GuestId),
    Code(String),
}

impl Door {
    pub(super) fn new(host: TokenHash, key: Secret) -> Self {
        Self {
            host,
            key,
            guests: HashMap::new(),
            tokens: HashMap::new(),
            appeals: VecDeque::new(),
            arrivals: VecDeque::new(),
        }
    }

    pub(super) fn holder(&self, token: TokenHash) -> Option<Viewer> {
        if token == self.host {
            return Some(Viewer::Host);
        }
        self.guests.get(&token).copied().map(Viewer::Guest)
    }

    /// The code that opens a guest's place from any browser. It is derived, so that it can be
    /// shown and printed again without being stored.
    pub fn short_code(&self, guest: GuestId) -> String {
        let keyed = Hmac::<Sha256>::new_from_slice(&self.key.0).expect("HMAC takes any key");
        let mac = keyed
            .chain_update(guest.0.to_be_bytes())
            .finalize()
            .into_bytes();
        let check = u64::from_be_bytes(mac.as_chunks().0[0]) % 10_u64.pow(CHECK_DIGITS as u32);
        format!("{}{check:0CHECK_DIGITS$}", guest.0)
    }

    fn guest_with_code(&self, typed: &str) -> Option<GuestId> {
        let mut code = fold(typed);
        code.retain(|letter| letter.is_ascii_alphanumeric());
        let guest = GuestId(code[..code.len().checked_sub(CHECK_DIGITS)?].parse().ok()?);
        (self.short_code(guest) == code).then_some(guest)
    }

    pub(super) fn appeal(&self, number: u32) -> Result<Appeal, RoomRefused> {
        let found = self.appeals.iter().find(|appeal| appeal.number == number);
        found
            .copied()
            .ok_or(RoomRefused::UnknownAppeal { appeal: number })
    }

    pub(super) fn is_appealing(&self, token: TokenHash) -> bool {
        self.appeals.iter().any(|appeal| appeal.token == token)
    }

    pub(super) fn replace_host(&mut self, token: TokenHash) {
        self.host = token;
    }

    pub(super) fn admit(&mut self, guest: GuestId, token: TokenHash) {
        if let Some(old) = self.tokens.insert(guest, token) {
            self.guests.remove(&old);
        } else {
            self.arrivals.push_front(guest);
            self.arrivals.truncate(MAX_ARRIVALS);
        }
        self.guests.insert(token, guest);
        self.appeals
            .retain(|appeal| appeal.guest != guest && appeal.token != token);
    }

    pub(super) fn hear(&mut self, appeal: Appeal) {
        self.appeals.retain(|earlier| earlier.token != appeal.token);
        self.appeals.push_front(appeal);
        self.appeals.truncate(MAX_APPEALS);
    }

    pub(super) fn end_appeal(&mut self, number: u32) {
        self.appeals.retain(|appeal| appeal.number != number);
    }
}

impl Draft<'_> {
    /// Lets a phone in under `token`. Trying again with the same token changes nothing.
    pub fn join(&mut self, knock: &Knock, token: TokenHash) -> Result<GuestId, Refusal> {
        let (party, door) = (&self.state.party, &self.state.door);
        if door.holder(token).is_some() {
            return match self.state.viewer(Some(token))? {
                Viewer::Guest(guest) => Ok(guest),
                _ => Err(RoomRefused::TokenTaken.into()),
            };
        }
        let (guest, change) = match knock {
            Knock::Name(name) => party.join(name)?,
            Knock::Listed(guest) => (*guest, party.claim(*guest)?),
            Knock::Code(code) => {
                let guest = door.guest_with_code(code).ok_or(RoomRefused::WrongCode)?;
                (guest, party.move_to_phone(guest)?)
            }
        };
        self.admit(guest, token, change);
        Ok(guest)
    }

    /// Asks the host to let `token` in as `guest`, and gives the number to show them.
    pub fn appeal(&mut self, guest: GuestId, token: TokenHash) -> Result<u32, Refusal> {
        let door = &self.state.door;
        self.state.party.find(guest)?;
        if door.holder(token).is_some() {
            return Err(RoomRefused::TokenTaken.into());
        }
        let is_same = |appeal: &&Appeal| appeal.token == token && appeal.guest == guest;
        if let Some(earlier) = door.appeals.iter().find(is_same) {
            return Ok(earlier.number);
        }
        let number = loop {
            let number = fastrand::u32(1000..10_000);
            if door.appeal(number).is_err() {
                break number;
            }
        };
        self.record(Event::Appealed(Appeal {
            number,
            guest,
            token,
        }));
        Ok(number)
    }

    pub(super) fn approve(&mut self, number: u32) -> Result<(), Refusal> {
        let Appeal { guest, token, .. } = self.state.door.appeal(number)?;
        self.admit(guest, token, self.state.party.move_to_phone(guest)?);
        Ok(())
    }

    fn admit(&mut self, guest: GuestId, token: TokenHash, change: party::Event) {
        self.record(Event::Admitted { guest, token });
        self.change_party(change);
    }
}
