//! Everything that the game says, from the Fluent files in `assets/words`.

mod faults;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use c4_engine::{Cell, Column, Game, Move, Played, Player, Rules, Status};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::animals::Animal;
use crate::{
    game::{Cause, Forfeit, Names},
    settings::Language,
};

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::ENGLISH)
    }
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self::from_file(language, language.messages.into())
    }

    pub fn from_file(language: Language, file: String) -> Self {
        let messages = FluentResource::try_new(file);
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // Fluent's Unicode isolation marks are off, because they would make accessible names differ
        // from those in the specification.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, args: [(&str, FluentValue); N]) -> String {
        self.format(id, &args.into_iter().collect())
    }

    fn format(&self, id: &str, args: &FluentArgs) -> String {
        let Some(pattern) = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value())
        else {
            debug_assert!(false, "no message is called {id}");
            return id.to_owned();
        };
        let text = self
            .bundle
            .format_pattern(pattern, Some(args), &mut Vec::new());
        text.into_owned()
    }

    pub fn status(&self, status: Status) -> String {
        match status {
            Status::Turn(player) => self.get(&format!("turn-{}", player.lowercase())),
            Status::Won(player) => self.get(&format!("won-{}", player.lowercase())),
            Status::Draw => self.get("draw"),
        }
    }

    pub fn colour(&self, player: Player) -> String {
        self.get(player.lowercase())
    }

    pub fn occupant(&self, player: Option<Player>) -> String {
        self.get(player.map_or("empty", Player::lowercase))
    }

    /// Formats a message whose only variable is `$disc`.
    pub fn about_player(&self, id: &str, player: Player) -> String {
        self.with(id, [("disc", self.colour(player).into())])
    }

    /// Formats a message whose only variable is `$column`.
    pub fn about_column(&self, id: &str, column: Column) -> String {
        self.with(id, [("column", column.number().into())])
    }

    /// Formats a message about a drop's column. A pop and the draw have their own messages, whose
    /// ids end in `-pop` and `-draw`.
    pub fn about_move(&self, id: &str, next: Move) -> String {
        match next {
            Move::Drop(column) => self.about_column(id, column),
            Move::Pop(column) => self.about_column(&format!("{id}-pop"), column),
            Move::Draw => self.get(&format!("{id}-draw")),
        }
    }

    /// Returns the name of the button that makes a move.
    pub fn command(&self, next: Move) -> String {
        match next {
            Move::Drop(column) => self.about_column("drop", column),
            Move::Pop(column) => self.about_column("pop", column),
            Move::Draw => self.get("take-draw"),
        }
    }

    pub fn cell(&self, cell: Cell, player: Option<Player>, rules: Rules) -> String {
        self.about_cell("cell", cell, player, rules)
    }

    pub fn played(&self, played: Played, rules: Rules) -> String {
        match played {
            Played::Drop(disc) => self.about_cell("disc", disc.cell, Some(disc.player), rules),
            Played::Pop(disc) => self.about_cell("popped", disc.cell, Some(disc.player), rules),
            Played::Draw(player) => self.about_player("took-draw", player),
        }
    }

    pub fn last_move(&self, game: &Game) -> String {
        match game.history().last() {
            Some(&last) => self.with(
                "last-move",
                [("move", self.played(last, game.rules()).into())],
            ),
            None => self.get("no-moves"),
        }
    }

    /// Names a game by its rules, as in "PopOut" or "8 by 7".
    pub fn rules(&self, rules: Rules) -> String {
        let sides = [
            ("width", rules.width().into()),
            ("height", rules.height().into()),
        ];
        let size = self.with("board-size", sides);
        match rules.has_pops() {
            true if rules.with_pops(false) == Rules::CLASSIC => self.get("popout"),
            true => format!("{}, {size}", self.get("popout")),
            false => size,
        }
    }

    fn about_cell(&self, id: &str, cell: Cell, player: Option<Player>, rules: Rules) -> String {
        let row = ("row", rules.row_number(cell.row).into());
        let column = ("column", cell.column.number().into());
        self.with(id, [row, column, ("disc", self.occupant(player).into())])
    }

    /// Returns the name that a person has typed, or else their numbered default name.
    pub fn name(&self, names: &Names, person: usize) -> String {
        match names.typed()[person].trim() {
            "" => self.numbered(person),
            name => Animal::named(name).map_or(name.to_owned(), |animal| self.get(animal.message)),
        }
    }

    /// Says who has resigned or run out of time.
    pub fn forfeit(&self, forfeit: Forfeit) -> String {
        let id = match forfeit.cause {
            Cause::Time => "out-of-time",
            Cause::Resignation => "resigned",
        };
        self.about_player(id, forfeit.loser())
    }

    pub fn numbered(&self, person: usize) -> String {
        self.with("player", [("number", (person + 1).into())])
    }
}
