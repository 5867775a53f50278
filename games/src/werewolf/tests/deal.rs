//! Decks, the deal, and the audit of luck.

use super::*;
use crate::fair::Pool;
use crate::werewolf::arena::Bout;
use crate::werewolf::luck::{Lot, Purpose};
use Role::{Bodyguard, Medium, Seer, Traitor, Villager};

fn settled(options: Value, alone: bool) -> Result<Options, String> {
    let options = serde_json::from_value(options).unwrap();
    <Werewolf as Rules>::settle(options, alone).map_err(|refusal| refusal.code)
}

fn dealt(options: &Options, index: u64) -> Werewolf {
    Bout::deal(options.clone(), 10, 1, index).game().clone()
}

fn counting_secret() -> Fair {
    Fair::new(Secret(std::array::from_fn(|index| index as u8)))
}

#[test]
fn presets_follow_the_table() {
    let table = [
        (4..=4, [1, 1, 0, 0, 0]),
        (5..=6, [1, 1, 1, 0, 0]),
        (7..=7, [2, 1, 0, 0, 0]),
        (8..=8, [2, 1, 0, 1, 1]),
        (9..=11, [2, 1, 1, 1, 1]),
        (12..=18, [3, 1, 1, 1, 1]),
    ];
    for (sizes, counts) in table {
        for seats in sizes {
            let deck = Deck::preset(seats);
            assert_eq!(
                [Role::Werewolf, Seer, Traitor, Medium, Bodyguard].map(|role| deck.count(role)),
                counts
            );
            assert_eq!(deck.count(Villager), seats - counts.iter().sum::<usize>());
            assert_eq!(deck.check(), Ok(()));
        }
    }
}

#[test]
fn each_seat_gets_each_role_at_its_fair_share() {
    const DEALS: u64 = 20_000;
    let mut counts = [[0.0; 9]; 10];
    for game in (0..DEALS).map(|index| dealt(&Options::default(), index)) {
        game.everyone()
            .for_each(|seat| counts[seat.index()][game.role(seat) as usize] += 1.0);
    }
    let shares: [f64; 9] = [0.4, 0.1, 0.1, 0.1, 0.1, 0.2, 0.0, 0.0, 0.0];
    for (count, share) in counts.iter().flat_map(|counts| counts.iter().zip(shares)) {
        let expected = share * DEALS as f64;
        assert!(
            (count - expected).abs() <= 4.0 * (expected * (1.0 - share)).sqrt(),
            "{counts:?}"
        );
    }
}

#[test]
fn a_deck_that_cannot_be_played_is_refused_with_the_reason() {
    let refusal = |deck| settled(json!({"deck": deck}), false).unwrap_err();
    assert_eq!(refusal(json!({"villager": 5, "werewolf": 0})), "no_wolf");
    assert_eq!(
        refusal(json!({"villager": 2, "werewolf": 2})),
        "wolves_already_won"
    );
    assert_eq!(
        refusal(json!({"villager": 2, "fox": 3, "werewolf": 2})),
        "wolves_already_won"
    );
    assert_eq!(
        refusal(json!({"villager": 2, "werewolf": 1})),
        "deck_out_of_range"
    );
    assert_eq!(
        refusal(json!({"villager": 255, "werewolf": 5})),
        "deck_out_of_range"
    );

    let five = settled(json!({"deck": {"villager": 4, "werewolf": 1}}), false).unwrap();
    assert_eq!(five.check(5), Ok(()));
    assert_eq!(
        five.check(6),
        Err(WerewolfRefused::WrongCardCount { cards: 5, seats: 6 })
    );
}

#[test]
fn lengths_and_sizes_are_bounded() {
    for option in ["talk_seconds", "vote_seconds", "night_seconds", "players"] {
        assert_eq!(
            settled(json!({option: 3}), true).unwrap_err(),
            "option_out_of_range"
        );
    }
    assert_eq!(
        settled(json!({"reading_ms": 10_001}), true).unwrap_err(),
        "option_out_of_range"
    );
}

