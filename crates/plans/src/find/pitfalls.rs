//! Remembers the turns at which earlier tries went wrong, and the ways that lead to them.
//!
//! These turns are a tiny part of the game, so they reject most numbers far sooner than a proof.

use std::collections::HashMap;

use c4_engine::{Limits, Player, Position, Score, Solver};

use crate::{
    board::{Board, GRID, column_of},
    numbers::Numbers,
};

const TABLE_BYTES: usize = 2 << 20;
/// A node of the solver takes about as long as this many steps.
const STEPS_A_NODE: u64 = 12;

/// At a turn, the owner can neither win nor block, so the numbers must give the move.
pub struct Turn {
    pub playable: u64,
    /// These playable cells are not known to lose the win.
    pub hopeful: u64,
    /// The solver has been asked about these cells.
    asked: u64,
    /// A mistake at this turn costs this much.
    pub weight: u32,
    /// Each of these turns can come next if the owner takes the cell beside it.
    next: Vec<(u64, u32)>,
    last_walk: u32,
}

/// A walk follows some numbers through the known turns.
#[derive(Default)]
pub struct Walk {
    /// Each entry is a turn that was reached, and the place in this list of the turn before it.
    pub reached: Vec<(u32, Option<u32>)>,
    /// The numbers give no hopeful move at these places of `reached`.
    pub mistakes: Vec<u32>,
    pub cost: u32,
}

pub struct Pitfalls {
    position: Position,
    owner: Player,
    pub turns: Vec<Turn>,
    first: Vec<u32>,
    by_key: HashMap<u64, u32>,
    /// The solver is a new one, because the caller's earlier questions would change how far a
    /// limit of nodes goes.
    solver: Solver,
    /// A win that takes more nodes than this to prove is taken to be too hard for a plan.
    nodes_a_move: u64,
    walks: u32,
    visits: u64,
}

impl Pitfalls {
    pub fn new(position: Position, owner: Player, nodes_a_move: u64) -> Option<Self> {
        Some(Self {
            position,
            owner,
            nodes_a_move,
            turns: Vec::new(),
            first: Vec::new(),
            by_key: HashMap::new(),
            solver: Solver::new(TABLE_BYTES).ok()?,
            walks: 0,
            visits: 0,
        })
    }

    pub fn steps(&self) -> u64 {
        self.visits + self.solver.nodes() * STEPS_A_NODE
    }

    /// Adds the turns of a defender's escape, up to the first at which the owner lost the win.
    pub fn learn(&mut self, escape: &[u64]) -> Option<()> {
        let (mut position, mut before) = (self.position, None::<(u64, u32)>);
        for &cell in escape.iter().rev() {
            let board = Board::of(position, self.owner)?;
            let after = column_of(cell).and_then(|column| position.after(column));
            if position.to_move() == self.owner && board.their_threats() & board.playable() == 0 {
                let known = self.by_key.get(&board.key()).copied();
                let index = known.unwrap_or_else(|| self.add(board));
                match before {
                    None => add_once(&mut self.first, index),
                    Some((by, turn)) => add_once(&mut self.turns[turn as usize].next, (by, index)),
                }
                if !self.keeps_win(index, cell, after?) {
                    break;
                }
                before = Some((cell, index));
            }
            position = after?;
        }
        Some(())
    }

    fn keeps_win(&mut self, index: u32, cell: u64, after: Position) -> bool {
        let turn = &mut self.turns[index as usize];
        if cell & turn.hopeful & !turn.asked != 0 {
            turn.asked |= cell;
            let limits = Limits::nodes(self.nodes_a_move);
            let is_held = Score::new(0).map(|draw| self.solver.reaches(after, draw, limits));
            if is_held != Some(Ok(false)) {
                turn.hopeful ^= cell;
            }
        }
        cell & turn.hopeful != 0
    }

    fn add(&mut self, board: Board) -> u32 {
        let index = self.turns.len() as u32;
        self.by_key.insert(board.key(), index);
        self.turns.push(Turn {
            playable: board.playable(),
            hopeful: GRID.safe_drops(board.occupied, board.their_threats()),
            asked: 0,
            weight: 1,
            next: Vec::new(),
            last_walk: 0,
        });
        index
    }

    /// Fills `walk`. Stops early and returns false if the mistakes cost more than `most`.
    pub fn walk(&mut self, numbers: &Numbers, most: u32, walk: &mut Walk) -> bool {
        self.walks += 1;
        walk.reached.clear();
        walk.mistakes.clear();
        walk.cost = 0;
        walk.reached.extend(self.first.iter().map(|&it| (it, None)));
        let mut place = 0;
        while let Some(&(index, _)) = walk.reached.get(place as usize) {
            let turn = &mut self.turns[index as usize];
            if turn.last_walk != self.walks {
                turn.last_walk = self.walks;
                let cell = numbers.pick(turn.playable);
                if cell & turn.hopeful == 0 {
                    walk.mistakes.push(place);
                    walk.cost += turn.weight;
                    if walk.cost > most {
                        break;
                    }
                }
                for &(_, next) in turn.next.iter().filter(|next| next.0 == cell) {
                    walk.reached.push((next, Some(place)));
                }
            }
            place += 1;
        }
        self.visits += u64::from(place);
        walk.cost <= most
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
