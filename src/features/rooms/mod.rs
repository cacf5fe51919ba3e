//! A game with a friend on another device, in a room that `c4 serve` referees.

mod absence;
mod arrival;
mod connection;
mod departure;
mod dialogs;
mod exchange;
mod invitation;
mod known;
mod pages;
mod presence;
mod steps;
mod tickets;
mod visit;
mod waiting;
mod warning;

use bevy::prelude::*;
use c4_protocol::wire::Manner;

use self::{arrival::Arrival, connection::Connection, visit::Visit};
use crate::{
    game::{Activity, ClearTable, Frame},
    host::CurrentRoom,
    settings::Policy,
    shared::{GoToOwnTable, Register, registry::Friend},
    storage::Load,
    ui::input::Presence,
};

/// The activity in which the board shows the server's game, and intents go to the server.
const ROOM: Activity = Activity("room");

pub fn plugin(app: &mut App) {
    let is_private = |policy: Res<Policy>| !policy.is_public;
    let load = (tickets::load, known::load.run_if(is_private)).chain();
    let step_away =
        |_: On<GoToOwnTable>, mut commands: Commands| commands.queue(absence::step_away);
    app.init_resource::<departure::PendingLeaves>()
        .init_resource::<absence::Absences>()
        .init_resource::<known::Known>()
        .add_observer(step_away.run_if(is_private))
        .register_feature::<Friend>(None)
        .add_plugins((pages::plugin, presence::plugin, waiting::plugin))
        .add_observer(arrival::follow_invite)
        .add_observer(exchange::follow_intent.run_if(in_state(ROOM)))
        .add_observer(warning::answer)
        .add_observer(note_touch)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.queue(departure::leave);
            commands.queue(arrival::cancel);
            commands.insert_resource(known::Known::default());
        })
        .add_systems(Startup, load.in_set(Load))
        .add_systems(OnEnter(ROOM), visit::show_room)
        .add_systems(PostStartup, arrival::return_to_room)
        .add_systems(
            Update,
            (
                exchange::sync_with_server.run_if(resource_exists::<Visit>),
                arrival::poll_connection.run_if(resource_exists::<Arrival>),
                arrival::awaited_room
                    .pipe(absence::listen)
                    .run_if(is_private),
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

/// A touch or a key press makes a tentative seat firm. It also reconnects at once and reads the
/// other windows' news, so that someone who picks up their phone waits for neither.
fn note_touch(
    presence: On<Presence>,
    visit: Option<ResMut<Visit>>,
    arrival: Option<ResMut<Arrival>>,
    mut commands: Commands,
) {
    if *presence == Presence::Motion {
        return;
    }
    commands.queue(known::refresh);
    let connections = [
        visit.map(|visit| &mut visit.into_inner().connection),
        arrival.map(|arrival| &mut arrival.into_inner().connection),
    ];
    for Connection { session, .. } in connections.into_iter().flatten() {
        session.set_manner(Manner {
            tentative: false,
            ..session.manner()
        });
        if !session.is_connected() {
            session.wake();
        }
    }
}
