//! Stamps by which the rules tell a request that was made for an older state of the game.

/// Changes whenever the game does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}

/// Like a [`Revision`], for the end of the record rather than the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frontier {
    pub serial: u64,
    pub moves: usize,
}
