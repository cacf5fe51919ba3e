//! Shortcuts that read out the board, and text-to-speech for a table with no screen reader.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};
use c4_engine::{Cell, Move, Played};

use crate::{
    game::{Board, Frame},
    host::Platform,
    settings::{Settings, rows},
    ui::{
        Announce, Controls, Widget, Words,
        input::{Action, Bind, Pad, Shortcut},
    },
};

const READ_COLUMN: Action = Action::Feature("read-column");
const READ_ROW: Action = Action::Feature("read-row");
const READ_LAST_MOVE: Action = Action::Feature("read-last-move");
const READ_STATUS: Action = Action::Feature("read-status");

pub fn plugin(app: &mut App) {
    app.init_resource::<Script>()
        .bind(READ_COLUMN, KeyCode::KeyC)
        .bind(READ_COLUMN, Pad(GamepadButton::West))
        .bind(READ_ROW, KeyCode::KeyR)
        .bind(READ_LAST_MOVE, KeyCode::KeyL)
        .bind(READ_STATUS, KeyCode::KeyT)
        .add_observer(answer_question)
        .add_observer(|said: On<Announce>, mut script: ResMut<Script>| {
            script.0.push(said.0.clone())
        })
        .add_systems(Update, (read_changes, speak).chain().in_set(Frame::Draw));
}

/// The phrases to speak in this frame.
#[derive(Resource, Default)]
struct Script(Vec<String>);

fn answer_question(
    shortcut: On<Shortcut>,
    (board, words): (Res<Board>, Res<Words>),
    (focus, controls): (Res<InputFocus>, Res<Controls>),
    mut commands: Commands,
) {
    let game = &board.shown().game;
    let (rules, last) = (game.rules(), game.history().last().copied());
    // Read the focused cell's row or column or, if no cell has focus, the last move's.
    let focused = focus.get().and_then(|entity| controls.get(entity));
    let cell = focused.and_then(|control| control.cell);
    let cell = cell.or(last.and_then(Played::cell));
    let Cell { row, column } = cell.unwrap_or(rules.middle().bottom());
    let aimed = focused.and_then(|control| control.makes);
    let column = aimed.and_then(Move::column).unwrap_or(column);
    let disc_at = |row, column| board.shown().disc_at(Cell { row, column });
    commands.trigger(Announce(match shortcut.0 {
        READ_COLUMN => {
            let stack = rules.rows().rev().filter_map(|row| disc_at(row, column));
            let mut discs: Vec<_> = stack.map(|player| words.colour(player)).collect();
            if discs.is_empty() {
                discs.push(words.occupant(None));
            }
            words.with(
                "column-holds",
                [
                    ("column", column.number().into()),
                    ("discs", discs.join(", ").into()),
                ],
            )
        }
        READ_ROW => {
            let discs = rules
                .columns()
                .map(|column| words.occupant(disc_at(row, column)));
            let discs = Vec::from_iter(discs).join(", ");
            words.with(
                "row-holds",
                [
                    ("row", rules.row_number(row).into()),
                    ("discs", discs.into()),
                ],
            )
        }
        READ_LAST_MOVE => words.last_move(game),
        READ_STATUS => words.status(board.shown().status()),
        _ => return,
    }));
}

/// Queues the changes that a screen reader would announce by itself: the status, alerts, dialogs,
/// live labels and the focused control.
fn read_changes(
    nodes: Query<&AccessibilityNode>,
    widgets: Query<&Widget>,
    focus: Res<InputFocus>,
    words: Res<Words>,
    mut script: ResMut<Script>,
    mut known: Local<Vec<String>>,
) {
    let is_news = |node: &&AccessibilityNode| {
        matches!(node.role(), Role::Status | Role::Alert | Role::Dialog)
            || node.role() == Role::Label && node.live().is_some()
    };
    let is_secret = |entity| {
        let meaning = widgets
            .get(entity)
            .ok()
            .and_then(|widget| widget.meaning.as_ref());
        meaning.is_some_and(|meaning| meaning.is_secret)
    };
    let focused = focus.get().filter(|&entity| !is_secret(entity));
    let focused = focused.and_then(|entity| nodes.get(entity).ok());
    let phrases = nodes
        .iter()
        .filter(is_news)
        .chain(focused)
        .filter_map(|node| {
            let name = node.label()?;
            Some(match node.toggled() {
                Some(Toggled::True) => format!("{name}, {}", words.get("on")),
                Some(_) => format!("{name}, {}", words.get("off")),
                None => name.to_owned(),
            })
        });
    let phrases: Vec<_> = phrases.collect();
    script.0.extend(
        phrases
            .iter()
            .filter(|phrase| !known.contains(phrase))
            .cloned(),
    );
    *known = phrases;
}

fn speak(
    mut script: ResMut<Script>,
    settings: Res<Settings>,
    words: Res<Words>,
    platform: Res<Platform>,
) {
    let phrases = std::mem::take(&mut script.0);
    if settings.get(rows::SPEECH) && !phrases.is_empty() {
        let sentences: Vec<_> = phrases
            .iter()
            .map(|phrase| phrase.trim_end_matches('.'))
            .collect();
        platform.speak(&sentences.join(". "), words.language.tag);
    }
}
