//! Patterns other than a line, and stages.

use serde_json::{Value, json};

use super::{Round, pick};

const CARDS: [[u16; 5]; 2] = [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]];

fn stages(patterns: &[&str]) -> Value {
    let stages: Vec<_> = patterns.iter().map(|name| json!({"type": name})).collect();
    json!({"stages": stages})
}

#[test]
fn one_card_needs_exactly_the_cells_of_its_pattern_and_no_ball_is_wasted() {
    let frame = [0, 1, 2, 3, 4, 5, 9, 10, 14, 15, 19, 20, 21, 22, 23, 24];
    for (pattern, cells) in [
        (json!({"type": "corners"}), vec![0, 4, 20, 24]),
        (json!({"type": "x"}), vec![0, 4, 6, 8, 12, 16, 18, 20, 24]),
        (json!({"type": "frame"}), frame.to_vec()),
        (json!({"type": "full"}), (0..25).collect()),
        (
            json!({"type": "custom", "cells": [13, 7, 12, 7]}),
            vec![7, 12, 13],
        ),
    ] {
        let mut round = Round::new(json!({"stages": [pattern]}), 1);
        let needed = cells.iter().filter(|&&cell| cell != 12).count();
        assert_eq!(round.hall()["cage_count"], needed);

        round.draw_until(|game| game.cage().len() == 1);
        assert_eq!(
            round.phone(1)["cards"][0]["waits_for"],
            json!(round.game().cage())
        );
        round.draw();
        let won = json!({"draw": needed, "lines": [], "cells": cells, "score": 1});
        assert_eq!(round.phone(1)["cards"][0]["won"], won);
    }
}

#[test]
fn one_line_is_neither_a_win_nor_a_reach_when_two_are_needed() {
    let mut round = Round::arranged(stages(&["two_lines"]), &CARDS);
    round.call_row(1);
    assert_eq!(round.hall()["reach_count"], 0);
    round.call([2, 3, 4]);
    assert_eq!(round.phone(1)["cards"][0]["waits_for"], json!([5]));
    round.call([5]);
    assert_eq!(
        round.phone(1)["cards"][0]["won"]["cells"],
        json!([0, 1, 2, 3, 4, 5, 10, 15, 20])
    );
}

#[test]
fn a_new_stage_keeps_the_marks_and_ranks_afresh() {
    let mut round = Round::arranged(stages(&["line", "corners"]), &CARDS);
    round.call([6, 10, 66, 70, 5]);
    round.call_row(1);
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "draw"]),
        json!([[1, 10]])
    );

    round.host(json!({"type": "next_stage"}));
    assert_eq!(
        pick(&round.hall()["winners"], &["card", "draw"]),
        json!([[2, 4]])
    );
    let card = &round.phone(1)["cards"][0];
    assert_eq!(
        (&card["rank"], &card["waits_for"]),
        (&json!(null), &json!([65]))
    );
    round.call([65]);
    assert_eq!(round.refused(json!({"type": "next_stage"})), "last_stage");
    let results = round.ask(json!({"type": "results"}));
    let winners = pick(&results["winners"], &["stage", "card", "rank"]);
    assert_eq!(winners, json!([[0, 1, 1], [1, 2, 1], [1, 1, 2]]));
}

#[test]
fn balls_that_one_stage_skips_join_the_cage_for_the_next() {
    let mut round = Round::new(stages(&["corners", "full"]), 1);
    round.draw_until(|game| game.cage().is_empty());
    round.host(json!({"type": "next_stage"}));
    assert_eq!(round.hall()["cage_count"], 20);
}

#[test]
fn a_late_card_has_not_won_a_later_stage_either() {
    let mut round = Round::new(stages(&["full", "corners"]), 0);
    round.draw_until(|game| game.draws() == 60);
    round.host(json!({"type": "add_head_count", "count": 50}));
    round.host(json!({"type": "next_stage"}));
    assert_eq!(round.hall()["card_count"], 50);
    assert_eq!(round.hall()["winner_count"], 0);
}

#[test]
fn a_pattern_that_is_empty_or_off_the_card_is_refused() {
    for (cells, code) in [
        (json!([]), "pattern_empty"),
        (json!([12]), "pattern_empty"),
        (json!([3, 25]), "cell_off_card"),
    ] {
        let options = json!({"stages": [{"type": "custom", "cells": cells}]});
        assert_eq!(Round::try_new(options).err().unwrap().code, code);
    }
}
