//! What may be said, who speaks next, and at what pace.

use std::time::Duration;

use super::*;

fn pass(village: &mut Village, seat: Seat) {
    let beat = village.you(seat).menu.unwrap().beat;
    village.send(Some(seat), Command::Pass { beat }).unwrap();
}

fn next(village: &Village) -> Seat {
    village.game.turn().unwrap().seats[0]
}

#[test]
fn claims_and_results_go_on_record_by_day() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    village
        .say(
            D,
            Sentence::Divined {
                target: G,
                wolf: true,
            },
        )
        .unwrap();
    village
        .say(D, Sentence::Claim { role: Role::Seer })
        .unwrap();
    village
        .say(D, Sentence::Claim { role: Role::Medium })
        .unwrap();
    assert_eq!(
        json!(village.screen().player(D).claims),
        json!([
            {"day": 1, "role": "seer", "reports": [{"day": 1, "target": 6, "wolf": true}]},
            {"day": 1, "role": "medium", "reports": []},
        ])
    );
}

#[test]
fn nobody_may_say_what_could_not_be() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    village
        .say(
            A,
            Sentence::Divined {
                target: G,
                wolf: false,
            },
        )
        .unwrap();
    let speeches = [
        Sentence::Divined {
            target: H,
            wolf: false,
        }
        .into(),
        Sentence::Identified {
            target: H,
            wolf: false,
        }
        .into(),
        Sentence::Guarded { target: H }.into(),
        Sentence::Claim { role: Role::Fox }.into(),
        Sentence::Suspect { target: A }.into(),
        Sentence::Mourn { target: H }.into(),
        Sentence::Attack { target: H }.into(),
        Sentence::Agree.into(),
        Sentence::Deny.because(Some(Reason::Framed { by: Seat(8) })),
    ];
    for speech in speeches {
        assert_eq!(village.say(A, speech), refused("cannot_say"), "{speech:?}");
    }
}

#[test]
fn to_agree_with_a_vote_is_to_pledge_it_and_a_change_of_mind_is_marked() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    village.say(A, Sentence::Vote { target: G }).unwrap();
    village.say(B, Sentence::Vote { target: H }).unwrap();
    let proposal = village.screen().talk[0];
    village
        .say(B, Speech::from(Sentence::Agree).replying_to(&proposal))
        .unwrap();
    assert_eq!(village.screen().player(B).pledge, Some(G));
    assert_eq!(village.screen().talk[2].instead_of, Some(H));
}

#[test]
fn the_reasons_on_offer_are_those_that_the_record_bears_out() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    village
        .say(
            A,
            Sentence::Divined {
                target: C,
                wolf: false,
            },
        )
        .unwrap();
    village
        .say(
            D,
            Sentence::Divined {
                target: G,
                wolf: true,
            },
        )
        .unwrap();
    village.execute(H);
    village.expire();
    village.attack(G);
    let reasons = village.you(B).menu.unwrap().reasons;
    let (role, victim) = (Role::Seer, G);
    assert_eq!(
        reasons[3].against,
        [
            Reason::FalseResult { victim },
            Reason::RivalClaim { role, rival: A }
        ]
    );
    assert_eq!(
        reasons[0].in_favour,
        [Reason::RivalExposed { role, rival: D }]
    );
    assert_eq!(reasons[2].in_favour[0], Reason::FoundHuman { by: A });
}

#[test]
fn whoever_is_addressed_speaks_next_and_otherwise_all_take_turns() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    let speakers = (0..8).map(|_| {
        let seat = next(&village);
        village.say(seat, Sentence::Unsure).unwrap();
        seat
    });
    assert_eq!(distinct(speakers).len(), 8);
    let about = Topic::Role;
    village.say(A, Sentence::Ask { target: F, about }).unwrap();
    assert_eq!(next(&village), F);
}

