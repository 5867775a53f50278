//! An outside agent as a player: shown its seat's view, it gives a command, as a bot does.

use std::collections::VecDeque;

use enkai_games::table::{Rules, Seat};
use enkai_games::werewolf::{Act, Bot, Command, Menu, Phase, Speech, View, Werewolf, You};
use serde_json::Value;

use super::content::{Content, Who};
use super::link::Link;
use super::packet::{MAX_TALK, game_info, game_setting, packet, sentences_left, utterances};
use super::phrasebook::{Reader, seat};

pub struct Agent {
    link: Link,
    name: String,
    told: Option<Told>,
    /// The rest of a sentence that takes several of ours.
    unsaid: VecDeque<Speech>,
    /// How often it was late, gone, or made no sense.
    pub lost_moves: u64,
}

/// How much the agent has heard of the game that it is in.
#[derive(Default)]
struct Told {
    day: Option<u8>,
    is_talk_over: bool,
    talk: usize,
    whispers: usize,
}

impl Agent {
    /// `None` if it tells no name in time.
    pub(super) fn greet(mut link: Link) -> Option<Self> {
        Some(Self {
            name: link.ask(&packet("NAME"))?,
            link,
            told: None,
            unsaid: VecDeque::new(),
            lost_moves: 0,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_gone(&mut self) -> bool {
        self.link.is_gone()
    }

    /// Tells it that a game, a day or the day's talk has begun or ended, if it has not heard.
    /// The view must hold all the talk.
    pub fn follow(&mut self, view: &View) {
        let Some(you) = &view.you else { return };
        if self.told.is_none() {
            let mut initialize = self.with_info("INITIALIZE", view, you);
            initialize["gameSetting"] = game_setting(view, self.link.patience());
            self.link.tell(&initialize);
        }
        if self.told().day.replace(view.day) != Some(view.day) {
            self.told().is_talk_over = false;
            self.unsaid.clear();
            let dawn = self.with_info("DAILY_INITIALIZE", view, you);
            self.link.tell(&dawn);
        }
        if view.phase != Phase::Talk && !std::mem::replace(&mut self.told().is_talk_over, true) {
            self.unsaid.clear();
            let dusk = self.with_history("DAILY_FINISH", view);
            self.link.tell(&dusk);
        }
    }

    /// Tells it how the game ended, after which it may be in another.
    pub fn finish(&mut self, view: &View) {
        if let (Some(_), Some(you)) = (&self.told, &view.you) {
            let finish = self.with_info("FINISH", view, you);
            self.link.tell(&finish);
        }
        self.told = None;
    }

    /// The move of a seat that is due. For one that it loses, it stays silent or names anybody.
    pub fn think(&mut self, view: &View, rng: &mut fastrand::Rng) -> Option<Command> {
        self.follow(view);
        let you = view.you.as_ref()?;
        let has_pack = view
            .living()
            .any(|seat| seat != you.seat && view.player(seat).role == Some(you.role));
        let menu = you
            .menu
            .as_ref()
            .filter(|menu| view.phase == Phase::Talk || (menu.whisper && has_pack));
        if let Some(speech) = menu.and_then(|menu| self.speak(view, you, menu)) {
            return Some(Command::Say { speech });
        }
        let mut name = |request, act| {
            let target = self.choose(request, view, you)?;
            Some(Command::Name { act, target })
        };
        let command = match (view.phase, you.act) {
            (_, Some(act @ Act::Look)) => name("DIVINE", act),
            (_, Some(act @ Act::Guard)) => name("GUARD", act),
            (_, Some(act @ Act::Attack)) => name("ATTACK", act),
            (Phase::Vote, _) => self.choose("VOTE", view, you).map(|target| Command::Vote {
                target,
                suspicions: Vec::new(),
            }),
            _ => None,
        };
        command.or_else(|| Werewolf::think(Bot::Random, view, rng))
    }

    fn speak(&mut self, view: &View, you: &You, menu: &Menu) -> Option<Speech> {
        let (request, lines) = match menu.whisper {
            true => ("WHISPER", &view.whispers),
            false => ("TALK", &view.talk),
        };
        if sentences_left(lines, view.day, you.seat) == 0 {
            return None;
        }
        if self.unsaid.is_empty() {
            let content = self.ask(request, view, you, Content::parse)?;
            let speaker = you.seat;
            let speeches = Reader { speaker, lines }.read(&content);
            self.unsaid.extend(speeches.into_iter().take(MAX_TALK));
        }
        // "I vote for X", and then "please vote for X", are one sentence of ours.
        let last = lines
            .iter()
            .rfind(|line| line.seat == you.seat && line.day == view.day);
        let is_news = |speech: &Speech| last.is_none_or(|last| last.sentence != speech.sentence);
        let mut speeches = std::iter::from_fn(|| self.unsaid.pop_front()).filter(is_news);
        speeches.find(|&speech| menu.check(speech, lines, view.players.len()).is_ok())
    }

    fn choose(&mut self, request: &str, view: &View, you: &You) -> Option<Seat> {
        self.ask(request, view, you, |answer| {
            let answer: Value = serde_json::from_str(answer).ok()?;
            let number = answer["agentIdx"].as_u64()?.try_into().ok()?;
            seat(Who::Agent(number)).filter(|seat| you.targets.contains(seat))
        })
    }

    fn ask<T>(
        &mut self,
        request: &str,
        view: &View,
        you: &You,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let mut answer = None;
        if self.link.is_listening() {
            let has_voted = view.days.last().is_some_and(|day| !day.ballots.is_empty());
            let question = match has_voted {
                true => self.with_info(request, view, you),
                false => self.with_history(request, view),
            };
            answer = self.link.ask(&question).and_then(|answer| read(&answer));
        }
        self.lost_moves += u64::from(answer.is_none());
        answer
    }

    fn with_info(&mut self, request: &str, view: &View, you: &You) -> Value {
        let mut packet = packet(request);
        packet["gameInfo"] = game_info(view, you);
        self.catch_up(view);
        packet
    }

    fn with_history(&mut self, request: &str, view: &View) -> Value {
        let mut packet = packet(request);
        packet["talkHistory"] = utterances(&view.talk, view.day, self.told().talk);
        packet["whisperHistory"] = utterances(&view.whispers, view.day, self.told().whispers);
        self.catch_up(view);
        packet
    }

    fn catch_up(&mut self, view: &View) {
        let told = self.told();
        (told.talk, told.whispers) = (view.talk.len(), view.whispers.len());
    }

    fn told(&mut self) -> &mut Told {
        self.told.get_or_insert_default()
    }
}
