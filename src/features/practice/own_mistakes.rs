//! Collects a player's own mistakes, and offers them again as puzzles.

use bevy::prelude::*;
use c4_coach::{Answer, Question, Theme};
use c4_engine::Game;

use super::{Attempt, Source, puzzles, start};
use crate::{
    game::{Activity, Frame, Match},
    host::search::Search,
    settings::Progress,
    shared::{Registry, registry::Puzzles},
    table::Card,
    ui::{Button, Notices, Words, icons},
};

pub fn plugin(app: &mut App) {
    let look = search_for_mistakes.run_if(in_state(Activity::MATCH));
    app.init_resource::<Searched>()
        .add_systems(Update, (look, keep_mistakes).in_set(Frame::Play));
}

/// The last game whose mistakes are all known.
#[derive(Resource, Default)]
struct Searched(Game);

/// Searches a finished game for mistakes. It does so only after a game against the computer, so
/// that two people never start the search without asking for it.
fn search_for_mistakes(
    own: Res<Match>,
    registry: Res<Registry>,
    searched: Res<Searched>,
    mut search: ResMut<Search>,
) {
    let is_new = own.game().status().is_over() && *own.game() != searched.0;
    if is_new && own.seats().challenger().is_some() && registry.offers::<Puzzles>() {
        search.about(Question::Mistakes(own.game().clone()));
    }
}

/// Stores the mistakes found by `search_for_mistakes` or by a review. A mistake with no named
/// reason is skipped, because it would teach little.
fn keep_mistakes(
    own: Res<Match>,
    search: Res<Search>,
    mut searched: ResMut<Searched>,
    mut progress: ResMut<Progress>,
    mut notices: ResMut<Notices>,
) {
    let game = own.game();
    if !game.status().is_over() || own.round().result().is_none() || *game == searched.0 {
        return;
    }
    for answer in search.known(&Question::Mistakes(game.clone())) {
        match answer {
            Answer::Mistake(mistake) if mistake.reason.theme != Theme::BestPlay => {
                let before = game.first_moves(mistake.index);
                let answer = format!("{before}{}", mistake.better);
                if !own.seats().is_computer[own.seat(before.position().to_move())]
                    && !progress.mistakes.contains(&answer)
                {
                    progress.mistakes.push(answer);
                }
            }
            &Answer::Done => searched.0 = game.clone(),
            _ => {}
        }
    }
    // Trim only after the search ends, or a mistake that was trimmed would be added again.
    if *game == searched.0 && progress.trim_mistakes() {
        let limit = Progress::MOST_MISTAKES;
        notices.show(move |words| words.with("mistakes-full", [("limit", limit.into())]));
    }
}

/// Returns an attempt for each unsolved mistake, latest first.
pub fn unsolved(progress: &Progress) -> impl Iterator<Item = Attempt> {
    let attempts = progress.mistakes.iter().rev();
    let attempts = attempts.filter_map(|answer| attempt(answer));
    attempts.filter(|attempt| !progress.solved.contains(&attempt.start.to_string()))
}

/// Makes a puzzle of the moves before a mistake, which `answer` ends with the better move.
pub fn attempt(answer: &str) -> Option<Attempt> {
    let mut start = answer.parse::<Game>().ok()?;
    let better = start.take_back()?.cell.column;
    Some(Attempt::new(Source::Mistake, start, vec![vec![better]]))
}

/// Returns the card for a past mistake, and the button that opens the next puzzle.
pub fn card(attempt: &Attempt, words: &Words) -> (Card, Button) {
    let task = words.about_player("find-better", attempt.start.position().to_move());
    let this = attempt.start.clone();
    let next = Button::new("next-puzzle", words, move |world| {
        let open: Vec<_> = unsolved(world.resource()).collect();
        let after = open
            .iter()
            .position(|other| other.start == this)
            .map_or(0, |place| place + 1);
        match open.into_iter().nth(after) {
            Some(next) => start(world, Some(next)),
            None => puzzles::start_unsolved(world, 0),
        }
    });
    (
        Card::new(icons::ROTATE_CCW.into(), task, words.get("from-your-games")),
        next,
    )
}
