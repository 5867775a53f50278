//! The host's steps, late guests, edits in mid-game, and what is refused.

use super::*;
use crate::fair::Fair;
use crate::quiz::rehearsal::StandIns;

#[test]
fn one_button_takes_every_step_to_the_end() {
    let mut hall = Hall::new("speed", 1, json!(["1", "2"].map(question)));
    let mut step = |_| {
        hall.next(1);
        hall.board()["phase"].as_str().unwrap().to_owned()
    };
    assert_eq!(
        Vec::from_iter((0..9).map(&mut step)).join(" "),
        "reading answering revealed leaders reading answering revealed results over"
    );
}

#[test]
fn a_right_answer_that_was_left_open_is_entered_after_the_answers_close() {
    let open = json!({"text": "Which glass?", "choices": ["a", "b"]});
    let mut hall = Hall::new("right", 2, json!([open]));
    hall.next(2);
    hall.choose(1, 1, 0).unwrap();
    hall.next(1);
    assert_eq!(hall.view(Viewer::Public)["awaits_key"], true);
    assert_eq!(hall.choose(2, 1, 0).unwrap_err(), "answers_closed");
    let unsuited = hall.send(Actor::Host, 0, json!({"type": "reveal", "correct": [2]}));
    assert_eq!(unsuited.unwrap_err(), "answer_unsuited");
    hall.host(json!({"type": "reveal", "correct": [1]}));
    assert_eq!(hall.each("points"), json!([1000, 0]));
}

#[test]
fn an_answer_is_refused_by_its_cause() {
    let mut hall = Hall::new("speed", 2, json!(["1", "2"].map(question)));
    hall.next(1);
    assert_eq!(hall.choose(1, 0, 0).unwrap_err(), "answers_closed");
    hall.next(1);
    hall.join();
    assert_eq!(hall.choose(3, 0, 0).unwrap_err(), "joins_next_question");
    assert_eq!(hall.choose(1, 3, 0).unwrap_err(), "answer_unsuited");
    hall.choose(1, 1, 0).unwrap();
    assert_eq!(hall.choose(1, 0, 0).unwrap_err(), "already_answered");
    hall.host(json!({"type": "pause"}));
    assert_eq!(hall.choose(2, 0, 0).unwrap_err(), "quiz_paused");
    hall.host(json!({"type": "resume"}));
    hall.play.expire(&hall.party);
    assert_eq!(hall.choose(2, 0, 0).unwrap_err(), "answers_closed");
    hall.next(2);
    hall.round("--a");
    assert_eq!(hall.each("points"), json!([0, 0, 1000]));
}

#[test]
fn a_span_asks_its_own_questions_as_far_as_the_list_goes() {
    for (first, last, expected) in [(1, 2, "1 2"), (2, 2, "2"), (3, 9, "3 4"), (5, 9, "")] {
        let options = json!({"only": {"first": first, "last": last}});
        let mut hall = Hall::with(options, 1, json!(["1", "2", "3", "4"].map(question)));
        while !hall.play.game().is_over() {
            hall.next(1);
        }
        let rounds = hall.play.game().rounds.iter();
        let asked = Vec::from_iter(rounds.map(|round| &*round.prompt.text));
        assert_eq!(asked.join(" "), expected);
    }
}

#[test]
fn a_span_is_refused_by_the_end_that_is_wrong() {
    for (first, last, end) in [(0, 3, "first"), (4, 3, "last"), (1, 501, "last")] {
        let options = parse(&json!({"only": {"first": first, "last": last}})).unwrap();
        let refusal = Quiz::settle(options, &Party::default()).unwrap_err();
        assert_eq!(refusal.details["option"], end);
    }
}

#[test]
fn edits_in_mid_game_neither_skip_nor_repeat_a_question() {
    let mut hall = Hall::new("right", 1, json!(["1", "2", "3"].map(question)));
    hall.round("a");
    let mut questions = json!(hall.party.backstage().questions[1..]);
    questions[1]["text"] = json!("Mended");
    questions.as_array_mut().unwrap().reverse();
    hall.change(json!({"type": "set_questions", "questions": questions}));
    hall.next(2);
    let board = hall.board();
    assert_eq!(
        json!([board["question"]["text"], board["total"]]),
        json!(["Mended", 3])
    );

    // Its right answer would now point at another choice than the hall saw.
    questions[0]["choices"] = json!(["c", "b", "a"]);
    hall.change(json!({"type": "set_questions", "questions": questions}));
    hall.next(1);
    assert_eq!(hall.view(Viewer::Host)["awaits_key"], true);
}

#[test]
fn the_host_can_finish_between_questions() {
    let mut hall = Hall::new("right", 1, json!(["1", "2"].map(question)));
    hall.next(1);
    let early = hall.send(Actor::Host, 0, json!({"type": "finish"}));
    assert_eq!(early.unwrap_err(), "question_under_way");
    hall.next(2);
    hall.host(json!({"type": "finish"}));
    hall.next(1);
    assert!(hall.play.game().is_over());
}

#[test]
fn a_removed_guest_takes_no_place_and_a_tie_is_never_cut() {
    let mut hall = Hall::new("right", 1200, json!([question("1")]));
    hall.round(&"a".repeat(51));
    hall.change(json!({"type": "remove", "guest": 1}));
    assert_eq!(hall.play.game().places().len(), 50);
    assert_eq!(hall.view(Viewer::Public)["leaders"][0]["guest"], 2);
    assert_eq!(hall.view(Viewer::Public)["tied_count"], 40);
}

#[test]
fn a_faulty_question_is_refused_with_its_row() {
    let faults = [
        (json!({"choices": ["a", "b"]}), "question_empty"),
        (json!({"text": "?", "choices": ["a"]}), "choice_count"),
        (
            json!({"text": "?", "choices": vec!["a"; 7]}),
            "choice_count",
        ),
        (json!({"text": "?", "choices": ["a", " "]}), "choice_empty"),
        (
            json!({"text": "?", "choices": ["a", "b"], "correct": [2]}),
            "correct_not_a_choice",
        ),
        (
            json!({"text": "?", "choices": ["a", "b"], "number": 2}),
            "correct_unsuited",
        ),
        (
            json!({"text": "?", "choices": ["a", "b"], "seconds": 0}),
            "bad_seconds",
        ),
        (
            json!({"text": "?", "choices": ["a", "b"], "photo": "../x"}),
            "question_photo_unknown",
        ),
        (question(&"x".repeat(301)), "question_too_long"),
    ];
    for (faulty, code) in faults {
        let options = parse(&json!({"questions": [question("1"), faulty]})).unwrap();
        let refusal = Quiz::settle(options, &Party::default()).unwrap_err();
        assert_eq!((&*refusal.code, &refusal.details["row"]), (code, &json!(2)));
    }
}

#[test]
fn stand_ins_answer_as_the_test_vector_says() {
    let mut fair = Fair::new(Secret(std::array::from_fn(|byte| byte as u8)));
    let chance = fair.draw(StandIns {
        question: 1,
        count: 3,
    });
    assert_eq!(chance.outcome, [[6, 278], [22, 949], [20, 590]]);
}
