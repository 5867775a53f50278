//! The host's steps and a guest's answer.

use std::time::Duration;

use super::moves::{Answer, Event, Prompt, QuizRefused, Span};
use super::scoring::Key;
use super::state::{Phase, Quiz, Round};
use crate::fair::Fair;
use crate::game::Decision;
use crate::party::{Guest, GuestId, MAX_SECONDS, Party, Presence, Question, QuestionKind};
use crate::refusal::check_option;

impl Quiz {
    pub(super) fn next(&self, party: &Party, fair: &mut Fair) -> Decision<Event> {
        let mut unasked = self.unasked(party);
        let event = match (self.phase, unasked.next()) {
            (Phase::Gathering | Phase::Leaders, Some(question)) => Event::Shown {
                id: question.id,
                prompt: question.into(),
                total: self.rounds.len() + 1 + unasked.count(),
            },
            (Phase::Reading, _) => return Ok(self.open_answers(party, fair)),
            (Phase::Answering, _) if self.written_key(party).is_none() => Event::Closed,
            (Phase::Answering | Phase::Closed, _) => {
                self.reveal(self.written_key(party).unwrap_or_default(), party)?
            }
            (Phase::Revealed | Phase::Leaders, next) => Event::Ranked {
                is_final: next.is_none(),
            },
            (Phase::Gathering | Phase::Results | Phase::Over, _) => Event::Ended,
        };
        Ok(vec![event])
    }

    pub(super) fn questions<'a>(&'a self, party: &'a Party) -> &'a [Question] {
        let own = self.options.questions.as_ref();
        own.unwrap_or(&party.backstage().questions)
    }

    pub(super) fn unasked<'a>(&'a self, party: &'a Party) -> impl Iterator<Item = &'a Question> {
        let ends = |Span { first, last }| (usize::from(first).saturating_sub(1), usize::from(last));
        let (start, end) = self.options.only.map_or((0, usize::MAX), ends);
        let chosen = self.questions(party).iter().take(end).skip(start);
        chosen.filter(|it| self.rounds.iter().all(|round| round.id != it.id))
    }

    /// The latest question as it is written now, unless it has since been given other choices.
    pub(super) fn on_show<'a>(&'a self, party: &'a Party) -> Option<&'a Question> {
        let Round { id, prompt, .. } = self.rounds.last()?;
        let question = self.questions(party).iter().find(|it| it.id == *id)?;
        let is_alike = question.kind == prompt.kind
            && question.choices == prompt.choices
            && question.choice_photos == prompt.choice_photos;
        is_alike.then_some(question)
    }

    /// There is none where the host is to enter it. A poll's is empty.
    pub(super) fn written_key(&self, party: &Party) -> Option<Key> {
        if self.rounds.last()?.prompt.kind == QuestionKind::Poll {
            return Some(Key::default());
        }
        let question = self.on_show(party)?;
        let key = Key {
            correct: question.correct.clone(),
            number: question.number,
        };
        (!key.is_empty()).then_some(key)
    }

    fn open_answers(&self, party: &Party, fair: &mut Fair) -> Vec<Event> {
        let plays = |guest: &&Guest| {
            guest.presence == Presence::Phone || (self.options.rehearsal && guest.is_here())
        };
        let players = party.guests().filter(plays).map(|guest| guest.id);
        let newcomers = players.filter(|guest| !self.entrants.contains_key(guest));
        let mut events = vec![Event::Opened {
            newcomers: newcomers.collect(),
        }];
        if self.options.rehearsal {
            events.extend(self.rehearse(party, fair));
        }
        events
    }

    fn open_prompt(&self) -> Result<&Prompt, QuizRefused> {
        let round = (self.rounds.last()).filter(|_| self.phase == Phase::Answering);
        Ok(&round.ok_or(QuizRefused::AnswersClosed)?.prompt)
    }

    pub(super) fn answer(
        &self,
        guest: GuestId,
        (choice, number): (Option<usize>, Option<f64>),
        elapsed: Duration,
    ) -> Result<Event, QuizRefused> {
        let prompt = self.open_prompt()?;
        if self.answers.contains_key(&guest) {
            return Err(QuizRefused::AlreadyAnswered);
        }
        if !self.entrants.contains_key(&guest) {
            return Err(QuizRefused::JoinsNextQuestion);
        }
        if self.paused {
            return Err(QuizRefused::QuizPaused);
        }
        if choice.is_some() == number.is_some() || !prompt.admits(choice.as_slice(), number) {
            return Err(QuizRefused::AnswerUnsuited);
        }
        let answer = Answer {
            choice,
            number,
            elapsed_ms: elapsed.as_millis() as u64,
        };
        Ok(Event::Answered { guest, answer })
    }

    pub(super) fn pause(&self, paused: bool) -> Decision<Event> {
        self.open_prompt()?;
        Ok(vec![Event::Paused { paused }])
    }

    pub(super) fn extend(&self, seconds: u32) -> Decision<Event> {
        let spare = (2 * MAX_SECONDS).saturating_sub(self.open_prompt()?.seconds);
        check_option("seconds", seconds, 1..=spare.into())?;
        Ok(vec![Event::Extended { seconds }])
    }

    pub(super) fn strike(&self, question: usize) -> Decision<Event> {
        let round = self.rounds.get(question.wrapping_sub(1));
        let is_struck = round.ok_or(QuizRefused::NotAsked { question })?.is_struck;
        Ok(Vec::from_iter(
            (!is_struck).then_some(Event::Struck { question }),
        ))
    }

    pub(super) fn revive(&self) -> Decision<Event> {
        self.must_be_unsettled()?;
        let is_anybody_out = self.in_count < self.entrants.len();
        Ok(Vec::from_iter(is_anybody_out.then_some(Event::Revived)))
    }

    pub(super) fn finish(&self) -> Decision<Event> {
        self.must_be_unsettled()?;
        if self.phase.is_mid_question() {
            return Err(QuizRefused::QuestionUnderWay.into());
        }
        Ok(vec![Event::Ranked { is_final: true }])
    }

    fn must_be_unsettled(&self) -> Result<(), QuizRefused> {
        match self.phase {
            Phase::Results | Phase::Over => Err(QuizRefused::ResultsOut),
            _ => Ok(()),
        }
    }
}

impl Prompt {
    /// Whether these could be answers to it.
    pub(super) fn admits(&self, choices: &[usize], number: Option<f64>) -> bool {
        choices.iter().all(|&choice| choice < self.choices.len())
            && number
                .is_none_or(|it| self.kind == QuestionKind::Number && Question::is_in_range(it))
    }
}
