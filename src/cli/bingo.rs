//! `enkai bingo`: one card's odds, the planner, and guest lists.

use std::fmt;

use clap::error::ErrorKind;
use enkai_games::bingo::{Odds, Plan, Planner, Spread};
use serde::Serialize;

use super::report::Report;
use super::roster::Roster;
use super::simulation::{Simulation, progress};

/// Guests times games: some minutes' work.
const MAX_CARDS: u64 = 10_000_000_000;
const BAR_WIDTH: f64 = 24.0;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The exact chance that one card has a line by each draw
    Odds {
        /// The centre holds a number
        #[arg(long)]
        no_free_centre: bool,
    },
    /// Simulate a party: when the first and last prize will go, and how likely ties are
    Plan(Party),
    /// Show a guest list as a party would read it
    Roster(Roster),
}

#[derive(clap::Args)]
pub struct Party {
    /// How many play, with one card each (up to 20,000)
    #[arg(long, value_name = "N")]
    guests: u32,
    /// How many prizes there are
    #[arg(long, value_name = "K")]
    prizes: u32,
    /// How many games to simulate (guests times games is at most 10 billion)
    #[arg(long, value_name = "G", default_value_t = 20_000)]
    games: u32,
    /// Put ties off until the prizes are gone
    #[arg(long)]
    avoid_ties: bool,
    /// How long a draw takes, with the talk around it
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..=600))]
    seconds: u16,
    #[command(flatten)]
    simulation: Simulation,
}

impl Command {
    pub fn run(self, report: Report) -> anyhow::Result<()> {
        match self {
            Self::Odds { no_free_centre } => {
                report.print(&OddsTable(Odds::of_one_card(!no_free_centre)))
            }
            Self::Plan(party) => report.print(&party.plan()),
            Self::Roster(roster) => roster.run(report),
        }
    }
}

impl Party {
    fn plan(self) -> Chart {
        let planner = Planner {
            guests: self.guests,
            prizes: self.prizes,
            avoid_ties: self.avoid_ties,
            games: self.games,
            seed: self.simulation.seed(),
        };
        let planner = planner.check(MAX_CARDS).unwrap_or_else(|refusal| {
            clap::Error::raw(ErrorKind::ValueValidation, format!("{refusal}\n")).exit()
        });
        let bar = progress(self.games.into());
        Chart {
            plan: planner.run(|| bar.inc(1)),
            seconds: self.seconds,
        }
    }
}

#[derive(Serialize)]
struct OddsTable(Odds);

impl fmt::Display for OddsTable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Odds { mean, won_by } = &self.0;
        writeln!(out, "Draw  Won by then")?;
        for (draw, &won) in (1..).zip(won_by) {
            let row = format!("{draw:>4}  {:>10.6}%  {}", 100.0 * won, bar(won));
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out, "\nOne card wins at draw {mean:.2} on average.")
    }
}

#[derive(Serialize)]
struct Chart {
    #[serde(flatten)]
    plan: Plan,
    seconds: u16,
}

impl Chart {
    fn minutes(&self, draws: impl Into<f64>) -> f64 {
        draws.into() * f64::from(self.seconds) / 60.0
    }

    fn tell(&self, out: &mut fmt::Formatter, what: &str, spread: &Spread) -> fmt::Result {
        let Spread { mean, p95, .. } = *spread;
        let (usually, at_worst) = (self.minutes(mean), self.minutes(p95));
        writeln!(
            out,
            "{what:<11} draw {mean:.1} on average ({usually:.0} min), \
             and by draw {p95} in 95 games of 100 ({at_worst:.0} min)"
        )
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (plan, seconds) = (&self.plan, self.seconds);
        let width = BAR_WIDTH as usize;
        let heading = "First win by then";
        writeln!(
            out,
            "Draw  Minute  {heading:<width$}       Last prize by then"
        )?;
        let shares = plan.first_win.by_draw.iter().zip(&plan.last_prize.by_draw);
        for (draw, (&first, &last)) in (1u16..).zip(shares) {
            let cell = |share: f64| format!("{:>3.0}% {:<width$}", 100.0 * share, bar(share));
            if first >= 0.005 {
                let minute = self.minutes(draw);
                let row = format!("{draw:>4}  {minute:>6.1}  {}  {}", cell(first), cell(last));
                writeln!(out, "{}", row.trim_end())?;
            }
            if last >= 0.995 {
                break;
            }
        }
        writeln!(out)?;
        self.tell(out, "First win:", &plan.first_win)?;
        self.tell(out, "Last prize:", &plan.last_prize)?;
        let (last, any) = (100.0 * plan.tie_for_last_prize, 100.0 * plan.any_tie);
        writeln!(
            out,
            "Ties:       {last:.0}% for the last prize, {any:.0}% for any"
        )?;
        let Plan { games, seed, .. } = plan;
        writeln!(
            out,
            "From {games} games with seed {seed}, at {seconds} seconds a draw."
        )
    }
}

fn bar(share: f64) -> String {
    "█".repeat((share * BAR_WIDTH).round() as usize)
}
