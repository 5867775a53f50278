//! Enkai, a party-game hall. See docs/architecture.md for how the parts fit.

mod aiwolf;
mod cli;
mod log;
mod metrics;
mod room;
mod server;
mod sheets;

fn main() -> std::process::ExitCode {
    cli::run()
}
