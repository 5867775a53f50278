//! What the host chooses, what people send, what is stored, and what is refused.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rehearsal::StandIns;
use crate::fair::Chance;
use crate::party::{GuestId, Question, QuestionKind};
use crate::refusal::{Fault, Reason};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Left out, they are the party's, each as it stands when its turn comes. No record holds them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub questions: Option<Vec<Question>>,
    /// Left out, all of the questions are asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Span>,
    pub scoring: Scoring,
    /// How many places get a prize that is open to any game, from 0 to 100.
    pub winners: u32,
    /// The screen reads out each question and its right answer.
    pub read_aloud: bool,
    /// Marks the quiz as a rehearsal on every page, and lets guests with no phone answer by lot.
    pub rehearsal: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            questions: None,
            only: None,
            scoring: Scoring::Speed,
            winners: 3,
            read_aloud: false,
            rehearsal: false,
        }
    }
}

/// Places in the list of questions, from 1. Both ends are asked.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub first: u16,
    pub last: u16,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// A right answer earns from 1,000 down to 500 over the time allowed.
    #[default]
    Speed,
    /// A right answer earns 1,000.
    Right,
    /// A wrong answer or none puts a guest out, unless all would go.
    Survival,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Command {
    /// The host's one step: shows a question, opens the answers, reveals, shows the leaders, or
    /// closes the game. A right answer that was left open and is not entered counts for nothing.
    Next,
    /// One a question: a `choice`, from 0, or a number's `value`. It is for fun from a guest who is out.
    Answer {
        choice: Option<usize>,
        value: Option<f64>,
    },
    /// Reveals with this right answer, whatever was written.
    Reveal {
        #[serde(default)]
        correct: Vec<usize>,
        value: Option<f64>,
    },
    Pause,
    Resume,
    Extend {
        seconds: u32,
    },
    /// Takes back what a question gave, and brings back those whom it put out.
    Strike {
        /// From 1, in the order asked.
        question: usize,
    },
    /// 敗者復活: brings back everybody who is out.
    Revive,
    /// Goes to the final results, and leaves the other questions unasked.
    Finish,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Shown {
        id: Option<u32>,
        prompt: Prompt,
        /// How many questions there are by now, with those asked.
        total: usize,
    },
    /// The answers open, to those who have played so far and to these.
    Opened {
        newcomers: Vec<GuestId>,
    },
    /// The luck of the stand-ins' answers, which follow it.
    Rehearsed {
        chance: Chance<StandIns>,
    },
    Answered {
        guest: GuestId,
        answer: Answer,
    },
    Paused {
        paused: bool,
    },
    Extended {
        seconds: u32,
    },
    /// The answers close, and the reveal is still to come.
    Closed,
    /// Both lists are in the order of the guests' ids.
    Revealed {
        reveal: Reveal,
        earned: Vec<(GuestId, u32)>,
        out: Vec<GuestId>,
    },
    Ranked {
        is_final: bool,
    },
    Struck {
        question: usize,
    },
    Revived,
    /// The host removed them from the party.
    Withdrawn {
        guests: Vec<GuestId>,
    },
    Ended,
}

/// All of a question that may be seen before its reveal.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Prompt {
    pub kind: QuestionKind,
    pub text: String,
    pub choices: Vec<String>,
    /// With any time that the host has added.
    pub seconds: u32,
    pub double: bool,
    pub photo: Option<String>,
    pub choice_photos: Vec<Option<String>>,
}

/// It has a `choice` or a `number`, as its question asks.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<f64>,
    /// From the opening of the answers until it reached a server, pauses aside.
    pub elapsed_ms: u64,
}

/// What everybody learns of a question. The counts are of those who were in.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Reveal {
    pub correct: Vec<usize>,
    pub number: Option<f64>,
    /// The guesses that came nearest: one, or one on either side.
    pub nearest: Vec<f64>,
    pub explanation: String,
    /// How many took each choice.
    pub split: Vec<usize>,
    /// The lowest guess, the median and the highest.
    pub guesses: Option<[f64; 3]>,
    pub right_count: usize,
    pub wrong_count: usize,
    pub silent_count: usize,
    /// What a right answer earns at once, and at the last moment.
    pub worth: [u32; 2],
    /// Those who were not right are out.
    pub eliminates: bool,
}

#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum QuizRefused {
    #[error("the answers are not open")]
    AnswersClosed,
    #[error("you have already answered, and your first answer stands")]
    AlreadyAnswered,
    #[error("the host has paused the clock; answer when it runs again")]
    QuizPaused,
    #[error("you came in during this question, and play from the next")]
    JoinsNextQuestion,
    #[error("the question needs a `choice` among its own, or a `value` of at most 12 digits")]
    AnswerUnsuited,
    #[error("the host does not answer")]
    HostDoesNotAnswer,
    #[error("there is no question {question} among those asked")]
    NotAsked { question: usize },
    #[error("reveal this question or strike it out first")]
    QuestionUnderWay,
    #[error("the final results are out")]
    ResultsOut,
}

impl Reason for QuizRefused {
    fn fault(&self) -> Fault {
        match self {
            Self::AnswerUnsuited => Fault::Malformed,
            _ => Fault::Conflict,
        }
    }
}

impl From<&Question> for Prompt {
    fn from(question: &Question) -> Self {
        Self {
            kind: question.kind,
            text: question.text.clone(),
            choices: question.choices.clone(),
            seconds: question.seconds,
            double: question.double,
            photo: question.photo.clone(),
            choice_photos: question.choice_photos.clone(),
        }
    }
}
