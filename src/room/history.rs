//! Finds a closed game among a room's entries.

use enkai_games::party::Party;
use enkai_games::record::{self, Numbered, Record};

use super::event::{self, Damage, Event, Founding};
use super::{RoomRefused, Story};

pub fn story(entries: &[Vec<u8>], number: u32) -> Result<Story, RoomRefused> {
    let mut party = Party::default();
    let mut openings = Vec::new();
    let mut events = Vec::new();
    let mut moves = Vec::new();
    let mut were_arrivals = false;
    for entry in entries {
        let mut are_arrivals = false;
        for event in event::decode(entry)? {
            let wanted = openings
                .last()
                .filter(|_| openings.len() == number as usize);
            match (event, wanted) {
                (Event::Created(Founding { alone, opening, .. }), _) => {
                    party = Party::new(alone);
                    openings.push(opening);
                }
                (Event::Opened(opening), _) => openings.push(opening),
                (Event::Party(change), _) => {
                    party.apply(&change);
                    are_arrivals = true;
                }
                (Event::Game(event), Some(_)) => events.push(Numbered {
                    index: events.len(),
                    event: serde_json::from_str(event.get()).map_err(Damage::from)?,
                }),
                (Event::Answered { .. }, Some(_)) => {
                    moves.push(events.len());
                    are_arrivals = false;
                }
                (Event::Closed(closed), Some(opening)) => {
                    let record = Record {
                        format: record::FORMAT,
                        game: opening.game.clone(),
                        number,
                        options: opening.options.clone(),
                        commitment: opening.secret.commitment(),
                        secret: opening.secret,
                        party,
                        events,
                        closed,
                    };
                    moves.dedup();
                    return Ok(Story { record, moves });
                }
                _ => {}
            }
        }
        if openings.len() == number as usize {
            // Clocks and bots move with no command to answer. A run of arrivals is one move.
            moves.pop_if(|_| were_arrivals && are_arrivals);
            moves.push(events.len());
            were_arrivals = are_arrivals;
        }
    }
    if number > 0 && openings.len() == number as usize {
        return Err(RoomRefused::GameOpen { number });
    }
    Err(RoomRefused::UnknownGameNumber { number })
}
