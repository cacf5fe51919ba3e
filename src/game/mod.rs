//! The resource that holds the board: intents in, events out.

mod history;

use bevy::prelude::*;
use c4_engine::{Accepted, Cell, Column, Disc, Game, Refusal};

pub use self::history::{History, Round, Score};

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_observer(follow_intent)
        .add_observer(show_exhibit);
}

/// The game on the table. Trigger an [`Intent`] to change it.
#[derive(Resource, Default, Debug)]
pub struct Board {
    history: History,
    exhibit: Option<Game>,
    games_cleared: u64,
}

impl Board {
    /// The moves, the position, and the win and draw checks.
    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub(crate) fn resume(history: History) -> Self {
        Self {
            history,
            ..default()
        }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    /// What the board shows: the game, unless an [`Exhibit`] stands in front of it.
    pub(crate) fn shown(&self) -> &Game {
        self.exhibit.as_ref().unwrap_or(self.game())
    }

    pub(crate) fn has_exhibit(&self) -> bool {
        self.exhibit.is_some()
    }

    /// Where a disc dropped in `column` now would rest, if one may be dropped.
    /// It asks the rules, so the buttons that it enables cannot disagree with them.
    pub(crate) fn landing(&self, column: Column) -> Option<Cell> {
        let game = self.game();
        let landing = game.check(game.position().to_move(), column);
        landing.ok().filter(|_| !self.has_exhibit())
    }

    /// Differs after one game has made way for another, even if their discs are alike.
    pub(crate) fn games_cleared(&self) -> u64 {
        self.games_cleared
    }
}

/// What someone at the table wants, whichever device they used.
#[derive(Event, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Drop a disc for whoever is to move.
    Drop(Column),
    /// Empty the board.
    NewGame,
    /// Empty the board, and give Red to the other person.
    Rematch,
    /// Put this game on the table.
    Open(Game),
    /// Take back a move or, on an empty board, bring back the game before.
    Undo,
    /// Do again what was last undone.
    Redo,
    /// Set the match's score to nothing.
    ResetScore,
}

/// Shows a game that is only to be looked at, or with `None` the real one again.
/// Any intent ends it too.
#[derive(Event)]
pub struct Exhibit(pub Option<Game>);

/// What came of an intent or an exhibit.
#[derive(Event, Clone, Copy, Debug)]
pub enum GameEvent {
    Dropped(Accepted),
    Refused(Refusal),
    TakenBack(Disc),
    Started,
    Opened,
    Restored,
}

fn follow_intent(intent: On<Intent>, mut board: ResMut<Board>, mut commands: Commands) {
    // A press on a board that showed something else was not aimed at this game.
    if board.exhibit.take().is_some() && matches!(*intent, Intent::Drop(_)) {
        return;
    }
    let history = &mut board.history;
    let event = match intent.event() {
        Intent::Drop(column) => {
            let answer = history.play(*column);
            Some(answer.map_or_else(GameEvent::Refused, GameEvent::Dropped))
        }
        Intent::NewGame => Some(history.begin(Game::new(), false)),
        Intent::Rematch => Some(history.begin(Game::new(), true)),
        Intent::Open(game) => Some(history.begin(game.clone(), false)),
        Intent::Undo => history.undo(),
        Intent::Redo => history.redo(),
        Intent::ResetScore => {
            history.reset_score();
            None
        }
    };
    if let Some(GameEvent::Started | GameEvent::Opened | GameEvent::Restored) = event {
        board.games_cleared += 1;
    }
    if let Some(event) = event {
        commands.trigger(event);
    }
}

fn show_exhibit(exhibit: On<Exhibit>, mut board: ResMut<Board>) {
    board.exhibit.clone_from(&exhibit.0);
}
