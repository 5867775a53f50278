//! `enkai poker`, as scripts and people use it.

use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::harness::enkai;

fn poker(arguments: &str, input: &[u8]) -> Output {
    let mut command = enkai();
    command.arg("poker").args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn answers(arguments: &str, input: &[u8]) -> Vec<Value> {
    let output = poker(&format!("{arguments} --json"), input);
    assert!(output.status.success(), "{output:?}");
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn complaint(arguments: &str, input: &str) -> (Option<i32>, String) {
    let output = poker(arguments, input.as_bytes());
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn rank_answers_each_line_however_the_file_was_saved() {
    let expected = [
        json!({"category": "royal_flush", "strength": 7462}),
        json!({"category": "high_card", "strength": 1}),
    ];
    assert_eq!(
        answers("rank", b"As Ks Qs Js Ts\n7c 5d 4h 3s 2c\n"),
        expected
    );

    let untidy = "\u{feff}a♠,k♠,q♠,j♠,10♠\r\n,,,,\r\n\r\n7C;5D;4H;3S;2C";
    assert_eq!(answers("rank", untidy.as_bytes()), expected);
    let utf16: Vec<_> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(answers("rank", &utf16), expected);
}

#[test]
fn rank_names_the_line_and_the_card_at_fault() {
    for (line, cause) in [
        ("As Kd Xh 9c 2s", "\"Xh\" is not a card"),
        ("As Kd As 9c 2s", "As appears twice"),
        ("As Kd 9c 2s", "a hand has 5 cards, but this has 4"),
    ] {
        let (status, message) = complaint("rank", &format!("As Kd Th 9c 2s\n\n{line}\n"));
        assert_eq!(status, Some(1));
        assert!(
            message.starts_with(&format!("enkai: line 3: {cause}")),
            "{message}"
        );
    }
}

#[test]
fn advise_lists_all_32_holds_best_first() {
    let advice = answers("advise Kc Kd 5h 5c 9d", b"").remove(0);
    let holds = advice["holds"].as_array().unwrap();
    assert_eq!(holds.len(), 32);
    assert_eq!(holds[0]["keep"], json!(["Kc", "Kd", "5h", "5c"]));
    let outcomes = &holds[0]["outcomes"];
    assert_eq!(
        (&outcomes["two_pair"], &outcomes["full_house"]),
        (&json!(43), &json!(4))
    );
    assert_eq!(complaint("advise Kc Kd", "").0, Some(1));
}

#[test]
fn the_arena_repeats_with_its_seed_under_all_rules() {
    for rules in ["classic", "limit", "no-limit"] {
        let arguments = format!("arena strong classic --rules {rules} --hands 60 --seed 3");
        let result = answers(&arguments, b"").remove(0);
        assert_eq!(result["hands"], 60);
        let figures = [&result["ci95"][0], &result["mean"], &result["ci95"][1]];
        assert!(
            figures
                .map(|figure| figure.as_f64().unwrap())
                .is_sorted_by(|a, b| a < b)
        );
        assert_eq!(answers(&arguments, b""), [result]);
    }
}

#[test]
fn an_unknown_bot_is_wrong_usage_and_the_known_ones_are_listed() {
    let (status, message) = complaint("arena strong shark", "");
    assert_eq!(status, Some(2));
    assert!(
        message.contains("classic, caller, raiser, strong"),
        "{message}"
    );
}
