//! Keeps the window's picture in a texture, and repaints only the part that has changed.
//!
//! This module replaces Bevy's core pipeline, which draws every pixel of every frame, needs three
//! window-sized textures, and would add the 3D passes to the download. The desktop program can
//! still use Bevy's, with `--safe-graphics`.

mod damage;
mod turned;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    camera::CameraMainTextureUsages,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::{CameraMainPassTextureFormats, CameraRenderGraph, extract_cameras},
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{
            Operations, PipelineCache, RenderPassColorAttachment, RenderPassDescriptor, Texture,
            TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, TextureView,
        },
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue, WgpuWrapper},
        view::{ExtractedView, ExtractedWindow, ExtractedWindows},
    },
    ui_render::{RenderUiSystems, TransparentUi, UiCameraView},
};
use wgpu::{LoadOp, StoreOp, util::TextureBlitter};

use self::damage::Damage;

/// Whether presenting can be skipped when nothing has changed. A canvas keeps showing its last
/// frame. A desktop may have painted over the window, and presenting there also paces the frames.
const WINDOW_KEEPS_ITS_PICTURE: bool = cfg!(target_arch = "wasm32");

/// Adds what both pipelines need.
pub fn plugin(app: &mut App) {
    let progress = Progress::default();
    app.insert_resource(progress.clone());
    app.sub_app_mut(RenderApp)
        .insert_resource(progress)
        .add_systems(
            Render,
            turned::clip
                .after(RenderSystems::PrepareViews)
                .before(damage::find)
                .before(RenderSystems::Queue),
        )
        .add_systems(
            RenderGraph,
            wait_for_pipelines.in_set(RenderGraphSystems::Begin),
        );
}

/// Draws every pixel of every frame with Bevy's core pipeline.
#[cfg(not(target_arch = "wasm32"))]
pub fn bevy_pipeline(app: &mut App) {
    app.add_plugins(bevy::core_pipeline::CorePipelinePlugin);
}

/// Repaints only what has changed.
pub fn own_pipeline(app: &mut App) {
    // Bevy skips a camera that has no `CameraRenderGraph`.
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(RenderGraph))
        .add_observer(drop_main_textures);
    app.sub_app_mut(RenderApp)
        .init_resource::<Damage>()
        .add_systems(
            ExtractSchedule,
            use_window_format
                .after(extract_cameras)
                .before(RenderUiSystems::ExtractCameraViews),
        )
        .add_systems(
            Render,
            (fit_picture_to_window, damage::find)
                .chain()
                .after(RenderSystems::PrepareViews)
                .before(RenderSystems::Queue),
        )
        .add_systems(
            RenderGraph,
            (repaint.run_if(is_complete), present)
                .chain()
                .run_if(resource_exists::<Picture>)
                .in_set(RenderGraphSystems::Render),
        );
}

/// Whether the renderer's pipelines are ready. The main world and the render world share this flag.
#[derive(Resource, Clone, Default)]
pub struct Progress(Arc<AtomicBool>);

