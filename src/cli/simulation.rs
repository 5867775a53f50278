//! What the planner and the arenas share: a seed and a progress bar.

use indicatif::{ProgressBar, ProgressFinish};

#[derive(Clone, Copy, clap::Args)]
pub struct Simulation {
    /// Repeat a run exactly, on any number of cores [default: at random]
    #[arg(long)]
    seed: Option<u64>,
}

impl Simulation {
    pub fn seed(self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
pub fn progress(steps: u64) -> ProgressBar {
    ProgressBar::new(steps).with_finish(ProgressFinish::AndClear)
}
