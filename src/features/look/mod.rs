//! The page that chooses the theme, the motion and the layout.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    settings::{Motion, Settings, ThemeName},
    table::{MenuSet, menu_page},
    ui::{
        Button, Describe, Words,
        sheets::{Page, Row},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Describe, menu_page(80, "look", page).in_set(MenuSet));
}

fn page(world: &World) -> Page {
    let rows = vec![
        choice(
            world,
            "theme",
            &ThemeName::ALL,
            ThemeName::key,
            |settings| &mut settings.theme,
        ),
        choice(world, "motion", &Motion::ALL, Motion::key, |settings| {
            &mut settings.motion
        }),
        Row::Gap,
        Row::buttons([Button::setting("face-to-face", world, |settings| {
            &mut settings.face_to_face
        })]),
    ];
    Page::new(world.resource::<Words>().get("look"), rows)
}

/// Following the system, and then each of `options`.
fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    world: &World,
    id: &str,
    options: &[T],
    key: fn(T) -> &'static str,
    field: fn(&mut Settings) -> &mut Option<T>,
) -> Row {
    let words = world.resource::<Words>();
    let chosen = *field(&mut world.resource::<Settings>().clone());
    let options = [None].into_iter().chain(options.iter().copied().map(Some));
    let buttons = options.map(|option| {
        let name = option.map_or("automatic".into(), |option| format!("{id}-{}", key(option)));
        Button::new(&name, words, move |world| {
            *field(&mut world.resource_mut()) = option
        })
        .checked(Role::RadioButton, option == chosen)
    });
    Row::choice(words.get(id), buttons)
}
