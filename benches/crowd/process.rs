//! What a process has used, by Linux's count.

use std::fs;
use std::time::Duration;

/// /proc counts in hundredths of a second on every architecture that Rust supports.
const TICK: Duration = Duration::from_millis(10);

/// In the program and in the kernel, over all its threads.
pub fn cpu(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let after_name = stat.rsplit(')').next().unwrap().split_whitespace();
    let user_and_system = after_name.skip(11).take(2);
    TICK * user_and_system
        .map(|ticks| ticks.parse::<u32>().unwrap())
        .sum()
}

pub fn resident_kib(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let resident = status.split("VmRSS:").nth(1).unwrap();
    resident.split_whitespace().next().unwrap().parse().unwrap()
}
