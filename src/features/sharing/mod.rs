//! Sharing a game as a link, a QR code or moves, and opening a game that was shared.

mod opening;

use bevy::prelude::*;
use c4_engine::{Reader, Reading};

use crate::{
    game::{Board, Intent, MatchRequest},
    host::{
        Platform,
        links::{self, Destination, Invite},
    },
    settings::{Policy, Settings},
    shared::{
        GoToOwnTable, OpenTask, Post, Register, Registry, offers,
        registry::{Feature, Share},
    },
    table::{MenuSet, Section, menu_page},
    ui::{
        Button, Describe, Notices, Words, icons,
        input::{Pasted, copy, paste},
        sheets::{Field, Page, Row, Sheets, no_sheet_is_open, qr},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Entry>()
        .add_observer(open_pasted)
        .add_observer(|post: On<Post>, mut commands: Commands| {
            let post = post.clone();
            commands.queue(|world: &mut World| send(world, post));
        })
        .register_feature::<Share>(Some(page))
        .add_systems(
            PostStartup,
            (opening::open_launch_moves, opening::follow_launch_link),
        )
        .add_systems(Update, forget_entry.run_if(no_sheet_is_open))
        .add_systems(
            Describe,
            menu_page(Section::Line(40), Share::KEY, icons::SHARE_2, page)
                .run_if(offers::<Share>)
                .in_set(MenuSet),
        );
}

/// The text typed on the sharing page, and the message that reports the last copy's result.
#[derive(Resource, Default)]
struct Entry {
    text: String,
    outcome: String,
}

fn open_pasted(pasted: On<Pasted>, registry: Res<Registry>, mut commands: Commands) {
    let text = pasted.0.clone();
    if registry.offers::<Share>() || Invite::in_link(&text).is_some() {
        commands.queue(move |world: &mut World| open(world, &text));
    }
}

/// Sends a post through the system's share sheet, or else copies it.
fn send(world: &mut World, Post { text, destination }: Post) {
    let platform = world.resource::<Platform>();
    let site = world.resource::<Settings>().site(platform);
    let text = format!("{text}\n{}", destination.link(site.as_deref()));
    if platform.can_share() {
        return platform.share(&text);
    }
    let outcome = copy(world, &text);
    let mut notices = world.resource_mut::<Notices>();
    notices.show(move |_| outcome.clone());
}

fn forget_entry(mut entry: ResMut<Entry>) {
    *entry = Entry::default();
}

fn page(world: &World) -> Page {
    let (words, entry) = (world.resource::<Words>(), world.resource::<Entry>());
    let game = world.resource::<Board>().shown().as_game();
    let site = world.resource::<Settings>().site(world.resource());
    let link = match world.get_resource::<OpenTask>() {
        Some(OpenTask::Puzzle(puzzle)) => puzzle.link(site.as_deref()),
        Some(OpenTask::Position(start)) => links::to(start, site.as_deref()),
        None => game.map_or(String::new(), |game| links::to(game, site.as_deref())),
    };
    let has_link = !link.is_empty();
    let show_code = qr::button("qr-code", link.clone(), link.clone(), words);
    let copy_name = if site.is_some() {
        "copy-link"
    } else {
        "copy-moves"
    };
    let field = Field::new(
        words.get("link-or-moves"),
        Field::LONGEST_LINK,
        |world| world.resource::<Entry>().text.clone(),
        |world, text| world.resource_mut::<Entry>().text = text.into(),
    );
    let open_entry = |world: &mut World| open(world, &world.resource::<Entry>().text.clone());
    let copy = Button::new(copy_name, words, move |world| {
        world.resource_mut::<Entry>().outcome = copy(world, &link)
    });
    let has_code = !world.resource::<Policy>().is_public
        || site.is_none_or(|site| links::is_beyond_this_device(&site));
    let ways_out = [copy.picture(icons::COPY)]
        .into_iter()
        .chain(has_code.then_some(show_code));
    let rows = vec![
        Row::Tiles(ways_out.filter(|_| has_link).collect()),
        Row::Note(entry.outcome.clone()),
        Row::Field(field.on_enter(open_entry)),
        Row::buttons([
            Button::new("paste", words, paste).picture(icons::CLIPBOARD_PASTE),
            Button::new("open", words, open_entry).picture(icons::ARROW_RIGHT),
        ]),
    ];
    Page::new(words.get("share"), rows)
}

fn open(world: &mut World, text: &str) {
    if let Some(invite) = Invite::in_link(text) {
        return world.trigger(invite);
    }
    if let Some(destination) = Destination::in_text(text) {
        world.trigger(GoToOwnTable);
        world.flush();
        return world.trigger(destination);
    }
    match Reader::default().read(text) {
        Ok(Reading { game, .. }) if !world.resource::<Registry>().admits(game.rules()) => world
            .resource_mut::<Sheets>()
            .tell("bad-game", |words| words.get("only-classic")),
        Ok(Reading {
            game,
            is_order_invented,
            ..
        }) => {
            world.resource_mut::<Sheets>().close();
            world.trigger(Intent::Open(game.clone()));
            if is_order_invented {
                world.flush();
                world.trigger(MatchRequest::NoteInvented(game));
            }
        }
        Err(error) => world
            .resource_mut::<Sheets>()
            .tell("bad-game", move |words| words.read_error(error)),
    }
}
