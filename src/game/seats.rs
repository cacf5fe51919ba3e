//! Who sits at the table.

use c4_coach::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    Fixed(Level),
    /// Follows the person's results.
    Adaptive,
}

/// Seats go by person, not by colour, so a rematch swaps them too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seats {
    pub is_computer: [bool; 2],
    /// Of the computer, in either seat.
    pub strength: Strength,
    pub has_help: [bool; 2],
}

impl Default for Seats {
    fn default() -> Self {
        Self {
            is_computer: [false; 2],
            strength: Strength::Adaptive,
            has_help: [false; 2],
        }
    }
}
