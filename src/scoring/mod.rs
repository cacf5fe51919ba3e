//! The match: its page, its score and Rematch.

mod scoreboard;
mod standings;

use bevy::prelude::*;
use c4_protocol::LONGEST_NAME;

pub use self::scoreboard::plugin;
use self::standings::summary;
use crate::{
    Board, Intent,
    dialog::{Dialogs, Field, Page, Row},
    game::Score,
    names::{Names, numbered},
    screen::Button,
    settings::Settings,
    words::Words,
};

fn rematch_button(words: &Words) -> Button {
    Button::new(words.get("rematch"), |world| {
        world.resource_mut::<Dialogs>().close();
        // The scoreboard is what tells who has Red now.
        world.resource_mut::<Settings>().show_score = true;
        world.trigger(Intent::Rematch);
    })
}

pub fn page(world: &World) -> Page {
    let (words, board, names) = (
        world.resource::<Words>(),
        world.resource::<Board>(),
        world.resource::<Names>(),
    );
    let name_field = |person: usize| {
        Row::Field(Field::new(
            numbered(person, words),
            move |world| world.resource::<Names>().typed()[person].clone(),
            move |world, name| {
                world.resource_mut::<Names>().set(person, name);
                world.resource_mut::<Settings>().show_score = true;
            },
        ))
    };
    let reset = Button::new(words.get("reset-score"), |world| {
        world.trigger(Intent::ResetScore)
    });
    let is_at_limit = names
        .typed()
        .iter()
        .any(|name| name.chars().count() == LONGEST_NAME);
    let note = if is_at_limit {
        words.with("name-limit", [("limit", LONGEST_NAME.into())])
    } else {
        summary(board, names, world.resource(), words)
    };
    let rows = vec![
        name_field(0),
        name_field(1),
        Row::Text(note),
        Row::buttons([Settings::switch(world, "show-score", |settings| {
            &mut settings.show_score
        })]),
        Row::buttons([
            rematch_button(words),
            reset.enabled(board.history().score() != Score::default()),
        ]),
    ];
    Page::new(words.get("match"), rows)
}
