//! The sentences that explain a game other than the classic one, at a table and in a room.

use c4_engine::{Draw, Game, Played};

use crate::{
    game::{Drops, Scene},
    ui::Words,
};

impl Words {
    /// Says what is special about the game: a fair start's discs until the first move, and PopOut's
    /// rule until the first pop, or until each player has had the chance of one.
    pub fn special_rule(&self, scene: &Scene) -> Option<String> {
        let history = scene.game.history();
        let has_popped = history
            .iter()
            .any(|played| matches!(played, Played::Pop(_)));
        let id = match () {
            _ if scene.status().is_over() || scene.drops == Drops::Closed => return None,
            _ if scene.given > 0 && history.len() == scene.given => "fair-start-rule",
            _ if scene.rules().has_pops() && !has_popped && history.len() < 4 => "popout-rule",
            _ => return None,
        };
        Some(self.get(id))
    }

    /// Says why a game of PopOut has ended, if the board alone would leave a player puzzled.
    pub fn special_ending(&self, game: &Game) -> Option<String> {
        let winner = game.position().winner();
        match (game.draw(), game.history().last()?) {
            (Some(Draw::Repetition), _) => Some(self.get("repetition")),
            (Some(Draw::TooLong), _) => {
                Some(self.with("too-long", [("count", Game::MOST_MOVES.into())]))
            }
            (_, Played::Pop(disc)) if winner == Some(disc.player.opponent()) => {
                Some(self.get("pop-lost"))
            }
            _ => None,
        }
    }
}
