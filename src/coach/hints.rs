//! Hints in two steps: what kind of move, and then which.

use bevy::prelude::*;
use c4_coach::{Advice, Answer, Hint, Question};

use super::is_helping;
use crate::{
    Board,
    dialog::Dialogs,
    input::{Action, Shortcut},
    screen::{Describe, Extras, Step},
    thinking::Thinking,
    tools::hint_button,
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Asked>()
        .add_observer(ask)
        .add_systems(Describe, give_hint.in_set(Step::Extras));
}

/// How often a hint has been asked for at one revision of the board.
#[derive(Resource, Default)]
struct Asked {
    revision: u64,
    times: u8,
}

impl Asked {
    fn times_at(&self, board: &Board) -> u8 {
        self.times * u8::from(self.revision == board.revision())
    }
}

fn ask(shortcut: On<Shortcut>, board: Res<Board>, dialogs: Res<Dialogs>, mut asked: ResMut<Asked>) {
    if shortcut.0 == Action::Hint && !dialogs.is_open() {
        *asked = Asked {
            revision: board.revision(),
            times: asked.times_at(&board).saturating_add(1),
        };
    }
}

fn give_hint(
    (board, asked, words): (Res<Board>, Res<Asked>, Res<Words>),
    mut thinking: ResMut<Thinking>,
    mut extras: ResMut<Extras>,
) {
    if board.seats().has_help == [false; 2] || board.exhibit().is_some() {
        return;
    }
    // Never disabled, so that the focus can stay on it through the other side's turn.
    extras.offer(hint_button(&words));
    let times = asked.times_at(&board);
    if !is_helping(&board) {
        extras.caption = (times > 0).then(|| words.get("no-help"));
        return;
    }
    // Asked ahead, so that the hint is there when it is wanted.
    let answers = thinking.about(Question::Columns(board.game().clone()));
    let hint = answers.iter().find_map(|answer| match answer {
        Answer::Scores(scores) => Hint::new(board.game(), scores),
        _ => None,
    });
    extras.caption = (times > 0).then(|| match hint {
        None => words.get("thinking"),
        Some(hint) if times > 1 => {
            words.with("try-column", [("column", hint.column.number().into())])
        }
        Some(hint) => match hint.advice {
            Advice::WinIn(1) => words.get("can-win-now"),
            Advice::WinIn(moves) => words.with("can-win-in", [("moves", moves.into())]),
            Advice::MustBlock => words.get("must-block"),
            Advice::HoldDraw => words.get("can-draw"),
            Advice::HoldOut => words.get("hold-out"),
        },
    });
}
