//! The page for choosing an opponent. Each computer level is a tea, and a tap on it starts a game.

use accesskit::Role;
use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::Player;

use crate::{
    game::{Activity, Match, MatchRequest, Seats, Strength, at_own_table},
    settings::{Progress, Settings, rows},
    shared::{
        Register, Registry, offers,
        registry::{Computer, Feature, Road},
    },
    table::{Card, Menu, MenuSet, Panel, Priority, Section, WaysIn},
    ui::{
        Button, Describe, Mood, Picture, Side, Step, Tail, Theme, Tone, Words, icons,
        sheets::{Page, Row, Sheets, no_sheet_is_open},
    },
};

const PAGE: &str = Computer::KEY;

pub fn plugin(app: &mut App) {
    let ways_in = (
        offer_in_menu.run_if(at_own_table).in_set(MenuSet),
        offer_way_in.in_set(WaysIn),
        offer_answer
            .run_if(in_state(Activity::MATCH))
            .in_set(Step::Panel),
    );
    let buttons = (
        ways_in.run_if(offers::<Computer>),
        offer_way_out
            .run_if(in_state(Activity::MATCH))
            .in_set(Step::Panel),
    );
    let forget = |mut starts: ResMut<TeaStarts>| starts.0 = false;
    app.init_resource::<TeaStarts>()
        .register_feature::<Computer>(Some(page))
        .add_systems(Update, forget.run_if(no_sheet_is_open))
        .add_systems(Describe, buttons);
}

/// Whether the computer moves first, as chosen on the open page.
#[derive(Resource, Default)]
struct TeaStarts(bool);

/// Starts a game against `tea`, or between two people if it is `None`. The person keeps their seat,
/// and with it their name and help setting.
pub fn start(world: &mut World, tea: Option<Strength>) {
    let own = world.resource::<Match>();
    let person = match world.resource::<Settings>().get(rows::FACE_TO_FACE) {
        true => *world.resource::<Side>() as usize,
        false => own.staying_seat(),
    };
    let seats = seats_for(own, tea, person);
    let first = person ^ usize::from(tea.is_some() && world.resource::<TeaStarts>().0);
    world.resource_mut::<Sheets>().close();
    Activity::go_home(world);
    world.trigger(MatchRequest::Start { seats, first });
}

pub fn seats_for(own: &Match, tea: Option<Strength>, person: usize) -> Seats {
    Seats {
        is_computer: [0, 1].map(|seat| tea.is_some() && seat != person),
        strength: tea.unwrap_or(own.seats().strength),
        ..own.seats()
    }
}

fn opener(id: &str, words: &Words) -> Button {
    Button::new(id, words, |world| {
        world.resource_mut::<Sheets>().open(PAGE, page)
    })
    .picture(Strength::Fixed(Level::ALL[1]).cup(Mood::Calm))
}

fn two_people(words: &Words) -> Button {
    Button::new("two-people", words, |world| start(world, None)).picture(icons::USERS)
}

fn offer_in_menu(words: Res<Words>, mut menu: ResMut<Menu>) {
    menu.add(Section::Tile(10), opener(PAGE, &words));
}

fn offer_way_in(words: Res<Words>, mut panel: ResMut<Panel>) {
    let button = opener("play-computer", &words).detail(words.get("play-computer-detail"));
    panel
        .ways_in
        .push((10, button.short_label(words.get(PAGE))));
}

/// Offers to answer a first disc, unless a name or a score shows that two are playing.
fn offer_answer(own: Res<Match>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let (round, other) = (own.round(), own.seat(Player::Yellow));
    let is_alone = own.names().typed()[other].is_empty() && own.score() == default();
    if round.is_after_first_disc() && is_alone {
        let mut seats = round.seats;
        seats.is_computer[other] = true;
        let answer = move |world: &mut World| world.trigger(MatchRequest::ChangeSeats(seats));
        let button =
            Button::new("tea-answers", &words, answer).picture(seats.strength.cup(Mood::Calm));
        panel.offer(Priority::Aside, Card::of_buttons([button]));
    }
}

/// Offers a two-player game until the person has moved against the computer, so that two people who
/// sit down next need not look for the menu.
fn offer_way_out(own: Res<Match>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let (seats, mut moves) = (
        own.seats(),
        own.game().history().iter().skip(own.round().given),
    );
    let has_person_played = moves.any(|played| !seats.is_computer[own.seat(played.player())]);
    if seats.pairing().is_some() && !has_person_played {
        panel.offer(
            Priority::Aside,
            Card::of_buttons([two_people(&words).tone(Tone::Quiet)]),
        );
    }
}

fn page(world: &World) -> Page {
    let (words, seats) = (world.resource::<Words>(), world.resource::<Match>().seats());
    let teas = Level::ALL
        .map(Strength::Fixed)
        .into_iter()
        .chain([Strength::Adaptive]);
    let teas = teas.map(|tea| tea_button(tea, seats, world));
    let starters = [("you", false), ("the-tea", true)].map(|(id, is_tea)| {
        Button::new(id, words, move |world| {
            world.insert_resource(TeaStarts(is_tea))
        })
        .checked(Role::RadioButton, world.resource::<TeaStarts>().0 == is_tea)
    });
    let more = Sheets::opener("more", words, more_page).picture(icons::ELLIPSIS);
    let road = world.resource::<Registry>().opener::<Road>();
    let road = road.map(|open| Button::new(Road::KEY, words, open).picture(icons::MAP));
    let others = seats
        .pairing()
        .map(|_| two_people(words))
        .into_iter()
        .chain(road)
        .chain([more]);
    let rows = vec![
        Row::Tiles(teas.collect()),
        Row::choice(words.get("who-starts"), starters),
        Row::Gap,
        Row::List(others.map(Button::leading_on).collect()),
    ];
    Page::new(words.get("choose-tea"), rows)
}

fn tea_button(tea: Strength, seats: Seats, world: &World) -> Button {
    let words = world.resource::<Words>();
    let (detail, is_beaten) = match tea {
        Strength::Fixed(level) => (
            words.with("level", [("number", level.number().into())]),
            world.resource::<Progress>().has_beaten(level),
        ),
        Strength::Adaptive => (words.get("adapts"), false),
    };
    let mut button = Button::named("tea", tea.name(words), move |world| start(world, Some(tea)))
        .detail(detail)
        .picture(tea.cup(Mood::Calm))
        .tail(is_beaten.then_some(Tail::Tick));
    if is_beaten {
        button.meaning.name += &format!(", {}", words.get("beaten"));
    }
    if seats.pairing().is_some() && seats.strength == tea {
        button = button.tone(Tone::Outlined(world.resource::<Theme>().ink));
    }
    button
}

/// Builds the page that hands either side of the current game, or both, to the computer.
fn more_page(world: &World) -> Page {
    let (words, own) = (world.resource::<Words>(), world.resource::<Match>());
    let switches = Player::ALL.map(|player| {
        let (seat, mut flipped) = (own.seat(player), own.seats());
        flipped.is_computer[seat] ^= true;
        let name = words.about_player("computer-plays", player);
        Button::named(player, name, move |world| {
            Activity::go_home(world);
            world.trigger(MatchRequest::ChangeSeats(flipped));
        })
        .picture(Picture::Disc(player))
        .checked(Role::Switch, own.seats().is_computer[seat])
        .enabled(!own.status().is_over())
    });
    let note = words.with(
        "takes-over",
        [("tea", own.seats().strength.name(words).into())],
    );
    Page::new(
        words.get("more"),
        vec![Row::List(switches.into()), Row::Text(note)],
    )
}
