//! Who holds which card.

use std::collections::HashSet;

use serde_json::json;

use super::{Round, pick, unevenness};
use crate::bingo::card::BallSet;
use crate::bingo::{Ball, Event};
use crate::fair::Secret;
use crate::game::{Actor, Viewer};
use crate::party::{GuestId, Party};

fn list(names: &[&str]) -> serde_json::Value {
    let guests: Vec<_> = names.iter().map(|name| json!({"name": name})).collect();
    json!({"type": "add_list", "guests": guests})
}

#[test]
fn each_column_holds_five_of_its_own_fifteen_and_no_two_cards_hold_the_same() {
    for free_centre in [true, false] {
        let round = Round::new(json!({"free_centre": free_centre}), 300);
        let mut sets = HashSet::new();
        for (number, card) in (1..).zip(round.game().cards.all()) {
            assert_eq!(card.number.0, number);
            assert_eq!(card.cells.iter().collect::<HashSet<_>>().len(), 25);
            for (cell, &Ball(ball)) in (0..).zip(&card.cells) {
                let first = cell % 5 * 15 + 1;
                let is_free = free_centre && cell == 12;
                assert!(if is_free {
                    ball == 0
                } else {
                    (first..first + 15).contains(&ball)
                });
            }
            assert!(sets.insert(BallSet::of(&card.cells)));
        }
    }
}

#[test]
fn every_number_is_as_likely_in_every_cell_of_its_column() {
    let round = Round::new(json!({"free_centre": false}), 3_000);
    let mut counts = [0; 25 * 15];
    for card in round.game().cards.all() {
        for (cell, ball) in card.cells.iter().enumerate() {
            counts[cell * 15 + (ball.index() - 1) % 15] += 1;
        }
    }
    assert!(unevenness(&counts).abs() < 4.0);
}

#[test]
fn phones_head_counts_and_lists_mix_and_a_listed_guest_has_no_card_until_they_come() {
    let mut round = Round::new(json!({}), 1);
    round.host(list(&["佐藤", "鈴木", "高橋"]));
    round.host(json!({"type": "add_head_count", "count": 2}));
    assert_eq!(round.hall()["card_count"], 3);

    round.change(&round.party.claim(GuestId(3)).unwrap());
    round.host(json!({"type": "give_paper", "guests": [4]}));
    let table = round.ask(json!({"type": "cards", "order": "number"}));
    assert_eq!(
        pick(&table["cards"], &["number", "name", "paper"]),
        json!([
            [1, "Guest 1", false],
            [2, null, true],
            [3, null, true],
            [4, "鈴木", false],
            [5, "高橋", true]
        ])
    );
}

#[test]
fn returning_or_renaming_never_deals_a_new_card_even_after_a_void() {
    let mut round = Round::new(json!({}), 0);
    round.host(json!({"type": "add_head_count", "count": 2}));
    round.host(json!({"type": "void", "card": 2}));
    for guest in [1, 2] {
        assert_eq!(
            round.host(json!({"type": "rename", "guest": guest, "name": "髙﨑"})),
            []
        );
        assert_eq!(
            round.change(&round.party.move_to_phone(GuestId(guest)).unwrap()),
            []
        );
    }
    assert_eq!(
        round.ask(json!({"type": "card", "card": 1}))["card"]["name"],
        "髙﨑"
    );
    assert_eq!(
        round.refused(json!({"type": "void", "card": 2})),
        "card_void"
    );

    round.host(json!({"type": "deal", "guest": 2}));
    let cards = pick(&round.phone(2)["cards"], &["number", "void"]);
    assert_eq!(cards, json!([[2, true], [3, false]]));
}

#[test]
fn removing_a_guest_voids_all_their_cards() {
    let mut round = Round::new(json!({"cards_each": 3}), 2);
    assert_eq!(
        pick(&round.phone(2)["cards"], &["number"]),
        json!([4, 5, 6])
    );
    round.host(json!({"type": "remove", "guest": 1}));
    let table = round.ask(json!({"type": "cards", "only": "in_play", "order": "number"}));
    assert_eq!(pick(&table["cards"], &["number"]), json!([4, 5, 6]));
}

#[test]
fn a_late_card_catches_up_and_has_not_won() {
    let mut round = Round::new(json!({"skip_blanks": false}), 1);
    round.draw_until(|game| game.draws() == 50);
    for _ in 0..100 {
        round.join("Late");
    }
    let game = round.game();
    for card in game.cards.all().skip(1) {
        let out = card.cells.iter().filter(|ball| game.balls.contains(ball));
        assert_eq!(usize::from(card.marks.len()), out.count() + 1);
        assert!(!game.goal().is_met(card.marks));
    }
    assert_eq!(round.hall()["late_count"], 100);
    assert_eq!(
        round.ask(json!({"type": "cards", "only": "late"}))["total"],
        100
    );
}

