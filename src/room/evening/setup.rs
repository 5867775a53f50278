//! An evening as it was prepared, for a party file or a copy to set up again.

use serde::{Deserialize, Serialize};

use super::{Evening, Look, Music, Programme};

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub look: Look,
    pub music: Music,
    pub programme: Programme,
    pub printed_for: usize,
}

impl Evening {
    pub fn setup(&self) -> Setup {
        Setup {
            look: self.look.clone(),
            music: self.music.clone(),
            programme: self.programme.clone(),
            printed_for: self.printed_for,
        }
    }
}
