//! Reach, bingo, scores and ranks.

use serde_json::json;

use super::{Round, pick};

const CARD: [u16; 5] = [1, 2, 3, 4, 5];

/// The balls of `CARD` in these cells.
fn cells(cells: &[u16]) -> Vec<u16> {
    cells
        .iter()
        .map(|cell| cell / 5 + 1 + cell % 5 * 15)
        .collect()
}

#[test]
fn each_of_the_twelve_lines_is_a_reach_and_then_a_bingo() {
    let columns = (0..5).map(|column| [0, 5, 10, 15, 20].map(|cell| cell + column));
    let rows = (0..5).map(|row| [0, 1, 2, 3, 4].map(|cell| cell + 5 * row));
    let lines = columns
        .chain(rows)
        .chain([[0, 6, 12, 18, 24], [4, 8, 12, 16, 20]]);
    for (index, line) in lines.enumerate() {
        let mut round = Round::arranged(json!({"free_centre": false}), &[CARD]);
        let balls = cells(&line);
        round.call(balls[..4].to_vec());
        assert_eq!(round.phone(1)["cards"][0]["waits_for"], json!([balls[4]]));
        assert_eq!(round.phone(1)["cards"][0]["rank"], json!(null));

        round.call([balls[4]]);
        let won = json!({"draw": 5, "lines": [index], "cells": line, "score": 1});
        assert_eq!(round.phone(1)["cards"][0]["won"], won);
        assert_eq!(round.hall()["reach_count"], 0);
    }
}

#[test]
fn a_line_through_the_free_centre_takes_four_balls() {
    let mut round = Round::arranged(json!({}), &[CARD]);
    round.call(cells(&[10, 11, 13, 14]));
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "draw", "rank"]),
        json!([[1, 4, 1]])
    );
}

#[test]
fn a_double_triple_and_quadruple_score_two_four_and_eight() {
    let through_centre = [
        [10, 11, 13, 14],
        [2, 7, 17, 22],
        [0, 6, 18, 24],
        [4, 8, 16, 20],
    ];
    for (lines, score) in [(1, 1), (2, 2), (3, 4), (4, 8)] {
        let mut round = Round::arranged(json!({"free_centre": false}), &[CARD]);
        round.call(cells(&through_centre[..lines].concat()));
        round.call(cells(&[12]));
        let winner = &round.hall()["latest_winners"][0];
        assert_eq!(winner["lines"].as_array().unwrap().len(), lines);
        assert_eq!(winner["score"], score);
        assert_eq!(
            round.ask(json!({"type": "log"}))["lines"][0]["score"],
            score
        );
    }
}

#[test]
fn the_log_names_a_bingo_and_a_reach_that_one_ball_makes() {
    let mut round = Round::arranged(json!({}), &[CARD]);
    round.call(cells(&[20, 21, 22, 3, 8, 13, 18, 23]));
    let log = round.ask(json!({"type": "log"}));
    // Column G is line 3, and the fifth row is line 9.
    assert_eq!(
        pick(&log["lines"], &["name", "draw", "ball", "bingo", "reach"]),
        json!([["Guest", 8, 50, [3], [9]], ["Guest", 7, 49, [], [3]]])
    );
}

#[test]
fn cards_of_one_draw_share_a_rank_and_a_card_is_listed_once() {
    let cards = [[1, 2, 3, 4, 5], [6, 2, 8, 9, 10], [6, 7, 11, 12, 13]];
    let mut round = Round::arranged(json!({}), &cards);
    round.call_row(2);
    round.call_row(6);
    let winners = pick(&round.hall()["winners"], &["card", "draw", "rank"]);
    assert_eq!(winners, json!([[1, 5, 1], [2, 5, 1], [3, 10, 3]]));
    assert_eq!(pick(&round.hall()["latest_winners"], &["card"]), json!([3]));
}

#[test]
fn voiding_a_winner_moves_the_others_up_and_tells_them() {
    let cards = [CARD, [6, 7, 8, 9, 10], [11, 12, 13, 14, 15]];
    let mut round = Round::arranged(json!({}), &cards);
    round.call_row(1);
    round.call_row(6);
    let events = round.host(json!({"type": "void", "card": 1}));
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "rank"]),
        json!([[2, 1]])
    );
    assert_eq!(round.phone(1)["cards"][0]["rank"], json!(null));
    assert_eq!(round.audience(&events), [1, 2]);
}

#[test]
fn a_card_on_the_screen_has_its_counts_and_the_next_ball_takes_it_down() {
    let mut round = Round::arranged(json!({}), &[CARD]);
    round.call(cells(&[0, 1, 6]));
    let show = |card| json!({"type": "set_show", "show": {"type": "card", "card": card}});
    assert_eq!(round.refused(show(2)), "unknown_card");
    round.host(show(1));
    let hits = json!([1, 2, 1, 0, 0, 2, 1, 1, 0, 0, 3, 1]);
    assert_eq!(round.hall()["shown"]["hits"], hits);

    round.call([75]);
    assert_eq!(round.hall()["show"]["type"], "cage");
    round.host(json!({"type": "set_show", "show": {"type": "table"}}));
    round.call([74]);
    assert_eq!(round.hall()["show"]["type"], "table");
}
