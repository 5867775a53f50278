//! Cards and hands as people type them.

use super::{cards, hand};
use crate::poker::{BadCards, Card, Hand};

#[test]
fn every_card_is_read_as_it_is_written() {
    for card in Card::deck() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    assert_eq!(Card::deck()[..5], cards("2c 2d 2h 2s 3c"));
}

#[test]
fn a_hand_is_the_same_however_it_is_typed() {
    for typed in [
        "as kd 10h 9c 2s",
        "AS KD TH 9C 2S",
        "A♠ K♦ 10♥ 9♣ 2♠",
        "A♠️ K♦️ 10♥️ 9♣️ 2♠️",
        "♤A ♢K ♡10 ♧9 ♤2",
        "AsKd10h9c2s",
        "\u{feff}As,Kd;Th\t\"9c\" | 2s\r",
        "Ａｓ　Ｋｄ、１０ｈ，９ｃ　２ｓ",
    ] {
        assert_eq!(hand(typed), hand("As Kd Th 9c 2s"), "{typed}");
    }
}

#[test]
fn a_bad_card_is_named_as_it_was_typed() {
    for bad in ["1s", "Kx", "K", "11h", "100h", "hs", "ジョーカー"] {
        let refused = format!("As {bad} Th 9c 2s").parse::<Hand>();
        assert_eq!(refused, Err(BadCards::NotACard(bad.to_owned())));
    }
}

#[test]
fn a_repeated_card_is_named() {
    let refused = "Th Kd 10♥ 9c 2s".parse::<Hand>().unwrap_err();
    assert_eq!(refused.to_string(), "Th appears twice");
}

#[test]
fn a_hand_has_five_cards() {
    assert_eq!("As Kd".parse::<Hand>(), Err(BadCards::WrongSize(2)));
    let six = "As Kd Th 9c 2s 3s".parse::<Hand>();
    assert_eq!(six, Err(BadCards::WrongSize(6)));
}
