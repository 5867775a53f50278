//! AIWolf's sentences, and their parser.

use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

/// The sample agents nest four deep.
pub const MAX_DEPTH: usize = 16;

#[derive(Debug, Clone, PartialEq)]
pub struct Content {
    /// Left out, it is the speaker.
    pub subject: Option<Who>,
    pub body: Body,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Body {
    Skip,
    Over,
    ComingOut(Who, Role),
    Estimate(Who, Role),
    Divined(Who, Species),
    Identified(Who, Species),
    Act(Verb, Who),
    Agree(Utterance),
    Disagree(Utterance),
    Request(Who, Box<Content>),
    Inquire(Who, Box<Content>),
    Day(u8, Box<Content>),
    Join(Operator, Vec<Content>),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Who {
    Any,
    /// From 1.
    Agent(u8),
}

/// The `id`th thing said or whispered on a day.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Utterance {
    pub whispered: bool,
    pub day: u8,
    pub id: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Role {
    Villager,
    Seer,
    Bodyguard,
    Medium,
    Possessed,
    Werewolf,
    Freemason,
    Fox,
    Any,
}

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Species {
    Human,
    Werewolf,
    Any,
}

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Verb {
    Vote,
    Voted,
    Divination,
    Guard,
    Guarded,
    Attack,
    Attacked,
}

#[derive(Debug, Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Operator {
    Not,
    Because,
    Xor,
    And,
    Or,
}

impl Content {
    /// `None` for anything but one whole sentence.
    pub fn parse(text: &str) -> Option<Self> {
        let spaced = text.replace('(', " ( ").replace(')', " ) ");
        let mut words = Words(spaced.split_whitespace().peekable());
        let content = words.content(1)?;
        words.0.next().is_none().then_some(content)
    }
}

impl Who {
    fn parse(word: &str) -> Option<Self> {
        if word == "ANY" {
            return Some(Self::Any);
        }
        let number = word.strip_prefix("Agent[")?.strip_suffix(']')?;
        number.parse().ok().map(Self::Agent)
    }
}

struct Words<'a>(std::iter::Peekable<std::str::SplitWhitespace<'a>>);

impl Words<'_> {
    fn content(&mut self, depth: usize) -> Option<Content> {
        let subject = Who::parse(self.0.peek()?);
        self.0.next_if(|_| subject.is_some());
        let body = match self.0.next()? {
            "Skip" => Body::Skip,
            "Over" => Body::Over,
            "COMINGOUT" => Body::ComingOut(self.who()?, self.after("")?),
            "ESTIMATE" => Body::Estimate(self.who()?, self.after("")?),
            "DIVINED" => Body::Divined(self.who()?, self.after("")?),
            "IDENTIFIED" => Body::Identified(self.who()?, self.after("")?),
            "AGREE" => Body::Agree(self.utterance()?),
            "DISAGREE" => Body::Disagree(self.utterance()?),
            "REQUEST" => Body::Request(self.who()?, self.inner(depth)?.into()),
            "INQUIRE" => Body::Inquire(self.who()?, self.inner(depth)?.into()),
            "DAY" => Body::Day(self.after("")?, self.inner(depth)?.into()),
            word => match word.parse() {
                Ok(verb) => Body::Act(verb, self.who()?),
                Err(_) => self.join(word.parse().ok()?, depth)?,
            },
        };
        Some(Content { subject, body })
    }

    fn join(&mut self, operator: Operator, depth: usize) -> Option<Body> {
        let mut parts = vec![self.inner(depth)?];
        while self.0.peek() == Some(&"(") {
            parts.push(self.inner(depth)?);
        }
        let fits = match operator {
            Operator::Not => parts.len() == 1,
            Operator::Because | Operator::Xor => parts.len() == 2,
            Operator::And | Operator::Or => true,
        };
        fits.then_some(Body::Join(operator, parts))
    }

    fn inner(&mut self, depth: usize) -> Option<Content> {
        self.0.next_if(|&word| word == "(" && depth < MAX_DEPTH)?;
        let content = self.content(depth + 1)?;
        self.0.next_if_eq(&")").map(|_| content)
    }

    fn utterance(&mut self) -> Option<Utterance> {
        let kind = self.0.next_if(|word| ["TALK", "WHISPER"].contains(word))?;
        Some(Utterance {
            whispered: kind == "WHISPER",
            day: self.after("day")?,
            id: self.after("ID:")?,
        })
    }

    fn who(&mut self) -> Option<Who> {
        Who::parse(self.0.next()?)
    }

    /// The next word, which begins with `prefix`.
    fn after<T: FromStr>(&mut self, prefix: &str) -> Option<T> {
        self.0.next()?.strip_prefix(prefix)?.parse().ok()
    }
}
