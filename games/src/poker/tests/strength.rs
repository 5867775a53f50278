//! The order of hands, against the published counts and against rs_poker.

use std::collections::BTreeMap;

use rs_poker::core::{self as peer, Rankable};
use serde_json::json;

use super::hand;
use crate::poker::{Card, Category, Hand};

#[test]
fn all_hands_give_the_published_counts_in_the_order_of_rs_poker() {
    let deck = Card::deck();
    let peers = deck.map(|card| peer::Card::try_from(card.to_string().as_str()).unwrap());
    let mut counts = [0; 10];
    let mut peer_ranks = BTreeMap::new();
    let mut places = [0, 1, 2, 3, 4];
    loop {
        let strength = Hand(places.map(|place| deck[place])).strength();
        let rank = places.map(|place| peers[place])[..].rank();
        counts[strength.category() as usize] += 1;
        assert_eq!(*peer_ranks.entry(strength).or_insert(rank), rank);

        let Some(moved) = (0..5).rfind(|&nth| places[nth] < 47 + nth) else {
            break;
        };
        let from = places[moved] + 1;
        (moved..5).for_each(|nth| places[nth] = from + nth - moved);
    }
    assert_eq!(
        counts,
        [
            1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4
        ]
    );
    assert!(peer_ranks.keys().map(|ours| ours.number()).eq(1..=7462));
    assert!(
        peer_ranks
            .values()
            .is_sorted_by(|lower, higher| lower < higher)
    );
}

fn assert_rising(hands: &[&str]) {
    for pair in hands.windows(2) {
        assert!(
            hand(pair[0]).strength() < hand(pair[1]).strength(),
            "{pair:?}"
        );
    }
}

#[test]
fn the_wheel_is_the_lowest_straight() {
    assert_rising(&["As Ad Ah Kc Qs", "As 2d 3h 4c 5s", "2d 3h 4c 5s 6s"]);
    assert_rising(&["As Ad Ah Ac Ks", "As 2s 3s 4s 5s", "2s 3s 4s 5s 6s"]);
    assert_eq!(
        json!(hand("As 2d 3h 4c 5s").view().ranks),
        json!(["5", "4", "3", "2", "A"])
    );
}

#[test]
fn a_straight_does_not_turn_the_corner() {
    let category = hand("Qs Kd Ah 2c 3s").strength().category();
    assert_eq!(category, Category::HighCard);
}

#[test]
fn flush_kickers_count_down_to_the_fifth() {
    assert_rising(&[
        "Ks Qs Js Ts 8s",
        "As Js 9s 5s 2s",
        "Ah Jh 9h 5h 3h",
        "Ad Qd 4d 3d 2d",
    ]);
}

#[test]
fn pairs_count_before_kickers() {
    assert_rising(&[
        "Qs Qd Jh Jc As",
        "Ks Kd 2h 2c 3s",
        "Ks Kd 2h 2c 4s",
        "Ks Kd 3h 3c 2s",
    ]);
    assert_rising(&["2s 2d 2h Ac As", "3s 3d 3h 2c 2s"]);
}

#[test]
fn suits_never_break_a_tie() {
    for (one, other) in [
        ("As Ks Qs Js 9s", "Ac Kc Qc Jc 9c"),
        ("8s 8h Ks 4d 2c", "8d 8c Kh 4s 2d"),
    ] {
        assert_eq!(hand(one).strength(), hand(other).strength());
    }
}

#[test]
fn a_view_names_the_hand_and_the_cards_that_count() {
    assert_eq!(
        json!(hand("5s Kd Ah 5c Ks").view()),
        json!({
            "cards": ["5s", "Kd", "Ah", "5c", "Ks"],
            "category": "two_pair",
            "ranks": ["K", "5", "A"],
            "counting": ["5s", "Kd", "5c", "Ks"],
        })
    );
}
