//! The counts behind the advice, against drawing every card.

use super::{any_hand, cards, hand};
use crate::poker::{Card, Category, Hand, Pays, advise};

fn draw_every_way(held: &mut Vec<Card>, deck: &[Card], counts: &mut [u32; 10]) {
    if let Ok(five) = held[..].try_into() {
        counts[Hand(five).strength().category() as usize] += 1;
        return;
    }
    for (place, &card) in deck.iter().enumerate() {
        held.push(card);
        draw_every_way(held, &deck[place + 1..], counts);
        held.pop();
    }
}

#[test]
fn all_32_holds_match_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1);
    let chosen = ["Ts Js Qs Ks 9s", "7c 7d 7h 7s Ac", "Ah 2h 3h 3c 5d"].map(hand);
    for hand in chosen.into_iter().chain([any_hand(&mut rng)]) {
        let deck: Vec<_> = Card::deck()
            .into_iter()
            .filter(|card| !hand.contains(card))
            .collect();
        let holds = advise(&hand, &Pays::default());
        let draws: u32 = holds.iter().map(|hold| hold.draws).sum();
        assert_eq!((holds.len(), draws), (32, 2_598_960));
        for mut hold in holds {
            let mut counts = [0; 10];
            draw_every_way(&mut hold.keep, &deck, &mut counts);
            assert!(hold.outcomes.values().eq(&counts), "{hold:?} of {hand:?}");
        }
    }
}

#[test]
fn four_of_a_suit_have_nine_outs_in_47() {
    let best = &advise(&hand("2h 5h 9h Jh Kc"), &Pays::default())[0];
    assert_eq!(best.keep, cards("2h 5h 9h Jh"));
    assert_eq!((best.outcomes[&Category::Flush], best.draws), (9, 47));
    assert_eq!(best.mean_pay, (9.0 * 5.0 + 12.0) / 47.0);
}

#[test]
fn the_pay_table_decides_what_is_best() {
    let flush = hand("As Ks Qs Js 2s");
    assert_eq!(
        advise(&flush, &Pays::default())[0].keep,
        cards("As Ks Qs Js")
    );
    let modest = serde_json::from_str(r#"{"royal_flush": 10}"#).unwrap();
    assert_eq!(advise(&flush, &modest)[0].keep, flush.to_vec());
}

#[test]
fn of_holds_that_pay_alike_the_stronger_comes_first() {
    let holds = advise(&hand("9s 9d 9h 9c 2s"), &Pays::default());
    assert_eq!(holds[0].keep, cards("9s 9d 9h 9c"));
    assert_eq!(holds[0].mean_pay, holds[1].mean_pay);
}
