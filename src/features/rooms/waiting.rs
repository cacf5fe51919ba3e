//! Shows the games that wait with friends: beside the board, on a page, and in the tab's title.

use bevy::prelude::*;
use c4_protocol::Code;

use super::{
    Visit,
    absence::Absences,
    arrival,
    known::{FriendGame, Known},
    tickets,
};
use crate::{
    game::{Activity, Frame, Intent},
    host::{News, links::Invite},
    table::{Card, Panel, Priority},
    ui::{
        Button, Describe, Picture, Step, Theme, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const PAGE: &str = "friends-games";

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, offer_games.in_set(Step::Panel))
        .add_systems(Update, show_news_in_title.in_set(Frame::Draw));
}

fn show_news_in_title(known: Res<Known>, words: Res<Words>, mut news: ResMut<News>) {
    if known.is_changed() || words.is_changed() {
        let first = known.listed().into_iter().find(|(_, game)| game.has_news());
        news.set_if_neq(News(first.map(|(_, game)| game.headline(&words))));
    }
}

/// Offers the most urgent game, and the list if others wait too. Away from the match, only
/// games with news are offered.
fn offer_games(
    (known, visit): (Res<Known>, Option<Res<Visit>>),
    activity: Res<State<Activity>>,
    (words, theme): (Res<Words>, Res<Theme>),
    mut panel: ResMut<Panel>,
) {
    let mut games = known.listed();
    games.retain(|&(code, game)| {
        let is_under_way = !game.has_ended && !game.is_over();
        let is_visited = visit
            .as_ref()
            .is_some_and(|visit| visit.ticket.code == code);
        !is_visited && (game.has_news() || is_under_way && *activity == Activity::MATCH)
    });
    let Some(&(code, game)) = games.first() else {
        return;
    };
    let tone = match game.has_news() {
        true => Tone::Outlined(theme.accent),
        false => Tone::Quiet,
    };
    let first = return_button(code, game, &words).picture(icons::SMARTPHONE);
    let all = (games.len() > 1).then(|| {
        let name = words.with("more-games", [("count", (games.len() - 1).into())]);
        let open = |world: &mut World| world.resource_mut::<Sheets>().open(PAGE, page);
        Button::named(PAGE, name, open).tone(Tone::Quiet)
    });
    let buttons = [first.tone(tone)].into_iter().chain(all);
    panel.offer(Priority::WayBack, Card::of_buttons(buttons));
}

/// Returns the button that goes back to a room, or opens the moves of one that has ended.
fn return_button(code: Code, game: &FriendGame, words: &Words) -> Button {
    let (name, game) = (game.headline(words), game.clone());
    Button::named(code, name, move |world| {
        if game.has_ended {
            world.resource_mut::<Known>().mark_seen(code);
            world.resource_mut::<Sheets>().close();
            world.trigger(Intent::Open(game.moves.clone()));
        } else {
            let site = Some(game.site.clone());
            arrival::join(world, Invite { code, site });
        }
    })
}

/// Returns the line that leads to the list, unless the list is empty.
pub fn opener(world: &World) -> Option<Row> {
    let button = Sheets::opener(PAGE, world.resource(), page).picture(icons::USERS);
    let has_games = !world.resource::<Known>().listed().is_empty();
    has_games.then(|| Row::List(vec![button.leading_on()]))
}

fn page(world: &World) -> Page {
    let words = world.resource::<Words>();
    let games = world.resource::<Known>().listed().into_iter();
    let rows = games.map(|(code, game)| {
        let button = return_button(code, game, words)
            .detail(words.with("room-code", [("code", code.to_string().into())]))
            .picture(Picture::Board(game.moves.position()));
        let name = words.with("delete-game", [("game", game.headline(words).into())]);
        let (row, site) = (Row::List(vec![button]), game.site.clone());
        let delete = Button::named(format!("delete {code}"), name, move |world| {
            if let Some(ticket) = tickets::find(world, code, &site) {
                tickets::give_up(world, &ticket);
            }
            world.resource_mut::<Known>().forget(code);
        });
        match game.has_ended || world.resource::<Absences>().cannot_reach(code) {
            true => Row::removable(row, delete),
            false => row,
        }
    });
    Page::new(words.get(PAGE), rows.collect())
}
