//! Draws again after the driver has given no image to draw on, as it may while a window is resized.
//! Otherwise the old picture would stay on the screen until the next input.

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, view::ExtractedWindows},
};

/// The retries have a limit because a hidden window may refuse frames until it is shown again.
const MOST_RETRIES: u8 = 5;

pub fn plugin(app: &mut App) {
    let wake = super::waker(app.world());
    let retry = (move || wake()).run_if(is_frame_lost.pipe(should_retry));
    app.sub_app_mut(RenderApp)
        .add_systems(Render, retry.in_set(RenderSystems::Queue));
}

fn is_frame_lost(windows: Res<ExtractedWindows>) -> bool {
    let mut windows = windows.values();
    windows.any(|window| window.swap_chain_texture.is_none())
}

fn should_retry(In(is_lost): In<bool>, mut lost_in_a_row: Local<u8>) -> bool {
    *lost_in_a_row = if is_lost {
        lost_in_a_row.saturating_add(1)
    } else {
        0
    };
    (1..=MOST_RETRIES).contains(&*lost_in_a_row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_frame_is_drawn_again_but_not_for_ever() {
        let mut world = World::new();
        let mut retries = |is_lost| world.run_system_cached_with(should_retry, is_lost).unwrap();
        assert_eq!((0..1000).filter(|_| retries(true)).count(), 5);
        assert!(!retries(false));
        assert!(retries(true));
    }
}
