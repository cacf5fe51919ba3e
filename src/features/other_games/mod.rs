//! The page of other games: PopOut, other boards and a fair start. One touch on a picture starts
//! that game, with whoever is seated.

mod any_size;

use bevy::prelude::*;
use c4_engine::{Game, Rules};

use crate::{
    game::{Activity, Board, Frame, Match, MatchRequest, Round, at_own_table, is_away},
    shared::{
        Register, offers,
        registry::{Feature, OtherGames},
    },
    table::{Card, Menu, MenuSet, Panel, Priority, Section},
    ui::{
        Announce, Button, Describe, Picture, Step, Theme, Tone, Words, icons,
        sheets::{Page, Row, Sheets},
    },
};

const FAIR_START: &str = "fair-start";

/// Each tile has the id of its name, the id of its detail unless that is its size, and the game in
/// its picture, whose rules it starts.
const TILES: [(&str, Option<&str>, &str); 6] = [
    ("classic", None, "4453"),
    ("popout", Some("popout-detail"), "popout:445354p4"),
    ("little", None, "6x5:343"),
    ("big", None, "8x7:45546"),
    ("grand", None, "9x7:55647"),
    (FAIR_START, Some("fair-start-detail"), "315"),
];

/// Adds PopOut, other boards and Fair start to the game. Add it after `ConnectFourPlugin`.
///
/// An app without this plugin has only the classic game, so [`Board::game`] has seven columns
/// and six rows unless the app itself opens another.
pub struct OtherGamesPlugin;

impl Plugin for OtherGamesPlugin {
    fn build(&self, app: &mut App) {
        let in_menu = offer_in_menu
            .run_if(at_own_table)
            .run_if(offers::<OtherGames>);
        let explain = (explain_rules.run_if(not(is_away)), explain_ending);
        let withdraw = return_to_classic.run_if(not(offers::<OtherGames>));
        app.register_feature::<OtherGames>(None)
            .add_systems(Update, withdraw.in_set(Frame::Play))
            .add_systems(
                Describe,
                (in_menu.in_set(MenuSet), explain.in_set(Step::Panel)),
            );
    }
}

fn offer_in_menu(words: Res<Words>, mut menu: ResMut<Menu>) {
    let button = Sheets::opener(OtherGames::KEY, &words, page);
    menu.add(Section::Line(5), button.picture(icons::GRID_3X3));
}

fn page(world: &World) -> Page {
    let (words, round) = (world.resource::<Words>(), world.resource::<Match>().round());
    let tiles = TILES.into_iter().filter_map(|(id, detail, moves)| {
        let position = moves.parse::<Game>().ok()?.position();
        let (rules, is_fair) = (position.rules(), id == FAIR_START);
        let request = match is_fair {
            true => MatchRequest::StartFairly,
            false => MatchRequest::StartBy(rules),
        };
        let tile = Button::new(id, words, move |world| start(world, request.clone()))
            .detail(detail.map_or_else(|| words.rules(rules), |id| words.get(id)))
            .picture(Picture::Game(position));
        Some(
            match (round.moves.rules(), round.given > 0) == (rules, is_fair) {
                true => tile.tone(Tone::Outlined(world.resource::<Theme>().ink)),
                false => tile,
            },
        )
    });
    let any_size = any_size::button(words).picture(icons::RULER).leading_on();
    let rows = vec![Row::Tiles(tiles.collect()), Row::List(vec![any_size])];
    Page::new(words.get(OtherGames::KEY), rows)
}

fn start(world: &mut World, request: MatchRequest) {
    world.resource_mut::<Sheets>().close();
    Activity::go_home(world);
    world.trigger(request);
    world.flush();
    // The board's new size cannot be seen by everyone, so it is said.
    let rules = world.resource::<Match>().game().rules();
    if rules != Rules::CLASSIC {
        world.trigger(Announce(world.resource::<Words>().rules(rules)));
    }
}

/// Makes the next game the classic one once a shop's owner has withheld the others, because the
/// menu then has no way back to it.
fn return_to_classic(own: Res<Match>, mut commands: Commands) {
    if !own.round().is_classic() && !own.round().has_begun() {
        commands.trigger(MatchRequest::StartBy(Rules::CLASSIC));
    }
}

/// Explains the game to people who are new to it. On a phone the sentence takes the seats' space,
/// so it is left out of the same people's later rounds.
fn explain_rules(
    (board, own): (Res<Board>, Res<Match>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let kind = |round: &Round| (round.lineup, round.moves.rules().has_pops(), round.given);
    let mut earlier = own
        .rounds()
        .iter()
        .filter(|round| round.id != own.round().id);
    let is_known = earlier.any(|round| round.has_ended && kind(round) == kind(own.round()));
    if let Some(rule) = words.special_rule(board.shown()).filter(|_| !is_known) {
        panel.offer(Priority::Aside, Card::of_text(rule));
    }
}

/// A room has a caption of its own, to which it adds the same sentence.
fn explain_ending(board: Res<Board>, words: Res<Words>, mut panel: ResMut<Panel>) {
    let scene = board.shown();
    if let Some(cause) = words
        .special_ending(&scene.game)
        .filter(|_| !scene.is_remote)
    {
        panel.offer(Priority::Main, Card::of_text(cause));
    }
}
