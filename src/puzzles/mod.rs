//! Puzzles, played in front of the game on the table.

mod page;

use bevy::{prelude::*, window::RequestRedraw};
use c4_coach::Puzzle;
use c4_engine::{Column, Game, Refusal, Status};

pub use self::page::open_page;
use crate::{
    Board, Frame,
    dialog::Dialogs,
    game::{Exhibit, GameEvent, Purpose, PuzzleDrop},
    input::{Action, Shortcut},
    progress::Progress,
    screen::{Button, Describe, Extras, Step, icons},
    tools::{done_button, hint_button},
    words::Words,
};

/// How long the board stays as the player left it, before the reply or the taking back.
const PAUSE_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let is_on = |board: Res<Board>| board.exhibit() == Some(Purpose::Puzzle);
    app.add_observer(try_move)
        .add_observer(ask_for_hint)
        .add_systems(
            Update,
            answer_move
                .run_if(is_on)
                .after(Frame::Input)
                .before(Frame::Save),
        )
        .add_systems(Describe, describe_task.run_if(is_on).in_set(Step::Extras));
}

#[derive(Resource)]
struct Attempt {
    index: usize,
    puzzle: Puzzle,
    game: Game,
    was_wrong: bool,
    has_hint: bool,
    /// While it runs, the player's move has yet to be answered.
    pause: Option<f32>,
}

impl Attempt {
    fn played(&self) -> usize {
        self.game.discs().len() - self.puzzle.start.discs().len()
    }

    fn right_move(&self) -> Option<Column> {
        self.puzzle.solution.get(self.played()).copied()
    }

    fn play(&mut self, column: Column, commands: &mut Commands) -> bool {
        let answer = self.game.play(column);
        commands.trigger(answer.map_or_else(GameEvent::Refused, GameEvent::Dropped));
        commands.trigger(self.exhibit());
        answer.is_ok()
    }

    fn exhibit(&self) -> Exhibit {
        Exhibit(Some((Purpose::Puzzle, self.game.clone())))
    }
}

fn start(world: &mut World, index: usize) {
    let Some(puzzle) = Puzzle::get(index) else {
        return;
    };
    let game = puzzle.start.clone();
    let attempt = Attempt {
        index,
        puzzle,
        game,
        was_wrong: false,
        has_hint: false,
        pause: None,
    };
    world.resource_mut::<Dialogs>().close();
    world.trigger(attempt.exhibit());
    world.insert_resource(attempt);
}

fn is_solved(index: usize, progress: &Progress) -> bool {
    Puzzle::get(index).is_some_and(|puzzle| progress.solved.contains(&puzzle.start.to_string()))
}

/// The first that is unsolved from `from` on, going round; `from` itself if all are solved.
fn next_unsolved(from: usize, progress: &Progress) -> usize {
    let mut indices = (0..Puzzle::count()).map(|step| (from + step) % Puzzle::count());
    indices
        .find(|&index| !is_solved(index, progress))
        .unwrap_or(from % Puzzle::count())
}

fn try_move(
    drop: On<PuzzleDrop>,
    mut attempt: ResMut<Attempt>,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    if attempt.pause.is_some() {
        return commands.trigger(GameEvent::Refused(Refusal::NotYourTurn));
    }
    let is_right = attempt.right_move() == Some(drop.0);
    if !attempt.play(drop.0, &mut commands) {
        return;
    }
    // The last move may have more than one way to win.
    let has_won = matches!(attempt.game.status(), Status::Won(_));
    if has_won {
        progress.solved.insert(attempt.puzzle.start.to_string());
    }
    attempt.was_wrong = !is_right && !has_won;
    attempt.has_hint = false;
    attempt.pause = (!has_won).then_some(PAUSE_SECONDS);
}

fn answer_move(
    mut attempt: ResMut<Attempt>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some(left) = attempt.pause else {
        return;
    };
    redraw.write(RequestRedraw);
    attempt.pause = Some(left - time.delta_secs()).filter(|&left| left > 0.0);
    match attempt.right_move() {
        _ if attempt.pause.is_some() => {}
        Some(reply) if !attempt.was_wrong => _ = attempt.play(reply, &mut commands),
        _ => {
            if let Some(disc) = attempt.game.take_back() {
                commands.trigger(GameEvent::TakenBack(disc));
            }
            commands.trigger(attempt.exhibit());
        }
    }
}

fn ask_for_hint(shortcut: On<Shortcut>, attempt: Option<ResMut<Attempt>>) {
    if let Some(mut attempt) = attempt.filter(|_| shortcut.0 == Action::Hint) {
        attempt.has_hint = true;
    }
}

fn describe_task(attempt: Res<Attempt>, words: Res<Words>, mut extras: ResMut<Extras>) {
    let hinted = attempt
        .right_move()
        .filter(|_| attempt.has_hint && attempt.pause.is_none());
    extras.caption = Some(match hinted {
        _ if attempt.game.status().is_over() && !attempt.was_wrong => words.get("puzzle-solved"),
        Some(column) => words.with("try-column", [("column", column.number().into())]),
        None if attempt.was_wrong => words.get("puzzle-wrong"),
        None => {
            let moves = usize::from(attempt.puzzle.win_in()) - attempt.played() / 2;
            words.puzzle_task(attempt.puzzle.start.position().to_move(), moves)
        }
    });
    let after = attempt.index + 1;
    let next = move |world: &mut World| start(world, next_unsolved(after, world.resource()));
    extras.tools.extend([
        hint_button(&words),
        Button::new(words.get("next-puzzle"), next).prominent(attempt.game.status().is_over()),
        done_button(&words).icon(icons::CLOSE),
    ]);
}
