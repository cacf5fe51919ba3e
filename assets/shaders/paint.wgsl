// Draws every shaded shape of the table as a signed distance field, so that it is sharp at any
// size. Lengths are in cells unless named otherwise. Colours are linear.

struct Paint {
    first: vec4<f32>,
    second: vec4<f32>,
    // The variant selects a disc's emblem, whether a ring is dashed, or a cup's mood.
    variant: u32,
    opacity: f32,
    light: f32,
    // WebGL needs a uniform's size to be a multiple of 16 bytes.
    padding: f32,
}

// This matrix is the first field of Bevy's `View`. Importing the whole struct would slow start-up.
@group(0) @binding(0) var<uniform> clip_from_world: mat4x4<f32>;
@group(1) @binding(0) var<uniform> paint: Paint;

struct Fragment {
    @builtin(position) screen: vec4<f32>,
    // This coordinate runs from -0.5 to 0.5 across the UI node.
    @location(0) centred: vec2<f32>,
    // The UI node's size is in pixels.
    @location(1) @interpolate(flat) size: vec2<f32>,
}

@vertex
fn vertex(
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) size: vec2<f32>,
) -> Fragment {
    return Fragment(clip_from_world * vec4(position, 1.0), uv - 0.5, size);
}

const GRID = vec2(7.0, 6.0);
const HOLE_RADIUS = 0.405;
// A disc is wider than a hole, so that the board's face appears to hold it in.
const DISC_RADIUS = 0.45;
// The light comes from the upper left.
const TO_LIGHT = vec2(-0.42, -0.91);

// Returns how much of a pixel lies inside a shape whose edge is `distance` away, for anti-aliasing.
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

