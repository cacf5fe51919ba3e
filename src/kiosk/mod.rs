//! Kiosk mode: an unattended table in a shop.

mod access;
mod clearing;
mod drift;
mod fitting;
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
    shared::Registry,
    storage::{Load, Resume, Stored, Trouble},
    ui::{Describe, Notices, Step, input::TouchFilter},
};

/// Insert this resource before the first update, and the table invites passers-by, clears up after
/// them, ignores mugs left on the screen and keeps its owner's settings.
#[derive(Resource, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Kiosk {
    /// The bytes of `table.toml`, if there is one, or why it could not be read.
    pub table_file: Option<Result<Vec<u8>, String>>,
    /// The folder in which the desktop program looks for the logo.
    pub folder: PathBuf,
    /// Whether to forget the owner's PIN at startup, and ask for a new one at once.
    pub resets_pin: bool,
}

impl Kiosk {
    pub(crate) const TABLE_FILE_LIMIT: usize = 64 * 1024;
}

/// The systems that run only while the `Kiosk` resource exists.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct InKiosk;

pub fn plugin(app: &mut App) {
    let is_kiosk = resource_exists::<Kiosk>;
    app.configure_sets(Update, InKiosk.run_if(is_kiosk))
        .configure_sets(Describe, InKiosk.run_if(is_kiosk))
        .add_systems(PreStartup, make_public.run_if(is_kiosk))
        .add_systems(
            Startup,
            open_shop.run_if(is_kiosk).after(Load).before(Resume),
        )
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

/// Marks the table as public. This runs before loading, so that no guest's settings are loaded.
fn make_public(mut policy: ResMut<Policy>) {
    policy.is_public = true;
}

fn open_shop(world: &mut World) {
    let kiosk = world.resource::<Kiosk>().clone();
    Record::load(world, kiosk.resets_pin);
    let mut record = world.resource::<Record>().clone();
    let (from_file, mistakes) = match kiosk.table_file.map(table_file::read) {
        Some(Ok((from_file, mistakes))) => {
            record.drop_overruled(&from_file, mistakes.is_empty());
            record.table_file =
                (!from_file.has_only_defaults()).then(|| table_file::write(&from_file));
            (from_file, mistakes)
        }
        missing => {
            if record.table_file.is_some() {
                let mut notices = world.resource_mut::<Notices>();
                notices.keep_for_owner(|words| words.get("table-file-gone"));
            }
            let (from_file, _) =
                table_file::parse(record.table_file.as_deref().unwrap_or_default());
            (
                from_file,
                missing.and_then(Result::err).into_iter().collect(),
            )
        }
    };
    if !mistakes.is_empty() {
        world.trigger(Trouble::Mistakes(table_file::NAME.into(), mistakes));
    }
    world.insert_resource(record.changed(from_file.clone()));
    world.insert_resource(FileSettings(from_file));
    world.insert_resource(record);
    world.init_resource::<TouchFilter>();
    forget_guests(world);
}

/// Reloads the PIN and the settings, which the owner may have changed in another window.
fn refresh_record(world: &mut World) -> Result<(), Trouble> {
    Stored::<Record>::refresh(world)?;
    let from_file = world.resource::<FileSettings>().0.clone();
    world.insert_resource(world.resource::<Record>().changed(from_file));
    Ok(())
}

/// The settings from `table.toml`, without the changes that the owner has made on the table.
#[derive(Resource)]
struct FileSettings(Shop);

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

/// Resets the settings and the policy to the owner's choices, and erases the guests' progress.
fn forget_guests(world: &mut World) {
    let shop = world.resource::<Shop>().clone();
    world.insert_resource(usual_settings(world));
    world.insert_resource(shop.policy());
    world.resource_mut::<Registry>().withheld =
        shop.withheld(world.resource::<Phones>().has_server());
    world.insert_resource(Progress::default());
}

/// Changes the owner's settings. The change takes effect at once, and is saved on the device.
fn change_shop(world: &mut World, change: impl FnOnce(&mut Shop)) {
    let before = world.resource::<Shop>().clone();
    let mut after = before.clone();
    change(&mut after);
    let from_file = world.resource::<FileSettings>().0.clone();
    world
        .resource_mut::<Record>()
        .note_changes(&from_file, &before, &after);
    world.insert_resource(after);
    forget_guests(world);
}
