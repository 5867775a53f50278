//! What can be said. Talk is structured, so that bots and people follow it in any language.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Role;
use crate::table::Seat;

/// Any sentence may be a lie. A result also claims the role that gives such results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Sentence {
    /// "I am the seer." Whispered, it is a plan: "I will pose as the seer", or lie low as a villager.
    Claim {
        role: Role,
    },
    /// The seer's result.
    Divined {
        target: Seat,
        wolf: bool,
    },
    /// The medium's result.
    Identified {
        target: Seat,
        wolf: bool,
    },
    /// The bodyguard's diary.
    Guarded {
        target: Seat,
    },
    /// "I think that they are against the village."
    Suspect {
        target: Seat,
    },
    Trust {
        target: Seat,
    },
    /// "I will vote for them, and so should you."
    Vote {
        target: Seat,
    },
    Ask {
        target: Seat,
        about: Topic,
    },
    /// "Would the seer come forward?"
    Call {
        role: Role,
    },
    /// Takes the side of the line that it replies to.
    Agree,
    Disagree,
    /// "I am no wolf." Its reason is about the speaker.
    Deny,
    /// "I cannot tell yet", in answer to a question.
    Unsure,
    /// "I would rather not say", in answer to a question.
    Decline,
    /// A word for somebody who died in the night.
    Mourn {
        target: Seat,
    },
    /// Whispered: "Let us take them tonight."
    Attack {
        target: Seat,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// "What is your role?"
    Role,
    /// "Whom do you suspect?"
    Suspect,
    /// "Whom do you trust?"
    Trust,
    /// "Why do you think so?", of their latest opinion.
    Why,
    /// "What do you make of me?"
    Me,
}

/// Why the speaker says so. "They" is the sentence's target, or that of the line agreed or
/// disagreed with. Any other seat that a reason names may be the speaker's own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Reason {
    /// Just a feeling.
    Hunch,
    /// `by` has talked the speaker round.
    Persuaded { by: Seat },
    /// They have claimed this role, which is why wolves want them dead, or the village alive.
    Claimed { role: Role },

    /// `by` claims to be the seer, and found them a wolf.
    FoundWolf { by: Seat },
    /// They and `rival` claim the same role, so somebody is lying.
    RivalClaim { role: Role, rival: Seat },
    /// They claimed their role only after `rival` had, on a later day.
    LateClaim { role: Role, rival: Seat },
    /// They have claimed one role and then another.
    ChangedClaim,
    /// They have owned up to a role that is against the village.
    Confessed { role: Role },
    /// They reported `victim` a wolf, who is none: the speaker, or somebody killed in the night.
    FalseResult { victim: Seat },
    /// Their result on `about` is the opposite of that of `by`.
    Contradicted { by: Seat, about: Seat },
    /// They claim to be the seer, and yet the wolves have let them live.
    StillAlive,
    /// On `day` they voted for `victim`, who is the speaker or has turned out human.
    VotedHuman { day: u8, victim: Seat },
    /// On `day` they did not join the vote that executed `wolf`.
    SparedWolf { day: u8, wolf: Seat },
    /// They spoke up for `wolf`, who has been reported a wolf.
    DefendedWolf { wolf: Seat },
    /// On `day` they announced one vote and cast another.
    BrokeWord { day: u8 },
    /// `victim` was against them, and was killed last night.
    VictimSuspected { victim: Seat },
    /// They are pushing against `victim`, whom the speaker believes innocent.
    Pushing { victim: Seat },
    /// Today they have only echoed others.
    Following,
    /// They have said next to nothing.
    Quiet,
    /// No seer has cleared them.
    Unchecked,
    /// Nearly everybody else is accounted for.
    Elimination,

    /// `by` claims to be the seer, and found them human.
    FoundHuman { by: Seat },
    /// Nobody contests their claim.
    SoleClaim { role: Role },
    /// `rival`, who claims the same role as they do, has been caught in a false result.
    RivalExposed { role: Role, rival: Seat },
    /// Their result on `about` is borne out by that of `by`.
    Confirmed { by: Seat, about: Seat },
    /// On `day` they voted for `wolf`, who has been reported a wolf.
    VotedWolf { day: u8, wolf: Seat },
    /// The one who reported them a wolf, `by`, is not to be believed.
    Framed { by: Seat },
    /// The speaker and they are masons.
    Partner,
    /// They and the speaker suspect the same player.
    SameMind { suspect: Seat },
    /// Nothing solid has been brought against them.
    NoEvidence,

    /// Whispered: they are on to one of the pack.
    OnToUs,
    /// Whispered: the village trusts them, and will never execute them.
    Trusted,
    /// Whispered: they may be hiding this role.
    MayBe { role: Role },
    /// Whispered: the bodyguard is likely to be shielding `guarded` instead.
    Unguarded { guarded: Seat },
}

/// A sentence as it is handed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Speech {
    pub sentence: Sentence,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The id of one of today's lines. `agree` and `disagree` need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply_to: Option<u32>,
}

