//! Why a command was turned down: a code and details for pages, and a sentence for programmers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::offer::Offer;

/// A [`Reason`] of any type, as it travels to a client.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// A fixed name for the cause, such as `not_your_turn`.
    pub code: String,
    /// The cause in English.
    pub message: String,
    /// The figures and names that the message mentions.
    #[serde(flatten)]
    pub details: Map<String, Value>,
    #[serde(skip)]
    pub fault: Fault,
}

/// The broad class of a refusal, from which the server takes its status.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    Unidentified,
    Forbidden,
    Missing,
    /// Well formed, but against the rules as things stand.
    Conflict,
    TooLarge,
    TooFast,
    Unavailable,
}

/// An enum of causes, tagged with `#[serde(tag = "code")]`. Its fields become the details.
pub trait Reason: std::error::Error + Serialize + JsonSchema {
    fn fault(&self) -> Fault {
        Fault::Conflict
    }
}

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        let mut details = match serde_json::to_value(&reason) {
            Ok(Value::Object(details)) => details,
            _ => Map::new(),
        };
        let code = details.remove("code").unwrap_or_default();
        Self {
            code: code.as_str().unwrap_or_default().to_owned(),
            message: reason.to_string(),
            details,
            fault: reason.fault(),
        }
    }
}

/// The causes that every game shares.
#[derive(Debug, Serialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refused {
    #[error("the request cannot be read: {detail}")]
    Malformed { detail: String },
    #[error("the options cannot be read: {detail}")]
    BadOptions { detail: String },
    #[error("the option `{option}` must be from {min} to {max}")]
    OptionOutOfRange {
        option: &'static str,
        min: u64,
        max: u64,
    },
    #[error("there is no game called `{game}`")]
    UnknownGame { game: String },
    #[error("{game} does not offer {offer}")]
    NotOffered { game: &'static str, offer: Offer },
    #[error("only the host may do that")]
    HostOnly,
    #[error("that turn has passed")]
    TurnPassed,
}

impl Reason for Refused {
    fn fault(&self) -> Fault {
        match self {
            Self::HostOnly => Fault::Forbidden,
            Self::TurnPassed => Fault::Conflict,
            _ => Fault::Malformed,
        }
    }
}

/// Refuses a numeric option by name when it lies outside `range`.
pub fn check_option<N: Into<u64>>(
    option: &'static str,
    value: N,
    range: std::ops::RangeInclusive<u64>,
) -> Result<(), Refused> {
    if range.contains(&value.into()) {
        return Ok(());
    }
    let (min, max) = range.into_inner();
    Err(Refused::OptionOutOfRange { option, min, max })
}

/// Reads what a client sent, and names the field at fault when it does not fit.
pub fn parse<'a, T: Deserialize<'a>>(sent: &'a Value) -> Result<T, Refused> {
    if has_numbered_type(sent) {
        let detail = "a `type` must be text".to_owned();
        return Err(Refused::Malformed { detail });
    }
    serde_path_to_error::deserialize(sent).map_err(|error| Refused::Malformed {
        detail: error.to_string(),
    })
}

/// Serde would take such a number for a variant's place in its enum, which is no promise.
fn has_numbered_type(sent: &Value) -> bool {
    match sent {
        Value::Object(fields) => sent["type"].is_number() || fields.values().any(has_numbered_type),
        Value::Array(items) => items.iter().any(has_numbered_type),
        _ => false,
    }
}

/// Whether `sent` has the `type` of one of the variants of `T`.
pub fn is_one_of<T: strum::VariantNames>(sent: &Value) -> bool {
    sent["type"]
        .as_str()
        .is_some_and(|name| T::VARIANTS.contains(&name))
}
