//! Votes, ties, and the end of a day.

use std::time::Duration;

use super::*;

const TIE: &[(Seat, Seat)] = &[(A, G), (B, H)];

fn executed_by_any_luck(village: &Village, votes: &[(Seat, Seat)]) -> Vec<Seat> {
    distinct(village.by_any_luck().map(|mut village| {
        village.poll(votes);
        assert!(village.today().by_lot);
        village.today().executed.unwrap()
    }))
}

#[test]
fn the_vote_closes_once_all_have_voted_and_the_most_voted_is_executed() {
    let mut village = Village::voting("WVVVV", defaults());
    assert_eq!(village.vote(A, A), refused("illegal_target"));
    village.vote(A, B).unwrap();
    assert_eq!(village.vote(A, C), refused("already_chosen"));
    for (seat, target) in [(B, C), (C, B), (D, A), (E, D)] {
        village.vote(seat, target).unwrap();
    }
    assert_eq!(village.today().executed, Some(B));
    assert_eq!(village.today().ballots[0].counts, [1, 2, 1, 1, 0]);
    assert_eq!(village.screen().phase, Phase::Verdict);
    assert_eq!(village.screen().player(B).role, None);
}

#[test]
fn a_tie_gets_one_revote_among_everyone_in_a_new_turn_and_then_a_lot() {
    let mut village = Village::voting(EIGHT, defaults());
    let first = village.game.turn().unwrap().id;
    village.poll(TIE);
    assert_ne!(village.game.turn().unwrap().id, first);
    assert_eq!(village.screen().candidates.len(), 8);
    assert_eq!(executed_by_any_luck(&village, &[(A, C), (B, D)]), [C, D]);
}

#[test]
fn a_runoff_is_among_the_tied_and_then_a_lot() {
    let mut village = Village::voting(EIGHT, json!({"tie": "runoff"}));
    village.poll(TIE);
    assert_eq!(village.you(G).targets, [H]);
    assert_eq!(village.vote(A, C), refused("illegal_target"));
    assert_eq!(executed_by_any_luck(&village, TIE), [G, H]);
    assert_eq!(executed_by_any_luck(&village, &[]), [G, H]);
}

#[test]
fn a_tie_may_go_straight_to_a_lot() {
    let village = Village::voting(EIGHT, json!({"tie": "lot"}));
    assert_eq!(executed_by_any_luck(&village, TIE), [G, H]);
}

#[test]
fn a_vote_that_ties_all_round_still_executes_somebody() {
    let mut village = Village::voting("WVVV", json!({"tie": "runoff"}));
    for (seat, target) in [[(A, B), (B, C), (C, D), (D, A)]; 2].concat() {
        village.vote(seat, target).unwrap();
    }
    assert_eq!(village.dead().len(), 1);
}

#[test]
fn a_tie_may_spare_everyone_until_three_days_have_passed_with_no_death() {
    let mut village = Village::voting(EIGHT, json!({"tie": "nobody"}));
    for _ in 0..3 {
        village.poll(TIE);
        village.expire();
        village.name(B, Act::Guard, A).unwrap();
        village.attack(A);
        village.expire();
    }
    assert_eq!(village.dead(), []);
    assert_eq!(executed_by_any_luck(&village, TIE), [G, H]);
}

#[test]
fn a_day_with_no_votes_is_settled_by_lot() {
    let village = Village::voting("WVVVV", json!({"tie": "nobody"}));
    assert_eq!(executed_by_any_luck(&village, &[]), [A, B, C, D, E]);
}

#[test]
fn an_executed_nekomata_takes_anybody_along() {
    let village = Village::at_dawn("NWVVV", defaults());
    let dragged = distinct(village.by_any_luck().map(|mut village| {
        village.execute(A);
        assert_eq!(village.dead(), [A, village.today().dragged.unwrap()]);
        village.dead()[1]
    }));
    assert_eq!(dragged, [B, C, D, E]);
}

#[test]
fn a_show_of_hands_adds_to_the_votes_cast() {
    let mut village = Village::voting("WVVVV", defaults());
    village.vote(A, B).unwrap();
    village.vote(C, B).unwrap();
    let hands = |hands: &[u8]| Command::ShowOfHands {
        hands: hands.into(),
    };
    assert_eq!(
        village.send(Some(A), hands(&[0, 0, 3, 0, 0])),
        refused("host_only")
    );
    assert_eq!(
        village.send(None, hands(&[0, 0, 4, 0, 0])),
        refused("too_many_hands")
    );
    assert_eq!(
        village.send(None, hands(&[0, 0, 3])),
        refused("not_by_seat")
    );
    village.send(None, hands(&[0, 1, 2, 0, 0])).unwrap();
    assert_eq!(village.today().ballots[0].counts, [0, 3, 2, 0, 0]);
    assert_eq!(village.today().executed, Some(B));
}

#[test]
fn those_who_voted_for_a_removed_player_vote_again() {
    let mut village = Village::voting(EIGHT, json!({"tie": "runoff"}));
    village.poll(TIE);
    village.vote(A, G).unwrap();
    village.vote(G, H).unwrap();
    village.remove(G);
    village.poll(&[(A, C)]);
    assert_eq!(village.today().executed, Some(C));
    assert!(!village.today().by_lot);
}

#[test]
fn last_words_are_an_option_and_belong_to_the_executed() {
    let suspicion = Sentence::Suspect { target: E };
    for (last_words, outcome) in [(true, Ok(())), (false, refused("you_are_dead"))] {
        let mut village = Village::at_dawn(EIGHT, json!({"last_words": last_words}));
        village.execute(G);
        assert_eq!(village.say(A, suspicion), refused("wrong_phase"));
        assert_eq!(village.say(G, suspicion), outcome);
        assert_eq!(
            village.screen().talk.iter().any(|line| line.last_words),
            last_words
        );
    }
}

#[test]
fn talk_and_vote_have_their_own_lengths_and_none_alone() {
    let limit = |village: &Village| village.game.turn().unwrap().limit;
    let mut village = Village::at_dawn(EIGHT, json!({"talk_seconds": 90, "vote_seconds": 20}));
    assert_eq!(limit(&village), Some(Duration::from_secs(90)));
    village.expire();
    assert_eq!(limit(&village), Some(Duration::from_secs(20)));
    assert_eq!(
        limit(&Village::at_dawn(EIGHT, json!({"alone": true}))),
        None
    );
}

#[test]
fn alone_and_dead_one_watches_on_or_skips_to_the_end() {
    let mut village = Village::at_dawn(EIGHT, json!({"alone": true}));
    assert_eq!(
        village.send(Some(A), Command::Hurry),
        refused("you_are_alive")
    );
    village.execute(A);
    assert_eq!(village.game.turn().unwrap().seats, [A]);
    village.send(Some(A), Command::Hurry).unwrap();
    village.attack(B);
    let talk = village.game.turn().unwrap();
    assert!(!talk.seats.contains(&A) && talk.pace.is_zero());

    let mut among_friends = Village::at_night(EIGHT, defaults());
    assert_eq!(
        among_friends.send(Some(H), Command::Hurry),
        refused("only_alone")
    );
}