#[test]
fn a_guest_too_late_for_any_card_waits_for_the_next_round() {
    let mut round = Round::new(json!({}), 0);
    round.draw_until(|game| game.draws() == 71);
    assert!(matches!(round.join("Late")[..], [Event::TooLate { .. }]));
    assert_eq!(round.phone(1)["cards"], json!([]));
    assert_eq!(
        round.refused(json!({"type": "deal", "guest": 1})),
        "too_late_for_card"
    );
    round.host(json!({"type": "add_head_count", "count": 5_000}));
    assert_eq!(round.hall()["left_out_count"], 5_001);

    let next = round.next(json!({})).unwrap();
    assert_eq!(next.phone(1)["cards"][0]["number"], 1);
}

#[test]
fn a_new_round_clears_the_marks_and_keeps_the_cards_that_the_host_asks_for() {
    let mut round = Round::new(json!({}), 1);
    round.host(json!({"type": "add_head_count", "count": 1}));
    round.join("Third");
    round.host(json!({"type": "remove", "guest": 1}));
    round.draw_until(|game| game.podium().wins().len() == 2);
    let cells = |round: &Round, guest| round.phone(guest)["cards"][0]["cells"].clone();

    for (options, numbers, kept) in [
        (json!({}), [2, 1], [true, false]),
        (json!({"keep_cards": "all"}), [2, 3], [true, true]),
        (json!({"keep_cards": "none"}), [1, 2], [false, false]),
    ] {
        let next = round.next(options).unwrap();
        assert_eq!(next.hall()["balls"], json!([]));
        for (guest, (number, kept)) in (2..).zip(numbers.into_iter().zip(kept)) {
            let card = &next.ask(json!({"type": "card", "card": number}))["card"];
            assert_eq!(
                (&card["guest"], &card["kept"]),
                (&json!(guest), &json!(kept))
            );
            assert_eq!((&card["rank"], &card["missing"]), (&json!(null), &json!(4)));
            assert_eq!(cells(&next, guest) == cells(&round, guest), kept);
        }
    }
}

#[test]
fn a_printed_card_stays_valid_after_its_guest_moves_to_a_phone() {
    let mut round = Round::new(json!({}), 0);
    round.host(json!({"type": "add_head_count", "count": 1}));
    round.change(&round.party.move_to_phone(GuestId(1)).unwrap());
    let third = round.next(json!({})).unwrap().next(json!({})).unwrap();
    assert_eq!(third.phone(1)["cards"], round.phone(1)["cards"]);
}

#[test]
fn options_that_would_spoil_printed_cards_are_refused_unless_new_ones_are_asked_for() {
    let mut round = Round::new(json!({}), 0);
    round.host(json!({"type": "add_head_count", "count": 1}));
    let refusal = round.next(json!({"free_centre": false})).err().unwrap();
    assert_eq!(refusal.code, "kept_cards_do_not_fit");
    assert!(
        round
            .next(json!({"free_centre": false, "keep_cards": "none"}))
            .is_ok()
    );
}

#[test]
fn alone_the_host_holds_one_card_against_nineteen() {
    let round = Round::open(json!({}), Party::new(true), None, Secret::seeded(0, 0)).unwrap();
    assert_eq!(round.hall()["card_count"], 20);
    assert_eq!(pick(&round.hall()["cards"], &["number"]), json!([1]));
    assert_eq!(round.view(Viewer::Public)["cards"], json!([]));
    assert_eq!(
        round.ask(json!({"type": "card", "card": 20}))["card"]["simulated"],
        19
    );
}

#[test]
fn only_the_host_runs_the_round() {
    let mut round = Round::new(json!({}), 1);
    for command in [json!({"type": "draw"}), json!({"type": "deal", "guest": 1})] {
        let refusal = round.send(Actor::Guest(GuestId(1)), command).unwrap_err();
        assert_eq!(refusal.code, "host_only");
    }
}

#[test]
fn options_out_of_range_are_refused_by_name() {
    for (option, value) in [
        ("size", json!(6)),
        ("cards_each", json!(0)),
        ("stages", json!([])),
        ("simulated", json!(1_001)),
    ] {
        let refusal = Round::try_new(json!({option: value})).err().unwrap();
        assert_eq!(refusal.details["option"], option);
    }
}

#[test]
fn the_cards_of_removed_guests_make_room_for_new_ones() {
    let mut round = Round::new(json!({"cards_each": 6}), 0);
    round.host(json!({"type": "add_head_count", "count": 5000}));
    assert!(matches!(round.join("Late")[0], Event::LeftOut { .. }));
    round.host(json!({"type": "remove_many", "guests": Vec::from_iter(1..=5000)}));
    round.join("Ada");
    assert_eq!(round.game().cards.count_in_play(), 6);
}
