//! A seat's view in the shape of AIWolf's `gameInfo` and `gameSetting`. It can hold no more
//! than the view does, so an agent learns nothing that a person in its seat would not.

use std::time::Duration;

use enkai_games::table::Seat;
use enkai_games::werewolf::{Line, Phase, Role, View, You};
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::content;
use super::phrasebook::{role_name, species, write};

/// How many sentences an agent may say in a day, and whisper in a night.
pub const MAX_TALK: usize = 10;

pub fn packet(request: &str) -> Value {
    json!({
        "request": request,
        "gameInfo": null,
        "gameSetting": null,
        "talkHistory": null,
        "whisperHistory": null,
    })
}

pub fn game_setting(view: &View, patience: Duration) -> Value {
    let copies = |name| {
        view.setting
            .deck
            .cards()
            .filter(|&role| role_name(role) == name)
            .count()
    };
    let names = content::Role::VARIANTS.iter();
    let deck: Map<_, _> = names
        .map(|&name| (name.to_string(), copies(name).into()))
        .collect();
    json!({
        "playerNum": view.players.len(),
        "roleNumMap": deck,
        "timeLimit": patience.as_millis(),
        "randomSeed": 0,
        "maxTalk": MAX_TALK,
        "maxWhisper": MAX_TALK,
        "maxTalkTurn": 20,
        "maxWhisperTurn": 20,
        "maxSkip": 2,
        "maxRevote": 1,
        "maxAttackRevote": 0,
        "enableNoAttack": false,
        "enableNoExecution": false,
        "enableRoleRequest": false,
        "talkOnFirstDay": false,
        "votableInFirstDay": false,
        "validateUtterance": true,
        "voteVisible": true,
        "whisperBeforeRevote": false,
    })
}

pub fn game_info(view: &View, you: &You) -> Value {
    let mut days = view.days.iter().rev();
    let (today, yesterday) = (days.next(), days.next());
    let votes = |day: Option<&enkai_games::werewolf::Day>| {
        let ballot = day.and_then(|day| Some((day.day, &day.ballots.last()?.votes)));
        let casts = ballot.into_iter().flat_map(|(day, votes)| {
            view.everyone()
                .zip(votes)
                .filter_map(move |(voter, &target)| {
                    Some(json!({"day": day, "agent": number(voter), "target": number(target?)}))
                })
        });
        casts.collect::<Value>()
    };
    let last_night = |role| {
        let note = you.notes.last().filter(|note| note.night + 1 == view.day);
        note.filter(|_| you.role == role)
    };
    let judge = |role| {
        last_night(role).map(|note| {
            let result = species(note.wolf == Some(true)).to_string();
            json!({"day": view.day, "agent": number(you.seat), "target": number(note.target), "result": result})
        })
    };
    let by_agent = |value: &dyn Fn(Seat) -> Option<Value>| {
        let entry = |seat| Some((number(seat).to_string(), value(seat)?));
        view.everyone().filter_map(entry).collect::<Map<_, _>>()
    };
    let remaining = |lines, seat| {
        view.is_alive(seat)
            .then(|| sentences_left(lines, view.day, seat).into())
    };
    let is_pack =
        |seat| view.phase != Phase::Over && view.player(seat).role == Some(Role::Werewolf);
    let mut dealt: Vec<_> = view
        .setting
        .deck
        .cards()
        .map(|role| role_name(role).to_string())
        .collect();
    dealt.sort();
    dealt.dedup();
    let found_dead = today.iter().flat_map(|day| &day.found_dead);
    json!({
        "day": view.day,
        "agent": number(you.seat),
        "existingRoleList": dealt,
        "roleMap": by_agent(&|seat| Some(role_name(view.player(seat).role?).to_string().into())),
        "statusMap": by_agent(&|seat| Some(if view.is_alive(seat) { "ALIVE" } else { "DEAD" }.into())),
        "remainTalkMap": by_agent(&|seat| remaining(&view.talk, seat)),
        "remainWhisperMap": by_agent(&|seat| remaining(&view.whispers, seat).filter(|_| is_pack(seat))),
        "talkList": utterances(&view.talk, view.day, 0),
        "whisperList": utterances(&view.whispers, view.day, 0),
        "divineResult": judge(Role::Seer),
        "mediumResult": judge(Role::Medium),
        "guardedAgent": or_nobody(last_night(Role::Bodyguard).map(|note| note.target)),
        "attackedAgent": or_nobody(last_night(Role::Werewolf).map(|note| note.target)),
        "executedAgent": or_nobody(yesterday.and_then(|day| day.executed)),
        "latestExecutedAgent": or_nobody(today.and_then(|day| day.executed)),
        "lastDeadAgentList": found_dead.map(|&seat| number(seat)).collect::<Value>(),
        "voteList": votes(yesterday),
        "latestVoteList": votes(today),
        "cursedFox": -1,
        "attackVoteList": [],
        "latestAttackVoteList": [],
    })
}

/// The lines of one day, from the one with the id `from`. A speaker's nth line is in turn n.
pub fn utterances(lines: &[Line], day: u8, from: usize) -> Value {
    let lines: Vec<_> = lines.iter().filter(|line| line.day == day).collect();
    let unsent = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.id as usize >= from);
    let utterance = |(idx, line): (usize, &&Line)| {
        let turn = lines[..idx]
            .iter()
            .filter(|earlier| earlier.seat == line.seat)
            .count();
        json!({"idx": idx, "day": day, "turn": turn, "agent": number(line.seat), "text": write(line)})
    };
    unsent.map(utterance).collect()
}

pub fn sentences_left(lines: &[Line], day: u8, seat: Seat) -> usize {
    let said = lines
        .iter()
        .filter(|line| line.day == day && line.seat == seat);
    MAX_TALK.saturating_sub(said.count())
}

fn number(seat: Seat) -> i16 {
    i16::from(seat.0) + 1
}

fn or_nobody(seat: Option<Seat>) -> i16 {
    seat.map_or(-1, number)
}
