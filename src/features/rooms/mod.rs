//! A game with a friend on another device, in a room that `c4 serve` referees.

mod arrival;
mod connection;
mod departure;
mod pages;
mod presence;
mod steps;
mod tickets;
mod visit;
mod warning;

use bevy::prelude::*;

use self::{arrival::Arrival, visit::Visit};
use crate::{
    game::{Activity, ClearTable, Frame},
    host::CurrentRoom,
    shared::{Register, registry::Friend},
    storage::Load,
    ui::input::Presence,
};

/// The activity in which the board shows the server's game, and intents go to the server.
const ROOM: Activity = Activity("room");

pub fn plugin(app: &mut App) {
    app.init_resource::<departure::PendingLeaves>()
        .register_feature::<Friend>(None)
        .add_plugins((pages::plugin, presence::plugin))
        .add_observer(arrival::follow_invite)
        .add_observer(visit::follow_intent.run_if(in_state(ROOM)))
        .add_observer(warning::answer)
        .add_observer(retry_at_a_touch)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.queue(departure::leave);
            commands.queue(arrival::cancel);
        })
        .add_systems(Startup, tickets::load.in_set(Load))
        .add_systems(OnEnter(ROOM), visit::show_room)
        .add_systems(PostStartup, arrival::return_to_room)
        .add_systems(
            Update,
            (
                visit::sync_with_server.run_if(resource_exists::<Visit>),
                arrival::poll_connection.run_if(resource_exists::<Arrival>),
                departure::send_pending_leaves,
                visit::show_room.run_if(in_state(ROOM)),
                note_current_room,
            )
                .chain()
                .in_set(Frame::Switch),
        );
}

fn note_current_room(
    visit: Option<Res<Visit>>,
    arrival: Option<Res<Arrival>>,
    mut current: ResMut<CurrentRoom>,
) {
    let code = visit.map(|visit| visit.ticket.code);
    current.set_if_neq(CurrentRoom(code.or_else(|| arrival?.code())));
}

/// Reconnects at once on a touch or a key press, so that someone who picks up their phone does not
/// wait for the next retry.
fn retry_at_a_touch(
    presence: On<Presence>,
    visit: Option<ResMut<Visit>>,
    arrival: Option<ResMut<Arrival>>,
) {
    let connections = [
        visit.map(|visit| &mut visit.into_inner().connection),
        arrival.map(|arrival| &mut arrival.into_inner().connection),
    ];
    for connection in connections.into_iter().flatten() {
        if *presence != Presence::Motion && !connection.session.is_connected() {
            connection.session.wake();
        }
    }
}
