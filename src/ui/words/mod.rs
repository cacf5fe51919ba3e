//! Everything that the game says, from the Fluent files in `assets/words`.

mod faults;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use c4_engine::{Cell, Column, Disc, Game, Player, Status};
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

    pub fn cell(&self, cell: Cell, player: Option<Player>) -> String {
        self.about_cell("cell", cell, player)
    }

    pub fn disc(&self, disc: Disc) -> String {
        self.about_cell("disc", disc.cell, Some(disc.player))
    }

    pub fn last_move(&self, game: &Game) -> String {
        match game.discs().last() {
            Some(&disc) => self.with("last-move", [("move", self.disc(disc).into())]),
            None => self.get("no-moves"),
        }
    }

    fn about_cell(&self, id: &str, cell: Cell, player: Option<Player>) -> String {
        let row = ("row", cell.row.number().into());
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
