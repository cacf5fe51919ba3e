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
        ExtractedUiNode, ExtractedUiNodes, NodeType, PreparedUiMaterial,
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

// The patterns below name every field, so that a field which Bevy adds stops the build. An item's
// place in the stack is left out, because a new item would otherwise change every stamp above it.
impl Stamp {
    fn of_paint(node: &PaintNode, is_prepared: bool) -> Self {
        let &PaintNode {
            transform,
            rect,
            border,
            border_radius,
            material,
            clip,
            main_entity,
            stack_index: _,
            extracted_camera_entity: _,
            render_entity: _,
        } = node;
        let shape = Rect::from_center_size(Vec2::ZERO, rect.size());
        let identity = (main_entity, material, is_prepared);
        Self::new(
            identity,
            shape,
            transform,
            clip,
            [border_radius, insets(border)],
        )
    }

    fn of_node(
        node: &ExtractedUiNode,
        glyphs: &[ExtractedGlyph],
        image: Option<&GpuImage>,
    ) -> Self {
        let &ExtractedUiNode {
            ref item,
            transform,
            clip,
            main_entity,
            image: _,
            z_order: _,
            extracted_camera_entity: _,
            render_entity: _,
        } = node;
        let mut numbers = Vec::new();
        let shape = match item {
            ExtractedUiItem::Node {
                color,
                rect,
                border_radius,
                border,
                atlas_scaling,
                flip_x,
                flip_y,
                node_type,
            } => {
                let radii = (*border_radius).into();
                numbers.extend([color.to_f32_array(), corners(*rect), radii, insets(*border)]);
                let scaling = atlas_scaling.unwrap_or(Vec2::ONE);
                let kind = match *node_type {
                    NodeType::Rect => -1.0,
                    NodeType::Inverted => -2.0,
                    NodeType::Border(sides) => sides as f32,
                };
                let flips = f32::from(u8::from(*flip_x) * 2 + u8::from(*flip_y));
                numbers.push([scaling.x, scaling.y, flips, kind]);
                Rect::from_center_size(Vec2::ZERO, rect.size())
            }
            ExtractedUiItem::Glyphs { range } => {
                let mut shape = Rect::EMPTY;
                for &ExtractedGlyph {
                    color,
                    translation,
                    rect,
                } in &glyphs[range.clone()]
                {
                    let place = Rect::from_center_size(translation, rect.size());
                    numbers.extend([color.to_f32_array(), corners(rect), corners(place)]);
                    shape = shape.union(place);
                }
                shape
            }
        };
        let identity = (main_entity, image.map(|image| image.texture.id()));
        Self::new(identity, shape, transform, clip, numbers)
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

fn insets(border: BorderRect) -> [f32; 4] {
    let (min, max) = (border.min_inset, border.max_inset);
    corners(Rect { min, max })
}

fn corners(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.max.x, rect.max.y]
}
