//! What a crowd is sent, in bytes.

use serde_json::json;

use super::Round;
use crate::game::{Game, Viewer};

/// What the room puts round a guest's state and round a frame, with the socket's own headers.
const ENVELOPE_BYTES: usize = 450;
const FRAME_BYTES: usize = 12;

/// Draws, and gives what that sends to all the guests together.
fn draw_in_bytes(round: &mut Round) -> usize {
    let events = round.draw();
    let frame = json!(round.game().news(&events[0]).frame).to_string();
    let view = |guest| ENVELOPE_BYTES + round.phone(guest).to_string().len();
    let views: usize = round.audience(&events).into_iter().map(view).sum();
    (FRAME_BYTES + frame.len()) * round.party.guests().count() + views
}

#[test]
fn a_draw_costs_a_guest_of_a_thousand_at_most_300_bytes_on_average() {
    let mut round = Round::new(json!({}), 1_000);
    let mut worst = 0;
    for _ in 0..75 {
        worst = worst.max(draw_in_bytes(&mut round) / 1_000);
    }
    println!("{worst} bytes a guest in the costliest draw");
    assert!(worst <= 300, "{worst}");
}

#[test]
fn a_draw_costs_the_holder_of_a_strip_at_most_300_bytes_on_average() {
    let mut round = Round::new(json!({"format": 90, "cards_each": 6}), 500);
    let mut worst = 0;
    for stage in 0..3 {
        while round.game().podium().wins().len() < 50 {
            worst = worst.max(draw_in_bytes(&mut round) / 500);
        }
        if stage < 2 {
            round.host(json!({"type": "next_stage"}));
        }
    }
    println!("{worst} bytes a strip in the costliest draw");
    assert!(worst <= 300, "{worst}");
}

#[test]
fn a_draw_tells_every_guest_whose_card_reads_differently_and_no_other() {
    for stages in [json!([{"type": "line"}]), json!([{"type": "two_lines"}])] {
        let mut round = Round::new(json!({"stages": stages}), 40);
        let cards = |round: &Round| -> Vec<_> {
            (1..=40)
                .map(|guest| round.phone(guest)["cards"].clone())
                .collect()
        };
        for _ in 0..60 {
            let before = cards(&round);
            let events = round.draw();
            let after = cards(&round);
            let has_changed =
                |&guest: &u32| before[guest as usize - 1] != after[guest as usize - 1];
            assert_eq!(
                round.audience(&events),
                Vec::from_iter((1..=40).filter(has_changed))
            );
        }
    }
}

#[test]
fn a_late_join_tells_only_the_newcomer() {
    let mut round = Round::new(json!({}), 5);
    round.draw_until(|game| game.draws() == 40);
    let events = round.join("Late");
    assert_eq!(round.audience(&events), [6]);
}

#[test]
fn the_hall_fits_with_the_longest_names_and_cuts_none_at_a_real_party() {
    for (name, is_cut) in [
        ("𠮷".repeat(80), true),
        ("\"".repeat(80), true),
        ("Wolfeschlegelsteinhausen-Bergerdorff Sr.".to_owned(), false),
    ] {
        let mut round = Round::new(json!({}), 0);
        let guest = json!({"name": name, "reading": name, "group": name});
        round.host(json!({"type": "add_list", "guests": vec![guest; 10_000]}));
        round.host(json!({"type": "give_paper"}));
        let prize = json!({"name": name, "quantity": 1, "photo": "f".repeat(32)});
        round.host(json!({"type": "set_prizes", "prizes": vec![prize; 200]}));
        round.draw_until(|game| game.podium().wins().len() > 150);
        let last = round.game().podium().wins().last().copied().unwrap();
        round.host(json!({"type": "break_tie", "rank": round.game().podium().rank(last)}));
        for card in 1..=12 {
            round.host(json!({"type": "award", "card": card}));
        }
        round.host(json!({"type": "set_show", "show": {"type": "card", "card": last.card}}));

        for view in [round.hall(), round.view(Viewer::Public)] {
            assert!(view.to_string().len() <= 24 * 1024);
            assert_eq!(view["winners"].as_array().unwrap().len(), 100);
            assert_eq!(view["winners"][0]["name"] != *name, is_cut);
        }
    }
}
