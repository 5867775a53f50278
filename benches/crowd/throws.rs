//! A hall that answers all at once, in janken or the quiz, against the relay's bare handler.

use std::ops::Range;
use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::runtime::Builder;

use crate::harness::{Client, Server};
use crate::phones::Phones;
use crate::{Hall, median, relay};

const ROUNDS: usize = 9;
const IN_FLIGHT: usize = 500;

/// `CROWD` in the environment gives a smaller hall, for a quick look.
pub fn crowd() -> usize {
    std::env::var("CROWD").map_or(10_000, |count| count.parse().unwrap())
}

/// One round of a game that the whole hall plays.
pub struct Round {
    pub game: &'static str,
    pub options: Value,
    /// How many of the host's steps it takes to open the answers.
    pub steps: usize,
    /// The command of the guest with this index.
    pub answer: fn(usize) -> Value,
    /// The field of the host's view that counts the answers.
    pub counter: &'static str,
}

pub fn run() {
    compare(&Round {
        game: "janken",
        options: json!({}),
        steps: 1,
        answer: |index| json!({"type": "throw", "hand": (["rock", "paper", "scissors"][index % 3])}),
        counter: "thrown_count",
    });
}

pub fn compare(round: &Round) {
    let (_process, relay) = relay::start();
    let [few, ..] = enkai(round, crowd() / 10, &relay);
    let [many, shown, bare, reveal] = enkai(round, crowd(), &relay);
    // The relay's phones come once Enkai's have gone, so that 20,000 open files are enough.
    let mut phones = Phones::new();
    phones.connect(&vec![relay.clone(); crowd()]);
    let [relayed] = medians(|_| [broadcast(&relay, &phones, "draw")]);

    let (count, game) = (crowd(), round.game);
    println!("{count} phones answer in {game}, {IN_FLIGHT} at a time, medians of {ROUNDS} rounds");
    for (name, ours, theirs) in [
        ("all stored, against a bare handler", many, bare),
        ("all stored, against a tenth as many", many, few),
        ("all shown, against a bare handler", shown, bare),
        ("reveal to last phone, against the relay", reveal, relayed),
    ] {
        let ratio = ours.div_duration_f64(theirs);
        println!("  {name:<40} {ours:>8.1?}  {theirs:>8.1?}  {ratio:.2}×");
    }
}

/// The times until a first round's answers are stored, and until each phone has the view with its
/// own; then those of as many answers to the relay, and of the reveal.
fn enkai(round: &Round, count: usize, relay: &Client) -> [Duration; 4] {
    let server = Server::start();
    let mut hall = Hall::party(&server, round.game);
    let prizes = json!({"type": "set_prizes", "prizes": [{"name": "旅行券"}]});
    hall.host.command(prizes).ok();
    let guests = hall.join(count);
    hall.phones.connect(&guests);
    medians(|run| {
        round.open(&hall);
        let (answering, _) = answer_all(round, &guests, run);
        let shown = hall.phones.settle() - answering.start;
        assert_eq!(hall.host.view()["state"][round.counter], count);
        let (bare, _) = answer_all(round, &vec![relay.clone(); count], run);
        let reveal = broadcast(&hall.host, &hall.phones, "next");
        [
            answering.end - answering.start,
            shown,
            bare.end - bare.start,
            reveal,
        ]
    })
}

impl Round {
    /// Opens a new game, and its first answers.
    pub fn open(&self, Hall { host, phones, .. }: &Hall) {
        let open = json!({"type": "open", "game": self.game, "options": self.options});
        host.command(open).ok();
        phones.settle();
        (0..self.steps).for_each(|_| _ = broadcast(host, phones, "next"));
    }
}

fn medians<const N: usize>(round: impl Fn(usize) -> [Duration; N]) -> [Duration; N] {
    let runs: Vec<_> = (0..ROUNDS).map(round).collect();
    std::array::from_fn(|figure| median(runs.iter().map(|run| run[figure]).collect()))
}

/// The time from a command to its frame on the last phone.
pub fn broadcast(host: &Client, phones: &Phones, command: &str) -> Duration {
    let start = Instant::now();
    host.command(json!({"type": command})).ok();
    phones.await_frame().0 - start
}

/// From the first answer until the last is stored, over connections that are already open, and when
/// each guest's was sent and confirmed.
pub fn answer_all(
    round: &Round,
    guests: &[Client],
    run: usize,
) -> (Range<Instant>, Vec<[SystemTime; 2]>) {
    let request = |(index, guest): (usize, &Client)| {
        let mut body = (round.answer)(index);
        body["id"] = json!(format!("answer {run}"));
        let body = body.to_string();
        let (code, token) = (&guest.code, guest.token.as_deref().unwrap_or_default());
        format!(
            "POST /api/v1/rooms/{code}/commands HTTP/1.1\r\nhost: hall\r\n\
             authorization: Bearer {token}\r\ncontent-type: application/json\r\n\
             content-length: {}\r\n\r\n{body}",
            body.len()
        )
    };
    let requests: Vec<_> = guests.iter().enumerate().map(request).collect();
    let runtime = Builder::new_current_thread().enable_io().build().unwrap();
    runtime.block_on(async {
        let connect = async |_| TcpStream::connect(&guests[0].address).await.unwrap();
        let streams = join_all((0..IN_FLIGHT).map(connect)).await;
        let shares = requests.chunks(requests.len().div_ceil(IN_FLIGHT));
        let start = Instant::now();
        let times = join_all(streams.into_iter().zip(shares).map(send_each)).await;
        (start..Instant::now(), times.concat())
    })
}

async fn send_each((mut stream, requests): (TcpStream, &[String])) -> Vec<[SystemTime; 2]> {
    let (mut answer, mut times) = (Vec::with_capacity(1024), Vec::new());
    for request in requests {
        let sent = SystemTime::now();
        stream.write_all(request.as_bytes()).await.unwrap();
        answer.clear();
        while !answer.ends_with(b"}") {
            assert!(stream.read_buf(&mut answer).await.unwrap() > 0);
        }
        assert!(answer.starts_with(b"HTTP/1.1 200"));
        times.push([sent, SystemTime::now()]);
    }
    times
}
