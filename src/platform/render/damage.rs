//! Finds the damage, the areas of the window that need repainting, by comparing what two frames
//! would draw.
//!
//! The comparison covers what the game draws: backgrounds, borders, images, text and paint. Any
//! other kind of item, such as a shadow or a gradient, needs a [`Stamp`] here too.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{
    math::Affine2,
    platform::{collections::HashSet, hash::FixedHasher},
    prelude::*,
    render::{render_asset::RenderAssets, texture::GpuImage},
    ui_render::{
        ExtractedGlyph, ExtractedUiItem, ExtractedUiMaterialNode, ExtractedUiMaterialNodes,
        ExtractedUiNode, ExtractedUiNodes, PreparedUiMaterial,
    },
};

use crate::ui::PaintMaterial;

type PaintNode = ExtractedUiMaterialNode<PaintMaterial>;

/// Each damaged area costs a pass over all drawn items, so more areas than this are merged into
/// one.
const MOST_AREAS: usize = 6;

#[derive(Resource, Default)]
pub struct Damage {
    window: IRect,
    /// These rectangles cover every pixel that is out of date, and do not overlap.
    areas: Vec<IRect>,
    last_frame: HashSet<Stamp>,
}

impl Damage {
    pub fn everywhere(size: UVec2) -> Self {
        let window = IRect::from_corners(IVec2::ZERO, size.as_ivec2());
        Self {
            window,
            areas: vec![window],
            ..default()
        }
    }

    pub fn areas(&self) -> impl Iterator<Item = URect> {
        self.areas.iter().map(IRect::as_urect)
    }

    pub fn is_empty(&self) -> bool {
        self.areas.is_empty()
    }

    pub fn clear(&mut self) {
        self.areas.clear();
    }

    fn compare(&mut self, frame: HashSet<Stamp>) {
        let last_frame = std::mem::take(&mut self.last_frame);
        for change in frame.symmetric_difference(&last_frame) {
            self.add(change.area.intersect(self.window));
        }
        if self.areas.len() > MOST_AREAS {
            let all = self.areas.drain(..).reduce(|all, area| all.union(area));
            self.areas.extend(all);
        }
        self.last_frame = frame;
    }

    fn add(&mut self, mut area: IRect) {
        while let Some(index) = self.overlapping(area) {
            area = area.union(self.areas.swap_remove(index));
        }
        self.areas.extend((!area.is_empty()).then_some(area));
    }

    fn overlapping(&self, area: IRect) -> Option<usize> {
        let mut areas = self.areas.iter();
        areas.position(|other| !other.intersect(area).is_empty())
    }
}

/// Updates [`Damage`], and drops the extracted nodes outside it so that they cost nothing to
/// prepare or draw.
pub fn find(
    mut nodes: ResMut<ExtractedUiNodes>,
    mut paints: ResMut<ExtractedUiMaterialNodes<PaintMaterial>>,
    images: Res<RenderAssets<GpuImage>>,
    materials: Res<RenderAssets<PreparedUiMaterial<PaintMaterial>>>,
    mut damage: ResMut<Damage>,
) {
    let stamps = nodes.uinodes.iter();
    let stamps = stamps.map(|node| Stamp::of_node(node, &nodes.glyphs, images.get(node.image)));
    let of_paint = |node: &PaintNode| Stamp::of_paint(node, materials.get(node.material).is_some());
    let stamps: Vec<_> = stamps.chain(paints.uinodes.iter().map(of_paint)).collect();
    damage.compare(stamps.iter().copied().collect());
    let mut are_damaged = stamps
        .iter()
        .map(|stamp| damage.overlapping(stamp.area).is_some());
    nodes.uinodes.retain(|_| are_damaged.next() == Some(true));
    paints.uinodes.retain(|_| are_damaged.next() == Some(true));
}

/// The bounds and hash of one drawn item. Items with equal stamps draw the same pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stamp {
    area: IRect,
    look: u64,
}

impl Stamp {
    fn of_paint(node: &PaintNode, is_prepared: bool) -> Self {
        let shape = Rect::from_center_size(Vec2::ZERO, node.rect.size());
        let identity = (node.main_entity, node.material, is_prepared);
        Self::new(identity, shape, node.transform, node.clip, [])
    }

    fn of_node(
        node: &ExtractedUiNode,
        glyphs: &[ExtractedGlyph],
        image: Option<&GpuImage>,
    ) -> Self {
        let mut numbers = Vec::new();
        let shape = match &node.item {
            ExtractedUiItem::Node {
                color,
                rect,
                border_radius,
                border,
                ..
            } => {
                let insets = corners(Rect {
                    min: border.min_inset,
                    max: border.max_inset,
                });
                let radii = (*border_radius).into();
                numbers.extend([color.to_f32_array(), corners(*rect), radii, insets]);
                Rect::from_center_size(Vec2::ZERO, rect.size())
            }
            ExtractedUiItem::Glyphs { range } => {
                let mut shape = Rect::EMPTY;
                for glyph in &glyphs[range.clone()] {
                    let place = Rect::from_center_size(glyph.translation, glyph.rect.size());
                    let color = glyph.color.to_f32_array();
                    numbers.extend([color, corners(glyph.rect), corners(place)]);
                    shape = shape.union(place);
                }
                shape
            }
        };
        let identity = (node.main_entity, image.map(|image| image.texture.id()));
        Self::new(identity, shape, node.transform, node.clip, numbers)
    }

    fn new(
        identity: impl Hash,
        shape: Rect,
        transform: Affine2,
        clip: Option<Rect>,
        numbers: impl IntoIterator<Item = [f32; 4]>,
    ) -> Self {
        let mut hasher = FixedHasher.build_hasher();
        identity.hash(&mut hasher);
        let outlines = [shape, clip.unwrap_or_default()].map(corners);
        let numbers = numbers.into_iter().chain(outlines).flatten();
        for number in numbers.chain(transform.to_cols_array()) {
            hasher.write_u32(number.to_bits());
        }
        let middle = transform.transform_point2(shape.center());
        let reach = transform.matrix2.abs() * shape.half_size();
        Self {
            area: IRect {
                min: (middle - reach).floor().as_ivec2(),
                max: (middle + reach).ceil().as_ivec2(),
            },
            look: hasher.finish(),
        }
    }
}

fn corners(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}