#[test]
fn the_talk_ends_when_all_are_ready_or_have_passed_since_the_last_line() {
    let mut village = Village::at_dawn("WVVV", defaults());
    village.send(Some(A), Command::Ready).unwrap();
    [B, C, D, B, C]
        .into_iter()
        .for_each(|seat| pass(&mut village, seat));
    assert_eq!(village.screen().waiting_for, [D]);
    village.say(A, Sentence::Deny).unwrap();
    assert_eq!(village.screen().waiting_for, [B, C, D]);
    assert_eq!(
        village.send(Some(B), Command::Pass { beat: 0 }),
        refused("turn_passed")
    );
    [B, C, D]
        .into_iter()
        .for_each(|seat| pass(&mut village, seat));
    assert_eq!(village.screen().phase, Phase::Vote);
}

#[test]
fn each_line_gets_its_reading_time_once() {
    let pace = |village: &Village| village.game.turn().unwrap().pace;
    let mut village = Village::at_dawn(EIGHT, json!({"reading_ms": 2000, "alone": true}));
    village.say(B, Sentence::Deny).unwrap();
    assert_eq!(pace(&village), Duration::from_secs(2));
    pass(&mut village, C);
    assert_eq!(pace(&village), Duration::ZERO);
    village
        .say(D, Sentence::Deny.because(Some(Reason::NoEvidence)))
        .unwrap();
    assert_eq!(pace(&village), Duration::from_secs(3));
    village.send(Some(A), Command::Ready).unwrap();
    assert_eq!(
        pace(&village),
        Duration::ZERO,
        "the person has heard enough"
    );
}

#[test]
fn old_talk_is_paged_and_a_player_may_say_forty_sentences_a_day() {
    let mut village = Village::at_dawn(EIGHT, defaults());
    for seat in village.game.everyone().cycle().take(8 * 40) {
        village.say(seat, Sentence::Deny).unwrap();
    }
    assert_eq!(village.say(A, Sentence::Deny), refused("said_enough"));
    assert_eq!(village.screen().talk[0].id, 280);
    let page = |from| {
        json!(
            village
                .game
                .query(None, Query::Talk { from }, false)
                .unwrap()
        )
    };
    assert_eq!(
        (&page(0)["total"], &page(0)["lines"][199]["id"]),
        (&json!(320), &json!(199))
    );
    assert_eq!(page(200)["lines"].as_array().unwrap().len(), 120);
    assert_eq!(page(u32::MAX)["lines"], json!([]));
}

/// Everybody lies as much as they may, at length, while ties and the bodyguard drag the game out.
#[test]
fn the_largest_view_fits_a_frame() {
    let mut village = Village::at_dawn("WWBVVVVVVVVVVVVVSM", json!({"tie": "nobody"}));
    let reason = Some(Reason::Contradicted {
        by: Seat(17),
        about: Seat(16),
    });
    let fits = |village: &Village| {
        let bytes = json!(village.view(A)).to_string().len();
        assert!(
            bytes < 25 * 1024,
            "{bytes} bytes on day {}",
            village.game.day()
        );
    };
    while village.game.winner().is_none() {
        for seat in village.screen().living() {
            if let Some(&target) = village.you(seat).menu.unwrap().divined.first() {
                village
                    .say(
                        seat,
                        Sentence::Divined {
                            target,
                            wolf: false,
                        }
                        .because(reason),
                    )
                    .unwrap();
            }
            let last = village.screen().talk.pop().unwrap();
            let target = if seat == A { B } else { A };
            village
                .say(
                    seat,
                    Sentence::Vote { target }.because(reason).replying_to(&last),
                )
                .unwrap();
        }
        fits(&village);
        village.expire();
        let living: Vec<_> = village.game.living().collect();
        let (spare, other) = (living[living.len() - 1], living[living.len() - 2]);
        village.poll(&[(A, spare), (B, other)]);
        village.expire();
        if village.game.winner().is_none() {
            let target = village.you(A).targets[1];
            (0..12).for_each(|_| {
                village
                    .say(B, Sentence::Attack { target }.because(reason))
                    .unwrap()
            });
            village.name(C, Act::Guard, target).unwrap();
            village.attack(target);
        }
    }
    assert!(village.game.day() > 40);
}