/// A sentence as it was heard.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    /// From 0, through the whole game. Whispers are counted apart.
    pub id: u32,
    pub day: u8,
    pub seat: Seat,
    pub sentence: Sentence,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply_to: Option<Quote>,
    /// The speaker has changed their mind: earlier today they meant to vote for this player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub instead_of: Option<Seat>,
    /// Said after the speaker's execution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last_words: bool,
}

/// The line that another replies to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Quote {
    pub id: u32,
    pub seat: Seat,
    pub sentence: Sentence,
}

/// A role that a player has claimed, and what they reported as that role.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Claim {
    pub day: u8,
    pub role: Role,
    pub reports: Vec<Report>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The day on which it was told.
    pub day: u8,
    pub target: Seat,
    /// False in a bodyguard's diary.
    pub wolf: bool,
}

impl Sentence {
    pub(super) fn judging(target: Seat, against: bool) -> Self {
        match against {
            true => Self::Suspect { target },
            false => Self::Trust { target },
        }
    }

    pub fn claimed_role(self) -> Option<Role> {
        match self {
            Self::Claim { role } => Some(role),
            Self::Divined { .. } => Some(Role::Seer),
            Self::Identified { .. } => Some(Role::Medium),
            Self::Guarded { .. } => Some(Role::Bodyguard),
            _ => None,
        }
    }

    /// Whom it reports on, and whether as a wolf.
    pub fn result(self) -> Option<(Seat, bool)> {
        match self {
            Self::Divined { target, wolf } | Self::Identified { target, wolf } => {
                Some((target, wolf))
            }
            Self::Guarded { target } => Some((target, false)),
            _ => None,
        }
    }

    /// Whom it judges, and whether against them.
    pub fn opinion(self) -> Option<(Seat, bool)> {
        match self {
            Self::Suspect { target } | Self::Vote { target } | Self::Attack { target } => {
                Some((target, true))
            }
            Self::Trust { target } => Some((target, false)),
            _ => None,
        }
    }

    pub(super) fn prey(self) -> Option<Seat> {
        match self {
            Self::Attack { target } => Some(target),
            _ => None,
        }
    }

    pub(super) fn accused(self) -> Option<Seat> {
        let (target, against) = self.opinion().or(self.result())?;
        against.then_some(target)
    }

    /// Who is expected to answer it.
    pub(super) fn addressee(self) -> Option<Seat> {
        match self {
            Self::Ask { target, .. } => Some(target),
            Self::Attack { .. } => None,
            _ => self.accused(),
        }
    }

    pub(super) fn because(self, reason: Option<Reason>) -> Speech {
        Speech {
            reason,
            ..self.into()
        }
    }
}

impl From<Sentence> for Speech {
    fn from(sentence: Sentence) -> Self {
        Self {
            sentence,
            reason: None,
            reply_to: None,
        }
    }
}

impl Speech {
    pub fn replying_to(self, line: &Line) -> Self {
        let reply_to = Some(line.id);
        Self { reply_to, ..self }
    }
}

impl Reason {
    /// The players that it names.
    pub(super) fn seats(self) -> impl Iterator<Item = Seat> {
        let (first, second) = match self {
            Self::Contradicted { by, about } | Self::Confirmed { by, about } => {
                (Some(by), Some(about))
            }
            Self::Persuaded { by: seat }
            | Self::FoundWolf { by: seat }
            | Self::FoundHuman { by: seat }
            | Self::Framed { by: seat }
            | Self::RivalClaim { rival: seat, .. }
            | Self::LateClaim { rival: seat, .. }
            | Self::RivalExposed { rival: seat, .. }
            | Self::FalseResult { victim: seat }
            | Self::VotedHuman { victim: seat, .. }
            | Self::VictimSuspected { victim: seat }
            | Self::Pushing { victim: seat }
            | Self::SparedWolf { wolf: seat, .. }
            | Self::DefendedWolf { wolf: seat }
            | Self::VotedWolf { wolf: seat, .. }
            | Self::SameMind { suspect: seat }
            | Self::Unguarded { guarded: seat } => (Some(seat), None),
            _ => (None, None),
        };
        first.into_iter().chain(second)
    }
}

impl Line {
    /// The sentence that the speaker stands behind: to agree is to say the same, and to disagree
    /// is to take the other side.
    pub fn meaning(&self) -> Sentence {
        let quoted = self.reply_to.map(|quote| quote.sentence);
        match (self.sentence, quoted, quoted.and_then(Sentence::opinion)) {
            (Sentence::Agree, Some(quoted), Some(_)) => quoted,
            (Sentence::Disagree, _, Some((target, against))) => Sentence::judging(target, !against),
            (sentence, ..) => sentence,
        }
    }

    /// Whether its reason is a fact, and not a feeling or somebody else's word.
    pub(super) fn has_grounds(&self) -> bool {
        !matches!(
            self.reason,
            None | Some(Reason::Hunch | Reason::Persuaded { .. })
        )
    }

    /// Whom the speaker means to vote for, if the line says.
    pub fn pledge(&self) -> Option<Seat> {
        match self.meaning() {
            Sentence::Vote { target } => Some(target),
            _ => None,
        }
    }
}
