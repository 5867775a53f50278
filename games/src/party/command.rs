//! The ways in which a party changes, and the rules for each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rename::Rename;
use super::{
    Admission, Event, Guest, GuestId, Name, Party, Presence, PrizeEntry, Question, TeamChange,
    TeamId, TeamsBy,
};
use crate::game::Actor;
use crate::refusal::{Fault, Reason, Refusal};

/// A change to the party. All are the host's, except that guests may rename themselves, and pick a
/// team while they have none.
#[derive(Debug, Deserialize, JsonSchema, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
#[schemars(rename = "PartyCommand")]
pub enum Command {
    SetTitle {
        title: Option<String>,
    },
    /// Adds a guest list, from which guests pick their names.
    AddList {
        guests: Vec<Entry>,
    },
    /// Adds those of a list who are not guests yet, and brings the others up to date.
    MergeList {
        guests: Vec<Entry>,
        /// Which to remove of those who were on an earlier list and are not on this one.
        #[serde(default)]
        remove: Vec<GuestId>,
    },
    /// Adds nameless guests who play on paper.
    AddHeadCount {
        count: u32,
    },
    /// Counts listed guests as here without a phone: those named, or else all of them.
    GivePaper {
        guests: Option<Vec<GuestId>>,
    },
    Rename(Rename),
    /// Frees the guest's place, and takes their name off every view, replay and list.
    Remove {
        guest: GuestId,
    },
    /// Like `remove`, and passes over those who have been removed already.
    RemoveMany {
        guests: Vec<GuestId>,
    },
    SetEntry {
        closed: bool,
    },
    SetAdmission {
        admission: Admission,
    },
    /// Replaces the quiz's questions. A quiz that is under way follows.
    SetQuestions {
        questions: Vec<Question>,
    },
    /// Forms teams, or with null does away with them. By `group`, the list's tables follow any `names`.
    SetTeams {
        by: Option<TeamsBy>,
        #[serde(default)]
        names: Vec<String>,
    },
    JoinTeam {
        guest: GuestId,
        team: TeamId,
    },
    /// Adds to a team's points for the evening, or takes from them.
    AddPoints {
        team: TeamId,
        points: i32,
        reason: String,
    },
    /// Takes back points that were added, unless that has been done already.
    UndoPoints {
        bonus: u32,
    },
    /// Replaces the list of prizes. The best comes first.
    SetPrizes {
        prizes: Vec<PrizeEntry>,
        /// Give them from the end of the list. Left out, it stays as it is.
        smallest_first: Option<bool>,
    },
}

/// One row of a guest list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entry {
    pub name: String,
    pub reading: Option<String>,
    pub group: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PartyRefused {
    #[error("the name is empty")]
    NameEmpty,
    #[error("the name has no character that can be seen")]
    NameInvisible,
    #[error("the host has set this name, and only the host can change it")]
    NameLocked,
    #[error("a guest of that name is here or on the list")]
    NameInUse,
    #[error("the text that starts with {start:?} is longer than {max} characters")]
    NameTooLong { start: String, max: usize },
    #[error("the text that starts with {start:?} has a control character")]
    NameUnprintable { start: String },
    #[error("there is no guest {}", guest.0)]
    UnknownGuest { guest: GuestId },
    #[error("there is nobody to add")]
    NobodyToAdd,
    #[error("a room holds at most {max} guests")]
    TooManyGuests { max: usize },
    #[error("a room adds at most {max} guests in all, counting those removed")]
    TooManyGuestsEver { max: usize },
    #[error("the host has closed entry")]
    EntryClosed,
    #[error("the host admits only names on the list")]
    ListOnly,
    #[error("the host approves each guest; ask with an appeal")]
    ApprovalNeeded,
    #[error("somebody has already taken that name from the list")]
    AlreadyClaimed,
    #[error("a party has at most {max} prizes, and {max_items} items in all")]
    TooManyPrizes { max: usize, max_items: usize },
    #[error("the quantity of {:?} must be at least 1", &**name)]
    PrizeQuantityZero { name: Name },
    #[error("the photo of {:?} is not the id of a photo", &**name)]
    PrizePhotoUnknown { name: Name },
}

impl Reason for PartyRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::UnknownGuest { .. } => Fault::Missing,
            Self::NameLocked
            | Self::NameInUse
            | Self::TooManyGuests { .. }
            | Self::TooManyGuestsEver { .. }
            | Self::EntryClosed
            | Self::ListOnly
            | Self::ApprovalNeeded
            | Self::AlreadyClaimed => Fault::Conflict,
            _ => Fault::Malformed,
        }
    }
}

impl Party {
    pub fn decide(&self, actor: Actor, command: Command) -> Result<Vec<Event>, Refusal> {
        let is_own = match &command {
            Command::Rename(rename) => rename.is_own(actor),
            Command::JoinTeam { guest, .. } => actor == Actor::Guest(*guest),
            _ => false,
        };
        if !is_own {
            actor.must_be_host()?;
        }
        let change = match command {
            Command::SetTitle { title } => Event::Titled {
                title: Name::optional(title.as_deref())?,
            },
            Command::AddList { guests } => self.add_list(&guests)?,
            Command::MergeList { guests, remove } => return Ok(self.merge_list(&guests, &remove)?),
            Command::AddHeadCount { count } => Event::Added {
                guests: self.newcomers(count as usize, Presence::Paper)?.collect(),
            },
            Command::GivePaper { guests } => self.give_paper(guests)?,
            Command::Rename(rename) => self.rename(actor, &rename)?,
            Command::Remove { guest } => self.remove(guest)?,
            Command::RemoveMany { guests } => return Ok(self.remove_many(guests)?),
            Command::SetEntry { closed } => Event::EntryChanged { closed },
            Command::SetAdmission { admission } => Event::AdmissionSet { admission },
            Command::SetQuestions { questions } => self.set_questions(questions)?,
            Command::SetTeams { by, names } => return self.set_teams(by, &names),
            Command::JoinTeam { guest, team } => self.join_team(actor, guest, team)?,
            Command::AddPoints {
                team,
                points,
                reason,
            } => self.add_points(team, points, &reason)?,
            Command::UndoPoints { bonus } => TeamChange::BonusUndone(bonus).into(),
            Command::SetPrizes {
                prizes,
                smallest_first,
            } => self.set_prizes(&prizes, smallest_first)?,
        };
        Ok(vec![change])
    }

    fn remove(&self, guest: GuestId) -> Result<Event, PartyRefused> {
        Ok(Event::PresenceChanged {
            guests: vec![self.find(guest)?.id],
            presence: Presence::Removed,
        })
    }

    /// An event for each, since one player's going changes what the next one's means to a game.
    pub(super) fn remove_many(&self, mut guests: Vec<GuestId>) -> Result<Vec<Event>, PartyRefused> {
        guests.sort();
        guests.dedup();
        guests.retain(|&guest| !self.is_removed(guest));
        guests.into_iter().map(|guest| self.remove(guest)).collect()
    }

    fn give_paper(&self, named: Option<Vec<GuestId>>) -> Result<Event, PartyRefused> {
        let chosen: Vec<&Guest> = match named {
            Some(ids) => ids
                .iter()
                .map(|&id| self.find(id))
                .collect::<Result<_, _>>()?,
            None => self.guests().collect(),
        };
        let listed = chosen
            .iter()
            .filter(|guest| guest.presence == Presence::Listed);
        let mut guests: Vec<_> = listed.map(|guest| guest.id).collect();
        guests.sort();
        guests.dedup();
        let presence = Presence::Paper;
        Ok(Event::PresenceChanged { guests, presence })
    }
}