impl Progress {
    fn is_complete(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A run condition for either world: every pipeline that the last frame needed was compiled.
pub fn is_complete(progress: Res<Progress>) -> bool {
    progress.is_complete()
}

#[derive(Resource)]
struct Picture {
    texture: Texture,
    view: TextureView,
}

/// Removes `CameraMainTextureUsages`, so that Bevy allocates no textures of its own for the camera.
fn drop_main_textures(camera: On<Add, Camera2d>, mut commands: Commands) {
    commands
        .entity(camera.entity)
        .remove::<CameraMainTextureUsages>();
}

fn primary(windows: &ExtractedWindows) -> Option<(&ExtractedWindow, TextureFormat)> {
    let window = windows.get(&windows.primary?)?;
    Some((window, window.swap_chain_texture_view_format?))
}

/// Makes cameras render in the window's texture format. The format is unknown until the second
/// frame, and until then the UI is not drawn.
fn use_window_format(
    windows: Res<ExtractedWindows>,
    mut formats: ResMut<CameraMainPassTextureFormats>,
) {
    match primary(&windows) {
        Some((_, known)) => formats.values_mut().for_each(|format| *format = known),
        None => formats.clear(),
    }
}

fn fit_picture_to_window(
    windows: Res<ExtractedWindows>,
    picture: Option<Res<Picture>>,
    device: Res<RenderDevice>,
    mut damage: ResMut<Damage>,
    mut commands: Commands,
) {
    let Some((window, format)) = primary(&windows) else {
        return;
    };
    let size = UVec2::new(window.physical_width, window.physical_height);
    let extents = bevy::image::ToExtents::to_extents(size);
    if picture.is_some_and(|picture| picture.texture.size() == extents) {
        return;
    }
    let texture = device.create_texture(&TextureDescriptor {
        label: Some("picture"),
        size: extents,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });
    let view = texture.create_view(&default());
    commands.insert_resource(Picture { texture, view });
    *damage = Damage::everywhere(size);
}

/// Records in [`Progress`] whether every pipeline is ready. Repainting waits for that, because a
/// partial picture costs nearly as much as a whole one and would be drawn over at once.
fn wait_for_pipelines(
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    pipelines: Res<PipelineCache>,
    progress: Res<Progress>,
) {
    let mut items = phases.values().flat_map(|phase| phase.items.values());
    let is_ready = |item: &TransparentUi| pipelines.get_render_pipeline(item.pipeline).is_some();
    let is_complete = !phases.is_empty() && items.all(is_ready);
    progress.0.store(is_complete, Ordering::Relaxed);
}

fn repaint(world: &World, camera: Single<&UiCameraView>, picture: Res<Picture>) {
    let (damage, ui) = (world.resource::<Damage>(), camera.0);
    let phases = world.resource::<ViewSortedRenderPhases<TransparentUi>>();
    let phase = world.get::<ExtractedView>(ui);
    let phase = phase.and_then(|view| phases.get(&view.retained_view_entity));
    let Some(phase) = phase.filter(|_| !damage.is_empty()) else {
        return;
    };
    let device = world.resource::<RenderDevice>();
    let mut encoder = device.create_command_encoder(&default());
    let pass = encoder.begin_render_pass(&RenderPassDescriptor {
        color_attachments: &[Some(RenderPassColorAttachment {
            view: &picture.view,
            depth_slice: None,
            resolve_target: None,
            // Nothing need be cleared, because the backdrop is opaque and lies behind all else.
            ops: Operations {
                load: LoadOp::Load,
                store: StoreOp::Store,
            },
        })],
        ..default()
    });
    let mut pass = TrackedRenderPass::new(device, pass);
    for area in damage.areas() {
        pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
        if let Err(error) = phase.render(&mut pass, world, ui) {
            error!("could not draw the table: {error}");
        }
    }
    drop(pass);
    world.resource::<RenderQueue>().submit([encoder.finish()]);
}

fn present(
    mut windows: ResMut<ExtractedWindows>,
    (picture, progress): (Res<Picture>, Res<Progress>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut damage: ResMut<Damage>,
    mut blitter: Local<Option<WgpuWrapper<TextureBlitter>>>,
) {
    let is_repainted = progress.is_complete() && !damage.is_empty();
    if !is_repainted && WINDOW_KEEPS_ITS_PICTURE {
        return;
    }
    let device = device.wgpu_device();
    let blitter = blitter.get_or_insert_with(|| {
        WgpuWrapper::new(TextureBlitter::new(device, picture.texture.format()))
    });
    for window in windows.values_mut() {
        if let Some(target) = &window.swap_chain_texture_view {
            let mut encoder = device.create_command_encoder(&default());
            blitter.copy(device, &mut encoder, &picture.view, target);
            queue.submit([encoder.finish()]);
            window.present();
            if is_repainted {
                damage.clear();
            }
        }
    }
}
