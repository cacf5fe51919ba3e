//! The parts of Bevy that the program runs on.
//!
//! `DefaultPlugins` would add sprites, 2D meshes and more to the download, used or not.

use bevy::{
    a11y::AccessibilityPlugin,
    asset::AssetMetaCheck,
    camera::visibility::VisibilityPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    mesh::skinning::SkinnedMeshInverseBindposes,
    prelude::*,
    render::{RenderApp, RenderPlugin, settings::RenderCreation},
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use super::{idle, render};
use crate::{ConnectFourPlugin, OtherGamesPlugin};

/// Adds Bevy's core plugins, ending with `WinitPlugin`, which connects to the display.
pub fn add_window(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        InputPlugin,
        InputFocusPlugin,
        WindowPlugin {
            primary_window: Some(Window {
                title: "Connect Four".into(),
                ..window
            }),
            ..default()
        },
        AccessibilityPlugin,
        AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        },
        WinitPlugin::default(),
    ));
}

/// Adds the rest of Bevy, and the game. `pipeline` is one of the two in [`render`].
pub fn add_renderer_and_game(
    app: &mut App,
    render_creation: RenderCreation,
    pipeline: fn(&mut App),
) {
    app.add_plugins((
        RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        },
        ImagePlugin::default(),
        VisibilityPlugin,
        TextPlugin,
        UiPlugin,
        // Bevy's pipeline makes the schedules to which `UiRenderPlugin` adds its pass.
        pipeline,
        UiRenderPlugin,
        render::plugin,
        idle::plugin,
        ConnectFourPlugin,
        OtherGamesPlugin,
    ));
    // Bevy's systems require these resources, although the game does not use them.
    app.init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>()
        .init_asset::<TextureAtlasLayout>()
        .init_resource::<ClearColor>();
    // UI rendering needs only one thing from sprite rendering: the events for changed images.
    app.sub_app_mut(RenderApp)
        .init_resource::<SpriteAssetEvents>()
        .add_systems(ExtractSchedule, extract_sprite_events);
}
