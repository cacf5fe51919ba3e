//! Everything that is shaded rather than filled, drawn by `assets/shaders/paint.wgsl`.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};
use c4_engine::Player;

use super::{Theme, icons::Icon};
use crate::Frame;

const SHADER: Handle<Shader> = uuid_handle!("6b0c9f4e-3d1a-4c57-9a42-c4c4c4c40001");
const MOST_STROKES: usize = 12;
/// Fades move in this many steps, so that they share a small, fixed set of materials.
const FADE_STEPS: f32 = 12.0;

pub fn plugin(app: &mut App) {
    // An app with no renderer still plays.
    let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() else {
        return;
    };
    let source = include_str!("../../assets/shaders/paint.wgsl");
    let _ = shaders.insert(&SHADER, Shader::from_wgsl(source, "paint.wgsl"));
    app.add_plugins(UiMaterialPlugin::<PaintMaterial>::default())
        .add_systems(Update, give_materials.in_set(Frame::Draw));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Backdrop,
    /// The inside of the board and its shadow, which needs one cell's room on every side.
    Well,
    Face,
    Disc(Player),
    /// A ring around a hole, in a square two cells wide.
    Halo,
    Icon(Icon),
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Paint {
    shape: Shape,
    colors: [Color; 2],
    opacity: f32,
    /// From -1, dimmed, to 1, glowing. For the backdrop and the face, the strength of the grain.
    light: f32,
}

impl Paint {
    pub fn new(shape: Shape, color: Color) -> Self {
        Self::shaded(shape, [color; 2])
    }

    pub fn shaded(shape: Shape, colors: [Color; 2]) -> Self {
        Self {
            shape,
            colors,
            opacity: 1.0,
            light: 0.0,
        }
    }

    pub fn disc(player: Player, theme: &Theme) -> Self {
        Self::shaded(Shape::Disc(player), [theme.disc(player), theme.well])
    }

    pub fn opacity(mut self, opacity: f32) -> Self {
        self.opacity = (opacity * FADE_STEPS).round() / FADE_STEPS;
        self
    }

    pub fn light(mut self, light: f32) -> Self {
        self.light = (light * FADE_STEPS).round() / FADE_STEPS;
        self
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct PaintMaterial {
    #[uniform(0)]
    paint: PaintUniform,
}

#[derive(ShaderType, Clone)]
struct PaintUniform {
    first: LinearRgba,
    second: LinearRgba,
    shape: u32,
    stroke_count: u32,
    opacity: f32,
    light: f32,
    strokes: [Vec4; MOST_STROKES],
}

impl UiMaterial for PaintMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

impl From<Paint> for PaintMaterial {
    fn from(paint: Paint) -> Self {
        let (shape, icon): (u32, Icon) = match paint.shape {
            Shape::Backdrop => (0, &[]),
            Shape::Well => (1, &[]),
            Shape::Face => (2, &[]),
            Shape::Disc(Player::Red) => (3, &[]),
            Shape::Disc(Player::Yellow) => (4, &[]),
            Shape::Halo => (5, &[]),
            Shape::Icon(icon) => (6, icon),
        };
        let paint = PaintUniform {
            first: paint.colors[0].into(),
            second: paint.colors[1].into(),
            shape,
            stroke_count: icon.len().min(MOST_STROKES) as u32,
            opacity: paint.opacity,
            light: paint.light,
            strokes: std::array::from_fn(|i| icon.get(i).map_or(Vec4::ZERO, |&s| s.into())),
        };
        Self { paint }
    }
}

fn give_materials(
    painted: Query<(Entity, &Paint), Changed<Paint>>,
    mut made: Local<Vec<(Paint, Handle<PaintMaterial>)>>,
    mut materials: ResMut<Assets<PaintMaterial>>,
    mut commands: Commands,
) {
    for (entity, &paint) in &painted {
        let index = made.iter().position(|(known, _)| *known == paint);
        let index = index.unwrap_or_else(|| {
            made.push((paint, materials.add(paint)));
            made.len() - 1
        });
        commands
            .entity(entity)
            .insert(MaterialNode(made[index].1.clone()));
    }
}
