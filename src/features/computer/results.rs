//! After a game against the computer, records a beaten level, adjusts the adaptive level (the house
//! blend) and offers the next opponent.

use bevy::prelude::*;
use c4_coach::Level;
use c4_engine::Status;

use super::choosing::start;
use c4_engine::Rules;

use crate::{
    game::{Activity, Frame, Match, RoundEnded, Strength},
    settings::Progress,
    shared::{offers, registry::Computer},
    table::{NEVER_PRIMARY, Panel},
    ui::{Button, Describe, Step, Words, icons},
};

pub fn plugin(app: &mut App) {
    let offer = offer_next_tea.run_if(in_state(Activity::MATCH));
    let tick = tick_beaten_teas.run_if(resource_changed::<Match>);
    app.add_observer(adapt_level)
        .add_systems(Update, tick.after(Frame::Play).before(Frame::Save))
        .add_systems(
            Describe,
            offer.run_if(offers::<Computer>).in_set(Step::Panel),
        );
}

/// Reads the ticks from the rounds, so that they outlast a reload at a kiosk, which stores no
/// progress.
fn tick_beaten_teas(own: Res<Match>, mut progress: ResMut<Progress>) {
    for round in own.rounds().iter().filter(|round| round.is_clean_win()) {
        if let Strength::Fixed(level) = round.seats.strength
            && !progress.has_beaten(level)
        {
            progress.note_beaten(level);
        }
    }
}

fn adapt_level(ended: On<RoundEnded>, mut progress: ResMut<Progress>) {
    let round = &ended.0;
    if let Some((winner, person)) = round.winning_seat().zip(round.seats.challenger())
        && round.seats.strength == Strength::Adaptive
        && round.moves.rules() == Rules::CLASSIC
    {
        progress.level = neighbour(progress.level, winner == person).unwrap_or(progress.level);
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
    progress: Res<Progress>,
    words: Res<Words>,
    mut panel: ResMut<Panel>,
) {
    let (status, seats) = (own.status(), own.seats());
    let Some(person) = seats.challenger().filter(|_| status.is_over()) else {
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
