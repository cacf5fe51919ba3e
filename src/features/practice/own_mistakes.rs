//! Collects a player's own mistakes, and offers them again as puzzles.

use bevy::prelude::*;
use c4_coach::{Answer, Question, Theme};
use c4_engine::{Game, Rules};

use super::{Attempt, Source, start};
use crate::{
    game::{Activity, Frame, Match, Origin, RoundId, Sitter},
    host::search::Search,
    settings::Progress,
    shared::{Registry, StudyGame, registry::Puzzles},
    table::Card,
    ui::{Button, Notices, Words, icons},
};

pub fn plugin(app: &mut App) {
    let look = search_for_mistakes.run_if(in_state(Activity::MATCH));
    app.init_resource::<Searched>()
        .add_observer(|subject: On<StudyGame>, mut commands: Commands| {
            let subject = subject.clone();
            commands.insert_resource(Reviewed { subject });
        })
        .add_systems(
            Update,
            (look, keep_from_table, keep_from_review).in_set(Frame::Play),
        );
}

/// The last game whose mistakes are all known.
#[derive(Resource, Default)]
struct Searched(Game);

/// A game that was opened from a list for review. The resource exists until its mistakes are known.
#[derive(Resource)]
struct Reviewed {
    subject: StudyGame,
}

/// Searches a finished game for mistakes. It does so only after a game against the computer, so
/// that two people never start the search without asking for it.
fn search_for_mistakes(
    own: Res<Match>,
    registry: Res<Registry>,
    searched: Res<Searched>,
    mut search: ResMut<Search>,
) {
    let is_new = own.game().rules() == Rules::CLASSIC
        && own.game().status().is_over()
        && *own.game() != searched.0;
    if is_new && own.seats().challenger().is_some() && registry.offers::<Puzzles>() {
        search.about(Question::Mistakes(own.game().clone()));
    }
}

/// Keeps the mistakes of the table's game, which `search_for_mistakes` or a review has found.
fn keep_from_table(
    (own, search): (Res<Match>, Res<Search>),
    mut searched: ResMut<Searched>,
    mut arrival: Local<Option<(RoundId, usize)>>,
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
) {
    let (game, round) = (own.game(), own.round());
    // The moves that a set-up round arrived with are not the players' own, and may be invented.
    arrival.take_if(|(id, _)| *id != round.id);
    let (_, given) = *arrival.get_or_insert((round.id, round.steps));
    if !game.status().is_over() || round.result().is_none() || *game == searched.0 {
        return;
    }
    let first = round
        .given
        .max(given * usize::from(round.origin != Origin::Played));
    let players = round.players();
    if keep(game, first, &players, &search, &mut progress, &mut notices) {
        searched.0 = game.clone();
    }
}

fn keep_from_review(
    (reviewed, search): (If<Res<Reviewed>>, Res<Search>),
    (mut progress, mut notices): (ResMut<Progress>, ResMut<Notices>),
    mut commands: Commands,
) {
    let subject = &reviewed.subject;
    if let (Some(players), Origin::Played) = (&subject.players, subject.origin)
        && keep(
            &subject.game,
            subject.given,
            players,
            &search,
            &mut progress,
            &mut notices,
        )
    {
        commands.remove_resource::<Reviewed>();
    }
}

/// Stores the known mistakes that people made in `game` from the move at index `first` on, and
/// returns whether the search has ended. A mistake with no named reason would teach little, and is
/// skipped. Puzzles are classic, so no other game's mistakes are kept.
fn keep(
    game: &Game,
    first: usize,
    players: &[Sitter; 2],
    search: &Search,
    progress: &mut ResMut<Progress>,
    notices: &mut ResMut<Notices>,
) -> bool {
    let answers = search.known(&Question::Mistakes(game.clone()));
    for answer in answers {
        if let Answer::Mistake(mistake) = answer
            && game.rules() == Rules::CLASSIC
            && mistake.index >= first
            && mistake.reason.theme != Theme::BestPlay
            && matches!(players[mistake.index % 2], Sitter::Person(_))
        {
            let answer = format!("{}{}", game.first_moves(mistake.index), mistake.better);
            if !progress.mistakes.contains(&answer) {
                progress.mistakes.push(answer);
            }
        }
    }
    let has_ended = answers.last() == Some(&Answer::Done);
    // Trim only after the search ends, or a mistake that was trimmed would be added again.
    if has_ended && progress.trim_mistakes() {
        let limit = Progress::MOST_MISTAKES;
        notices.show(move |words| words.with("mistakes-full", [("limit", limit.into())]));
    }
    has_ended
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
    let better = start.take_back()?.cell()?.column;
    Some(Attempt::new(Source::Mistake, start, vec![vec![better]]))
}

/// Returns the card for a past mistake, and the button that opens the next puzzle.
pub fn card(attempt: &Attempt, words: &Words, after_last: fn(&mut World)) -> (Card, Button) {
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
            None => after_last(world),
        }
    });
    (
        Card::new(icons::ROTATE_CCW.into(), task, words.get("from-your-games")),
        next,
    )
}
