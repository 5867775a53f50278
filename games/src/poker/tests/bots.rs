//! What the bots do, and how the arena measures it.

use fastrand::Rng;
use serde_json::json;

use super::{Rig, cards, hand};
use crate::poker::{Bot, Command, Pays, Poker, Variant, arena};
use crate::table::{Rules, Seat};

const NOTHING: &str = "2c 4d 7h 9s Jc";
const PAIR: &str = "Tc Td 3h 5s 8c";

fn thinks(bot: Bot, rig: &Rig, seed: u64) -> Command {
    let view = rig.poker.whole_view(Seat(rig.due()));
    Poker::think(bot, &view, &mut Rng::with_seed(seed)).unwrap()
}

/// A heads-up table at which the big blind holds `first`, and the button `second`.
fn heads_up(first: &str, second: &str) -> Rig {
    let options = json!({"rules": "no-limit", "refill": true, "hands": 100});
    Rig::table(options, &[100; 2], &format!("{first} {second}"))
}

#[test]
fn classic_keeps_paired_cards_four_of_a_suit_or_a_made_hand() {
    for (held, discard) in [
        (NOTHING, NOTHING),
        (PAIR, "3h 5s 8c"),
        ("Tc Td 3h 3s 8c", "8c"),
        ("2h 5h 9h Jh Kc", "Kc"),
        ("2c 3d 4h 5s 6c", ""),
    ] {
        assert_eq!(
            Bot::Classic.duel_discard(&hand(held), &Pays::default()),
            cards(discard)
        );
    }
}

#[test]
fn classic_bets_two_pair_calls_with_a_pair_and_gives_up_less_after_the_draw() {
    let raise = |to: u64| Command::Raise { to: to.into() };
    assert_eq!(
        thinks(Bot::Classic, &heads_up(PAIR, "Ac Ad Kh Ks 2d"), 0),
        raise(4)
    );
    let mut rig = heads_up(PAIR, NOTHING);
    assert_eq!(thinks(Bot::Classic, &rig, 0), Command::Call);
    rig.play("call, check, draw, draw, raise 2");
    assert_eq!(thinks(Bot::Classic, &rig, 0), Command::Fold);
    assert_eq!(thinks(Bot::Caller, &rig, 0), Command::Call);
    assert_eq!(thinks(Bot::Raiser, &rig, 0), raise(4));
    assert_eq!(thinks(Bot::Classic, rig.play("raise 50"), 0), Command::Call);
}

/// Seat 1 holds `own` and seat 0 plays 30 hands as `history` says. Seat 1 is then due after `now`.
fn after(history: [&str; 2], own: &str, now: &str) -> Command {
    let mut rig = heads_up(own, "");
    for moves in history.repeat(15) {
        rig.play(moves).expire();
    }
    thinks(Bot::Strong, rig.play(now), 0)
}

#[test]
fn strong_bluffs_a_rival_who_folds_but_not_one_who_calls() {
    let after_replies = |reply: &str| {
        let on_the_button = format!("call, check, draw, draw, raise 3, {reply}");
        let in_the_blind = format!("call, check, draw, draw, check, raise 3, {reply}");
        let mut rig = heads_up(NOTHING, "Ac Qd 8h 6s 3c");
        for moves in [on_the_button.as_str(), &in_the_blind].repeat(15) {
            rig.play(moves).expire();
        }
        thinks(Bot::Strong, rig.play("call, check, draw, draw 3c"), 0)
    };
    assert!(matches!(after_replies("fold"), Command::Raise { .. }));
    assert_eq!(after_replies("call"), Command::Check);
}

#[test]
fn strong_calls_an_all_in_only_from_a_rival_who_always_makes_it() {
    let aces = "Ac Ad 3h 5s 8c";
    assert_eq!(
        after(["raise 100, fold", "fold"], aces, "raise 100"),
        Command::Call
    );
    assert_eq!(after(["fold", "fold"], aces, "raise 100"), Command::Fold);
}

#[test]
fn strong_reads_the_number_of_cards_that_a_rival_draws() {
    let against = |draw: &str| {
        let mut rig = heads_up("Ac Ad 3h 5s 8c", "Kc Qd Jh 9s 2c");
        rig.play(&format!("call, check, draw, {draw}, check, raise 6"));
        thinks(Bot::Strong, &rig, 0)
    };
    assert_ne!(against("draw Kc Qd Jh 9s 2c"), Command::Fold);
    assert_eq!(against("draw 2c"), Command::Fold);
}

#[test]
fn strong_draws_to_a_straight_that_classic_throws_away() {
    let mut rig = heads_up("8c 9d Th Js 2c", PAIR);
    rig.play("raise 6, call");
    let discard = cards("2c");
    assert_eq!(thinks(Bot::Strong, &rig, 0), Command::Draw { discard });
}

#[test]
fn strong_beats_every_yardstick_beyond_doubt() {
    for rules in [Variant::Limit, Variant::NoLimit] {
        for rival in [Bot::Classic, Bot::Caller, Bot::Raiser] {
            let outcome = arena::run([Bot::Strong, rival], rules, 1500, 1, drop).unwrap();
            assert!(outcome.ci95[0] > 0.1, "{rival} in {rules}: {outcome:?}");
        }
    }
}

#[test]
fn the_arena_repeats_with_its_seed_on_any_number_of_cores() {
    let run = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let bots = [Bot::Classic, Bot::Raiser];
        pool.unwrap()
            .install(|| arena::run(bots, Variant::NoLimit, 1234, seed, drop).unwrap())
    };
    assert_eq!(run(1, 7), run(3, 7));
    assert_ne!(run(1, 7), run(1, 8));
}

/// Two callers put in one big blind each, so every hand is worth 1 or -1, but for rare ties.
#[test]
fn the_arena_gives_the_interval_of_a_fair_coin_for_two_callers() {
    let outcome = arena::run([Bot::Caller; 2], Variant::Limit, 2500, 1, drop).unwrap();
    let [low, high] = outcome.ci95;
    assert!(low < 0.0 && 0.0 < high, "{outcome:?}");
    assert!(
        ((high - low) / 2.0 - 1.96 / 50.0).abs() < 1e-4,
        "{outcome:?}"
    );
}
