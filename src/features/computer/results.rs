//! After a game against the computer, records a beaten level, adjusts the adaptive level (the house
//! blend) and offers the next opponent.

use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::Status;

use super::choosing::start;
use crate::{
    game::{Activity, GameEvent, Match, Strength},
    settings::{Policy, Progress},
    table::{NEVER_PRIMARY, Panel},
    ui::{Button, Describe, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let in_match = || in_state(Activity::MATCH);
    app.add_observer(note_result.run_if(in_match()))
        .add_systems(
            Describe,
            offer_next_tea.run_if(in_match()).in_set(Step::Panel),
        );
}

fn note_result(event: On<GameEvent>, own: Res<Match>, mut progress: ResMut<Progress>) {
    let GameEvent::Ended(ending) = *event else {
        return;
    };
    let Some((winner, person)) = ending.winner().zip(own.seats().challenger()) else {
        return;
    };
    let has_won = own.seat(winner) == person;
    match own.seats().strength {
        Strength::Fixed(level) if has_won && !own.history().round().had_help => {
            progress.note_beaten(level)
        }
        Strength::Fixed(_) => {}
        Strength::Adaptive => {
            progress.level = neighbour(progress.level, has_won).unwrap_or(progress.level)
        }
    }
}

fn neighbour(level: Level, is_stronger: bool) -> Option<Level> {
    Level::new(if is_stronger {
        level.number() + 1
    } else {
        level.number() - 1
    })
}

fn offer_next_tea(
    own: Res<Match>,
    (progress, policy): (Res<Progress>, Res<Policy>),
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let (status, seats) = (own.status(), own.seats());
    let Some(person) = seats
        .challenger()
        .filter(|_| status.is_over() && policy.offers("computer"))
    else {
        return;
    };
    let has_lost = matches!(status, Status::Won(winner) if own.seat(winner) != person);
    let (id, tea) = match seats.strength {
        Strength::Adaptive => ("next-tea", Strength::Fixed(progress.level)),
        Strength::Fixed(level) => match neighbour(level, !has_lost) {
            Some(milder) if has_lost => ("milder-tea", Strength::Fixed(milder)),
            None if has_lost => return,
            next => ("next-tea", next.map_or(Strength::Adaptive, Strength::Fixed)),
        },
    };
    let name = words.with(id, [("tea", tea.name(&words).into())]);
    let button = Button::named("next-tea", name, move |world| start(world, Some(tea)));
    // Rematch stays the primary button unless the person has just beaten a fixed level.
    let is_outgrown = !has_lost && status != Status::Draw && seats.strength != Strength::Adaptive;
    let order = if is_outgrown { 0 } else { NEVER_PRIMARY + 1 };
    panel.next.push((order, button.picture(icons::ARROW_RIGHT)));
}
