//! Quizzes worked by hand, and random ones under the shared suite.

mod play;
mod scoring;
mod suite;

use std::time::Duration;

use serde_json::{Value, json};

use super::Quiz;
use crate::fair::Secret;
use crate::game::{Actor, Game, Sender, Viewer};
use crate::party::{GuestId, Party};
use crate::play::Play;
use crate::refusal::parse;

struct Hall {
    party: Party,
    play: Play<Quiz>,
}

/// Ten seconds to choose among three, of which the first is right.
fn question(text: &str) -> Value {
    json!({"text": text, "choices": ["a", "b", "c"], "correct": [0], "seconds": 10})
}

impl Hall {
    /// The questions are the party's.
    fn new(scoring: &str, guests: usize, questions: Value) -> Self {
        Self::with(json!({"scoring": scoring}), guests, questions)
    }

    fn with(options: Value, guests: usize, questions: Value) -> Self {
        let options = parse(&options).unwrap();
        let mut hall = Self {
            party: Party::default(),
            play: Play::new(options, Secret::seeded(1, 0)),
        };
        hall.change(json!({"type": "set_questions", "questions": questions}));
        (0..guests).for_each(|_| hall.join());
        hall
    }

    fn join(&mut self) {
        let (_, change) = self.party.join("Ada").unwrap();
        self.party.apply(&change);
    }

    fn change(&mut self, command: Value) {
        let changes = self.party.decide(Actor::Host, parse(&command).unwrap());
        for change in changes.unwrap() {
            self.party.apply(&change);
            self.play.notice(&change, &self.party);
        }
    }

    /// A refusal comes as its code.
    fn send(&mut self, actor: Actor, elapsed_ms: u64, command: Value) -> Result<(), String> {
        let elapsed = Duration::from_millis(elapsed_ms);
        let (sender, command) = (Sender { actor, elapsed }, parse(&command).unwrap());
        let sent = self.play.command(sender, command, &self.party);
        sent.map(drop).map_err(|refusal| refusal.code)
    }

    fn host(&mut self, command: Value) {
        self.send(Actor::Host, 0, command).unwrap();
    }

    fn next(&mut self, times: usize) {
        (0..times).for_each(|_| self.host(json!({"type": "next"})));
    }

    fn choose(&mut self, guest: u32, choice: usize, elapsed_ms: u64) -> Result<(), String> {
        let answer = json!({"type": "answer", "choice": choice});
        self.send(Actor::Guest(GuestId(guest)), elapsed_ms, answer)
    }

    /// Plays a question through to its leaders. Each guest's choice is a letter, or `-` for none.
    fn round(&mut self, choices: &str) {
        self.next(2);
        for (guest, letter) in (1..).zip(choices.chars()) {
            if let Some(choice) = "abc".find(letter) {
                self.choose(guest, choice, 0).unwrap();
            }
        }
        self.next(2);
    }

    fn view(&self, viewer: Viewer) -> Value {
        json!(self.play.game().view(viewer, &self.party))
    }

    fn board(&self) -> Value {
        self.view(Viewer::Public)["board"].take()
    }

    /// One field of every guest's view.
    fn each(&self, field: &str) -> Value {
        let views = self
            .party
            .guests()
            .map(|it| self.view(Viewer::Guest(it.id)));
        views.map(|mut view| view[field].take()).collect()
    }
}
