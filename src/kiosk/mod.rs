//! The shop window: a table that looks after itself.

mod access;
mod clearing;
mod drift;
mod hours;
mod house;
mod initials;
mod invitation;
mod lock;
mod night;
mod owner;
mod phones;
mod pin;
mod poster;
pub mod record;
mod set_up;
mod shop;
mod sign;
pub mod stage;
pub mod table_file;
mod take_home;

use std::path::PathBuf;

use bevy::prelude::*;

use self::{phones::Phones, record::Record, shop::Shop};
use crate::{
    game::ClearTable,
    settings::{Policy, Progress, Settings},
    storage::{Load, Stored, Trouble},
    ui::{Describe, Notices, Step, input::TouchFilter},
};

/// Insert this before the first update, and the table invites passers-by, clears up after them,
/// ignores cups and keeps its owner's settings.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Kiosk {
    /// What `table.toml` holds, if there is one, or why it could not be read.
    pub table_file: Option<Result<Vec<u8>, String>>,
    /// Where a desktop program looks for the logo.
    pub folder: PathBuf,
    /// Forgets the owner's PIN, and asks for a new one at once.
    pub resets_pin: bool,
}

impl Kiosk {
    pub(crate) const TABLE_FILE_LIMIT: usize = 64 * 1024;
}

/// Every system of the kiosk's, none of which runs without one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct InKiosk;

pub fn plugin(app: &mut App) {
    let is_kiosk = resource_exists::<Kiosk>;
    app.configure_sets(Update, InKiosk.run_if(is_kiosk))
        .configure_sets(Describe, InKiosk.run_if(is_kiosk))
        .add_systems(PreStartup, make_public.run_if(is_kiosk))
        .add_systems(Startup, open_shop.run_if(is_kiosk).after(Load))
        .add_systems(Describe, drift::drift.in_set(InKiosk).in_set(Step::Panel))
        .add_observer(forget_on_clearing.run_if(is_kiosk))
        .add_plugins((
            access::plugin,
            clearing::plugin,
            house::plugin,
            initials::plugin,
            invitation::plugin,
            owner::plugin,
            phones::plugin,
            pin::plugin,
            set_up::plugin,
            sign::plugin,
            stage::plugin,
            take_home::plugin,
        ));
}

/// Before anything is loaded, since a public table loads no guest's choices.
fn make_public(mut policy: ResMut<Policy>) {
    policy.is_public = true;
}

fn open_shop(world: &mut World) {
    let kiosk = world.resource::<Kiosk>().clone();
    Record::load(world, kiosk.resets_pin);
    let mut record = world.resource::<Record>().clone();
    let (filed, mistakes) = match kiosk.table_file.map(table_file::read) {
        Some(Ok((filed, mistakes))) => {
            record.drop_overruled(&filed, mistakes.is_empty());
            record.table_file = (filed != default()).then(|| table_file::write(&filed));
            (filed, mistakes)
        }
        missing => {
            if record.table_file.is_some() {
                let mut notices = world.resource_mut::<Notices>();
                notices.keep_for_owner(|words| words.get("table-file-gone"));
            }
            let (filed, _) = table_file::parse(record.table_file.as_deref().unwrap_or_default());
            (filed, missing.and_then(Result::err).into_iter().collect())
        }
    };
    if !mistakes.is_empty() {
        world.trigger(Trouble::Mistakes(table_file::NAME.into(), mistakes));
    }
    world.insert_resource(record.changed(filed.clone()));
    world.insert_resource(Filed(filed));
    world.insert_resource(record);
    world.init_resource::<TouchFilter>();
    forget_guests(world);
}

/// Takes up the PIN and the settings that the owner may have chosen in another window.
fn refresh_record(world: &mut World) -> Result<(), Trouble> {
    Stored::<Record>::refresh(world)?;
    let filed = world.resource::<Filed>().0.clone();
    world.insert_resource(world.resource::<Record>().changed(filed));
    Ok(())
}

/// The settings as `table.toml` has them.
#[derive(Resource)]
struct Filed(Shop);

fn forget_on_clearing(_: On<ClearTable>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        // A record that cannot be read is reported when the owner asks for their pages.
        let _ = refresh_record(world);
        forget_guests(world);
    });
}

fn usual_settings(world: &World) -> Settings {
    world
        .resource::<Shop>()
        .settings(world.resource::<Phones>().own_address())
}

/// Puts the owner's choices in place of the guests'.
fn forget_guests(world: &mut World) {
    let shop = world.resource::<Shop>().clone();
    world.insert_resource(usual_settings(world));
    world.insert_resource(shop.policy(world.resource::<Phones>().has_server()));
    world.insert_resource(Progress::default());
}

/// Takes effect at once, and is kept on the device.
fn change_shop(world: &mut World, change: impl FnOnce(&mut Shop)) {
    let before = world.resource::<Shop>().clone();
    let mut after = before.clone();
    change(&mut after);
    let filed = world.resource::<Filed>().0.clone();
    world
        .resource_mut::<Record>()
        .note_changes(&filed, &before, &after);
    world.insert_resource(after);
    forget_guests(world);
}
