//! Holds the positions that the opening might go through, with Red to move in each.

use std::{collections::HashMap, sync::atomic::AtomicBool};

use c4_engine::{Column, Game, Limits, Player, Position, Score, Solver};
use c4_plans::{Effort, Plan};

use crate::notes::Notes;

pub struct Node {
    pub game: Game,
    pub plan: Option<Plan>,
    /// The longest search for a plan here has had this many steps.
    pub steps_tried: u64,
    /// These are Red's winning moves. The list is empty until the node is expanded.
    pub choices: Vec<Choice>,
}

#[derive(Clone)]
pub struct Choice {
    pub column: Column,
    /// Yellow's longest replies lead to these nodes.
    pub replies: Vec<usize>,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    indices: HashMap<Position, usize>,
    solver: Solver,
    notes: Notes,
}

impl Tree {
    /// Returns a tree whose only node, with index 0, is the empty board.
    pub fn new(solver: Solver, notes: Notes) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            indices: HashMap::new(),
            solver,
            notes,
        };
        tree.index_of(Game::new());
        tree
    }

    /// Returns the node of a game's position or of its mirror image, which it adds if need be.
    pub fn index_of(&mut self, game: Game) -> usize {
        let position = game.position();
        if let Some(&index) = self.indices.get(&position) {
            return index;
        }
        let index = self.nodes.len();
        self.indices
            .extend([(position, index), (position.mirrored(), index)]);
        self.nodes.push(Node {
            game,
            plan: None,
            steps_tried: 0,
            choices: Vec::new(),
        });
        index
    }

    pub fn expand(&mut self, index: usize) {
        let game = self.nodes[index].game.clone();
        for column in Column::ALL {
            let Some(after) = then(&game, column) else {
                continue;
            };
            let games = self.longest_replies(&after);
            let mut replies: Vec<_> = games.into_iter().map(|it| self.index_of(it)).collect();
            replies.sort_unstable();
            replies.dedup();
            if !replies.is_empty() {
                self.nodes[index].choices.push(Choice { column, replies });
            }
        }
    }

    /// Returns the game after each reply that holds out longest, or nothing if Red does not win.
    pub fn longest_replies(&mut self, game: &Game) -> Vec<Game> {
        let (position, solver) = (game.position(), &mut self.solver);
        let columns = self.notes.recall(name(position), || {
            let columns = longest_replies(position, solver).unwrap_or_default();
            columns.iter().map(Column::to_string).collect()
        });
        let listed = Column::ALL
            .into_iter()
            .filter(|it| columns.contains(&it.to_string()));
        listed.filter_map(|column| then(game, column)).collect()
    }

    /// Searches for a plan, or for a simpler one if the node has a plan.
    pub fn try_plan(&mut self, index: usize, effort: Effort) {
        let node = &mut self.nodes[index];
        let (position, never) = (node.game.position(), AtomicBool::new(false));
        let first = node.plan.take().unwrap_or(Plan::blank(Player::Red));
        let question = format!("{} {first} {effort:?}", name(position));
        let word = self.notes.recall(question, || {
            let plan = first.mended(position, effort, &never);
            plan.map(|plan| plan.to_string()).unwrap_or_default()
        });
        node.plan = word.parse().ok();
        node.steps_tried = effort.to_find;
    }
}

pub fn then(game: &Game, column: Column) -> Option<Game> {
    let mut game = game.clone();
    game.play(column).is_ok().then_some(game)
}

fn name(position: Position) -> String {
    position.to_string().replace('\n', "/")
}

fn longest_replies(position: Position, solver: &mut Solver) -> Option<Vec<Column>> {
    if solver
        .reaches(position, Score::new(0)?, Limits::NONE)
        .ok()?
    {
        return None;
    }
    let quicker = Score::new(1 - solver.score(position, Limits::NONE).ok()?.value())?;
    let mut holds_out = |after| solver.reaches(after, quicker, Limits::NONE) == Ok(false);
    let columns = Column::ALL.into_iter();
    Some(
        columns
            .filter(|&it| position.after(it).is_some_and(&mut holds_out))
            .collect(),
    )
}
