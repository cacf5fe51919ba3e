//! The page that chooses the theme, the motion and the layout.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    settings::{Motion, Settings, rows},
    table::{MenuSet, Section, menu_page},
    ui::{
        Button, Describe, Words, icons,
        sheets::{Page, Row},
    },
};

pub fn plugin(app: &mut App) {
    let offer = menu_page(Section::Icon(10), "look", icons::PALETTE, page);
    app.add_systems(Describe, offer.in_set(MenuSet));
}

fn page(world: &World) -> Page {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    let motions = [None]
        .into_iter()
        .chain(Motion::ALL.map(Some))
        .map(|motion| {
            let id = motion.map_or("automatic".into(), |motion| {
                format!("motion-{}", motion.key())
            });
            Button::new(&id, words, move |world| {
                world.resource_mut::<Settings>().set(rows::MOTION, motion)
            })
            .checked(Role::RadioButton, motion == settings.get(rows::MOTION))
        });
    let facing = Button::setting(rows::FACE_TO_FACE, world);
    let rows = vec![
        Row::themes(settings.get(rows::THEME), words, |world, theme| {
            world.resource_mut::<Settings>().set(rows::THEME, theme)
        }),
        Row::choice(words.get("motion"), motions),
        Row::Gap,
        Row::List(vec![facing.picture(icons::ARROW_UP_DOWN)]),
    ];
    Page::new(words.get("look"), rows)
}
