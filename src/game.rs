//! The resource that holds the board: intents in, events out.

use bevy::prelude::*;
use c4_engine::{Accepted, Cell, Column, Game, Refusal};

pub fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_observer(follow_intent);
}

/// The game on the table. Trigger an [`Intent`] to change it.
#[derive(Resource, Default, Debug)]
pub struct Board {
    game: Game,
    games_cleared: u64,
}

impl Board {
    /// The moves, the position, and the win and draw checks.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where a disc dropped in `column` now would rest, or why none may be dropped.
    /// This enables the buttons, so they cannot disagree with the rules.
    pub(crate) fn landing(&self, column: Column) -> Result<Cell, Refusal> {
        self.game.check(self.game.position().to_move(), column)
    }

    /// Differs after one game has made way for another, even if their discs are alike.
    pub(crate) fn games_cleared(&self) -> u64 {
        self.games_cleared
    }

    fn replace(&mut self, game: Game) -> GameEvent {
        self.game = game;
        self.games_cleared += 1;
        GameEvent::Replaced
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
    /// Put this game on the table.
    Open(Game),
}

/// What came of an intent.
#[derive(Event, Clone, Copy, Debug)]
pub enum GameEvent {
    Dropped(Accepted),
    Refused(Refusal),
    Replaced,
}

fn follow_intent(intent: On<Intent>, mut board: ResMut<Board>, mut commands: Commands) {
    commands.trigger(match intent.event() {
        Intent::Drop(column) => {
            let answer = board.game.play(*column);
            answer.map_or_else(GameEvent::Refused, GameEvent::Dropped)
        }
        Intent::NewGame => board.replace(Game::new()),
        Intent::Open(game) => board.replace(game.clone()),
    });
}
