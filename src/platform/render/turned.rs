//! Clips turned nodes to their scrolling list, because Bevy clips only upright nodes correctly.

use bevy::{
    math::Affine2,
    prelude::*,
    ui_render::{ExtractedUiItem, ExtractedUiMaterialNodes, ExtractedUiNodes},
};

use crate::ui::PaintMaterial;

const FAR_AWAY: Vec2 = Vec2::splat(65_536.0);

/// Removes a turned node's clip rectangle, and returns it in the node's own coordinates:
/// upright, and measured from the node's centre. Leaves an upright node alone.
fn take_clip(transform: Affine2, clip: &mut Option<Rect>) -> Option<Rect> {
    let clip = clip.take_if(|_| transform.matrix2.x_axis.x <= 0.0)?;
    // A list is unbounded sideways, and infinity would not survive the multiplication.
    let corners = [clip.min, clip.max].map(|corner| corner.clamp(-FAR_AWAY, FAR_AWAY));
    let [a, b] = corners.map(|corner| transform.inverse().transform_point2(corner));
    Some(Rect::from_corners(a, b))
}

pub fn clip(
    mut nodes: ResMut<ExtractedUiNodes>,
    mut paints: ResMut<ExtractedUiMaterialNodes<PaintMaterial>>,
) {
    let ExtractedUiNodes { uinodes, glyphs } = &mut *nodes;
    for node in uinodes {
        match &mut node.item {
            ExtractedUiItem::Glyphs { range } => {
                let Some(clip) = take_clip(node.transform, &mut node.clip) else {
                    continue;
                };
                for glyph in &mut glyphs[range.clone()] {
                    let shown = Rect::from_center_size(glyph.translation, glyph.rect.size())
                        .intersect(clip);
                    let in_atlas = glyph.rect.center() + shown.center() - glyph.translation;
                    glyph.rect = Rect::from_center_size(in_atlas, shown.size());
                    glyph.translation = shown.center();
                }
            }
            // A button's fill and border are the same on every side, so they are drawn upright for
            // Bevy to clip.
            ExtractedUiItem::Node { rect, .. }
                if node.clip.is_some()
                    && node.image == AssetId::default()
                    && node.transform.matrix2.x_axis.x <= 0.0 =>
            {
                rect.max = rect.min + node.transform.matrix2.abs() * rect.size();
                node.transform.matrix2 = Mat2::IDENTITY;
            }
            ExtractedUiItem::Node { .. } => {}
        }
    }
    // A turned disc or cup cannot be clipped, so it is drawn whole or not at all.
    paints.uinodes.retain_mut(|paint| {
        let whole = Rect::from_center_size(Vec2::ZERO, paint.rect.size());
        take_clip(paint.transform, &mut paint.clip).is_none_or(|clip| clip.union(whole) == clip)
    });
}
