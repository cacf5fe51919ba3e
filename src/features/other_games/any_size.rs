//! The page on which a player chooses the columns, the rows, and whether discs may be popped.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::{Position, Rules};

use crate::{
    game::{Match, MatchRequest},
    ui::{
        Button, Picture, Style, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const PAGE: &str = "any-size";

/// The rules as they stand on the open page.
#[derive(Resource)]
struct Chosen(Rules);

/// Returns the button that opens the page, at the rules of the game on the table.
pub fn button(words: &Words) -> Button {
    Button::new(PAGE, words, |world| {
        world.insert_resource(Chosen(world.resource::<Match>().game().rules()));
        world.resource_mut::<Sheets>().open(PAGE, page);
    })
}

fn page(world: &World) -> Page {
    let (words, &Chosen(rules)) = (world.resource::<Words>(), world.resource::<Chosen>());
    let change = |id, to: Option<Rules>| {
        let choose = move |world: &mut World| world.insert_resource(Chosen(to.unwrap_or(rules)));
        Button::new(id, words, choose).enabled(to.is_some())
    };
    let (width, height, has_pops) = (rules.width(), rules.height(), rules.has_pops());
    let resize = |id, width, height| {
        change(
            id,
            Rules::sized(width, height)
                .ok()
                .map(|sized| sized.with_pops(has_pops)),
        )
    };
    let style = Style::of(world);
    let picture = Picture::Game(Position::empty(rules)).widget(3.0, style.theme.ink, &style);
    let play = Button::new("play", words, move |world| {
        super::start(world, MatchRequest::StartBy(rules))
    });
    let rows = vec![
        Row::Picture(words.rules(rules), picture.into()),
        Row::dial(
            words.with("columns", [("count", width.into())]),
            [
                resize("fewer-columns", width - 1, height),
                resize("more-columns", width + 1, height),
            ],
        ),
        Row::dial(
            words.with("rows", [("count", height.into())]),
            [
                resize("fewer-rows", width, height - 1),
                resize("more-rows", width, height + 1),
            ],
        ),
        Row::List(vec![
            change("popout", Some(rules.with_pops(!has_pops)))
                .picture(icons::ARROW_DOWN_FROM_LINE)
                .checked(Role::Switch, has_pops),
        ]),
    ];
    Page::new(words.get(PAGE), rows).foot(vec![play.primary()])
}
