//! A party as it was prepared, without what happened at it, to be set up again in another room.
//!
//! A party file stores these types. It may come from a stranger, so all is checked on the way in.

use serde::{Deserialize, Serialize};

use super::team::{Team, TeamChange, TeamId, TeamsBy};
use super::teaming::MAX_TEAMS;
use super::{
    Admission, Command, Event, Guest, GuestId, MAX_GUESTS, Name, Party, PartyRefused, Presence,
    PrizeEntry, Question, TeamRefused, admission::MAX_GUESTS_EVER,
};
use crate::game::Actor;
use crate::ledger::{Entry, Settings};
use crate::refusal::Refusal;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    title: Option<String>,
    admission: Admission,
    prizes: Vec<PrizeEntry>,
    smallest_first: bool,
    giving: Settings,
    questions: Vec<Question>,
    teams_by: Option<TeamsBy>,
    teams: Vec<String>,
}

/// A guest keeps their id, since their code begins with it.
#[derive(Serialize, Deserialize)]
pub struct Invitee {
    pub id: GuestId,
    name: Option<String>,
    reading: Option<String>,
    group: Option<String>,
    name_locked: bool,
    /// A place in the list of teams, from 0, unless their group says which.
    team: Option<usize>,
    /// Anybody else is on the list until they join.
    pub on_paper: bool,
}

impl Party {
    pub fn setup(&self) -> Setup {
        let (backstage, teams) = (self.backstage(), self.teams());
        Setup {
            title: text(&self.title),
            admission: self.admission,
            prizes: backstage.prizes.iter().map(PrizeEntry::from).collect(),
            smallest_first: self.smallest_first,
            giving: self.ledger().settings,
            questions: backstage.questions.clone(),
            teams_by: teams.by,
            teams: teams.list.iter().map(|it| it.name.to_string()).collect(),
        }
    }

    pub fn invitee(&self, guest: &Guest) -> Invitee {
        let teams = self.teams();
        let team = teams.members.get(&guest.id);
        Invitee {
            id: guest.id,
            name: text(&guest.name),
            reading: text(&guest.reading),
            group: text(&guest.group),
            name_locked: guest.name_locked,
            team: teams.list.iter().position(|it| Some(&it.id) == team),
            on_paper: guest.presence == Presence::Paper || guest.name.is_none(),
        }
    }
}

impl Setup {
    /// What makes a new party into this one.
    pub fn events(&self, invitees: &[&Invitee]) -> Result<Vec<Event>, Refusal> {
        let commands = [
            Command::SetTitle {
                title: self.title.clone(),
            },
            Command::SetAdmission {
                admission: self.admission,
            },
            Command::SetPrizes {
                prizes: self.prizes.clone(),
                smallest_first: Some(self.smallest_first),
            },
            Command::SetQuestions {
                questions: self.questions.clone(),
            },
        ];
        let mut events = invite(invitees)?.to_vec();
        for command in commands {
            events.extend(Party::default().decide(Actor::Host, command)?);
        }
        // To set them overrules a game's own options once it has closed.
        if self.giving != Settings::default() {
            let entry = Entry::GivingSet(self.giving);
            events.push(Event::Ledger { entry });
        }
        if self.teams_by.is_some() {
            events.extend(self.team_up(invitees)?.map(Event::from));
        }
        Ok(events)
    }

    fn team_up(&self, invitees: &[&Invitee]) -> Result<[TeamChange; 2], Refusal> {
        if self.teams.len() > MAX_TEAMS {
            return Err(TeamRefused::TeamCount { max: MAX_TEAMS }.into());
        }
        let team = |(id, name): (u32, &String)| {
            Name::new(name).map(|name| Team {
                id: TeamId(id),
                name,
            })
        };
        let list: Vec<_> = (1..).zip(&self.teams).map(team).collect::<Result<_, _>>()?;
        let member = |it: &&Invitee| Some((it.id, list.get(it.team?)?.id));
        let members = invitees.iter().filter_map(member).collect();
        let by = self.teams_by;
        Ok([TeamChange::Set { by, list }, TeamChange::Joined(members)])
    }
}

/// An id that nobody has was a removed guest's.
fn invite(invitees: &[&Invitee]) -> Result<[Event; 2], PartyRefused> {
    let last = invitees.iter().map(|it| it.id.0).max().unwrap_or_default();
    if invitees.len() > MAX_GUESTS || last as usize > MAX_GUESTS_EVER {
        return Err(PartyRefused::TooManyGuests { max: MAX_GUESTS });
    }
    let removed = |id| Guest::nameless(GuestId(id), Presence::Removed);
    let mut guests: Vec<_> = (1..=last).map(removed).collect();
    for invitee in invitees {
        let id = invitee.id;
        let index = id.index().ok_or(PartyRefused::UnknownGuest { guest: id })?;
        guests[index] = Guest {
            name: Name::optional(invitee.name.as_deref())?,
            reading: Name::optional(invitee.reading.as_deref())?,
            group: Name::optional(invitee.group.as_deref())?,
            name_locked: invitee.name_locked,
            ..Guest::nameless(id, Presence::Listed)
        };
    }
    let on_paper = invitees.iter().filter(|it| it.on_paper);
    let given_paper = Event::PresenceChanged {
        guests: on_paper.map(|it| it.id).collect(),
        presence: Presence::Paper,
    };
    Ok([Event::Added { guests }, given_paper])
}

fn text(name: &Option<Name>) -> Option<String> {
    name.as_deref().map(str::to_owned)
}
