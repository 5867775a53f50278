//! The quiz under a crowd: janken's three ratios, its memory, and what our own queue costs in points.

use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::harness::Server;
use crate::throws::{Round, answer_all, broadcast, compare, crowd};
use crate::{Hall, process};

const SECONDS: u64 = 20;

pub fn run() {
    let question = json!({
        "text": "ふたりが初めてのデートで行った場所は、次のうちどこでしょう？",
        "choices": ["水族館", "映画館", "動物園", "遊園地"],
        "correct": [0],
        "seconds": SECONDS,
        "explanation": "雨が降ったので、動物園をあきらめました。",
    });
    let round = Round {
        game: "quiz",
        options: json!({"questions": vec![question; 10]}),
        steps: 2,
        answer: |index| json!({"type": "answer", "choice": index % 4}),
        counter: "answered_count",
    };
    compare(&round);
    memory_and_waiting(&round);
}

fn memory_and_waiting(round: &Round) {
    let server = Server::start();
    let mut hall = Hall::party(&server, round.game);
    let mut guests = Vec::new();
    let mut play_with = |count: usize| {
        let more = hall.join(count - guests.len());
        hall.phones.connect(&more);
        guests.extend(more);
        round.open(&hall);
        let ends_at = hall.host.view()["clock"]["ends_at"].as_u64().unwrap();
        let (_, times) = answer_all(round, &guests, count);
        hall.phones.settle();
        broadcast(&hall.host, &hall.phones, "next");
        let opened = SystemTime::UNIX_EPOCH + Duration::from_millis(ends_at - 1000 * SECONDS);
        (process::resident_kib(hall.process), opened, times)
    };
    let few = crowd() / 50;
    let ((before, ..), (after, opened, times)) = (play_with(few), play_with(crowd()));
    let kib = (after - before) / (crowd() - few) as f64;
    println!("  memory a further guest {kib:.1} KiB");

    let since = |time: SystemTime, from| time.duration_since(from).unwrap_or_default();
    let waits = guests.iter().zip(times).map(|(guest, [sent, confirmed])| {
        let elapsed = guest.view()["state"]["answer"]["elapsed_ms"].as_u64();
        let timed = opened + Duration::from_millis(elapsed.unwrap());
        [since(timed, sent), since(confirmed, sent)]
    });
    let waits: Vec<_> = waits.collect();
    for (figure, name) in ["until it is timed", "until it is stored"]
        .iter()
        .enumerate()
    {
        let mut sorted: Vec<_> = waits.iter().map(|wait| wait[figure]).collect();
        sorted.sort();
        let (median, longest) = (sorted[sorted.len() / 2], sorted[sorted.len() - 1]);
        let points = 500.0 * longest.as_secs_f64() / SECONDS as f64;
        println!(
            "  an answer's wait {name:<22} median {median:.1?}, longest {longest:.1?} ({points:.1} points)"
        );
    }
}
