//! Decides whether one player, the attacker, can win a game of PopOut within a number of moves.
//!
//! A win always comes with the winner's own move, since nobody is forced to pop. So the attacker is
//! to move when an odd number of moves is left, and the defender when it is even.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use c4_engine::{
    Game, Player, Position, Rules,
    sets::{self, Grid, Set},
};

use super::{MOST_PLIES, node::Node, seen_twice};

const MOST_MOVES: usize = 2 * Rules::LONGEST_SIDE;
const FIRST_PAIRS: usize = 256;
/// The table costs more than it saves when fewer moves than this remain until the deadline.
const DEEP: u16 = 5;
/// Up to this many discs, mirror images share a key. Later, a search seldom meets both.
const MIRRORED_DISCS: i32 = 10;

/// A move's rank adds up these weights. `LINE` counts for each line through a drop's cell, and the
/// history is at most `HISTORY` from 0.
const THREAT: i32 = 200;
const UNDER_OWN_THREAT: i32 = -300;
const LINE: i32 = 12;
const HISTORY: i16 = 256;

/// This trait hides whether a [`Search`] holds its board in 64 bits or in 128.
pub trait Deadline {
    fn nodes(&self) -> u64;
    /// Makes `game` the root, and allows `nodes` more.
    fn start(&mut self, game: &Game, nodes: u64);
    /// Returns whether the attacker wins within `plies`, or `None` if stopped.
    fn is_met(&mut self, plies: u16, cancel: &AtomicBool) -> Option<bool>;
}

/// An entry has a position's whole name, and two deadlines: the latest that the attacker is known
/// to miss, and the earliest that the attacker is known to meet. 0 means that none is known.
#[derive(Clone, Copy, Default)]
struct Entry {
    name: [u32; 3],
    missed: u16,
    met: u16,
}

pub struct Search<S> {
    grid: Grid<S>,
    lines: [u8; 128],
    root: Position,
    /// These positions are draws by repetition. The table is true only while they stay the same.
    drawn: Vec<Position>,
    /// The keys of the drawn positions, with Red to move and with Yellow to move.
    drawn_keys: [Vec<S>; 2],
    /// The first entry of a pair keeps the further deadline, and the second is always replaced.
    table: Vec<[Entry; 2]>,
    most_pairs: usize,
    /// The history says how well each move has lately done. Its indices are defender or attacker,
    /// drop or pop, and the cell.
    history: [[[i16; 128]; 2]; 2],
    nodes: u64,
    last_node: u64,
}

impl<S: Set> Deadline for Search<S> {
    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn start(&mut self, game: &Game, nodes: u64) {
        (self.root, self.last_node) = (game.position(), self.nodes.saturating_add(nodes));
        let drawn = seen_twice(game);
        if drawn != self.drawn {
            self.table = vec![Default::default(); FIRST_PAIRS];
            self.drawn_keys = Player::ALL.map(|player| {
                let own = drawn.iter().filter(|it| it.to_move() == player);
                own.map(|&it| Node::new(&self.grid, it).key(&self.grid))
                    .collect()
            });
            self.drawn = drawn;
        }
    }

    fn is_met(&mut self, plies: u16, cancel: &AtomicBool) -> Option<bool> {
        let (node, attacks) = (Node::new(&self.grid, self.root), plies % 2 == 1);
        match node.can_win_at_once(&self.grid) {
            true => Some(attacks),
            false if plies == 1 => Some(false),
            false if plies > MOST_PLIES => None,
            false => self.wins(&node, self.root.to_move(), plies, cancel),
        }
    }
}

impl<S: Set> Search<S> {
    pub fn new(rules: Rules, table_bytes: usize) -> Self {
        let grid = Grid::new(rules);
        Self {
            grid,
            lines: grid.lines_through_cells(),
            root: Position::empty(rules),
            drawn: Vec::new(),
            drawn_keys: Default::default(),
            table: vec![Default::default(); FIRST_PAIRS],
            most_pairs: table_bytes / size_of::<[Entry; 2]>(),
            history: [[[0; 128]; 2]; 2],
            nodes: 0,
            last_node: 0,
        }
    }

    /// Returns whether the attacker wins within `plies`, which is at least 2. The mover must not be
    /// able to win at once.
    fn wins(
        &mut self,
        node: &Node<S>,
        mover: Player,
        plies: u16,
        cancel: &AtomicBool,
    ) -> Option<bool> {
        if self.nodes >= self.last_node || cancel.load(Relaxed) {
            return None;
        }
        self.nodes += 1;
        let attacks = plies % 2 == 1;
        if !attacks && self.can_draw(node, mover) {
            return Some(false);
        }
        if plies <= 3 {
            let is_trap = |child: &Node<S>| {
                self.safe_children(child, mover.opponent()).next().is_none()
                    && !self.can_draw(child, mover.opponent())
            };
            let mut children = self.safe_children(node, mover);
            return Some(match attacks {
                true => children.any(|(child, _)| is_trap(&child)),
                false => children.next().is_none(),
            });
        }

        let name = (plies >= DEEP).then(|| self.name(node, mover, attacks));
        if let Some(entry) = name.map(|name| self.entry(name)) {
            if entry.missed >= plies {
                return Some(false);
            } else if (1..=plies).contains(&entry.met) {
                return Some(true);
            }
        }

        let mut children = [(Node::default(), S::NONE); MOST_MOVES];
        let (mut ranks, mut count) = ([0; MOST_MOVES], 0);
        for (child, cell) in self.safe_children(node, mover) {
            // A rank has its child's index in its lowest five bits.
            ranks[count] = self.rank(node, &child, cell, attacks) << 5 | count as i32;
            children[count] = (child, cell);
            count += 1;
        }
        let mut wins = !attacks;
        let (mut left, mut failed) = (&mut ranks[..count], S::NONE);
        while let Some(best) = (0..left.len()).max_by_key(|&index| left[index]) {
            let (child, cell) = &children[(left[best] & 31) as usize];
            if self.wins(child, mover.opponent(), plies - 1, cancel)? == attacks {
                if count > 1 {
                    self.record(node, attacks, *cell, failed);
                }
                wins = attacks;
                break;
            }
            failed = failed | *cell;
            left[best] = left[0];
            left = &mut left[1..];
        }
        if let Some(name) = name {
            self.store(name, plies, wins);
        }
        Some(wins)
    }

