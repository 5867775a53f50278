//! A room full of phones, against a bare relay in the same run. Linux only: it reads /proc.
//!
//! This process is the phones. Enkai and the relay are each a process of their own.

#[allow(unused, reason = "the tests use the rest")]
#[path = "../../tests/enkai/harness/mod.rs"]
mod harness;
mod phones;
mod process;
mod quiz;
mod relay;
mod throws;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use harness::{Client, Server, together};
use phones::Phones;

const CROWD: usize = 5000;
const RUNS: usize = 5;

/// A game of bingo: its format, the cards for each guest, and the balls drawn in each stage.
#[derive(Clone, Copy)]
struct Bingo(u8, u8, &'static [usize]);

const CARDS: Bingo = Bingo(75, 1, &[75]);
/// Each stage lasts until about a tenth of the guests have won it.
const STRIPS: Bingo = Bingo(90, 6, &[33, 22, 15]);

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if std::env::args().any(|argument| argument == relay::FLAG) {
        return relay::serve();
    }
    let parts: [(_, fn()); 5] = [
        ("relay", || against_the_relay(CARDS)),
        ("strips", || against_the_relay(STRIPS)),
        ("growth", growth),
        ("throws", throws::run),
        ("quiz", quiz::run),
    ];
    let only = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    for (name, part) in parts {
        if only.as_deref().is_none_or(|only| only == name) {
            part();
        }
    }
}

/// A room's host, its phones, and the process that serves them.
struct Hall {
    host: Client,
    phones: Phones,
    process: u32,
}

/// What one game cost.
struct Run {
    /// The median, over the draws, of the time from the command to the last phone.
    latency: Duration,
    cpu_a_draw: Duration,
    most_bytes_in_a_draw: usize,
}

impl Hall {
    /// A new party, with its console and screen open.
    fn party(server: &Server, game: &str) -> Self {
        let host = server.host(game, json!({}));
        let mut phones = Phones::new();
        phones.connect_uncounted(&[host.clone(), host.public()]);
        let process = server.process.id();
        Self {
            host,
            phones,
            process,
        }
    }

    fn join(&self, count: usize) -> Vec<Client> {
        let host = &self.host;
        together(count, |guest| host.join(&format!("山田 花子 {guest}")))
    }

    fn open(&self, Bingo(format, cards_each, _): Bingo) {
        let options = json!({"format": format, "cards_each": cards_each});
        self.tell_all(json!({"type": "open", "game": "bingo", "options": options}));
    }

    /// Sends a command that brings every phone a new view, and waits for those.
    fn tell_all(&self, command: Value) {
        self.host.command(command).ok();
        self.phones.settle();
    }

    /// Plays the open round, and opens the next.
    fn play(&mut self, game @ Bingo(.., stages): Bingo) -> Run {
        let draw = |_| {
            let start = Instant::now();
            self.host.command(json!({"type": "draw"})).ok();
            let (last, bytes) = self.phones.await_frame();
            (last - start, bytes)
        };
        let (mut draws, mut cpu) = (Vec::new(), Duration::ZERO);
        for (stage, &balls) in stages.iter().enumerate() {
            if stage > 0 {
                self.tell_all(json!({"type": "next_stage"}));
            }
            let before = process::cpu(self.process);
            draws.extend((0..balls).map(draw));
            cpu += process::cpu(self.process) - before;
        }
        self.open(game);
        let (latencies, bytes): (Vec<_>, Vec<_>) = draws.into_iter().unzip();
        Run {
            cpu_a_draw: cpu / latencies.len() as u32,
            latency: median(latencies),
            most_bytes_in_a_draw: bytes.into_iter().max().unwrap(),
        }
    }
}

fn against_the_relay(game: Bingo) {
    let server = Server::start();
    let mut enkai = Hall::party(&server, "bingo");
    enkai.open(game);
    enkai.phones.connect(&enkai.join(200));
    enkai.play(game);
    let resident = process::resident_kib(enkai.process);
    enkai.phones.connect(&enkai.join(CROWD - 200));
    enkai.play(game);
    let kib = (process::resident_kib(enkai.process) - resident) / (CROWD - 200) as f64;

    let (relay_process, host) = relay::start();
    let mut phones = Phones::new();
    phones.connect(&vec![host.clone(); CROWD]);
    let mut relay = Hall {
        host,
        phones,
        process: relay_process.id(),
    };
    relay.play(game);

    let runs: Vec<_> = (0..RUNS)
        .map(|_| [enkai.play(game), relay.play(game)])
        .collect();
    let Bingo(format, cards, _) = game;
    println!("{CROWD} phones with {cards} × {format} balls, medians of {RUNS} interleaved games");
    let compare = |name: &str, figure: fn(&Run) -> Duration| {
        let [ours, theirs] =
            [0, 1].map(|side| median(runs.iter().map(|run| figure(&run[side])).collect()));
        println!(
            "  {name:<22} Enkai {ours:>8.1?}  relay {theirs:>8.1?}  {:.2}×",
            ours.div_duration_f64(theirs)
        );
    };
    compare("command to last phone", |run| run.latency);
    compare("server CPU a draw", |run| run.cpu_a_draw);
    println!("  memory a further guest {kib:.1} KiB");
    let bytes = runs.iter().map(|run| run[0].most_bytes_in_a_draw / CROWD);
    let bytes = Vec::from_iter(bytes);
    println!("  bytes a guest in the heaviest draw of each game {bytes:?}");
}

fn growth() {
    let costs = |guests| {
        let runs: Vec<_> = (0..3).map(|_| costs(guests)).collect();
        let times = [0, 1, 2, 3].map(|step| median(runs.iter().map(|run| run.0[step]).collect()));
        (times, runs.iter().map(|run| run.1).max().unwrap())
    };
    let ((few, bytes), (many, _)) = (costs(1000), costs(10_000));
    println!("1,000 and 10,000 phones, medians of 3 (10× is in proportion)");
    for (step, name) in ["all join", "all reconnect", "a draw", "load the room"]
        .iter()
        .enumerate()
    {
        let (few, many) = (few[step], many[step]);
        println!(
            "  {name:<22} {few:>8.1?}  {many:>8.1?}  {:.1}×",
            many.div_duration_f64(few)
        );
    }
    println!(
        "  bytes a guest in the heaviest draw, of 1,000 guests: {}",
        bytes / 1000
    );
}

/// The time to join, reconnect, draw and load, and the bytes of the heaviest draw.
fn costs(count: usize) -> ([Duration; 4], usize) {
    let mut server = Server::start();
    let mut hall = Hall::party(&server, "bingo");
    let (guests, join) = timed(|| hall.join(count));
    let ((), reconnect) = timed(|| hall.phones.connect(&guests));
    let run = hall.play(CARDS);
    server.restart();
    let (_, load) = timed(|| hall.host.through(&server).view());
    (
        [join, reconnect, run.latency, load],
        run.most_bytes_in_a_draw,
    )
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
