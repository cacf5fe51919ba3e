//! The match: who is playing, the score, and Rematch.

use accesskit::Role;
use bevy::prelude::*;
use c4_engine::Player;
use c4_protocol::{LONGEST_NAME, Room, Seat};

use crate::{
    Board, Intent,
    dialog::{Dialogs, Field, Page, Row},
    game::{ClearTable, Score},
    progress::Progress,
    screen::{Button, Describe, Extras, Label, Layer, Meaning, Paint, Pen, Step, Surface, Widget},
    settings::Settings,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Names>()
        .add_observer(|_: On<ClearTable>, mut names: ResMut<Names>| *names = default())
        .add_systems(
            Describe,
            (
                ask_for_room.in_set(Step::Extras),
                describe_scoreboard.in_set(Step::Widgets),
            ),
        );
}

/// By person, not by colour. Either may be empty.
#[derive(Resource, Default, PartialEq)]
pub struct Names([String; 2]);

impl Names {
    pub fn typed(&self) -> &[String; 2] {
        &self.0
    }

    pub fn set(&mut self, person: usize, name: &str) {
        let letters = name.chars().filter(|letter| !letter.is_control());
        self.0[person] = letters.take(LONGEST_NAME).collect();
    }

    pub fn shown(&self, person: usize, words: &Words) -> String {
        match self.0[person].trim() {
            "" => numbered(person, words),
            name => name.to_owned(),
        }
    }
}

fn numbered(person: usize, words: &Words) -> String {
    words.with("player", [("number", (person + 1).into())])
}

/// The name and the wins of whoever has Red, and of whoever has Yellow.
fn standings(
    board: &Board,
    names: &Names,
    progress: &Progress,
    words: &Words,
) -> [(String, u32); 2] {
    Player::ALL.map(|player| {
        if let Some(room) = board.room() {
            let seat = room.seat(player);
            return (name_in_room(room, seat, words), room.wins[seat.index()]);
        }
        let person = board.history().round().person(player);
        let name = if board.seats().is_computer[person] {
            words.with(
                "computer-level",
                [(
                    "number",
                    progress.level_at(board.seats().strength).number().into(),
                )],
            )
        } else {
            names.shown(person, words)
        };
        (name, board.history().score().wins[person])
    })
}

fn name_in_room(room: &Room, seat: Seat, words: &Words) -> String {
    let mut given = Names::default();
    let occupant = room.seats[seat.index()].as_ref();
    given.set(seat.index(), occupant.map_or("", |occupant| &occupant.name));
    match room.you {
        Some(you) if given.0[seat.index()].trim().is_empty() => {
            words.get(if you == seat { "you" } else { "your-friend" })
        }
        _ => given.shown(seat.index(), words),
    }
}

fn draws(board: &Board) -> u32 {
    board
        .room()
        .map_or(board.history().score().draws, |room| room.draws)
}

fn summary(board: &Board, names: &Names, progress: &Progress, words: &Words) -> String {
    let [(red, red_wins), (yellow, yellow_wins)] = standings(board, names, progress, words);
    let args = [
        ("red", red.into()),
        ("red-wins", red_wins.into()),
        ("yellow", yellow.into()),
        ("yellow-wins", yellow_wins.into()),
        ("draws", draws(board).into()),
    ];
    words.with("score", args)
}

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
            move |world| world.resource::<Names>().0[person].clone(),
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
        .0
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

fn ask_for_room(
    settings: Res<Settings>,
    board: Res<Board>,
    words: Res<Words>,
    mut extras: ResMut<Extras>,
) {
    extras.has_score = settings.show_score || settings.face_to_face || board.room().is_some();
    if settings.show_score && board.exhibit().is_none() && board.room().is_none() {
        extras.offer(rematch_button(&words));
    }
}

fn describe_scoreboard(
    board: Res<Board>,
    names: Res<Names>,
    progress: Res<Progress>,
    mut pen: Pen,
) {
    let Some(card) = pen.layout.score else {
        return pen.show(Layer::Score, Vec::new());
    };
    if !(board.is_changed() || names.is_changed() || progress.is_changed() || pen.is_changed()) {
        return;
    }
    let (theme, height) = (&pen.theme, card.height());
    let [red, yellow] = standings(&board, &names, &progress, &pen.words);
    let draws = (pen.words.get("draws"), draws(&board));
    // Each entry's name, tally and colour, and the share of the card's width that it spans.
    let entries = [
        (red, Some(Player::Red), [0.02, 0.38]),
        (draws, None, [0.38, 0.62]),
        (yellow, Some(Player::Yellow), [0.62, 0.98]),
    ];
    let parts = entries
        .into_iter()
        .flat_map(|((name, tally), player, span)| {
            let [left, right] = span.map(|share| card.min.x + card.width() * share);
            let [top, split, bottom] = [0.04, 0.42, 0.98].map(|share| card.min.y + height * share);
            let name = Label::new(name, height * 0.28, theme.soft_ink).shortened(right - left);
            let tally = Label::new(tally.to_string(), height * 0.42, theme.ink).bold();
            let tally_room = Rect::new(left, split, right, bottom);
            let discs = player.map(|player| Paint::disc(player, theme));
            [
                Widget::text(Rect::new(left, top, right, split), name),
                Widget::text_after(tally_room, discs.as_slice(), height * 0.4, tally),
            ]
        });
    let scoreboard = Widget::new(card)
        .surface(Surface::filled(theme.panel, height * 0.22).edged(theme.edge, height / 48.0))
        .meaning(Meaning::new(
            Role::Label,
            summary(&board, &names, &progress, &pen.words),
        ))
        .children(parts);
    pen.show_both_sides(Layer::Score, vec![scoreboard]);
}
