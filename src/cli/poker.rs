//! `enkai poker`: ranks hands, advises on a draw, and sets bots against each other.

use std::fmt::{self, Display};
use std::io::{self, BufRead, BufReader};
use std::str::FromStr;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytes;
use enkai_games::poker::{self, Bot, Card, Category, Hand, Hold, Pays, Strength, Variant, arena};
use serde::Serialize;
use strum::VariantNames;

use super::report::Report;
use super::simulation::{Simulation, progress};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Rank the hands on standard input, one a line, such as "As Kd Th 9c 2s"
    Rank,
    /// List all 32 ways to draw to a hand with their exact outcomes, best first
    Advise {
        /// Five cards, such as As Kd Th 9c 2s
        #[arg(required = true)]
        hand: Vec<String>,
    },
    /// Play two bots against each other, and report what the first wins a hand
    Arena {
        #[arg(value_name = "BOT", value_parser = one_of::<Bot>())]
        first: Bot,
        /// Under the classic rules, this one is the house
        #[arg(value_name = "BOT", value_parser = one_of::<Bot>())]
        second: Bot,
        #[arg(long, default_value = "limit", value_parser = one_of::<Variant>())]
        rules: Variant,
        #[arg(long, default_value_t = 40_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
        hands: u64,
        #[command(flatten)]
        simulation: Simulation,
    },
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

impl Command {
    pub fn run(self, report: Report) -> anyhow::Result<()> {
        match self {
            Self::Rank => rank(report),
            Self::Advise { hand } => report.print(&Advice {
                holds: poker::advise(&hand.join(" ").parse()?, &Pays::default()),
            }),
            Self::Arena {
                first,
                second,
                rules,
                hands,
                simulation,
            } => {
                let (bots, seed, bar) = ([first, second], simulation.seed(), progress(hands));
                let outcome = arena::run(bots, rules, hands, seed, |played| bar.inc(played))?;
                drop(bar);
                report.print(&Contest {
                    outcome,
                    bots,
                    rules,
                    seed,
                })
            }
        }
    }
}

fn rank(report: Report) -> anyhow::Result<()> {
    let lines = BufReader::new(DecodeReaderBytes::new(io::stdin())).lines();
    let read = |line: io::Result<String>| -> anyhow::Result<Option<Hand>> {
        let cards = Card::read_all(&line?)?;
        Ok((!cards.is_empty()).then(|| Hand::new(&cards)).transpose()?)
    };
    for (number, line) in (1..).zip(lines) {
        if let Some(hand) = read(line).with_context(|| format!("line {number}"))? {
            let strength = hand.strength();
            let category = strength.category();
            report.print(&Ranked {
                hand,
                category,
                strength,
            })?;
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Ranked {
    #[serde(skip)]
    hand: Hand,
    category: Category,
    strength: Strength,
}

impl Display for Ranked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (cards, number) = (spaced(&*self.hand), self.strength.number());
        write!(out, "{cards}  {number:>4}  {}", words(self.category))
    }
}

#[derive(Serialize)]
struct Advice {
    holds: Vec<Hold>,
}

impl Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        const HEADINGS: [&str; Category::ALL.len()] = [
            "nothing", "pair", "2 pair", "three", "straight", "flush", "full", "four", "str fl",
            "royal",
        ];
        write!(out, "{:<14} {:>10} {:>8}", "keep", "mean pay", "draws")?;
        (HEADINGS.iter()).try_for_each(|heading| write!(out, " {heading:>8}"))?;
        for hold in &self.holds {
            let keep = match &hold.keep[..] {
                [] => "(none)".to_owned(),
                cards => spaced(cards),
            };
            write!(
                out,
                "\n{keep:<14} {:>10.3} {:>8}",
                hold.mean_pay, hold.draws
            )?;
            (hold.outcomes.values()).try_for_each(|count| write!(out, " {count:>8}"))?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Contest {
    #[serde(flatten)]
    outcome: arena::Outcome,
    bots: [Bot; 2],
    rules: Variant,
    seed: u64,
}

impl Display for Contest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let arena::Outcome { hands, mean, ci95 } = self.outcome;
        let ([first, second], rules, seed) = (self.bots, self.rules, self.seed);
        let unit = match rules {
            Variant::Classic => "bets",
            Variant::Limit | Variant::NoLimit => "big blinds",
        };
        let [low, high] = ci95;
        writeln!(
            out,
            "{first} against {second}, {rules}, {hands} hands, seed {seed}"
        )?;
        write!(
            out,
            "{mean:+.3} {unit} a hand (95% interval {low:+.3} to {high:+.3})"
        )
    }
}

fn spaced(cards: &[Card]) -> String {
    let cards: Vec<_> = cards.iter().map(Card::to_string).collect();
    cards.join(" ")
}

fn words(category: Category) -> String {
    category.to_string().replace('_', " ")
}
