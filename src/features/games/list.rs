//! The page that lists finished games, latest first, a few at a time.

use bevy::prelude::*;
use c4_engine::{Player, Rules, Status};

use super::{
    Entry, NO_DATE, keeps_games, listing, names, record,
    shown::{List, ON_A_PAGE, PAGE, refresh},
    transfer,
};
use crate::{
    game::at_own_table,
    shared::{Registry, registry::Study},
    table::{Menu, MenuSet, Section},
    ui::{
        Button, Describe, Picture, Tone, Words, icons,
        sheets::{Page, Row, Sheets, no_sheet_is_open},
    },
};

pub fn plugin(app: &mut App) {
    let offer = offer_in_menu.run_if(keeps_games).run_if(at_own_table);
    let forget = |mut list: ResMut<List>| *list = default();
    app.init_resource::<List>()
        .add_systems(Update, forget.run_if(no_sheet_is_open))
        .add_systems(Describe, offer.in_set(MenuSet));
}

fn offer_in_menu(words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Button::new(PAGE, &words, |world| {
        refresh(world, Ok(String::new()));
        world.resource_mut::<Sheets>().open(PAGE, page);
    });
    menu.add(Section::Line(30), button.picture(icons::HISTORY));
}

fn page(world: &World) -> Page {
    let (words, list) = (world.resource::<Words>(), world.resource::<List>());
    let (first, total) = (list.page * ON_A_PAGE, list.lines.len());
    let mut rows = Vec::new();
    rows.extend((!list.note.is_empty()).then(|| Row::Note(list.note.clone())));
    let record = (total > 0).then(|| record::button(words));
    rows.push(Row::List(
        record
            .into_iter()
            .chain([transfer::moving_button(words)])
            .collect(),
    ));
    if total > ON_A_PAGE {
        let turn = |id, to: Option<usize>| {
            let to = to.filter(|to| to * ON_A_PAGE < total);
            Button::new(id, words, move |world| {
                world.resource_mut::<List>().page = to.unwrap_or(0)
            })
            .enabled(to.is_some())
        };
        let range = [
            ("from", (first + 1).into()),
            ("to", total.min(first + ON_A_PAGE).into()),
            ("total", total.into()),
        ];
        rows.push(Row::pager(
            words.with("games-shown", range),
            [
                turn("later", list.page.checked_sub(1)),
                turn("earlier", Some(list.page + 1)),
            ],
        ));
    }
    rows.extend(
        list.lines
            .iter()
            .rev()
            .skip(first)
            .take(ON_A_PAGE)
            .map(|line| row(line, world)),
    );
    rows.extend((total == 0).then(|| Row::Text(words.get("no-games"))));
    let export = (total > 0).then(|| transfer::export_button(words));
    let foot = export
        .into_iter()
        .chain([transfer::import_button(words)])
        .map(|button| button.tone(Tone::Quiet));
    let restore = list
        .deleted
        .as_ref()
        .map(|line| restore_button(line, words));
    Page::new(words.get(PAGE), rows).foot(restore.into_iter().chain(foot).collect())
}

/// Builds a game's line: a button that studies the game, and a small one that opens its own page.
fn row(line: &str, world: &World) -> Row {
    let (study, line) = (study_button(line, world), line.to_owned());
    let game = [("game", (&study.meaning.name).into())];
    let name = world.resource::<Words>().with("more-about-game", game);
    let more = Button::named(format!("more {line}"), name, move |world| {
        let line = line.clone();
        // A game that is listed twice must not look deleted when its twin has been.
        let mut list = world.resource_mut::<List>();
        list.deleted.take_if(|deleted| *deleted == line);
        let page = move |world: &World| game_page(&line, world);
        world.resource_mut::<Sheets>().open("game", page);
    });
    let more = more.icon(icons::ELLIPSIS).tone(Tone::Bare);
    Row::Entry((Row::List(vec![study]), more).into())
}

/// Builds one game's page. Delete keeps its place once it is used, so that a second tap finds
/// nothing else there.
fn game_page(line: &str, world: &World) -> Page {
    let words = world.resource::<Words>();
    let is_deleted = world.resource::<List>().deleted.as_deref() == Some(line);
    let row = match is_deleted {
        true => Row::buttons([restore_button(line, words)]),
        false => Row::List(vec![study_button(line, world).leading_on()]),
    };
    let line = line.to_owned();
    let delete = Button::new("delete", words, move |world| {
        let outcome = listing::remove(world, &line);
        let deleted = outcome.is_ok().then(|| line.clone());
        refresh(world, outcome.map(|()| String::new()));
        // The list's own page says why a game could not be deleted.
        if deleted.is_none() {
            world.resource_mut::<Sheets>().back();
        }
        world.resource_mut::<List>().deleted = deleted;
    });
    let delete = delete.picture(icons::TRASH).tone(Tone::Quiet);
    let title = words.get(if is_deleted {
        "game-deleted"
    } else {
        "this-game"
    });
    Page::new(title, vec![row]).foot(vec![delete.enabled(!is_deleted)])
}

fn restore_button(line: &str, words: &Words) -> Button {
    let line = line.to_owned();
    let restore = Button::new("bring-it-back", words, move |world| {
        listing::add(world, line.clone());
        refresh(world, Ok(String::new()));
    });
    restore.picture(icons::ROTATE_CCW)
}

fn study_button(line: &str, world: &World) -> Button {
    let (words, registry) = (world.resource::<Words>(), world.resource::<Registry>());
    match Entry::read(line, words) {
        Ok(entry) => {
            let (subject, Entry { heading, game }) = (entry.to_study(), entry);
            let [red, yellow] = names(&heading.players, words);
            let result = match heading.result {
                Status::Won(winner) => {
                    let name = if winner == Player::Red { &red } else { &yellow };
                    words.with("winner", [("name", name.into())])
                }
                _ => words.get("draw"),
            };
            let day = heading
                .time
                .split(' ')
                .next()
                .filter(|day| !["", NO_DATE].contains(day));
            let start = heading
                .notes
                .began_from_position
                .then(|| words.get("from-position"));
            let kind = match game.rules() {
                Rules::CLASSIC => heading.notes.is_fair_start.then(|| words.get("fair-start")),
                rules => Some(words.rules(rules)),
            };
            let details = [Some(result), kind, start, day.map(Into::into)];
            let picture = Picture::Board(game.position());
            Button::named(line, format!("{red} – {yellow}"), move |world| {
                world.trigger(subject.clone())
            })
            .detail(Vec::from_iter(details.into_iter().flatten()).join(" · "))
            .enabled(registry.offers::<Study>())
            .picture(picture)
        }
        // A line that was edited into nonsense shows its error, and stays until it is deleted.
        Err(cause) => Button::named(line, cause, |_| {}).enabled(false),
    }
}
