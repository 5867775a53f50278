//! Word bingo.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Round, unevenness};
use crate::bingo::card::BallSet;
use crate::game::Actor;
use crate::party::GuestId;

fn words(size: u8, count: usize) -> Value {
    let words: Vec<_> = (1..=count).map(|word| format!("word {word}")).collect();
    json!({"size": size, "words": words})
}

#[test]
fn a_card_has_its_lines_at_every_size_and_only_an_odd_one_has_a_free_centre() {
    for (size, cells, lines, free) in [(3, 9, 8, 1), (4, 16, 10, 0), (5, 25, 12, 1)] {
        let mut round = Round::new(words(size, 30), 1);
        round.draw_until(|game| game.podium().wins().len() == 1);
        let card = &round.ask(json!({"type": "card", "card": 1}))["card"];
        let balls = card["cells"].as_array().unwrap();
        assert_eq!(balls.iter().collect::<HashSet<_>>().len(), cells);
        assert_eq!(balls.iter().filter(|&ball| ball == 0).count(), free);
        let hits = card["hits"].as_array().unwrap();
        assert_eq!(hits.len(), lines);
        assert!(hits.contains(&json!(size)));
    }
}

#[test]
fn every_word_is_as_likely_in_every_cell() {
    let round = Round::new(words(4, 30), 2_000);
    let mut counts = [0; 16 * 30];
    for card in round.game().cards.all() {
        for (cell, ball) in card.cells.iter().enumerate() {
            counts[cell * 30 + ball.index() - 1] += 1;
        }
    }
    assert!(unevenness(&counts).abs() < 4.0);
}

#[test]
fn words_are_tidied_and_blanks_and_repeats_do_not_count() {
    let typed = [
        "=1+1",
        " 髙﨑　さん ",
        "",
        "<b>",
        "=1+1",
        "🍣",
        "e",
        "f",
        "g",
    ];
    let refusal = Round::try_new(json!({"size": 3, "words": typed}))
        .err()
        .unwrap();
    assert_eq!(
        refusal.message,
        "a card of this size needs at least 8 different words, and there are 7"
    );

    let round = Round::new(
        json!({"size": 3, "words": ([&typed[..], &["h"]].concat())}),
        0,
    );
    let words = &round.ask(json!({"type": "setup"}))["options"]["words"];
    assert_eq!(
        *words,
        json!(["=1+1", "髙﨑 さん", "<b>", "🍣", "e", "f", "g", "h"])
    );
}

#[test]
fn a_small_card_needs_words_and_there_is_a_limit_to_them() {
    assert_eq!(
        Round::try_new(json!({"size": 4})).err().unwrap().code,
        "too_few_words"
    );
    assert_eq!(
        Round::try_new(words(5, 501)).err().unwrap().code,
        "too_many_words"
    );
}

#[test]
fn ten_words_make_exactly_45_cards_of_eight() {
    let round = Round::new(words(3, 10), 46);
    let sets = round
        .game()
        .cards
        .all()
        .map(|card| BallSet::of(&card.cells));
    assert_eq!(sets.collect::<HashSet<_>>().len(), 45);
    assert_eq!(round.phone(46)["cards"], json!([]));
    assert_eq!(round.hall()["left_out_count"], 1);

    let refusal = round.next(words(3, 10)).err().unwrap();
    assert_eq!(refusal.code, "words_make_too_few_cards");
    assert_eq!(json!(refusal.details), json!({"cards": 46, "max": 45}));
}

#[test]
fn guests_names_are_fixed_as_words_when_the_round_opens() {
    let first = Round::new(json!({}), 12);
    let mut round = first.next(json!({"size": 3, "guest_names": true})).unwrap();
    round.join("Late");
    let mut options = round.ask(json!({"type": "setup"}))["options"].clone();
    let names: Vec<_> = (1..=12).map(|guest| format!("Guest {guest}")).collect();
    assert_eq!(options["words"], json!(names));

    options["keep_cards"] = json!("all");
    assert_eq!(
        round.next(options).unwrap().phone(13)["cards"],
        round.phone(13)["cards"]
    );
}

#[test]
fn a_name_that_the_host_gets_rid_of_leaves_the_words_of_this_round_and_the_next() {
    let options = json!({"size": 3, "words": ["Tea"], "guest_names": true});
    let mut round = Round::new(json!({}), 12).next(options).unwrap();
    let rename = |guest| json!({"type": "rename", "guest": guest, "name": "New"});
    round.join("Tea");
    round.host(json!({"type": "remove_many", "guests": [1, 13]}));
    round.host(rename(2));
    round.send(Actor::Guest(GuestId(3)), rename(3)).unwrap();

    let next = round.next(json!(round.game().options())).unwrap();
    for round in [round, next] {
        let setup = round.ask(json!({"type": "setup"}));
        let words = &setup["options"]["words"].as_array().unwrap()[..4];
        assert_eq!(words, ["Tea", "#1", "New", "Guest 3"]);
    }
}