    /// Returns the moves that do not draw, and after which the opponent cannot win at once.
    #[inline(always)]
    fn safe_children(&self, node: &Node<S>, mover: Player) -> impl Iterator<Item = (Node<S>, S)> {
        let grid = &self.grid;
        let drops = node
            .safe_drops(grid)
            .each()
            .map(|cell| (node.after_drop(cell), cell));
        let pops = node
            .pops(grid)
            .each()
            .map(|cell| (node.after_pop(grid, cell), cell));
        let drawn = &self.drawn_keys[mover.opponent() as usize];
        drops
            .chain(pops.filter(|(child, _)| !child.can_win_at_once(grid)))
            .filter(move |(child, _)| drawn.is_empty() || !drawn.contains(&child.key(grid)))
    }

    /// Returns whether the mover can end the game in a draw, on a full board or by repetition.
    #[inline(always)]
    fn can_draw(&self, node: &Node<S>, mover: Player) -> bool {
        let (grid, drawn) = (&self.grid, &self.drawn_keys[mover.opponent() as usize]);
        let repeats = || {
            let drops = grid
                .playable(node.occupied())
                .each()
                .map(|it| node.after_drop(it));
            let pops = node.pops(grid).each().map(|it| node.after_pop(grid, it));
            drops
                .chain(pops)
                .any(|child| drawn.contains(&child.key(grid)))
        };
        node.occupied() == grid.cells || !drawn.is_empty() && repeats()
    }

    #[inline(always)]
    fn rank(&self, node: &Node<S>, child: &Node<S>, cell: S, attacks: bool) -> i32 {
        let (index, is_pop) = (cell.first_index() % 128, (cell & node.occupied()).any());
        let history = i32::from(self.history[usize::from(attacks)][usize::from(is_pop)][index]);
        let empty = self.grid.cells & !child.occupied();
        let old = node.mover.threats(empty);
        let new = child.other.threats(empty) & !old;
        let threats = if new.any() { THREAT * new.count() } else { 0 };
        let place = match is_pop {
            true => 0,
            false if (cell << 1 & old).any() => UNDER_OWN_THREAT,
            false => LINE * i32::from(self.lines[index]),
        };
        history + threats + place
    }

    /// Records that the move in `proof` worked after the moves in `failed` did not.
    fn record(&mut self, node: &Node<S>, attacks: bool, proof: S, failed: S) {
        for cell in (proof | failed).each() {
            let is_pop = (cell & node.occupied()).any();
            let cells = &mut self.history[usize::from(attacks)][usize::from(is_pop)];
            let value = &mut cells[cell.first_index() % 128];
            match cell == proof {
                true => *value += (HISTORY - *value) >> 4,
                false => *value -= (HISTORY + *value) >> 3,
            }
        }
    }

    /// Returns the 92 bits that tell this node from every other.
    #[inline(always)]
    fn name(&self, node: &Node<S>, mover: Player, attacks: bool) -> u128 {
        let mut key = node.key(&self.grid);
        if self.drawn.is_empty() && node.occupied().count() <= MIRRORED_DISCS {
            key = key.min(self.grid.mirror(key));
        }
        key.into() << 2 | u128::from(mover == Player::Red) << 1 | u128::from(attacks)
    }

    #[inline(always)]
    fn index(&self, name: u128) -> usize {
        sets::hash(name) as usize & (self.table.len() - 1)
    }

    #[inline(always)]
    fn entry(&self, name: u128) -> Entry {
        let words = [name as u32, (name >> 32) as u32, (name >> 64) as u32];
        let found = self.table[self.index(name)]
            .iter()
            .find(|it| it.name == words);
        found.copied().unwrap_or(Entry {
            name: words,
            ..Entry::default()
        })
    }

    fn store(&mut self, name: u128, plies: u16, wins: bool) {
        let pairs = self.table.len();
        if self.nodes > 4 * pairs as u64 && 2 * pairs <= self.most_pairs {
            // The index gains a bit, so each entry is found again in one of its two copies.
            self.table.extend_from_within(..);
        }
        let (mut entry, index) = (self.entry(name), self.index(name));
        *if wins {
            &mut entry.met
        } else {
            &mut entry.missed
        } = plies;
        let [kept, latest] = &mut self.table[index];
        if kept.name == entry.name {
            *kept = entry;
        } else if plies >= kept.met.max(kept.missed) {
            *latest = std::mem::replace(kept, entry);
        } else {
            *latest = entry;
        }
    }
}
