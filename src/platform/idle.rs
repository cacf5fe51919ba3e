//! Nothing is drawn when nothing moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    material::descriptor::PipelineDescriptor,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
    time::TimeReceiver,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use crate::screen::Theme;

/// Winit spins if asked to wait for ever.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// Without a cap, the first frame after a sleep would skip the animation that it starts.
const LONGEST_STEP: Duration = Duration::from_millis(50);
/// A pipeline is first used in the frame after the one that builds it.
const SETTLING_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    let sleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    let pipelines = Pipelines::default();
    app.insert_resource(WinitSettings {
        focused_mode: sleep,
        unfocused_mode: sleep,
    })
    .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_STEP))
    .insert_resource(ClearColor(Theme::default().backdrop[1]))
    .insert_resource(pipelines.clone())
    .add_systems(Startup, read_the_clock_afresh)
    .add_systems(Last, draw_until_complete);
    app.sub_app_mut(RenderApp)
        .insert_resource(pipelines)
        .add_systems(Render, note_pipelines.in_set(RenderSystems::Cleanup));
}

/// Bevy dates a frame by the end of the one before, which after a sleep may be minutes ago.
fn read_the_clock_afresh(world: &mut World) {
    world.remove_resource::<TimeReceiver>();
}

/// The window shows everything that it should, for the first time or again.
#[derive(Event)]
pub struct PictureComplete;

/// Whether the renderer has every pipeline that it has been asked for.
#[derive(Resource, Clone, Default)]
struct Pipelines(Arc<AtomicBool>);

fn note_pipelines(cache: Res<PipelineCache>, pipelines: Res<Pipelines>) {
    // Bevy also queues a compute pipeline, which on WebGL2 waits for ever.
    let draws = |id| {
        let descriptor = cache.pipelines().nth(id).map(|cached| &cached.descriptor);
        matches!(
            descriptor,
            Some(PipelineDescriptor::RenderPipelineDescriptor(_))
        )
    };
    let are_ready = cache.pipelines().next().is_some() && !cache.waiting_pipelines().any(draws);
    pipelines.0.store(are_ready, Ordering::Relaxed);
}

fn draw_until_complete(
    pipelines: Res<Pipelines>,
    mut settled_frames: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if !pipelines.0.load(Ordering::Relaxed) {
        *settled_frames = 0;
    }
    if *settled_frames < SETTLING_FRAMES {
        *settled_frames += 1;
        redraw.write(RequestRedraw);
        if *settled_frames == SETTLING_FRAMES {
            commands.trigger(PictureComplete);
        }
    }
}
