// Every shaded shape of the table, as distance fields, so it is sharp at any size.
// Lengths are in cells unless named otherwise. Colours are linear.

#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Paint {
    first: vec4<f32>,
    second: vec4<f32>,
    shape: u32,
    stroke_count: u32,
    opacity: f32,
    light: f32,
    strokes: array<vec4<f32>, 12>,
}

@group(1) @binding(0) var<uniform> paint: Paint;

const GRID = vec2(7.0, 6.0);
const HOLE_RADIUS = 0.405;
// Wider than a hole, so that the face holds it in.
const DISC_RADIUS = 0.45;
// From the upper left.
const TO_LIGHT = vec2(-0.42, -0.91);

// How much of a pixel lies inside a shape whose edge is `distance` away.
fn inside(distance: f32, pixel: f32) -> f32 {
    return saturate(0.5 - distance / pixel);
}

fn rounded_box(point: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(point) - half_size + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

fn board_edge(point: vec2<f32>, half_size: vec2<f32>) -> f32 {
    return rounded_box(point, half_size, 0.2 + half_size.x - GRID.x * 0.5);
}

fn over(top: vec4<f32>, bottom: vec4<f32>) -> vec4<f32> {
    let below = bottom.a * (1.0 - top.a);
    let alpha = top.a + below;
    return vec4((top.rgb * top.a + bottom.rgb * below) / max(alpha, 0.0001), alpha);
}

// Brightens a slope that faces the light and darkens one that faces away; `facing` is -1 to 1.
fn lit(color: vec3<f32>, facing: f32) -> vec3<f32> {
    let shine = max(facing, 0.0);
    return color * (1.0 + 0.72 * facing) + 0.16 * shine * shine;
}

fn noise(point: vec2<f32>) -> f32 {
    let corner = floor(point);
    let blend = smoothstep(vec2(0.0), vec2(1.0), point - corner);
    let x = fract((corner.x + vec4(0.0, 1.0, 0.0, 1.0)) * 0.3183 + 0.71) * 23.0;
    let y = fract((corner.y + vec4(0.0, 0.0, 1.0, 1.0)) * 0.3679 + 0.113) * 23.0;
    let height = fract(x * y * (x + y));
    return mix(mix(height.x, height.y, blend.x), mix(height.z, height.w, blend.x), blend.y);
}

// A factor from 2/3 to 4/3: growth rings that wander along the plank, and fine fibres.
fn grain(point: vec2<f32>) -> f32 {
    if paint.light == 0.0 {
        return 1.0;
    }
    let rings = sin(point.y * 13.0 + noise(point * vec2(0.22, 0.9)) * 15.0);
    let fibres = noise(point * vec2(1.1, 38.0)) * 2.0 - 1.0;
    return 1.0 + paint.light * (0.13 * rings + 0.17 * fibres);
}

fn backdrop(uv: vec2<f32>, screen: vec2<f32>) -> vec4<f32> {
    let away = smoothstep(0.0, 0.8, length(uv - vec2(0.5, 0.42)));
    let color = mix(paint.first.rgb, paint.second.rgb, away) * grain(uv * 7.0);
    // Half a step of noise hides the bands of so gentle a gradient.
    let dither = fract(dot(screen, vec2(0.754877, 0.569840))) - 0.5;
    return vec4(color + dither * sqrt(color) * 0.007, 1.0);
}

fn well(point: vec2<f32>, half_size: vec2<f32>, pixel: f32) -> vec4<f32> {
    let shadow = 1.0 - smoothstep(-0.3, 0.55, board_edge(point - vec2(0.0, 0.2), half_size));
    let plate = inside(board_edge(point, half_size) + pixel, pixel);
    let side = inside(board_edge(point - vec2(0.0, 0.08), half_size), pixel);
    let under = over(vec4(paint.second.rgb * 0.38, side), vec4(0.0, 0.0, 0.0, shadow * shadow * 0.6));
    return over(vec4(paint.first.rgb, plate), under);
}

fn face(point: vec2<f32>, half_size: vec2<f32>, pixel: f32) -> vec4<f32> {
    let in_grid = point + GRID * 0.5;
    let from_hole = in_grid - clamp(floor(in_grid), vec2(0.0), GRID - 1.0) - 0.5;
    let radius = max(length(from_hole), 0.0001);
    let chamfer = 1.0 - smoothstep(0.025, 0.05, radius - HOLE_RADIUS);

    let edge = board_edge(point, half_size);
    let edge_facing = (board_edge(point + TO_LIGHT * 0.01, half_size) - edge) / 0.01;
    let bevel = smoothstep(-0.07, -0.01, edge);

    let depth = saturate(0.5 + (point.y + 0.25 * point.x) / 7.5);
    let plastic = mix(paint.first.rgb, paint.second.rgb, depth) * grain(point + 20.0);
    let facing = 0.8 * (chamfer * dot(-from_hole / radius, TO_LIGHT) + bevel * edge_facing);
    let solid = inside(edge, pixel) * inside(HOLE_RADIUS - radius, pixel);

    // The face's thickness throws a shadow on whatever lies behind the hole.
    let shadow = smoothstep(-0.07, 0.06, length(from_hole + TO_LIGHT * 0.05) - HOLE_RADIUS);
    let in_hole = step(radius, HOLE_RADIUS + 0.03);
    return over(vec4(lit(plastic, facing), solid), vec4(0.0, 0.0, 0.0, shadow * in_hole * 0.62));
}

// Red carries a ring, and Yellow a five-pointed star.
fn emblem(point: vec2<f32>) -> f32 {
    if paint.shape == 3u {
        return abs(length(point) - 0.15) - 0.042;
    }
    let fifth = 1.2566371;
    let turn = atan2(point.x, -point.y + 0.00001) / fifth;
    let angle = abs(turn - round(turn)) * fifth;
    let tip = vec2(0.0, 0.205);
    let flank = vec2(0.056, 0.077) - tip;
    let from_tip = length(point) * vec2(sin(angle), cos(angle)) - tip;
    let along = saturate(dot(from_tip, flank) / dot(flank, flank));
    let side = sign(flank.x * from_tip.y - flank.y * from_tip.x);
    return length(from_tip - flank * along) * side - 0.014;
}

// The height of a disc's surface: a raised rim, a dish, and the emblem standing in it.
fn relief(point: vec2<f32>) -> f32 {
    let radius = length(point);
    let rim = smoothstep(0.285, 0.335, radius) - 1.4 * smoothstep(0.385, 0.47, radius);
    return 0.026 * rim + 0.016 * (1.0 - smoothstep(-0.016, 0.016, emblem(point)));
}

fn disc(point: vec2<f32>, pixel: f32) -> vec4<f32> {
    let reach = TO_LIGHT * max(0.004, pixel * 0.5);
    let facing = (relief(point - reach) - relief(point + reach)) / (2.0 * length(reach));
    let dish = mix(0.86, 1.0, smoothstep(0.29, 0.32, length(point)));
    var color = paint.first.rgb * dish * (1.0 + 0.3 * dot(point, TO_LIGHT));
    // Tinted as well as raised, so that it still reads when small or seen in grey.
    let tint = select(color * vec3(0.5, 0.36, 0.3), mix(color, vec3(1.0, 0.72, 0.68), 0.5), paint.shape == 3u);
    color = lit(mix(color, tint, inside(emblem(point), pixel)), clamp(facing, -0.9, 0.9));
    color = mix(color, color * 1.2 + 0.015, max(paint.light, 0.0));
    // Any dimmer, and Yellow turns brown.
    color = mix(color, paint.second.rgb, 0.66 * max(-paint.light, 0.0));
    return vec4(color, inside(length(point) - DISC_RADIUS, pixel));
}

fn halo(point: vec2<f32>, pixel: f32) -> vec4<f32> {
    let outside = length(point) - HOLE_RADIUS - 0.012;
    let ring = inside(abs(outside) - max(mix(0.016, 0.034, paint.light), pixel * 0.7), pixel);
    let spread = 1.0 - smoothstep(0.0, 0.34, outside);
    let glow = step(0.0, outside) * spread * spread * spread * 0.55 * paint.light;
    return over(vec4(paint.first.rgb, ring), vec4(paint.second.rgb, glow));
}

fn icon(point: vec2<f32>, pixel: f32) -> vec4<f32> {
    var nearest = 2.0;
    for (var i = 0u; i < paint.stroke_count; i++) {
        let from_start = point - paint.strokes[i].xy;
        let stroke = paint.strokes[i].zw - paint.strokes[i].xy;
        let along = saturate(dot(from_start, stroke) / dot(stroke, stroke));
        nearest = min(nearest, length(from_start - stroke * along));
    }
    return vec4(paint.first.rgb, inside(nearest - 0.115, pixel));
}

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let centred = in.uv - 0.5;
    // The board is one cell wider than it is tall, whatever lies evenly around it.
    let cell_pixels = max(in.size.x - in.size.y, 1.0);
    let board_size = in.size / cell_pixels;
    var color: vec4<f32>;
    switch paint.shape {
        case 0u: { color = backdrop(in.uv, in.position.xy); }
        case 1u: { color = well(centred * board_size, board_size * 0.5 - 1.0, 1.0 / cell_pixels); }
        case 2u: { color = face(centred * board_size, board_size * 0.5, 1.0 / cell_pixels); }
        case 3u, 4u: { color = disc(centred, 1.0 / in.size.x); }
        case 5u: { color = halo(centred * 2.0, 2.0 / in.size.x); }
        default: { color = icon(centred * 2.0, 2.0 / in.size.x); }
    }
    return vec4(color.rgb, color.a * paint.opacity);
}
