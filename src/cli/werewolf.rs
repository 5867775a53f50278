//! `enkai werewolf`: the arena, and seats for outside agents.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::thread;

use anyhow::Context;
use enkai_games::table::{Rules, Seat};
use enkai_games::werewolf::arena::Bout;
use enkai_games::werewolf::{Bot, Options, Role, Side, Werewolf};
use rayon::prelude::*;
use serde::Serialize;
use url::Url;

use super::report::Report;
use super::simulation::{Simulation, progress};
use crate::aiwolf::{Agent, Port, Room};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play bots, or AIWolf agents, against each other
    Arena(Arena),
    /// Seat each AIWolf agent that connects in a room, beside people
    Agents {
        /// The address that the room's guests open
        room: Url,
        #[command(flatten)]
        port: Port,
    },
}

#[derive(clap::Args)]
pub struct Arena {
    /// Who plays the village: random, basic, smart or aiwolf
    #[arg(long, value_name = "BOT", default_value = "smart")]
    village: Team,
    /// Who plays the wolves and the traitor
    #[arg(long, value_name = "BOT", default_value = "smart")]
    wolves: Team,
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    games: u64,
    /// The size of the village, whose preset deck is dealt
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u8).range(4..=18))]
    players: u8,
    #[command(flatten)]
    simulation: Simulation,
    #[command(flatten)]
    port: Port,
}

#[derive(Clone, Copy, PartialEq)]
enum Team {
    Bots(Bot),
    Agents,
}

#[derive(Default, Serialize)]
struct Score {
    games: u64,
    village_wins: u64,
    /// Wilson's interval for the village's share of wins.
    ci95: [f64; 2],
    /// By seat, how often it got each role.
    deals: Vec<BTreeMap<Role, u64>>,
    /// How often an agent was late, gone, or made no sense.
    lost_moves: u64,
    seed: u64,
}

impl Command {
    pub fn run(self, report: Report) -> anyhow::Result<()> {
        match self {
            Self::Arena(arena) => report.print(&arena.run()?),
            Self::Agents { room, port } => seat_agents(&Room::find(&room)?, port),
        }
    }
}

fn seat_agents(room: &Room, port: Port) -> anyhow::Result<()> {
    for mut agent in port.open()? {
        let room = room.clone();
        thread::spawn(move || match room.host(&mut agent) {
            Ok(()) => eprintln!("{:?} has left", agent.name()),
            Err(error) => eprintln!("{:?} cannot play: {error:#}", agent.name()),
        });
    }
    anyhow::bail!("no more connections can be accepted")
}

impl Arena {
    fn run(self) -> anyhow::Result<Score> {
        let (seed, seats) = (self.simulation.seed(), self.players.into());
        let deck = Options::default().deck_for(seats);
        let wanted = deck
            .cards()
            .filter(|&role| self.team(role) == Team::Agents)
            .count();
        let mut agents = Vec::new();
        if wanted > 0 {
            eprintln!("These games need {wanted} agents");
            agents.extend(self.port.open()?.take(wanted));
            anyhow::ensure!(
                agents.len() == wanted,
                "no more connections can be accepted"
            );
        }

        let bar = progress(self.games);
        let play = |index, agents: &mut [Agent]| {
            let mut bout = Bout::deal(Options::default(), seats, seed, index);
            self.play(&mut bout, agents)?;
            bar.inc(1);
            anyhow::Ok(Score::of(bout.game()))
        };
        let games = 0..self.games;
        let score = match wanted {
            0 => (games.into_par_iter().map(|index| play(index, &mut [])))
                .try_reduce(Score::default, |score, more| Ok(score.plus(more)))?,
            _ => games
                .into_iter()
                .try_fold(Score::default(), |score, index| {
                    anyhow::Ok(score.plus(play(index, &mut agents)?))
                })?,
        };
        Ok(Score {
            ci95: wilson(score.village_wins as f64, score.games as f64),
            lost_moves: agents.iter().map(|agent| agent.lost_moves).sum(),
            seed,
            ..score
        })
    }

    fn team(&self, role: Role) -> Team {
        match role.side() {
            Side::Wolves => self.wolves,
            Side::Village | Side::Fox => self.village,
        }
    }

    fn play(&self, bout: &mut Bout, agents: &mut [Agent]) -> anyhow::Result<()> {
        let theirs = |&seat: &Seat| self.team(bout.game().role(seat)) == Team::Agents;
        let seats = Seat::all(bout.game().seats()).filter(theirs);
        let mut agents: BTreeMap<_, _> = seats.zip(agents).collect();
        while let Some(seat) = bout.next_due() {
            for (&seat, agent) in &mut agents {
                agent.follow(&bout.game().whole_view(seat));
            }
            let view = bout.game().whole_view(seat);
            let command = match self.team(bout.game().role(seat)) {
                Team::Bots(bot) => Werewolf::think(bot, &view, &mut bout.rng),
                Team::Agents => agents
                    .get_mut(&seat)
                    .and_then(|agent| agent.think(&view, &mut bout.rng)),
            };
            bout.command(seat, command.context("a seat that is due has no move")?)?;
        }
        for (seat, agent) in agents {
            agent.finish(&bout.game().whole_view(seat));
        }
        Ok(())
    }
}

impl FromStr for Team {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "aiwolf" => Ok(Self::Agents),
            _ => {
                (name.parse().map(Self::Bots)).map_err(|_| "choose random, basic, smart or aiwolf")
            }
        }
    }
}

impl Score {
    fn of(game: &Werewolf) -> Self {
        let dealt = |seat| BTreeMap::from([(game.role(seat), 1)]);
        Self {
            games: 1,
            village_wins: (game.winner() == Some(Side::Village)).into(),
            deals: Seat::all(game.seats()).map(dealt).collect(),
            ..Self::default()
        }
    }

    fn plus(mut self, more: Self) -> Self {
        self.games += more.games;
        self.village_wins += more.village_wins;
        self.deals
            .resize(self.deals.len().max(more.deals.len()), BTreeMap::new());
        for (counts, more) in self.deals.iter_mut().zip(more.deals) {
            for (role, count) in more {
                *counts.entry(role).or_default() += count;
            }
        }
        self
    }
}

/// Unlike the normal interval, it holds near 0% and 100%.
fn wilson(wins: f64, games: f64) -> [f64; 2] {
    let z = 1.96_f64;
    let spread = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
    [-spread, spread]
        .map(|offset| ((wins + z * z / 2.0 + offset) / (games + z * z)).clamp(0.0, 1.0))
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            games,
            village_wins,
            seed,
            ..
        } = self;
        let share = 100.0 * *village_wins as f64 / *games as f64;
        let [low, high] = self.ci95.map(|bound| 100.0 * bound);
        writeln!(
            out,
            "The village won {village_wins} of {games} games, with seed {seed}."
        )?;
        writeln!(out, "{share:.1}% (95% confidence: {low:.1}% to {high:.1}%)")?;
        match self.lost_moves {
            0 => Ok(()),
            lost => writeln!(
                out,
                "Agents lost {lost} moves by being late, gone or making no sense."
            ),
        }
    }
}
