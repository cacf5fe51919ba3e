//! A game with a friend on another device, in a room that `c4 serve` referees.

mod arrival;
mod connection;
mod departure;
mod pages;
mod presence;
mod probe;
pub mod tickets;
mod visit;
mod warning;

use bevy::prelude::*;
use c4_protocol::Code;

use self::{arrival::Arrival, tickets::Tickets, visit::Visit};
pub use self::{arrival::StartingRoom, pages::button, probe::Probe};
use crate::{
    Frame, Kiosk,
    game::ClearTable,
    input::Activity,
    save::{self, Kept},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<departure::Farewells>()
        .init_resource::<Probe>()
        .init_resource::<CurrentRoom>()
        .add_plugins((pages::plugin, presence::plugin))
        .add_observer(arrival::follow_invite)
        .add_observer(visit::follow_intent)
        .add_observer(warning::answer)
        .add_observer(retry_at_a_touch)
        .add_observer(|_: On<ClearTable>, mut commands: Commands| {
            commands.queue(departure::leave);
            commands.queue(arrival::cancel);
        })
        .add_systems(Startup, tickets::load.in_set(save::Load))
        .add_systems(PostStartup, arrival::return_to_room)
        .add_systems(
            Update,
            (
                visit::keep_in_touch.run_if(resource_exists::<Visit>),
                arrival::knock.run_if(resource_exists::<Arrival>),
                departure::deliver_farewells,
                probe::look_for_server.run_if(resource_exists::<Kiosk>),
                note_current_room,
            )
                .chain()
                .after(Frame::Input)
                .before(Frame::Save),
        )
        .add_systems(Update, Kept::<Tickets>::save.in_set(Frame::Save));
}

/// The room that this window is in or, failing that, on its way to. A page's address follows it.
#[derive(Resource, Default, PartialEq)]
pub struct CurrentRoom(pub Option<Code>);

fn note_current_room(
    visit: Option<Res<Visit>>,
    arrival: Option<Res<Arrival>>,
    mut current: ResMut<CurrentRoom>,
) {
    let code = visit.map(|visit| visit.ticket.code);
    current.set_if_neq(CurrentRoom(code.or_else(|| arrival?.code())));
}

/// Someone who picks their phone up again should not sit out the wait between tries.
fn retry_at_a_touch(
    activity: On<Activity>,
    visit: Option<ResMut<Visit>>,
    arrival: Option<ResMut<Arrival>>,
) {
    let connections = [
        visit.map(|visit| &mut visit.into_inner().connection),
        arrival.map(|arrival| &mut arrival.into_inner().connection),
    ];
    for connection in connections.into_iter().flatten() {
        if *activity != Activity::Motion && !connection.session.is_connected() {
            connection.session.wake();
        }
    }
}
