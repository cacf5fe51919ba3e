//! The review of a finished game: who was winning when, and where it turned.

use bevy::prelude::*;
use c4_coach::{Answer, Question, Review, TurningPoint};
use c4_engine::{Game, Outcome, Player, Score};

use crate::{
    Board, Frame, Intent,
    dialog::{Dialogs, Page, Row},
    game::first_moves,
    screen::{Button, Surface, Theme, Widget},
    stepper,
    thinking::{Thinking, ThinkingFailed},
    words::Words,
};

pub fn plugin(app: &mut App) {
    let is_open = resource_exists::<Reviewed>;
    app.add_systems(Update, keep_asking.run_if(is_open).in_set(Frame::Animate))
        .add_observer(
            |_: On<ThinkingFailed>,
             reviewed: Option<Res<Reviewed>>,
             mut dialogs: ResMut<Dialogs>| {
                if reviewed.is_some() {
                    dialogs.close();
                }
            },
        );
}

/// The game under review, until the menu closes.
#[derive(Resource)]
struct Reviewed(Game);

pub fn button(world: &World) -> Button {
    let game = world.resource::<Board>().game().clone();
    let is_over = game.status().is_over();
    let open = move |world: &mut World| {
        world.insert_resource(Reviewed(game.clone()));
        let game = game.clone();
        world
            .resource_mut::<Dialogs>()
            .open(move |world| page(&game, world));
    };
    Button::new(world.resource::<Words>().get("review"), open).enabled(is_over)
}

fn keep_asking(
    reviewed: Res<Reviewed>,
    dialogs: Res<Dialogs>,
    mut thinking: ResMut<Thinking>,
    mut commands: Commands,
) {
    if dialogs.is_open() {
        thinking.about(Question::Review(reviewed.0.clone()));
    } else {
        commands.remove_resource::<Reviewed>();
    }
}

fn page(game: &Game, world: &World) -> Page {
    let words = world.resource::<Words>();
    let progress = |done: usize, total: usize| {
        vec![Row::Text(words.with(
            "reviewing",
            [("done", done.into()), ("total", total.into())],
        ))]
    };
    let answers = world
        .resource::<Thinking>()
        .known(&Question::Review(game.clone()));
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
    let (words, theme) = (world.resource::<Words>(), world.resource::<Theme>().clone());
    let (scores, turned_at) = (
        review.scores.clone(),
        review.turning_point.as_ref().map(|point| point.index + 1),
    );
    let picture = Row::Picture(
        story(&scores, words),
        2.6,
        Box::new(move |room| graph(&scores, turned_at, room, &theme)),
    );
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
    let show = Button::new(words.get("show-line"), move |world| {
        stepper::start(world, proof.clone(), index + 1)
    });
    let play_on = Button::new(words.get("play-on"), move |world| {
        world.resource_mut::<Dialogs>().close();
        world.trigger(Intent::Open(before.clone()));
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
fn graph(scores: &[Score], turned_at: Option<usize>, room: Rect, theme: &Theme) -> Widget {
    let card = room.inflate(-room.height() * 0.02);
    let plot = card.inflate(-card.height() * 0.08);
    let (step, middle) = (plot.width() / scores.len() as f32, plot.center().y);
    let block = |rect: Rect, color| Widget::new(rect).surface(Surface::filled(color, step * 0.15));
    let bar = |index: usize, top: f32, bottom: f32| {
        let left = plot.min.x + step * index as f32;
        Rect::new(left + step * 0.1, top, left + step * 0.9, bottom)
    };
    let bars = scores.iter().enumerate().map(|(index, score)| {
        let share = 0.25 + 0.75 * f32::from(score.value().abs()) / f32::from(Score::MAX.value());
        let height = share * plot.height() / 2.0;
        match score.outcome() {
            Outcome::Win => block(bar(index, middle - height, middle), theme.disc(Player::Red)),
            Outcome::Draw => block(
                bar(index, middle - height * 0.15, middle + height * 0.15),
                theme.halo,
            ),
            Outcome::Loss => block(
                bar(index, middle, middle + height),
                theme.disc(Player::Yellow),
            ),
        }
    });
    let marker = turned_at.map(|index| {
        let outline =
            Surface::filled(Color::NONE, step * 0.25).edged(theme.halo, card.height() / 70.0);
        Widget::new(bar(index, plot.min.y, plot.max.y).inflate(step * 0.1 + card.height() / 70.0))
            .surface(outline)
    });
    let axis = Rect::from_center_size(plot.center(), Vec2::new(plot.width(), 1.0));
    Widget::new(card)
        .surface(Surface::filled(theme.well, card.height() * 0.08))
        .children(
            [block(axis, theme.edge)]
                .into_iter()
                .chain(bars)
                .chain(marker),
        )
}
