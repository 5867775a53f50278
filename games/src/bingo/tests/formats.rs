//! Tickets of 90 balls and cards of 30.

use serde_json::{Value, json};

use super::{Round, pick, unevenness};
use crate::bingo::deals::{Race, Strip};
use crate::bingo::{Ball, Bingo, Event, Format, Odds, Pattern, Planner, Variant};
use crate::fair::{Fair, Secret};
use crate::game::Game;
use crate::report::{Cell, Language};

fn odds(format: Format) -> Vec<Odds> {
    let variant = Variant {
        format,
        ..Variant::default()
    };
    Odds::of_stages(&variant).unwrap()
}

fn numbers(cells: impl IntoIterator<Item = Ball>) -> Vec<u16> {
    let numbers = cells.into_iter().map(|ball| ball.0);
    numbers.filter(|&number| number > 0).collect()
}

fn cells(card: &Value) -> Vec<u16> {
    serde_json::from_value(card["cells"].clone()).unwrap()
}

#[test]
fn ten_thousand_strips_keep_the_rules_and_win_when_the_exact_odds_say() {
    let mut fair = Fair::new(Secret::seeded(90, 0));
    let mut rng = fastrand::Rng::with_seed(90);
    let (mut draws, mut first_tickets) = ([0; 3], [0; 9]);
    let mut drawn_at: Vec<u32> = (1..=90).collect();
    for _ in 0..10_000 {
        let (out, patterns) = (Vec::new(), Vec::new());
        let race = Race { out, patterns };
        let strip = fair.draw(Strip { tickets: 6, race }).outcome.unwrap();
        let mut all = numbers(strip.concat());
        all.sort_unstable();
        assert_eq!(all, Vec::from_iter(1..=90));
        for ball in numbers(strip[0].clone()).into_iter().filter(|&it| it < 10) {
            first_tickets[usize::from(ball) - 1] += 1;
        }

        rng.shuffle(&mut drawn_at);
        for ticket in &strip {
            assert_eq!(ticket.len(), 27);
            for column in 0..9 {
                let held = numbers(ticket[column..].iter().copied().step_by(9));
                assert!((1..=3).contains(&held.len()) && held.is_sorted());
                assert!(
                    held.iter()
                        .all(|&it| usize::from(it.min(89) / 10) == column)
                );
            }
            let mut completed = [0, 9, 18].map(|start| {
                let row = numbers(ticket[start..start + 9].to_vec());
                assert_eq!(row.len(), 5);
                let draws = row.iter().map(|&ball| drawn_at[usize::from(ball) - 1]);
                draws.max().unwrap()
            });
            completed.sort_unstable();
            (0..3).for_each(|stage| draws[stage] += completed[stage]);
        }
    }
    assert!(unevenness(&first_tickets) < 4.0);
    let exact = odds(Format::Balls90);
    for (stage, published) in [64.63, 77.56, 85.31].into_iter().enumerate() {
        assert!((exact[stage].mean - published).abs() < 0.005);
        assert!((f64::from(draws[stage]) / 60_000.0 - published).abs() < 0.15);
    }
}

#[test]
fn games_played_by_the_rules_end_when_the_exact_odds_say() {
    assert!((odds(Format::Balls30)[0].mean - 27.9).abs() < 1e-9);
    let words = Variant {
        words: Some(20),
        size: 3,
        ..Variant::default()
    };
    let of = |format, pattern| Variant {
        format,
        pattern,
        ..Variant::default()
    };
    // Each tolerance is three standard errors of 300 games.
    for (variant, stage, tolerance) in [
        (of(Format::Balls30, None), 0, 0.45),
        (of(Format::Balls90, Some(Pattern::TwoLines)), 1, 1.4),
        (words, 0, 0.55),
    ] {
        let exact = Odds::of_stages(&variant).unwrap().remove(stage);
        let planner = Planner {
            variant,
            guests: 1,
            prizes: 1,
            avoid_ties: false,
            games: 300,
            seed: 1,
        };
        let simulated = planner.run(|| ()).unwrap().first_win;
        assert_eq!(simulated.by_draw.len(), exact.won_by.len());
        assert!(
            (simulated.mean - exact.mean).abs() < tolerance,
            "{planner:?}"
        );
    }
}

