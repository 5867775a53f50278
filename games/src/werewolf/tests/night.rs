//! What each role does at night, and who wins.

use std::time::Duration;

use super::*;

fn notes(village: &Village, seat: Seat) -> Vec<(u8, Seat, Option<bool>)> {
    let notes = village.you(seat).notes.into_iter();
    notes
        .map(|note| (note.night, note.target, note.wolf))
        .collect()
}

fn after_looking_at(target: Seat) -> Vec<(u8, Seat, Option<bool>)> {
    let mut village = Village::dealt(EIGHT, defaults());
    village.name(A, Act::Look, target).unwrap();
    assert_eq!(notes(&village, A), [], "the result comes at dawn");
    village.expire();
    notes(&village, A)
}

#[test]
fn the_seer_sees_a_wolf_and_takes_the_traitor_for_human() {
    assert_eq!(after_looking_at(E), [(0, E, Some(true))]);
    assert_eq!(after_looking_at(D), [(0, D, Some(false))]);
}

#[test]
fn nobody_is_attacked_or_guarded_on_the_first_night() {
    let mut village = Village::dealt(EIGHT, defaults());
    assert_eq!(village.name(E, Act::Attack, A), refused("not_your_ability"));
    assert_eq!(village.name(B, Act::Guard, A), refused("not_your_ability"));
    village.expire();
    assert_eq!(village.dead(), []);
}

#[test]
fn the_first_look_may_be_a_random_human_or_none() {
    let village = Village::dealt("SWFTVV", json!({"first_look": "random_human"}));
    let told = distinct(village.by_any_luck().flat_map(|mut village| {
        assert_eq!(village.name(A, Act::Look, B), refused("not_your_ability"));
        village.expire();
        notes(&village, A)
    }));
    assert_eq!(told, [D, E, F].map(|seat| (0, seat, Some(false))));

    let mut village = Village::dealt(EIGHT, json!({"first_look": "none"}));
    assert_eq!(village.name(A, Act::Look, B), refused("not_your_ability"));
    village.expire();
    assert_eq!(notes(&village, A), []);
}

#[test]
fn the_medium_learns_of_the_executed() {
    for (roles, wolf) in [("MWVVVVT", false), ("MWVVVVW", true)] {
        let mut village = Village::at_night(roles, defaults());
        village.attack(C);
        assert_eq!(notes(&village, A), [(1, G, Some(wolf))]);
    }
}

#[test]
fn the_attacked_is_found_dead_with_role_hidden() {
    let mut village = Village::at_night(EIGHT, defaults());
    assert_eq!(village.you(E).targets, [A, B, C, D, G]);
    village.attack(A);
    assert_eq!(village.today().found_dead, [A]);
    assert_eq!(village.screen().player(A).role, None);
}

#[test]
fn the_bodyguard_saves_another_and_never_itself() {
    let mut village = Village::at_night(EIGHT, defaults());
    assert_eq!(village.name(B, Act::Guard, B), refused("illegal_target"));
    village.name(B, Act::Guard, A).unwrap();
    village.attack(A);
    assert_eq!(village.today().found_dead, []);
}

#[test]
fn guarding_twice_running_is_an_option() {
    for (guard_twice, outcome) in [(true, Ok(())), (false, refused("illegal_target"))] {
        let mut village = Village::at_night(EIGHT, json!({"guard_twice": guard_twice}));
        village.name(B, Act::Guard, A).unwrap();
        village.attack(A);
        village.execute(G);
        village.expire();
        assert_eq!(village.you(B).targets.contains(&A), guard_twice);
        assert_eq!(village.name(B, Act::Guard, A), outcome);
    }
}

fn victims(village: &Village) -> Vec<Vec<Seat>> {
    distinct(village.by_any_luck().map(|mut village| {
        village.expire();
        village.today().found_dead
    }))
}

#[test]
fn a_lot_settles_wolves_who_disagree_or_sleep() {
    let mut village = Village::at_night(EIGHT, defaults());
    assert_eq!(victims(&village), [[A], [B], [C], [D], [G]]);
    village.say(E, Sentence::Attack { target: C }).unwrap();
    assert_eq!(
        victims(&village),
        [[C]],
        "a proposal stands for a wolf who names nobody"
    );
    village.name(E, Act::Attack, A).unwrap();
    village.name(F, Act::Attack, G).unwrap();
    assert_eq!(victims(&village), [[A], [G]]);
}

