//! SIGKILL at random moments, in every game. `ENKAI_KILLS=200` gives the long form.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Client, Server};

/// A host who moves as fast as they can, and what they had been told when the server died.
struct Witness {
    game: &'static str,
    host: Client,
    guests: Vec<Client>,
    sent: u64,
    told: Value,
    /// The move that had no answer, and whether it had been broadcast all the same.
    unanswered: (Value, bool),
}

impl Witness {
    fn new(server: &Server, game: &'static str) -> Self {
        let host = server.host(game, json!({}));
        let guests = ["Ada", "Bo", "Cy", "Di"].map(|name| host.join(name)).into();
        Self {
            game,
            host,
            guests,
            sent: 0,
            told: Value::Null,
            unanswered: (Value::Null, false),
        }
    }

    /// Starts a game if need be. Tables are paused, so that nothing moves unless the host skips.
    fn prepare(&self) {
        if is_spent(&self.host.view()) {
            self.host
                .command(json!({"type": "open", "game": self.game}))
                .ok();
        }
        if self.game != "bingo" && self.host.view()["state"]["play"].is_null() {
            self.guests
                .iter()
                .for_each(|guest| drop(guest.command(json!({"type": "sit"}))));
            self.host.command(json!({"type": "start"})).ok();
            self.host.command(json!({"type": "pause"})).ok();
        }
    }

    fn play_until_killed(&mut self, mut socket: crate::harness::Socket) {
        let mut next_view =
            || std::iter::from_fn(|| socket.next()).find(|frame| frame["type"] == "view");
        self.unanswered = (Value::Null, false);
        while !is_spent(&self.told) {
            self.sent += 1;
            let kind = if self.game == "bingo" { "draw" } else { "skip" };
            let command = json!({"id": self.sent.to_string(), "type": kind});
            let answer = self
                .host
                .try_send("POST", "commands", command.to_string().as_bytes());
            let is_answered = answer.map(|reply| reply.ok()).is_ok();
            let broadcast = next_view();
            self.unanswered = (command, is_answered || broadcast.is_some());
            match broadcast {
                Some(view) => self.told = view,
                None if is_answered => return self.told = Value::Null,
                None => return,
            }
        }
    }

    fn check(&self) {
        let moves = |view: Value| [&view["turn"], &view["state"]].map(Value::clone);
        let (command, was_stored) = &self.unanswered;
        let loaded = moves(self.host.view());
        self.host.command(command.clone()).ok();
        let after_retry = moves(self.host.view());

        if *was_stored {
            assert_eq!(
                after_retry, loaded,
                "{}: a move was lost or applied twice",
                self.game
            );
        }
        let is_as_told = self.told.is_null() || loaded == moves(self.told.clone());
        let is_one_move_on = !was_stored && after_retry == loaded;
        assert!(
            is_as_told || is_one_move_on,
            "{}: {loaded:?} after {}",
            self.game,
            self.told
        );
    }
}

fn is_spent(view: &Value) -> bool {
    view["closed"] == true
        || view["state"]["balls"]
            .as_array()
            .is_some_and(|balls| balls.len() >= 40)
}

#[test]
fn no_move_is_lost_or_doubled_by_a_kill() {
    let kills = std::env::var("ENKAI_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(7);
    let mut server = Server::start();
    let mut witnesses =
        ["bingo", "chinchiro", "poker", "werewolf"].map(|game| Witness::new(&server, game));
    for _ in 0..kills {
        let sockets = witnesses.each_mut().map(|witness| {
            witness.prepare();
            let mut socket = witness.host.listen();
            witness.told = socket.next().unwrap();
            socket
        });
        thread::scope(|scope| {
            for (witness, socket) in witnesses.iter_mut().zip(sockets) {
                scope.spawn(|| witness.play_until_killed(socket));
            }
            thread::sleep(Duration::from_micros(rng.u64(..120_000)));
            server.kill();
        });
        server.restart();
        for witness in &mut witnesses {
            witness.host = witness.host.through(&server);
            witness
                .guests
                .iter_mut()
                .for_each(|guest| *guest = guest.through(&server));
            witness.check();
        }
    }
}

#[test]
fn no_clock_runs_down_while_the_server_is_dead() {
    let mut server = Server::start();
    let host = server.host("chinchiro", json!({"turn_seconds": 30}));
    host.join("Ada").command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "sit"})).ok();
    host.command(json!({"type": "start"})).ok();
    let before = host.view();
    server.kill();
    thread::sleep(Duration::from_millis(500));

    server.restart();
    let after = host.through(&server).view();
    assert_eq!(after["turn"], before["turn"]);
    let ends_at = |view: &Value| view["clock"]["ends_at"].as_u64().unwrap();
    assert!(ends_at(&after) >= ends_at(&before) + 500);
}