fn faded(color: vec4<f32>) -> vec4<f32> {
    return vec4(color.rgb, color.a * paint.opacity);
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

// Returns the wood grain as a brightness factor from 2/3 to 4/3. The grain is made of growth rings
// that wander along the plank, and of fine fibres.
fn grain(point: vec2<f32>) -> f32 {
    let rings = sin(point.y * 13.0 + noise(point * vec2(0.22, 0.9)) * 15.0);
    let fibres = noise(point * vec2(1.1, 38.0)) * 2.0 - 1.0;
    return 1.0 + paint.light * (0.13 * rings + 0.17 * fibres);
}

fn backdrop(in: Fragment, shade: f32) -> vec4<f32> {
    let away = smoothstep(0.0, 0.8, length(in.centred + vec2(0.0, 0.08)));
    let color = mix(paint.first.rgb, paint.second.rgb, away) * shade;
    // Dithering by half a colour step hides the banding of this gentle gradient.
    let dither = fract(dot(in.screen.xy, vec2(0.754877, 0.569840))) - 0.5;
    return vec4(color + dither * sqrt(color) * 0.007, 1.0);
}

@fragment
fn plain_backdrop(in: Fragment) -> @location(0) vec4<f32> {
    return backdrop(in, 1.0);
}

@fragment
fn wooden_backdrop(in: Fragment) -> @location(0) vec4<f32> {
    return backdrop(in, grain((in.centred + 0.5) * 7.0));
}

// Returns a pixel's side in cells. The board is one cell wider than it is tall, so with an even
// margin the node's width less its height is one cell.
fn board_pixel(in: Fragment) -> f32 {
    return 1.0 / max(in.size.x - in.size.y, 1.0);
}

fn board_point(in: Fragment) -> vec2<f32> {
    return in.centred * in.size * board_pixel(in);
}

@fragment
fn well(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = board_pixel(in);
    let point = board_point(in);
    let half_size = in.size * pixel * 0.5 - 1.0;
    let shadow = 1.0 - smoothstep(-0.3, 0.55, board_edge(point - vec2(0.0, 0.2), half_size));
    let plate = inside(board_edge(point, half_size) + pixel, pixel);
    let side = inside(board_edge(point - vec2(0.0, 0.08), half_size), pixel);
    let under = over(vec4(paint.second.rgb * 0.38, side), vec4(0.0, 0.0, 0.0, shadow * shadow * 0.6));
    return over(vec4(paint.first.rgb, plate), under);
}

fn face(in: Fragment, shade: f32) -> vec4<f32> {
    let pixel = board_pixel(in);
    let point = board_point(in);
    let half_size = in.size * pixel * 0.5;
    let in_grid = point + GRID * 0.5;
    let from_hole = in_grid - clamp(floor(in_grid), vec2(0.0), GRID - 1.0) - 0.5;
    let radius = max(length(from_hole), 0.0001);
    let chamfer = 1.0 - smoothstep(0.025, 0.05, radius - HOLE_RADIUS);

    let edge = board_edge(point, half_size);
    let edge_facing = (board_edge(point + TO_LIGHT * 0.01, half_size) - edge) / 0.01;
    let bevel = smoothstep(-0.07, -0.01, edge);

    let depth = saturate(0.5 + (point.y + 0.25 * point.x) / 7.5);
    let plastic = mix(paint.first.rgb, paint.second.rgb, depth) * shade;
    let facing = 0.8 * (chamfer * dot(-from_hole / radius, TO_LIGHT) + bevel * edge_facing);
    let solid = inside(edge, pixel) * inside(HOLE_RADIUS - radius, pixel);

    // The face's thickness throws a shadow on whatever lies behind the hole.
    let shadow = smoothstep(-0.07, 0.06, length(from_hole + TO_LIGHT * 0.05) - HOLE_RADIUS);
    let in_hole = step(radius, HOLE_RADIUS + 0.03);
    return over(vec4(lit(plastic, facing), solid), vec4(0.0, 0.0, 0.0, shadow * in_hole * 0.62));
}

@fragment
fn plain_face(in: Fragment) -> @location(0) vec4<f32> {
    return face(in, 1.0);
}

@fragment
fn wooden_face(in: Fragment) -> @location(0) vec4<f32> {
    return face(in, grain(board_point(in) + 20.0));
}

// Red carries a ring, and Yellow a five-pointed star.
fn emblem(point: vec2<f32>) -> f32 {
    if paint.variant == 1u {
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

// Returns the height of a disc's surface, which has a raised rim and a dish with a raised emblem.
fn relief(point: vec2<f32>) -> f32 {
    let radius = length(point);
    let rim = smoothstep(0.285, 0.335, radius) - 1.4 * smoothstep(0.385, 0.47, radius);
    return 0.026 * rim + 0.016 * (1.0 - smoothstep(-0.016, 0.016, emblem(point)));
}

@fragment
fn disc(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.centred;
    let pixel = 1.0 / in.size.x;
    let reach = TO_LIGHT * max(0.004, pixel * 0.5);
    let facing = (relief(point - reach) - relief(point + reach)) / (2.0 * length(reach));
    let dish = mix(0.86, 1.0, smoothstep(0.29, 0.32, length(point)));
    var color = paint.first.rgb * dish * (1.0 + 0.3 * dot(point, TO_LIGHT));
    // The emblem is tinted as well as raised, so that it stays visible when small or in greyscale.
    let tint = select(color * vec3(0.5, 0.36, 0.3), mix(color, vec3(1.0, 0.72, 0.68), 0.5), paint.variant == 1u);
    color = lit(mix(color, tint, inside(emblem(point), pixel)), clamp(facing, -0.9, 0.9));
    color = mix(color, color * 1.2 + 0.015, max(paint.light, 0.0));
    // Dimming is limited to 0.66, because a yellow disc turns brown beyond that.
    color = mix(color, paint.second.rgb, 0.66 * max(-paint.light, 0.0));
    return faded(vec4(color, inside(length(point) - DISC_RADIUS, pixel)));
}

@fragment
fn halo(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.centred * 2.0;
    let pixel = 2.0 / in.size.x;
    let outside = length(point) - HOLE_RADIUS - 0.012;
    let dashes = (abs(fract(atan2(point.x, point.y + 0.00001) * 1.90986) - 0.5) - 0.3) * 0.22;
    let band = abs(outside) - max(mix(0.016, 0.042, paint.light), pixel * 0.7);
    let ring = inside(select(band, max(band, dashes), paint.variant == 1u), pixel);
    let spread = 1.0 - smoothstep(0.0, 0.34, outside);
    let glow = step(0.0, outside) * spread * spread * spread * 0.55 * paint.light;
    return faded(over(vec4(paint.first.rgb, ring), vec4(paint.second.rgb, glow)));
}

// The cup's lengths run from -1 to 1 across its square.
const THINKING = 1u;
const PLEASED = 2u;
const BEATEN = 3u;

fn ellipse(point: vec2<f32>, radii: vec2<f32>) -> f32 {
    let scaled = length(point / radii);
    return scaled * (scaled - 1.0) / max(length(point / (radii * radii)), 0.0001) - 0.00001;
}

// Returns the distance to a line that reaches `half_width` to either side of the origin, rises by
// `slope` and sags by `bend`.
fn stroke(point: vec2<f32>, half_width: f32, slope: f32, bend: f32) -> f32 {
    let x = clamp(point.x, -half_width, half_width);
    return length(point - vec2(x, -slope * x - bend * x * x)) - 0.03;
}

// Returns the distance to the cup's eyes, brows and mouth. `paint.light` is how stern the face is.
fn features(point: vec2<f32>) -> f32 {
    let from_eye = vec2(abs(point.x) - 0.24, point.y - 0.2);
    let from_mouth = point - vec2(0.0, 0.47);
    var eyes = length(from_eye) - 0.068;
    var brows = stroke(from_eye + vec2(0.0, 0.14), 0.08, paint.light * 0.6 - 0.15, 0.0);
    var mouth = stroke(from_mouth, 0.12, paint.light * 0.2, 4.5 - 3.0 * paint.light);
    if paint.variant == THINKING {
        eyes = length(vec2(abs(point.x - 0.07) - 0.24, point.y - 0.14)) - 0.068;
        brows = 1.0;
        mouth = stroke(from_mouth - vec2(0.08, -0.04), 0.07, 0.25, 0.0);
    } else if paint.variant == PLEASED {
        eyes = stroke(from_eye + vec2(0.0, 0.04), 0.085, 0.0, -9.0);
        brows = 1.0;
        mouth = max(length(from_mouth + vec2(0.0, 0.11)) - 0.18, -from_mouth.y - 0.11);
    } else if paint.variant == BEATEN {
        eyes = abs(length(from_eye) - 0.07) - 0.026;
        brows = stroke(from_eye + vec2(0.0, 0.17), 0.07, -0.5, 0.0);
        mouth = ellipse(from_mouth, vec2(0.07, 0.085));
    } else if paint.light < 0.25 {
        brows = 1.0;
    }
    return min(min(eyes, brows), mouth);
}

// Returns the distance to the cup's steam, or to three dots while the computer thinks.
fn vapour(point: vec2<f32>) -> f32 {
    if paint.variant == THINKING {
        let which = clamp(round(point.x / 0.3), -1.0, 1.0);
        return length(point - vec2(which * 0.3, -0.7 - 0.08 * which)) - 0.085 - 0.02 * which;
    }
    let y = clamp(point.y, -0.88, -0.56);
    return length(vec2(abs(point.x - 0.05 * sin(y * 15.0)) - 0.15, point.y - y)) - 0.032;
}

// `paint.first` is the colour of the tea, and `paint.second` is the colour of the glaze.
@fragment
fn cup(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.centred * 2.0 + vec2(0.08, 0.0);
    let pixel = 2.0 / in.size.x;
    let from_rim = point + vec2(0.0, 0.24);
    let rim = ellipse(from_rim, vec2(0.68, 0.2));
    let bowl = max(max(ellipse(from_rim - vec2(0.0, 0.12), vec2(0.685, 0.94)), -from_rim.y), point.y - 0.76);
    let body = min(rim, bowl);
    let handle = abs(length(point - vec2(0.7, 0.14)) - 0.23) - 0.062;
    let saucer = ellipse(point - vec2(0.0, 0.78), vec2(0.8, 0.15));

    let glaze = paint.second.rgb;
    let outline = max(0.022, pixel * 0.8);
    var color = vec4(0.42, 0.44, 0.5, inside(vapour(point), pixel));
    color = over(vec4(glaze * 0.3, inside(min(saucer, handle) - outline, pixel)), color);
    color = over(vec4(glaze * 0.72, inside(min(saucer, handle), pixel)), color);
    color = over(vec4(glaze * 0.3, inside(body - outline, pixel)), color);

    let cheek = length(vec2(abs(point.x) - 0.4, (point.y - 0.35) * 1.4));
    let blush = (1.0 - smoothstep(0.03, 0.12, cheek)) * (1.0 - paint.light) * 0.6;
    var china = mix(glaze, vec3(0.95, 0.3, 0.25), blush) * (1.0 - 0.42 * smoothstep(0.1, 1.0, point.x + 0.4 * point.y));
    china = mix(china, vec3(0.02, 0.011, 0.008), inside(features(point), pixel));
    china = mix(china, mix(glaze, vec3(1.0), 0.45), inside(rim, pixel));
    let tea = paint.first.rgb * (0.95 + 1.6 * from_rim.y);
    china = mix(china, tea, inside(ellipse(from_rim, vec2(0.59, 0.145)), pixel));
    return faded(over(vec4(china, inside(body, pixel)), color));
}
