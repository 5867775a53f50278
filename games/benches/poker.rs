//! Times the evaluator beside rs_poker on the same random hands, then the advice and `strong`.
//!
//! Run it with `cargo bench -p enkai-games --bench poker`. It fails when a target is missed.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use enkai_games::fair::Secret;
use enkai_games::party::Party;
use enkai_games::poker::{Bot, Card, Hand, Options, Pays, Poker, Variant, advise};
use enkai_games::table::{Command, Seating, Table};
use enkai_games::{Actor, Game, Play};
use fastrand::Rng;
use rs_poker::core::{self as peer, Rankable};

const HANDS: usize = 200_000;
const ADVISED_HANDS: usize = 100;
/// The fastest of so many rounds counts, since whatever else the machine does only adds time.
const ROUNDS: usize = 30;

fn main() -> ExitCode {
    let mut rng = Rng::with_seed(1);
    // First, so that its slowest decision includes building every table.
    let decision = slowest_decision(&mut rng);

    let hands: Vec<_> = (0..HANDS).map(|_| any_hand(&mut rng)).collect();
    let to_peer = |card: Card| peer::Card::try_from(card.to_string().as_str()).expect("a card");
    let peer_hands: Vec<_> = hands.iter().map(|hand| hand.map(to_peer)).collect();
    let pays = Pays::default();

    let [mut ours, mut theirs] = [f64::MAX; 2];
    for _ in 0..ROUNDS {
        ours = ours.min(seconds_each(&hands, Hand::strength));
        // The faster of its two ways to rank a hand.
        theirs = theirs.min(seconds_each(&peer_hands, |hand| hand[..].rank()));
        theirs = theirs.min(seconds_each(&peer_hands, accumulate));
    }
    let advice = hands.chunks(1).take(ADVISED_HANDS).map(|hand| {
        let rounds = (0..ROUNDS).map(|_| seconds_each(hand, |hand| advise(hand, &pays)));
        rounds.fold(f64::MAX, f64::min)
    });
    let advice = advice.fold(0.0, f64::max);
    println!(
        "evaluator: {:.2} ns a hand; rs_poker: {:.2} ns",
        ours * 1e9,
        theirs * 1e9
    );
    let met = [
        report("evaluator over rs_poker", ours / theirs, 1.5),
        report("slowest advice, ms", advice * 1e3, 1.0),
        report(
            "slowest decision of strong, ms",
            decision.as_secs_f64() * 1e3,
            100.0,
        ),
    ];
    ExitCode::from(u8::from(met.contains(&false)))
}

fn accumulate(hand: &[peer::Card; 5]) -> peer::Rank {
    let none = peer::SevenCardAccum::new();
    hand.iter().fold(none, |held, &card| held + card).rank()
}

fn report(what: &str, figure: f64, limit: f64) -> bool {
    println!("{what}: {figure:.2} (at most {limit})");
    figure <= limit
}

fn any_hand(rng: &mut Rng) -> Hand {
    let mut deck = Card::deck();
    rng.shuffle(&mut deck);
    Hand::new(&deck[..5]).expect("a deck repeats no card")
}

fn seconds_each<T, R>(inputs: &[T], work: impl Fn(&T) -> R) -> f64 {
    let start = Instant::now();
    for input in inputs {
        black_box(work(input));
    }
    start.elapsed().as_secs_f64() / inputs.len() as f64
}

/// Over 300 hands of no-limit between six of them.
fn slowest_decision(rng: &mut Rng) -> Duration {
    let options = Options {
        rules: Some(Variant::NoLimit),
        hands: Some(300),
        refill: true,
        ..Options::default()
    };
    let (party, bot) = (Party::default(), Some(Bot::Strong));
    let mut play = Play::<Table<Poker>>::new(options, Secret::seeded(1, 0));
    for seating in (0..6)
        .map(|_| Seating::AddBot { bot })
        .chain([Seating::Start])
    {
        (play.command(Actor::Host, Command::Seating(seating), &party)).expect("six may sit");
    }
    let mut slowest = Duration::ZERO;
    while let Some(wait) = play.game().waiting() {
        let Some(bot) = wait.bot else {
            play.expire(&party);
            continue;
        };
        let start = Instant::now();
        let command = play.game().think(bot.seat).and_then(|thought| thought(rng));
        slowest = slowest.max(start.elapsed());
        let command = command.expect("a bot that is due has a move");
        (play.command(Actor::Bot(bot.seat), command, &party)).expect("its move is legal");
    }
    slowest
}
