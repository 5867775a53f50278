//! Keeps the laptop and its display awake while somebody attends an open game.

use std::sync::Weak;
use std::thread;
use std::time::Duration;

use crate::room::Hall;

const PACE: Duration = Duration::from_secs(1);
const REASON: &str = "A party is under way";

/// It has a thread of its own, because Windows ties the request to the thread that made it.
/// That thread never ends, so it must not keep the hall, and with it the database, open.
pub fn while_playing(hall: Weak<Hall>) {
    let wait_until = move |is_open| {
        while hall.upgrade().is_some_and(|hall| hall.has_open_game()) != is_open {
            thread::sleep(PACE);
        }
    };
    thread::spawn(move || {
        loop {
            wait_until(true);
            if let Err(error) = stay_awake(|| wait_until(false)) {
                return tracing::warn!(
                    "cannot keep this computer awake ({error}); if it is a laptop, turn off sleep in its settings"
                );
            }
        }
    });
}

#[cfg(any(windows, target_os = "macos"))]
fn stay_awake(during: impl FnOnce()) -> anyhow::Result<()> {
    let mut request = keepawake::Builder::default();
    let _awake = request
        .display(true)
        .idle(true)
        .reason(REASON)
        .app_name("Enkai")
        .create()?;
    during();
    Ok(())
}

/// The lock lasts until `cat` reads the end of its input, so it goes however this program ends.
#[cfg(not(any(windows, target_os = "macos")))]
fn stay_awake(during: impl FnOnce()) -> anyhow::Result<()> {
    use std::io::{Read, Write};
    use std::process::{Command, Stdio};

    use anyhow::Context;

    let mut lock = Command::new("systemd-inhibit")
        .args(["--what=idle:sleep", "--who=Enkai", "--why", REASON, "cat"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .context("systemd-inhibit is missing")?;
    // An echo shows that the lock was granted, since `cat` starts only then.
    let granted = lock
        .stdin
        .as_mut()
        .is_some_and(|input| input.write_all(b"\n").is_ok())
        && lock
            .stdout
            .as_mut()
            .is_some_and(|output| output.read_exact(&mut [0]).is_ok());
    if granted {
        during();
    }
    lock.wait()?;
    anyhow::ensure!(granted, "systemd-inhibit was refused");
    Ok(())
}
