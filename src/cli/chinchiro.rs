//! `enkai chinchiro`: the exact odds of a rule set.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use enkai_games::chinchiro::{Fraction, Hand, Odds, Options, RuleSet};
use serde::{Serialize, Serializer};
use strum::VariantNames;

use super::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Compute the chance of each hand and the banker's edge, exactly
    Odds {
        #[arg(long, default_value = "banker", ignore_case = true, value_parser =
            PossibleValuesParser::new(RuleSet::VARIANTS).try_map(|name| name.parse::<RuleSet>()))]
        rules: RuleSet,
        /// The most throws in a go; with 0 they repeat until there is a hand
        #[arg(long, value_parser = clap::value_parser!(u8).range(0..=3))]
        throws: Option<u8>,
        /// Change a multiplier, as in `pinzoro=3`; may be repeated
        #[arg(long, value_name = "HAND=TIMES", value_parser = multiplier)]
        multiplier: Vec<(Hand, u8)>,
        /// The chance in each throw that a die leaves the bowl
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=50))]
        shonben_percent: u8,
    },
}

impl Command {
    pub fn run(self, report: Report) -> anyhow::Result<()> {
        let Self::Odds {
            rules,
            throws,
            multiplier,
            shonben_percent,
        } = self;
        let odds = Odds::of(Options {
            rules: Some(rules),
            throws,
            multipliers: multiplier.into_iter().collect(),
            shonben_percent,
            ..Options::default()
        })?;
        let hands = odds.hands.into_iter();
        report.print(&Sheet {
            hands: hands.map(|(hand, chance)| (hand, Exact(chance))).collect(),
            tie: Exact(odds.tie),
            banker_edge: Exact(odds.banker_edge),
        })
    }
}

fn multiplier(text: &str) -> Result<(Hand, u8), &'static str> {
    let read = |(hand, times): (&str, &str)| hand.parse().ok().zip(times.parse().ok());
    let multiplier = text.split_once('=').and_then(read);
    multiplier.ok_or("write a hand and a whole number, as in `pinzoro=3`")
}

#[derive(Serialize)]
struct Sheet {
    hands: BTreeMap<Hand, Exact>,
    tie: Exact,
    banker_edge: Exact,
}

impl Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "A go ends in")?;
        for (hand, chance) in self.hands.iter().rev() {
            writeln!(out, "  {hand:<14}{chance}")?;
        }
        writeln!(out, "\n{:<16}{}", "A bet is tied", self.tie)?;
        writeln!(out, "{:<16}{}", "Banker's edge", self.banker_edge)
    }
}

/// A number to programs, and a fraction as well to people.
struct Exact(Fraction);

impl Exact {
    fn number(&self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }
}

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.number())
    }
}

impl Display for Exact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:>8.3}%   {}", 100.0 * self.number(), self.0)
    }
}
