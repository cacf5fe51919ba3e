//! The shapes that need more than a flat fill, drawn by `assets/shaders/paint.wgsl`.

use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType},
    shader::ShaderRef,
};
use c4_engine::{Player, Rules};

use super::Theme;
use crate::game::Frame;

const SHADER: Handle<Shader> = uuid_handle!("6b0c9f4e-3d1a-4c57-9a42-c4c4c4c40001");
/// Opacity and light are rounded to this many steps, so that fades share a small, fixed set of
/// materials.
const FADE_STEPS: f32 = 12.0;

pub fn plugin(app: &mut App) {
    // An app with no renderer has no shader assets, and the game must still run in it.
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
    /// The inside of the board and its shadow. The node must extend one cell beyond the board on
    /// every side.
    Well(Outline),
    Face(Outline),
    Disc(Player),
    /// A ring around a hole, in a square two cells wide.
    Halo,
    /// A dashed ring of the same size as `Halo`.
    Target,
    /// The cup of the tea with this level, or of the House blend for 0.
    Cup(u8, Mood),
}

/// The board's size and the width of its rim, from which the shader works out a cell's size.
#[derive(Clone, Copy, PartialEq)]
pub struct Outline(u32);

impl Outline {
    /// `rim` is in cells. It is rounded to thousandths, so that resizing makes few materials.
    pub fn new(rules: Rules, rim: f32) -> Self {
        let (width, height) = (rules.width() as u32, rules.height() as u32);
        Self(width | height << 4 | ((rim * 1000.0).round() as u32) << 8)
    }
}

/// The expression of the face on a cup. The shader depends on the order of these variants.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Thinking,
    Pleased,
    Beaten,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Paint {
    shape: Shape,
    colors: [Color; 2],
    opacity: f32,
    /// The brightness, from -1 (dimmed) to 1 (glowing). The backdrop and the board's face use this
    /// value as the strength of the wood grain, and a cup as the amount of steam.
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
#[bind_group_data(Program)]
pub struct PaintMaterial {
    #[uniform(0)]
    paint: PaintUniform,
    program: Program,
}

/// The pipeline key that selects a shape's fragment shader. Each shape has its own small entry
/// point, because a software renderer runs every branch of a large shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Program {
    entry_point: &'static str,
    is_opaque: bool,
}

#[derive(ShaderType, Clone)]
struct PaintUniform {
    first: LinearRgba,
    second: LinearRgba,
    variant: u32,
    opacity: f32,
    light: f32,
    padding: f32,
}

impl UiMaterial for PaintMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(descriptor: &mut RenderPipelineDescriptor, key: UiMaterialKey<Self>) {
        let program = key.bind_group_data;
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(program.entry_point.into());
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = target.blend.filter(|_| !program.is_opaque);
            }
        }
    }
}

impl From<&PaintMaterial> for Program {
    fn from(material: &PaintMaterial) -> Self {
        material.program
    }
}

impl From<Paint> for PaintMaterial {
    fn from(paint: Paint) -> Self {
        let has_grain = paint.light > 0.0;
        let (entry_point, variant) = match paint.shape {
            Shape::Backdrop if has_grain => ("wooden_backdrop", 0),
            Shape::Backdrop => ("plain_backdrop", 0),
            Shape::Well(outline) => ("well", outline.0),
            Shape::Face(outline) if has_grain => ("wooden_face", outline.0),
            Shape::Face(outline) => ("plain_face", outline.0),
            Shape::Disc(player) => ("disc", (player == Player::Red).into()),
            Shape::Halo => ("halo", 0),
            Shape::Target => ("halo", 1),
            Shape::Cup(level, mood) => ("cup", u32::from(level) * 4 + mood as u32),
        };
        let program = Program {
            entry_point,
            is_opaque: paint.shape == Shape::Backdrop,
        };
        let paint = PaintUniform {
            first: paint.colors[0].into(),
            second: paint.colors[1].into(),
            variant,
            opacity: paint.opacity,
            light: paint.light,
            padding: 0.0,
        };
        Self { paint, program }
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
