//! What may wait while guests stream in or answer: the counts, and in a rush their own views.

use std::time::Duration;

use enkai_games::Audience;
use enkai_games::party::GuestId;
use tokio::time::Instant;

/// The screen and the console get a view this often.
const COUNTS: Duration = Duration::from_millis(150);
/// This many guests in one entry are a rush. Their views then wait, so that those behind them are
/// timed and stored first.
const RUSH: usize = 64;
/// A rush is over after this long without another guest.
const LULL: Duration = Duration::from_millis(20);
const LONGEST_RUSH: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Pace {
    pub counts_due: Option<Instant>,
    rush: Option<Rush>,
}

struct Rush {
    guests: Vec<GuestId>,
    began: Instant,
    latest: Instant,
}

impl Pace {
    /// Keeps what may wait of paced news, and gives those who are to hear of it now.
    pub fn hold(&mut self, audience: Audience, now: Instant) -> Audience {
        self.counts_due.get_or_insert(now + COUNTS);
        match audience {
            Audience::Guests(guests) if self.rush.is_some() || guests.len() >= RUSH => {
                let rush = self.rush.get_or_insert(Rush {
                    guests: Vec::new(),
                    began: now,
                    latest: now,
                });
                rush.guests.extend(guests);
                rush.latest = now;
                Audience::NOBODY
            }
            at_once => at_once,
        }
    }

    pub fn rush_ends(&self) -> Option<Instant> {
        let rush = self.rush.as_ref()?;
        Some((rush.latest + LULL).min(rush.began + LONGEST_RUSH))
    }

    /// Nothing waits any longer. Gives `audience` with the guests whose views did.
    pub fn release(&mut self, mut audience: Audience) -> Audience {
        if let Some(rush) = std::mem::take(self).rush {
            audience.add(Audience::Guests(rush.guests));
        }
        audience
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guests(ids: std::ops::Range<u32>) -> Audience {
        Audience::Guests(ids.map(GuestId).collect())
    }

    fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_few_guests_hear_at_once_while_the_counts_wait() {
        let (mut pace, start) = (Pace::default(), Instant::now());
        assert_eq!(pace.hold(guests(0..63), start), guests(0..63));
        assert_eq!(pace.hold(guests(63..70), start + ms(100)), guests(63..70));
        assert_eq!(pace.counts_due, Some(start + ms(150)));
        assert_eq!(pace.rush_ends(), None);
    }

    #[test]
    fn a_rush_waits_for_a_lull_and_then_nobody_is_left_out() {
        let (mut pace, start) = (Pace::default(), Instant::now());
        assert_eq!(pace.hold(guests(1..65), start), Audience::NOBODY);
        assert_eq!(pace.hold(guests(65..66), start + ms(10)), Audience::NOBODY);
        assert_eq!(pace.hold(Audience::Everyone, start), Audience::Everyone);
        assert_eq!(pace.rush_ends(), Some(start + ms(30)));
        assert_eq!(pace.release(guests(0..1)), guests(0..66));
        assert_eq!((pace.counts_due, pace.rush_ends()), (None, None));
    }

    #[test]
    fn a_rush_with_no_lull_ends_after_a_second() {
        let (mut pace, start) = (Pace::default(), Instant::now());
        for step in 0..100 {
            pace.hold(guests(0..64), start + ms(10 * step));
        }
        assert_eq!(pace.rush_ends(), Some(start + ms(1000)));
    }
}
