//! Running the programme: starting an item, and what everyone sees of the one that is on.

use enkai_games::Refusal;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::State;
use super::draft::Draft;
use super::evening::{Content, EveningRefused, ItemId, Progress};
use super::event::Event;
use super::showing::Showing;

const MINUTE_MS: u64 = 60_000;

/// The item that is on, without the MC's note.
#[derive(Serialize, JsonSchema)]
pub struct ItemView<'a> {
    id: ItemId,
    title: &'a str,
    /// A slide's.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<&'a str>,
    /// A slide's.
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<&'a String>,
    /// A break's.
    #[serde(skip_serializing_if = "Option::is_none")]
    ends_at: Option<u64>,
    /// The screen shows the party's prizes.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    prizes: bool,
}

impl State {
    /// Nothing while the host has put something else in the item's place.
    pub(super) fn item_view(&self) -> Option<ItemView<'_>> {
        let (progress, item) = (self.evening.progress?, self.evening.item_on()?);
        let is_on = match item.content {
            Content::Game { .. } => progress.game == Some((item.id, self.summary.number)),
            Content::Finale => self.showing == Some(Showing::Finale),
            Content::Prizes => matches!(self.showing, Some(Showing::Item | Showing::Prize { .. })),
            _ => self.showing == Some(Showing::Item),
        };
        let ends_at = progress.started_at + u64::from(item.minutes) * MINUTE_MS;
        is_on.then_some(ItemView {
            id: item.id,
            title: &item.title,
            text: item.content.text(),
            photo: item.content.photo(),
            ends_at: matches!(item.content, Content::Break).then_some(ends_at),
            prizes: matches!(item.content, Content::Prizes),
        })
    }

    /// Refuses as starting the item would, with the party as it is now.
    pub fn try_item(&self, id: ItemId) -> Result<(), Refusal> {
        let item = self.evening.programme.find(id);
        if let Content::Game { game, options } = &item.ok_or(EveningRefused::UnknownItem)?.content {
            self.prepare_game(game, Some(&self.options_with(game, options)))?;
        }
        Ok(())
    }

    /// An item's own options, on top of those in force.
    fn options_with(&self, game: &str, own: &Map<String, Value>) -> Value {
        let mut options = self.next_options(game);
        for (key, value) in own {
            options[key] = value.clone();
        }
        options
    }

    /// What the screen goes back to. The programme's prizes end on their title, to wait for Next.
    pub(super) fn resting_showing(&self) -> Option<Showing> {
        let is_presenting = matches!(self.showing, Some(Showing::Prize { .. }));
        let is_item = self.item_view().is_some_and(|item| item.prizes);
        (is_presenting && is_item).then_some(Showing::Item)
    }
}

impl Draft<'_> {
    /// Only a game or the finale ends the open game, so a toast can come in the middle of one.
    pub(super) fn start_item(
        &mut self,
        id: Option<ItemId>,
        from: Option<ItemId>,
    ) -> Result<Option<Progress>, Refusal> {
        let (before, programme) = (self.state.evening.progress, &self.state.evening.programme);
        if from != before.map(|progress| progress.item) {
            return Err(EveningRefused::ItemPassed.into());
        }
        let Some(id) = id else {
            self.record(Event::Shown(None));
            return Ok(None);
        };
        let item = programme.find(id).ok_or(EveningRefused::UnknownItem)?;
        let is_first = programme.items.first().is_some_and(|first| first.id == id);
        let began_at = match before {
            Some(progress) if !is_first => progress.began_at,
            _ => (self.now).saturating_sub(programme.minutes_before(id) * MINUTE_MS),
        };
        let mut latest_game = before.and_then(|progress| progress.game);
        let showing = match item.content.clone() {
            Content::Game { game, options } => {
                if !self.is_ready_as(&game, &options, latest_game, id) {
                    self.recall(&game)?;
                    self.open(&game, Some(&self.state.options_with(&game, &options)))?;
                }
                latest_game = Some((id, self.state.summary.number));
                None
            }
            Content::Finale => {
                self.close();
                Some(Showing::Finale)
            }
            Content::Prizes if !self.state.party.prizes().is_empty() => {
                Some(Showing::Prize { step: 0 })
            }
            _ => Some(Showing::Item),
        };
        self.record(Event::Shown(showing));
        Ok(Some(Progress {
            item: id,
            started_at: self.now,
            began_at,
            game: latest_game,
        }))
    }

    /// Whether the open game is this item's: one that it opened, or one that nobody has played and
    /// whose rules it would not change. Guests then keep their cards and seats.
    fn is_ready_as(
        &self,
        game: &str,
        options: &Map<String, Value>,
        latest_game: Option<(ItemId, u32)>,
        item: ItemId,
    ) -> bool {
        let State { summary, .. } = &*self.state;
        let in_force = self.state.game.next_options();
        let is_same = options.iter().all(|(key, value)| in_force[key] == *value);
        let fits = match self.state.is_in_play() {
            true => latest_game == Some((item, summary.number)),
            false => is_same,
        };
        self.state.is_open() && summary.game == game && fits
    }
}
