//! How far a player has come on the road to Lapsang, and the positions that they must go over.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// A missed position comes back after this many days, by how often it has been right since. Once it
/// has been right at every one of them, it is learnt.
const GAPS: [i64; 5] = [1, 3, 7, 16, 35];
/// This limit keeps the file small. Learnt positions make room first.
const MOST_MISSED: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Road {
    /// These steps have been won.
    pub passed: BTreeSet<u8>,
    /// These steps have been won with no plan, hint or stopped move.
    pub starred: BTreeSet<u8>,
    /// This many steps have been begun. The count picks the next step's position.
    pub begun: u32,
    /// The key is the moves that lead to a position in which the player let a win go.
    missed: BTreeMap<String, Miss>,
}

/// A merge keeps the greater of two records of a position. That is the one with more looks, so a
/// wrong date on either clock cannot make an older record win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Miss {
    looks: u32,
    /// The position has been right this many times since it was last missed.
    rights: usize,
    /// The day of the last look, counted from 1970.
    day: i64,
}

impl Road {
    /// Records a look at a position, in which the player kept the win or let it go.
    pub fn note_look(&mut self, moves: String, is_right: bool, today: i64) {
        let miss = self.missed.entry(moves).or_default();
        *miss = Miss {
            looks: miss.looks.saturating_add(1),
            rights: if is_right {
                miss.rights.saturating_add(1)
            } else {
                0
            },
            day: today,
        };
        self.trim();
    }

    /// Returns the moves of each position to go over today. A position that was last seen in the
    /// future is due at once, because the clock was wrong then or is now.
    pub fn due(&self, today: i64) -> impl Iterator<Item = &str> {
        let is_due = move |miss: &Miss| {
            let waited = today.saturating_sub(miss.day);
            GAPS.get(miss.rights)
                .is_some_and(|&gap| !(0..gap).contains(&waited))
        };
        let due = self.missed.iter().filter(move |(_, miss)| is_due(miss));
        due.map(|(moves, _)| moves.as_str())
    }

    /// Adds another window's or device's steps and positions.
    pub fn absorb(&mut self, other: &Self) {
        self.passed.extend(&other.passed);
        self.starred.extend(&other.starred);
        self.begun = self.begun.max(other.begun);
        for (moves, &theirs) in &other.missed {
            let ours = self.missed.entry(moves.clone()).or_default();
            *ours = theirs.max(*ours);
        }
        self.trim();
    }

    fn trim(&mut self) {
        let mut all = Vec::from_iter(std::mem::take(&mut self.missed));
        all.sort_by_key(|(_, miss)| (miss.rights, std::cmp::Reverse(miss.day)));
        self.missed = all.into_iter().take(MOST_MISSED).collect();
    }
}
