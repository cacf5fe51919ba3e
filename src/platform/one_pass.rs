//! Draws the UI straight into the window.
//!
//! Bevy's own pipeline clears a depth buffer, draws into a texture and copies that to the window.
//! The game needs none of it, and it would bring the 3D passes into the download.

use bevy::{
    prelude::*,
    render::{
        RenderApp,
        camera::{CameraMainPassTextureFormats, CameraRenderGraph, extract_cameras},
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::RenderPassDescriptor,
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedView, ExtractedWindows, ViewTarget},
    },
    ui_render::{RenderUiSystems, TransparentUi, UiCameraView},
};

pub fn plugin(app: &mut App) {
    // Bevy skips a camera that names no graph.
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(RenderGraph));
    app.sub_app_mut(RenderApp)
        .add_systems(
            ExtractSchedule,
            use_window_format
                .after(extract_cameras)
                .before(RenderUiSystems::ExtractCameraViews),
        )
        .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
}

/// A window's format is known from its second frame. Without one, the UI is left out.
fn use_window_format(
    windows: Res<ExtractedWindows>,
    mut formats: ResMut<CameraMainPassTextureFormats>,
) {
    let window = windows.primary.and_then(|primary| windows.get(&primary));
    match window.and_then(|window| window.swap_chain_texture_view_format) {
        Some(known) => formats.values_mut().for_each(|format| *format = known),
        None => formats.clear(),
    }
}

fn draw(world: &World, cameras: Query<(&ViewTarget, Option<&UiCameraView>)>) {
    let device = world.resource::<RenderDevice>();
    let background = world.resource::<ClearColor>().to_linear();
    for (target, ui) in &cameras {
        let Some(window) = target.out_texture_color_attachment(Some(background)) else {
            continue;
        };
        let mut encoder = device.create_command_encoder(&default());
        let pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(window)],
            ..default()
        });
        let mut pass = TrackedRenderPass::new(device, pass);
        let phases = world.resource::<ViewSortedRenderPhases<TransparentUi>>();
        if let Some(&UiCameraView(ui)) = ui
            && let Some(view) = world.get::<ExtractedView>(ui)
            && let Some(phase) = phases.get(&view.retained_view_entity)
            && let Err(error) = phase.render(&mut pass, world, ui)
        {
            error!("could not draw the table: {error}");
        }
        drop(pass);
        world.resource::<RenderQueue>().submit([encoder.finish()]);
    }
}
