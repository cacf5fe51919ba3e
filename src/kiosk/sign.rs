//! The shop's name, logo and title beside the board.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::RequestRedraw,
};

use super::{
    InKiosk, change_shop, owner, set_up,
    shop::{self, Shop},
};
use crate::{
    host::pictures::{LogoArrived, LogoChosen, LogoFault, LogoWanted},
    table::{Banner, Panel},
    ui::{Describe, Step, Style, Widget, Words, sheets::Sheets},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Logo>()
        .add_observer(take_logo)
        .add_observer(take_choice)
        .add_systems(Describe, show_sign.in_set(InKiosk).in_set(Step::Panel));
}

#[derive(Resource, Default)]
pub(super) struct Logo {
    asked: String,
    picture: Option<(Handle<Image>, Vec2)>,
    fault: Option<(String, LogoFault)>,
    /// A picked file that could not be used. The logo stays as it was, so this is no lasting fault.
    refused: Option<(String, LogoFault)>,
}

impl Logo {
    /// Says why the shop's logo is not shown.
    pub fn trouble(&self, words: &Words) -> Option<String> {
        self.fault.as_ref().map(|fault| describe(fault, words))
    }

    /// Says why the file that was just picked is not used.
    pub fn refusal(&self, words: &Words) -> Option<String> {
        self.refused.as_ref().map(|fault| describe(fault, words))
    }

    /// Builds the logo as large as fits `space`, and returns it with its size. Both are in units.
    pub fn widget(&self, space: Vec2, style: &Style) -> Option<(Widget, Vec2)> {
        let (image, size) = self.picture.clone()?;
        let size = size * (space / size).min_element();
        let mut logo = Widget::new(style.square(size.x)).key("logo");
        (logo.image, logo.node.height) = (Some(image), style.units(size.y));
        Some((logo, size))
    }
}

fn describe((name, fault): &(String, LogoFault), words: &Words) -> String {
    let id = match fault {
        LogoFault::Missing => "logo-missing",
        LogoFault::TooLarge => "logo-too-large",
        LogoFault::Broken => "logo-broken",
    };
    words.with(id, [("file", name.into())])
}

fn take_choice(chosen: On<LogoChosen>, mut logo: ResMut<Logo>, mut commands: Commands) {
    // Force a reload, because the new picture may have the same name as the old one.
    logo.asked.clear();
    let name = chosen.0.clone();
    commands.queue(|world: &mut World| change_shop(world, |shop| shop.set(shop::LOGO, name)));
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
        (&Err(fault), _) if name == logo.asked && logo.picture.is_none() => {
            logo.fault = Some((name, fault))
        }
        (&Err(fault), _) => logo.refused = Some((name, fault)),
    }
}

fn show_sign(
    (shop, sheets): (Res<Shop>, Res<Sheets>),
    mut logo: ResMut<Logo>,
    mut panel: ResMut<Panel>,
    mut commands: Commands,
) {
    if !sheets.has(owner::SIGN_PAGE) && !sheets.has(set_up::PAGE) {
        logo.refused = None;
    }
    if logo.asked != shop.get(shop::LOGO) {
        *logo = Logo {
            asked: shop.get(shop::LOGO),
            ..default()
        };
        if !shop.get(shop::LOGO).is_empty() {
            commands.trigger(LogoWanted(shop.get(shop::LOGO)));
        }
    }
    let (name, picture) = (shop.get(shop::NAME).trim().to_owned(), logo.picture.clone());
    panel.banner = (!name.is_empty() || picture.is_some()).then_some(Banner { name, picture });
    panel.title = Some(shop.get(shop::TITLE).trim().to_owned()).filter(|title| !title.is_empty());
}