#[test]
fn the_fox_survives_an_attack_and_dies_when_looked_at() {
    let mut village = Village::at_night("SFWBVVV", defaults());
    let mut looked_at = village.clone();
    village.attack(B);
    assert_eq!(village.today().found_dead, []);

    looked_at.name(D, Act::Guard, B).unwrap();
    looked_at.name(A, Act::Look, B).unwrap();
    looked_at.attack(E);
    assert_eq!(looked_at.today().found_dead, [B, E]);
    assert_eq!(notes(&looked_at, A), [(1, B, Some(false))]);
}

#[test]
fn an_attacked_nekomata_takes_a_wolf_along_unless_it_is_guarded() {
    let mut village = Village::at_night("NWWBVVVV", defaults());
    village.name(B, Act::Attack, A).unwrap();
    assert_eq!(victims(&village), [[A, B], [A, C]]);
    village.name(D, Act::Guard, A).unwrap();
    assert_eq!(victims(&village), [[]]);
}

#[test]
fn wolves_win_on_drawing_level_with_the_humans_and_their_traitor_with_them() {
    let mut village = Village::at_night("WTVVV", defaults());
    village.attack(B);
    assert_eq!(village.game.winner(), None);
    village.execute(C);
    assert_eq!(village.game.winner(), Some(Side::Wolves));
    assert_eq!(village.game.scores(), [1, 1, 0, 0, 0]);
    assert_eq!(village.game.turn(), None);
}

#[test]
fn the_traitor_counts_as_human_and_the_fox_for_neither() {
    assert_eq!(Village::at_night("WTVV", defaults()).game.winner(), None);
    assert_eq!(
        Village::at_night("WFVV", defaults()).game.winner(),
        Some(Side::Fox)
    );
}

#[test]
fn a_living_fox_takes_the_villages_win() {
    let village = Village::at_night("VVFW", defaults());
    assert_eq!(village.game.scores(), [0, 0, 1, 0]);
}

#[test]
fn all_the_deaths_of_a_night_count_before_anybody_wins() {
    let mut village = Village::at_night("WNVV", defaults());
    village.attack(B);
    assert_eq!(village.game.winner(), Some(Side::Village));
    assert_eq!(village.game.scores(), [0, 1, 1, 1]);
}

#[test]
fn naming_the_dead_acting_twice_and_acting_without_the_role_are_refused() {
    let mut village = Village::at_night(EIGHT, defaults());
    assert_eq!(village.name(A, Act::Look, H), refused("target_dead"));
    assert_eq!(
        village.name(A, Act::Look, Seat(200)),
        refused("illegal_target")
    );
    assert_eq!(village.name(E, Act::Attack, F), refused("illegal_target"));
    assert_eq!(village.name(G, Act::Look, E), refused("not_your_ability"));
    assert_eq!(village.name(H, Act::Suspect, E), refused("you_are_dead"));
    assert_eq!(village.vote(A, E), refused("wrong_phase"));
    village.name(A, Act::Look, E).unwrap();
    assert_eq!(village.name(A, Act::Look, F), refused("already_chosen"));
}

#[test]
fn among_friends_a_night_takes_its_whole_time_whoever_has_acted() {
    let mut village = Village::dealt(EIGHT, json!({"night_seconds": 25}));
    let before = village.game.turn().unwrap();
    for seat in village.game.everyone() {
        let you = village.you(seat);
        village
            .name(seat, you.act.unwrap(), you.targets[0])
            .unwrap();
    }
    let after = village.game.turn().unwrap();
    assert_eq!(
        (after.id, after.limit),
        (before.id, Some(Duration::from_secs(25)))
    );
}

#[test]
fn a_player_removed_at_night_neither_acts_nor_is_acted_on() {
    let mut village = Village::at_night("SBWVVVVV", defaults());
    village.name(A, Act::Look, D).unwrap();
    village.name(B, Act::Guard, E).unwrap();
    village.name(C, Act::Attack, D).unwrap();
    village.remove(D);
    village.remove(B);
    village.name(A, Act::Look, C).unwrap();
    village.attack(E);
    assert_eq!(village.today().found_dead, [E]);
    assert_eq!(notes(&village, A), [(1, C, Some(true))]);
    assert_eq!(village.screen().player(D).role, None);
}

#[test]
fn removing_the_last_wolf_ends_the_game() {
    let mut village = Village::dealt("WVVV", defaults());
    village.remove(A);
    assert_eq!(village.game.winner(), Some(Side::Village));
}