#[test]
fn only_somebody_alone_chooses_a_role_and_it_must_be_in_the_deck() {
    assert_eq!(
        settled(json!({"role": "seer"}), false).unwrap_err(),
        "only_alone"
    );
    assert_eq!(
        settled(json!({"role": "fox"}), true).unwrap_err(),
        "role_not_in_deck"
    );
    assert!(!settled(json!({"alone": true}), false).unwrap().alone);
    let options = settled(json!({"role": "medium", "missing_role": true}), true).unwrap();
    assert!((0..100).all(|index| dealt(&options, index).role(A) == Medium));
}

#[test]
fn a_missing_role_is_anything_but_a_wolf() {
    let options = settled(json!({"missing_role": true}), false).unwrap();
    let missing = distinct((0..200).map(|index| dealt(&options, index).missing.unwrap()));
    assert_eq!(missing, [Villager, Seer, Bodyguard, Medium, Traitor]);
    assert_eq!(dealt(&Options::default(), 0).missing, None);
}

/// The vectors were computed from docs/fairness/werewolf.md with Python's `hmac`.
#[test]
fn the_deal_and_the_lot_match_their_specification() {
    let plain = counting_secret()
        .draw(Deal::of(&Options::default(), 10))
        .outcome;
    assert_eq!(
        plain.roles,
        [
            Seer,
            Villager,
            Villager,
            Role::Werewolf,
            Bodyguard,
            Villager,
            Traitor,
            Medium,
            Villager,
            Role::Werewolf
        ]
    );

    let options = settled(json!({"role": "seer", "missing_role": true}), true).unwrap();
    let chosen = counting_secret().draw(Deal::of(&options, 10)).outcome;
    assert_eq!(
        chosen.roles,
        [
            Seer,
            Bodyguard,
            Villager,
            Villager,
            Role::Werewolf,
            Medium,
            Villager,
            Role::Werewolf,
            Traitor,
            Villager
        ]
    );
    assert_eq!(chosen.missing, Some(Villager));

    let mut fair = counting_secret();
    let lots = [(); 3].map(|()| {
        Purpose::Execution
            .draw([B, E, G], &mut fair, &mut Vec::new())
            .unwrap()
    });
    assert_eq!(lots, [E, B, B]);
}

/// The index of the event at which the audit stops, after `forge` has had its way with the first
/// that it wants.
fn audit_after(village: &Village, forge: impl Fn(&mut Event) -> bool) -> (Option<usize>, usize) {
    let mut events = village.events.clone();
    let forged = events.iter_mut().position(forge).unwrap();
    let audit = |events: &[Event]| {
        Werewolf::audit(
            &village.game.options,
            village.game.seats(),
            &Vec::from_iter(events),
        )
    };
    assert_eq!(audit(&village.events), None);
    (audit(&events), forged)
}

#[test]
fn the_audit_catches_a_stacked_deck_a_shrunken_pool_and_a_lot_passed_over() {
    let mut village = Village::dealt(
        "SNWWVVVV",
        json!({"first_look": "random_human", "tie": "lot"}),
    );
    village.expire();
    village.expire();
    village.poll(&[(A, G), (B, H)]);
    village.expire();
    village.name(C, Act::Attack, A).unwrap();
    village.name(D, Act::Attack, E).unwrap();
    village.expire();
    village.execute(B);

    let (found, forged) = audit_after(&village, |event| match event {
        Event::Dealt { chance } => chance.input.cards.pop().is_some(),
        _ => false,
    });
    assert_eq!(found, Some(forged));
    for purpose in [
        Purpose::FirstLook { seer: A },
        Purpose::Execution,
        Purpose::Attack,
        Purpose::Revenge,
    ] {
        let (found, forged) = audit_after(&village, |event| match event {
            Event::LotDrawn { chance } if chance.input.purpose == purpose => {
                let pool = Pool::new(vec![chance.outcome]).unwrap();
                chance.input = Lot { purpose, pool };
                true
            }
            _ => false,
        });
        assert_eq!(found, Some(forged), "{purpose:?}");
    }
    let (found, forged) = audit_after(&village, |event| {
        let is_it = matches!(event, Event::LotDrawn { chance } if chance.input.purpose == Purpose::Execution);
        is_it
            .then(|| *event = Event::Executed { seat: G })
            .is_some()
    });
    assert_eq!(found, Some(forged));
}
