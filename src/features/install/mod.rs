//! Offers to install the site as an app, in a browser that may otherwise clear what is saved.

use bevy::prelude::*;

use crate::{
    host::Platform,
    settings::Policy,
    table::{Menu, MenuSet, Section},
    ui::{Button, Describe, Words, icons, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, offer_in_menu.in_set(MenuSet));
}

fn offer_in_menu(
    (platform, policy, words): (Res<Platform>, Res<Policy>, Res<Words>),
    mut menu: ResMut<Menu>,
) {
    if platform.may_clear_files() && !policy.is_public {
        let button = Button::new("install", &words, install).detail(words.get("install-detail"));
        menu.add(Section::Line(31), button.picture(icons::DOWNLOAD));
    }
}

fn install(world: &mut World) {
    if !world.resource::<Platform>().install() {
        let mut sheets = world.resource_mut::<Sheets>();
        sheets.tell("install", |words| words.get("install-by-menu"));
    }
}
