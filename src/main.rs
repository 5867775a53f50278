//! Enkai, a party-game hall. See docs/architecture.md for how the parts fit.

mod aiwolf;
mod cli;
mod log;
mod metrics;
mod room;
mod server;
mod sheets;

/// The system's allocator took a tenth of the server's time in a hall that answers all at once.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A freed block of this size goes back to the system at once. Dealing a round to thousands takes
/// many, which the allocator would otherwise keep for as long as the hall is quiet.
const LARGE_BLOCK_KIB: std::ffi::c_long = 128;

fn main() -> std::process::ExitCode {
    let large_block = mimalloc::sys::mi_option_arena_purge_immediate_size;
    mimalloc::option_set(large_block, LARGE_BLOCK_KIB);
    cli::run()
}
