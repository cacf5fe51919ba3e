//! The controls that change one of the owner's settings.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    kiosk::{change_shop, shop::Shop},
    settings::Setting,
    ui::{
        Button, Words,
        sheets::{Field, Row},
    },
};

/// Returns a button that changes a setting. All such buttons share an id, which is enough because
/// each keeps its place on its page.
pub fn changer(name: String, change: impl Fn(&mut Shop) + Send + Sync + 'static) -> Button {
    Button::named("change", name, move |world| change_shop(world, &change))
}

pub fn field(name: String, longest: usize, row: Setting<String>) -> Row {
    let get = move |world: &World| world.resource::<Shop>().get(row);
    let set = move |world: &mut World, typed: &str| {
        change_shop(world, |shop| {
            shop.set(row, typed.replace(char::is_control, ""))
        });
    };
    Row::Field(Field::new(name, longest, get, set))
}

/// Returns a row that steps a setting down or up. Each button is named for the value that it sets.
pub fn dial<T: Copy + PartialEq + Send + Sync + 'static>(
    row: fn(String, [Button; 2]) -> Row,
    describe: impl Fn(T) -> String,
    [less, now, more]: [T; 3],
    set: impl Fn(&mut Shop, T) + Copy + Send + Sync + 'static,
) -> Row {
    let turn = |to: T| changer(describe(to), move |shop| set(shop, to)).enabled(to != now);
    row(describe(now), [turn(less), turn(more)])
}

pub fn switch(id: &str, world: &World, row: Setting<bool>) -> Button {
    let (name, is_on) = (
        world.resource::<Words>().get(id),
        world.resource::<Shop>().get(row),
    );
    changer(name, move |shop| shop.set(row, !is_on)).checked(Role::Switch, is_on)
}