#[test]
fn six_tickets_are_one_strip_and_are_played_through_three_stages() {
    let options = json!({"format": 90, "cards_each": 6, "real_cage": true});
    let mut round = Round::new(options, 2);
    let strip = round.phone(2)["cards"].clone();
    assert_eq!(pick(&strip, &["number"]), json!([7, 8, 9, 10, 11, 12]));
    let mut all: Vec<_> = strip.as_array().unwrap().iter().flat_map(cells).collect();
    all.retain(|&number| number > 0);
    all.sort_unstable();
    assert_eq!(all, Vec::from_iter(1..=90));

    let ticket = cells(&strip[0]);
    for (row, pattern) in ["line", "two_lines", "full"].into_iter().enumerate() {
        assert_eq!(round.hall()["pattern"]["type"], pattern);
        let mut balls = ticket[9 * row..][..9].to_vec();
        balls.retain(|&number| number > 0);
        round.call(balls[..4].to_vec());
        let card = round.ask(json!({"type": "card", "card": 7}))["card"].take();
        assert_eq!(card["waits_for"], json!([balls[4]]));
        assert_eq!(
            (&card["hits"][row], &card["rank"]),
            (&json!(4), &Value::Null)
        );

        round.call([balls[4]]);
        let won = round.phone(2)["cards"][0]["won"].take();
        assert_eq!(won["draw"], 5 * (row + 1));
        assert_eq!(won["cells"].as_array().unwrap().len(), 5 * (row + 1));
        if row < 2 {
            assert_eq!(won["lines"], json!([row]));
            round.host(json!({"type": "next_stage"}));
        }
    }
    assert_eq!(
        round.refused(json!({"type": "call", "ball": 91})),
        "unknown_ball"
    );

    let sheets = round.game().report(&round.party, Language::En);
    let sheet = |key| sheets.iter().find(|sheet| sheet.key == key).unwrap();
    assert_eq!(sheet("cards").headings[5..].len(), 27);
    let exported = ticket.iter().map(|&it| Cell::from((it > 0).then_some(it)));
    assert_eq!(sheet("cards").rows[6][5..], exported.collect::<Vec<_>>());
    assert!(sheet("winners").rows[0].contains(&"row 1".into()));
}

#[test]
fn a_card_of_30_has_columns_of_ten_and_is_played_to_the_full() {
    let mut round = Round::new(json!({"format": 30}), 1);
    let card = cells(&round.phone(1)["cards"][0]);
    let columns: Vec<_> = card.iter().map(|ball| (ball - 1) / 10).collect();
    assert_eq!(columns, [0, 1, 2, 0, 1, 2, 0, 1, 2]);
    round.draw_until(|game| !game.podium().wins().is_empty());
    assert_eq!(round.game().draws(), 9, "no ball is wasted");
}

#[test]
fn a_late_strip_has_not_won_and_its_record_holds() {
    for (format, draws) in [(90, 55), (30, 26)] {
        let options = json!({"format": format, "cards_each": 6, "skip_blanks": false});
        let mut round = Round::new(options, 1);
        round.draw_until(|game| game.draws() == draws);
        for guest in 2..=6 {
            round.join("Late");
            let ranks = pick(&round.phone(guest)["cards"], &["rank"]);
            assert_eq!(ranks, json!(vec![Value::Null; 6]));
        }
        round.draw();
        let audit = |events: &[Event]| Bingo::audit(&round.game().options, events);
        assert_eq!(audit(&round.events), None);

        let index = round.events.len() - 2;
        for (field, forged) in [("/chance/input/out", json!([])), ("/card", json!(1))] {
            let (mut events, mut event) = (round.events.clone(), json!(round.events[index]));
            *event.pointer_mut(field).unwrap() = forged;
            events[index] = serde_json::from_value(event).unwrap();
            assert_eq!(audit(&events), Some(index), "{format} {field}");
        }
    }
}

#[test]
fn what_a_format_cannot_have_is_refused_by_its_cause() {
    for (options, code) in [
        (json!({"format": 80}), "malformed"),
        (
            json!({"format": 90, "stages": [{"type": "x"}]}),
            "pattern_not_on_ticket",
        ),
        (
            json!({"format": 30, "words": ["a"]}),
            "format_needs_numbers",
        ),
        (
            json!({"format": 30, "stages": [{"type": "custom", "cells": [9]}]}),
            "cell_off_card",
        ),
    ] {
        assert_eq!(Round::try_new(options).err().unwrap().code, code);
    }
}

#[test]
fn printed_cards_outlast_a_round_but_not_a_change_of_format() {
    let mut round = Round::new(json!({"format": 90, "cards_each": 2}), 0);
    round.host(json!({"type": "add_head_count", "count": 1}));
    let next = round.next(json!({"format": 90, "cards_each": 2})).unwrap();
    assert_eq!(next.phone(1)["cards"], round.phone(1)["cards"]);

    let refusal = round.next(json!({"format": 30})).err().unwrap();
    assert_eq!(refusal.code, "kept_cards_have_other_format");
    assert_eq!(json!(refusal.details), json!({"from": 90, "to": 30}));
    round
        .next(json!({"format": 30, "keep_cards": "none"}))
        .unwrap();
}
