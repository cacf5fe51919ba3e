//! The shop's name, logo and title beside the board.

use accesskit::Role;
use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::RequestRedraw,
};

use super::{InKiosk, change_shop, shop::Shop};
use crate::{
    screen::{Describe, Extras, Label, Layer, Meaning, Pen, Step, Widget},
    words::Words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Logo>()
        .add_observer(take_logo)
        .add_observer(take_choice)
        .add_systems(
            Describe,
            (
                ask_for_room.in_set(Step::Extras),
                describe_sign.in_set(Step::Widgets),
            )
                .in_set(InKiosk),
        );
}

/// Asks the platform for the picture of this name.
#[derive(Event)]
pub struct LogoWanted(pub String);

/// The platform's answer: the picture's size and its RGBA bytes.
#[derive(Event)]
pub struct LogoArrived(pub String, pub Result<(UVec2, Vec<u8>), LogoFault>);

/// The owner has picked a picture, which the platform now keeps under this name.
#[derive(Event)]
pub struct LogoChosen(pub String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogoFault {
    Missing,
    TooLarge,
    Broken,
}

#[derive(Resource, Default)]
pub(super) struct Logo {
    asked: String,
    picture: Option<(Handle<Image>, Vec2)>,
    fault: Option<(String, LogoFault)>,
}

impl Logo {
    pub fn trouble(&self, words: &Words) -> Option<String> {
        let (name, fault) = self.fault.as_ref()?;
        let id = match fault {
            LogoFault::Missing => "logo-missing",
            LogoFault::TooLarge => "logo-too-large",
            LogoFault::Broken => "logo-broken",
        };
        Some(words.with(id, [("file", name.into())]))
    }
}

fn take_choice(chosen: On<LogoChosen>, mut logo: ResMut<Logo>, mut commands: Commands) {
    // A new picture may have the old one's name.
    logo.asked.clear();
    let name = chosen.0.clone();
    commands.queue(|world: &mut World| change_shop(world, |shop| shop.logo = name));
}

fn take_logo(
    arrived: On<LogoArrived>,
    images: Option<ResMut<Assets<Image>>>,
    mut logo: ResMut<Logo>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write(RequestRedraw);
    let name = arrived.0.clone();
    match (&arrived.1, images) {
        (Ok((size, rgba)), Some(mut images)) if name == logo.asked => {
            let extent = Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: 1,
            };
            let format = TextureFormat::Rgba8UnormSrgb;
            let image = Image::new(
                extent,
                TextureDimension::D2,
                rgba.clone(),
                format,
                RenderAssetUsages::all(),
            );
            logo.picture = Some((images.add(image), size.as_vec2()));
        }
        (Ok(_), _) => {}
        (&Err(fault), _) => logo.fault = Some((name, fault)),
    }
}

fn ask_for_room(
    shop: Res<Shop>,
    mut logo: ResMut<Logo>,
    mut extras: ResMut<Extras>,
    mut commands: Commands,
) {
    if logo.asked != shop.logo {
        *logo = Logo {
            asked: shop.logo.clone(),
            ..default()
        };
        if !shop.logo.is_empty() {
            commands.trigger(LogoWanted(shop.logo.clone()));
        }
    }
    extras.has_sign = !shop.name.trim().is_empty() || logo.picture.is_some();
    extras.title = Some(shop.title.trim().to_owned()).filter(|title| !title.is_empty());
}

/// The logo goes above the name where there is height for it, and otherwise before it.
fn describe_sign(shop: Res<Shop>, logo: Res<Logo>, mut pen: Pen) {
    let Some(room) = pen.layout.sign else {
        return pen.show(Layer::Sign, Vec::new());
    };
    let (unit, name) = (pen.layout.unit, shop.name.trim());
    let label = Label::new(name, unit * 0.42, pen.theme.soft_ink);
    let is_tall = room.height() > unit * 1.5;
    let has_name = f32::from(!name.is_empty());
    let most = if is_tall {
        Vec2::new(
            room.width() * 0.8,
            room.height() - unit * (0.1 + 0.7 * has_name),
        )
    } else {
        Vec2::new(room.width() * (1.0 - 0.7 * has_name), room.height() * 0.9)
    };
    let size = logo
        .picture
        .as_ref()
        .map_or(Vec2::ZERO, |(_, size)| *size * (most / *size).min_element());
    let (picture, words) = if is_tall {
        let split = room.max.y - unit * 0.7 * has_name;
        let middle = Vec2::new(room.center().x, split - size.y / 2.0);
        (middle, Rect::new(room.min.x, split, room.max.x, room.max.y))
    } else {
        let lead = size.x + unit * 0.2 * has_name * f32::from(size.x > 0.0);
        let half = (lead + label.width()).min(room.width()) / 2.0;
        let (left, right) = (room.center().x - half, room.center().x + half);
        (
            Vec2::new(left + size.x / 2.0, room.center().y),
            Rect::new(left + lead, room.min.y, right + 2.0, room.max.y),
        )
    };
    let picture = logo.picture.as_ref().map(|(image, _)| Widget {
        image: Some(image.clone()),
        ..Widget::new(Rect::from_center_size(picture, size)).key("logo")
    });
    let words = (!name.is_empty())
        .then(|| Widget::text(words, label).meaning(Meaning::new(Role::Label, name)));
    pen.show_both_sides(Layer::Sign, picture.into_iter().chain(words).collect());
}
