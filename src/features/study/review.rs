//! The review of a finished game: who was winning when, and where it turned.

use bevy::prelude::*;
use c4_coach::{Answer, Question, Review, TurningPoint};
use c4_engine::{Game, Outcome, Player, Score};

use crate::{
    game::{Board, Frame, Intent, Match, MatchRequest, first_moves, is_away},
    host::search::Search,
    settings::Policy,
    table::{Mark, NEVER_PRIMARY, Panel},
    ui::{
        Button, Describe, Step, Style, Widget, Words, icons,
        sheets::{Page, Row, Sheets, sheet_is_open},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewed>()
        .add_systems(
            Update,
            keep_asking
                .run_if(sheet_is_open("review"))
                .in_set(Frame::Play),
        )
        .add_systems(
            Describe,
            (
                offer_review.run_if(not(is_away)),
                mark_turning_point.run_if(sheet_is_open("review")),
            )
                .in_set(Step::Panel),
        );
}

/// The game that was shown when the review was last opened.
#[derive(Resource, Default)]
struct Reviewed(Game);

fn offer_review(
    board: Res<Board>,
    policy: Res<Policy>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let button = Button::new("review", &words, |world| {
        world.insert_resource(Reviewed(world.resource::<Board>().shown().game.clone()));
        world.resource_mut::<Sheets>().open("review", page);
    });
    if policy.offers("hints") && board.shown().status().is_over() {
        panel
            .next
            .push((NEVER_PRIMARY, button.picture(icons::SEARCH)));
    }
}

fn mark_turning_point(reviewed: Res<Reviewed>, search: Res<Search>, mut panel: ResMut<Panel>) {
    for answer in search.known(&Question::Review(reviewed.0.clone())) {
        if let Answer::Review(Review {
            turning_point: Some(point),
            ..
        }) = answer
        {
            let disc = reviewed.0.discs().get(point.index);
            panel
                .marks
                .extend(disc.map(|disc| (disc.cell, Mark::Mistake)));
        }
    }
}

fn keep_asking(reviewed: Res<Reviewed>, mut search: ResMut<Search>) {
    search.about(Question::Review(reviewed.0.clone()));
}

fn page(world: &World) -> Page {
    let (words, search) = (world.resource::<Words>(), world.resource::<Search>());
    let game = &world.resource::<Reviewed>().0;
    if let Some((cause, retry)) = search.trouble(words) {
        let rows = vec![Row::Note(cause), Row::buttons([retry])];
        return Page::new(words.get("review"), rows);
    }
    let progress = |done: usize, total: usize| {
        vec![Row::Text(words.with(
            "reviewing",
            [("done", done.into()), ("total", total.into())],
        ))]
    };
    let answers = search.known(&Question::Review(game.clone()));
    let rows = answers.iter().rev().find_map(|answer| match answer {
        Answer::Review(review) => Some(findings(game, review, world)),
        Answer::Progress { done, total } => Some(progress(*done, *total)),
        _ => None,
    });
    Page::new(
        words.get("review"),
        rows.unwrap_or_else(|| vec![Row::Text(words.get("thinking"))]),
    )
}

fn findings(game: &Game, review: &Review, world: &World) -> Vec<Row> {
    let words = world.resource::<Words>();
    let turned_at = review.turning_point.as_ref().map(|point| point.index + 1);
    let graph = graph(&review.scores, turned_at, &Style::of(world));
    let picture = Row::Picture(story(&review.scores, words), graph.into());
    let turn = review
        .turning_point
        .as_ref()
        .and_then(|point| Some((point, *game.discs().get(point.index)?)));
    let Some((
        TurningPoint {
            index,
            better,
            better_outcome,
            line,
        },
        disc,
    )) = turn
    else {
        return vec![picture, Row::Note(words.get("no-turning-point"))];
    };
    let played = [
        ("place", (index + 1).into()),
        ("disc", words.occupant(Some(disc.player)).into()),
        ("column", disc.cell.column.number().into()),
    ];
    let would = if *better_outcome == Outcome::Win {
        "would-win"
    } else {
        "would-draw"
    };
    let verdict = [
        words.with("turning-point", played),
        words.with(would, [("column", better.number().into())]),
    ];
    let (proof, index, before) = (line.clone(), *index, first_moves(game, *index));
    let show = Sheets::closer("show-line", words, move |world| {
        super::start(world, proof.clone(), index + 1)
    });
    let play_on = Sheets::closer("play-on", words, move |world| {
        // Opening a game unseats the computer, which here is still the opponent.
        let seats = world.resource::<Match>().seats();
        world.trigger(Intent::Open(before.clone()));
        world.flush();
        world.trigger(MatchRequest::ChangeSeats(seats));
    });
    vec![
        picture,
        Row::Note(verdict.join(" ")),
        Row::buttons([show, play_on]),
    ]
}

/// The graph in words.
fn story(scores: &[Score], words: &Words) -> String {
    let mut from = 0;
    let stretches = scores
        .chunk_by(|a, b| a.outcome() == b.outcome())
        .map(|stretch| {
            let state = words.get(match stretch[0].outcome() {
                Outcome::Win => "winning-red",
                Outcome::Draw => "winning-neither",
                Outcome::Loss => "winning-yellow",
            });
            from += stretch.len();
            words.with(
                "stretch",
                [
                    ("from", (from - stretch.len()).into()),
                    ("state", state.into()),
                ],
            )
        });
    stretches.collect::<Vec<_>>().join(" ")
}

/// A bar a move: up for Red and down for Yellow, taller the sooner the win.
fn graph(scores: &[Score], turned_at: Option<usize>, style: &Style) -> Widget {
    let theme = &style.theme;
    let moves = scores.iter().enumerate().map(|(index, score)| {
        let height = 12.5 + 37.5 * f32::from(score.value().abs()) / f32::from(Score::MAX.value());
        let (top, height, color) = match score.outcome() {
            Outcome::Win => (50.0 - height, height, theme.disc(Player::Red)),
            Outcome::Draw => (48.0, 4.0, theme.halo),
            Outcome::Loss => (50.0, height, theme.disc(Player::Yellow)),
        };
        let bar = Widget::row()
            .surface(style.filled(color, 0.04))
            .with(|node| {
                (node.top, node.height, node.width) = (percent(top), percent(height), percent(80));
            });
        let edge = if turned_at == Some(index) {
            theme.halo
        } else {
            Color::NONE
        };
        Widget::new(Node {
            flex_grow: 1.0,
            flex_basis: Val::ZERO,
            justify_content: JustifyContent::Center,
            ..default()
        })
        .surface(style.edged(Color::NONE, edge, 0.06))
        .child(bar)
    });
    let node = Node {
        width: percent(100),
        height: style.units(2.6),
        padding: style.padding(0.2, 0.2),
        ..default()
    };
    Widget::new(node)
        .surface(style.filled(theme.well, 0.2))
        .children(moves)
}
