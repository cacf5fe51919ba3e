// Draws every shaded shape of the table as a signed distance field, so that it is sharp at any
// size. Lengths are in cells unless named otherwise. Colours are linear.

struct Paint {
    first: vec4<f32>,
    second: vec4<f32>,
    // The variant selects a disc's emblem, whether a ring is dashed, a cup's level and mood, or
    // the board's outline.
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

// Returns the board's columns and rows.
fn grid() -> vec2<f32> {
    return vec2(f32(paint.variant & 15u), f32((paint.variant >> 4u) & 15u));
}

fn board_rim() -> f32 {
    return f32(paint.variant >> 8u) * 0.001;
}

fn board_edge(point: vec2<f32>, half_size: vec2<f32>) -> f32 {
    return rounded_box(point, half_size, 0.2 + board_rim());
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

// Returns a pixel's side in cells, in a node that extends `margin` cells beyond the board's rim.
fn board_pixel(in: Fragment, margin: f32) -> f32 {
    return (grid().x + 2.0 * (board_rim() + margin)) / max(in.size.x, 1.0);
}

fn board_point(in: Fragment) -> vec2<f32> {
    return in.centred * in.size * board_pixel(in, 0.0);
}

@fragment
fn well(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = board_pixel(in, 1.0);
    let point = in.centred * in.size * pixel;
    let half_size = in.size * pixel * 0.5 - 1.0;
    let shadow = 1.0 - smoothstep(-0.3, 0.55, board_edge(point - vec2(0.0, 0.2), half_size));
    let plate = inside(board_edge(point, half_size) + pixel, pixel);
    let side = inside(board_edge(point - vec2(0.0, 0.08), half_size), pixel);
    let under = over(vec4(paint.second.rgb * 0.38, side), vec4(0.0, 0.0, 0.0, shadow * shadow * 0.6));
    return over(vec4(paint.first.rgb, plate), under);
}

fn face(in: Fragment, shade: f32) -> vec4<f32> {
    let pixel = board_pixel(in, 0.0);
    let point = board_point(in);
    let half_size = in.size * pixel * 0.5;
    let in_grid = point + grid() * 0.5;
    let from_hole = in_grid - clamp(floor(in_grid), vec2(0.0), grid() - 1.0) - 0.5;
    let radius = max(length(from_hole), 0.0001);
    let chamfer = 1.0 - smoothstep(0.025, 0.05, radius - HOLE_RADIUS);

    let edge = board_edge(point, half_size);
    let edge_facing = (board_edge(point + TO_LIGHT * 0.01, half_size) - edge) / 0.01;
    let bevel = smoothstep(-0.07, -0.01, edge);

    let depth = saturate(0.5 + (point.y + 0.25 * point.x) / (grid().y + 1.5));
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

// The cup's lengths run from -1 to 1 across its square, and y points down.
const THINKING = 1u;
const PLEASED = 2u;
const BEATEN = 3u;

const INK = vec3(0.012, 0.014, 0.04);
const WHITE = vec3(0.96, 0.96, 0.98);
const GOLD = vec3(1.0, 0.62, 0.05);
const BERRY = vec3(0.8, 0.04, 0.11);
// A part that a cup lacks is this far away.
const ABSENT = 9.0;

// These are the parts that differ between cups. Unless noted, a part is the distance to its edge.
struct Cup {
    // The rim is given by the y of its centre, and its half width.
    rim: vec2<f32>,
    // The face is given by the y of its centre, and its scale.
    face: vec2<f32>,
    // The steam moves this far to the right, to clear an ornament.
    steam: f32,
    body: f32,
    // A handle or a spout lies behind the body.
    handle: f32,
    // The saucer is given by its half width, which is 0 if there is none.
    saucer: f32,
    // The pattern lightens the glaze.
    pattern: f32,
    // The frames of spectacles have no outline, which would hide the eyes of a small cup.
    frames: f32,
    // The ornament is outlined, and the detail is painted on it.
    ornament: f32,
    ornament_color: vec3<f32>,
    detail: f32,
    detail_color: vec3<f32>,
}

fn ellipse(point: vec2<f32>, radii: vec2<f32>) -> f32 {
    let scaled = max(length(point / radii), 0.0001);
    return scaled * (scaled - 1.0) / max(length(point / (radii * radii)), 0.0001);
}

fn ring(point: vec2<f32>, radius: f32, half_width: f32) -> f32 {
    return abs(length(point) - radius) - half_width;
}

fn segment(point: vec2<f32>, end: vec2<f32>) -> f32 {
    return length(point - end * saturate(dot(point, end) / dot(end, end)));
}

fn turned(point: vec2<f32>, angle: f32) -> vec2<f32> {
    return point * cos(angle) + vec2(point.y, -point.x) * sin(angle);
}

fn mirrored(point: vec2<f32>) -> vec2<f32> {
    return vec2(abs(point.x), point.y);
}

fn stripes(along: f32, period: f32) -> f32 {
    return (abs(fract(along / period) - 0.5) - 0.25) * period;
}

fn bow(point: vec2<f32>) -> f32 {
    let wing = abs(point);
    let loops = max(wing.y * 0.87 - wing.x * 0.5 - 0.02, length(wing - vec2(0.11, 0.0)) - 0.155);
    return min(loops, length(point) - 0.06);
}

// Returns the parts of the cup for a level, or for the House blend if `level` is 0.
fn cup_parts(level: u32, point: vec2<f32>) -> Cup {
    var it = Cup(vec2(-0.24, 0.64), vec2(0.3, 1.0), 0.0, ABSENT, ABSENT, 0.0, ABSENT, ABSENT, ABSENT, WHITE, ABSENT, GOLD);
    let folded = mirrored(point);
    // Lines of equal height curve around a cup, because it is seen from a little above.
    let height = point.y + 0.36 * point.x * point.x;
    let foot = rounded_box(vec2(point.x, height - 0.78), vec2(0.28, 0.1), 0.05);
    switch level {
        // Milk is a little spotted mug with a straw.
        case 1u: {
            it.rim = vec2(-0.08, 0.54);
            it.face = vec2(0.42, 0.95);
            it.steam = 0.14;
            it.body = rounded_box(vec2(point.x, height - 0.3), vec2(0.54, 0.62), 0.2);
            it.handle = ring(point - vec2(0.6, 0.34), 0.2, 0.06);
            it.pattern = min(length(point - vec2(-0.5, 0.74)) - 0.2, length(point - vec2(0.5, 0.1)) - 0.17);
            let from_bend = point - vec2(-0.38, -0.56);
            it.ornament = min(segment(from_bend, vec2(0.14, 0.48)), segment(from_bend, vec2(-0.26, -0.08))) - 0.055;
            it.detail = stripes(point.x + point.y, 0.2);
            it.detail_color = BERRY;
        }
        // Chamomile is a round teacup that wears a daisy.
        case 2u: {
            it.body = rounded_box(point + vec2(0.0, 0.1), vec2(0.64, 0.92), 0.6);
            it.handle = ring(point - vec2(0.67, 0.14), 0.21, 0.055);
            it.saucer = 0.78;
            let from_daisy = point - vec2(-0.58, -0.18);
            let petals = abs(sin(atan2(from_daisy.x, from_daisy.y + 0.00001) * 4.0));
            it.ornament = (length(from_daisy) - 0.19 - 0.11 * sqrt(petals)) * 0.75;
            it.detail = length(from_daisy) - 0.1;
        }
        // Mint is a tall beaker with a sprig of two leaves.
        case 3u: {
            it.rim = vec2(-0.34, 0.52);
            it.face = vec2(0.2, 0.9);
            it.steam = -0.12;
            it.body = rounded_box(vec2(folded.x + 0.11 * point.y, height - 0.2), vec2(0.485, 0.73), 0.12);
            it.pattern = abs(height - 0.72) - 0.045;
            let leaf = turned(mirrored(turned(point - vec2(0.46, -0.3), 0.75)), 0.68) + vec2(0.0, 0.25);
            it.ornament = length(mirrored(leaf) + vec2(0.19, 0.0)) - 0.32;
            it.ornament_color = vec3(0.04, 0.42, 0.07);
            it.detail = segment(leaf + vec2(0.0, 0.12), vec2(0.0, 0.35)) - 0.014;
            it.detail_color = vec3(0.45, 0.85, 0.35);
        }
        // Jasmine is a fluted cup with a ribbon.
        case 4u: {
            it.rim.y = 0.7;
            let flare = 0.1 - 0.1 * smoothstep(-0.3, 0.2, point.y);
            it.body = min(ellipse(vec2(max(folded.x - flare, 0.0), point.y - 0.05), vec2(0.62, 0.73)), foot);
            it.handle = ring(turned(point - vec2(0.67, 0.2), 0.5) * vec2(1.0, 0.8), 0.16, 0.045);
            it.pattern = max(stripes(point.x / (1.25 - point.y), 0.2) * 0.6, 0.62 - height);
            it.pattern = min(it.pattern, height - 0.03 - 0.06 * abs(sin(point.x * 14.0)));
            let from_knot = turned(point - vec2(-0.58, -0.26), -0.6);
            it.ornament = bow(from_knot * 0.8) / 0.8;
            it.ornament_color = GOLD;
            it.detail = min(ring(from_knot, 0.07, 0.011), segment(mirrored(from_knot) - vec2(0.08, 0.0), vec2(0.1, 0.0)) - 0.011);
            it.detail_color = GOLD * vec3(0.5, 0.3, 0.3);
        }
        // Oolong is a gaiwan, whose lid is tipped back like a beret.
        case 5u: {
            it.rim = vec2(-0.12, 0.7);
            it.face = vec2(0.36, 0.95);
            it.steam = 0.26;
            let flank = vec2(folded.x + 0.3 * point.y, height - 0.1);
            it.body = min(rounded_box(flank, vec2(0.66, 0.68), 0.3), foot);
            it.saucer = 0.7;
            let lid = turned(point - vec2(-0.47, -0.27), -0.55);
            let brim = lid.y + 0.3 * lid.x * lid.x - 0.09;
            it.ornament = min(max(ellipse(lid, vec2(0.44, 0.25)), brim), length(lid + vec2(0.0, 0.29)) - 0.075);
            it.ornament_color = paint.second.rgb;
            it.detail = abs(brim + 0.09) - 0.022;
            it.detail_color = WHITE;
        }
        // Earl Grey is a tall cup with a monocle and a bow tie.
        case 6u: {
            it.rim = vec2(-0.32, 0.6);
            it.face = vec2(0.18, 0.95);
            let flank = vec2(folded.x + 0.08 * point.y, point.y + 0.06);
            it.body = min(rounded_box(flank, vec2(0.575, 0.76), 0.3), foot);
            it.handle = ring(point - vec2(0.66, 0.02), 0.21, 0.05);
            it.saucer = 0.6;
            it.pattern = length(point - vec2(0.228, 0.09)) - 0.165;
            it.frames = min(abs(it.pattern) - 0.016, segment(point - vec2(0.38, 0.14), vec2(0.1, 0.3)) - 0.008);
            it.ornament = bow(point - vec2(0.0, 0.66));
            it.ornament_color = BERRY;
            it.detail = length(point - vec2(0.0, 0.66)) - 0.055;
        }
        // Assam is a big mug in a striped scarf.
        case 7u: {
            it.rim = vec2(-0.34, 0.6);
            it.face = vec2(0.16, 1.0);
            it.body = rounded_box(vec2(point.x, height - 0.2), vec2(0.6, 0.74), 0.1);
            it.handle = abs(rounded_box(point - vec2(0.6, 0.1), vec2(0.27, 0.26), 0.16)) - 0.06;
            let wrap = rounded_box(vec2(point.x, height - 0.66), vec2(0.64, 0.1), 0.06);
            let tail = rounded_box(turned(point - vec2(-0.6, 0.72), 0.5), vec2(0.1, 0.2), 0.03);
            it.ornament = select(wrap, tail, tail < 0.025);
            it.ornament_color = BERRY;
            it.detail = stripes(select(point.x, turned(point, 0.5).y, tail < 0.025), 0.2) + 0.015;
            it.detail_color = WHITE;
        }
        // Lapsang is a teapot in spectacles.
        case 8u: {
            it.rim = vec2(-0.28, 0.42);
            it.body = min(ellipse(point - vec2(0.0, 0.24), vec2(0.64, 0.6)), foot);
            let spout = segment(point - vec2(-0.5, 0.4), vec2(-0.34, -0.58)) - 0.1 - 0.16 * point.y;
            it.handle = min(max(spout, -0.1 - point.y), ring(point - vec2(0.66, 0.16), 0.23, 0.05));
            let lenses = length(folded - vec2(0.24, 0.21)) - 0.175;
            it.pattern = min(lenses, abs(height - 0.72) - 0.025);
            it.frames = min(abs(lenses) - 0.017, segment(folded - vec2(0.0, 0.19), vec2(0.06, 0.0)) - 0.017);
        }
        // The House blend is a two-handled bowl that wears a heart.
        default: {
            it.rim = vec2(-0.1, 0.7);
            it.face = vec2(0.38, 0.95);
            it.body = min(ellipse(point - vec2(0.0, 0.06), vec2(0.715, 0.74)), foot);
            it.handle = ring(folded - vec2(0.74, 0.2), 0.15, 0.05);
            it.pattern = abs(height - 0.66 - 0.02 * sin(point.x * 22.0)) - 0.022;
            let heart = mirrored(turned(point - vec2(-0.56, -0.06), -0.35));
            let tip = max(dot(heart, vec2(0.763, 0.646)) - 0.13, -heart.y);
            it.ornament = min(tip, segment(heart, vec2(0.11, -0.13)) - 0.13);
            it.ornament_color = BERRY;
        }
    }
    return it;
}

// Returns the distance to a smile whose lowest point is the origin. It reaches `angle` to either
// side, along a circle of this radius.
fn smile(point: vec2<f32>, radius: f32, angle: f32) -> f32 {
    let from_centre = point + vec2(0.0, radius);
    let nearest = min(atan2(abs(point.x) + 0.00001, from_centre.y), angle);
    return length(mirrored(from_centre) - radius * vec2(sin(nearest), cos(nearest))) - 0.025;
}

// Returns the distances to the ink of the eyes and mouth, to the eyes' glints, and to the tongue.
fn features(point: vec2<f32>, mood: u32) -> vec3<f32> {
    let gaze = select(vec2(0.0), vec2(0.045, -0.04), mood == THINKING);
    let from_eye = point - gaze - vec2(select(-0.24, 0.24, point.x > 0.0), -0.09);
    let from_mouth = point - vec2(0.0, 0.19);
    var eyes = ellipse(from_eye, vec2(0.07, 0.085));
    var glints = length(from_eye - vec2(-0.02, -0.03)) - 0.026;
    var mouth = smile(from_mouth + vec2(0.0, 0.02), 0.13, 1.0);
    var tongue = ABSENT;
    if mood == THINKING {
        mouth = smile(turned(from_mouth - vec2(0.06, -0.03), -0.25), 0.1, 0.7);
    } else if mood == PLEASED {
        eyes = smile(-from_eye - vec2(0.0, 0.04), 0.08, 1.3);
        glints = ABSENT;
        mouth = max(length(from_mouth + vec2(0.0, 0.09)) - 0.16, -from_mouth.y - 0.1);
        tongue = max(mouth + 0.025, length(from_mouth - vec2(0.0, 0.08)) - 0.1);
    } else if mood == BEATEN {
        let brows = smile(turned(vec2(0.26, -0.27) - mirrored(point), 0.3), 0.12, 0.5) + 0.007;
        eyes = min(eyes - 0.015, brows);
        glints = min(glints - 0.008, length(from_eye - vec2(0.03, 0.04)) - 0.017);
        mouth = ellipse(from_mouth + vec2(0.0, 0.03), vec2(0.065, 0.08));
        tongue = max(mouth + 0.022, -from_mouth.y - 0.025);
    }
    return vec3(min(eyes, mouth), glints, tongue);
}

// Returns the distance to the steam, or to three dots while the computer thinks. The origin is the
// cup's opening. A stronger tea has more wisps, and taller and thicker ones.
fn vapour(point: vec2<f32>, mood: u32) -> f32 {
    if mood == THINKING {
        let which = clamp(round(point.x / 0.23), -1.0, 1.0);
        return length(point - vec2(which * 0.23, -0.42 - 0.06 * which)) - 0.07 - 0.018 * which;
    }
    let last = round(paint.light * 2.0);
    let top = -0.44 - 0.18 * paint.light;
    let y = clamp(point.y, top, -0.27);
    let rise = (y + 0.27) / (top + 0.27);
    let x = point.x - (0.02 + 0.015 * paint.light) * cos(rise * (4.0 + last)) + last * 0.1;
    let width = (0.034 + 0.018 * paint.light) * (1.0 - 0.5 * rise * rise);
    return length(vec2(x - 0.2 * clamp(round(x / 0.2), 0.0, last), point.y - y)) - width;
}

// Lays an outlined shape over what is already drawn.
fn outlined(color: vec3<f32>, distance: f32, pixel: f32, below: vec4<f32>) -> vec4<f32> {
    let shaded = mix(paint.second.rgb * 0.1, color, inside(distance, pixel));
    return over(vec4(shaded, inside(distance - max(0.022, pixel * 0.7), pixel)), below);
}

// `paint.first` is the colour of the tea, `paint.second` is the colour of the glaze, and
// `paint.light` is the amount of steam. All cups share one entry point, so that the list of teas
// waits for one pipeline instead of nine.
@fragment
fn cup(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.centred * 2.0;
    let pixel = 2.0 / in.size.x;
    let mood = paint.variant % 4u;
    let parts = cup_parts(paint.variant / 4u, point);
    let glaze = paint.second.rgb;
    let pale = mix(glaze, WHITE, 0.7);
    let from_rim = point - vec2(0.0, parts.rim.x);
    let opening = vec2(parts.rim.y, 0.08 + 0.17 * parts.rim.y);
    let rim = ellipse(from_rim, opening);

    let on_face = (point - vec2(0.0, parts.face.x)) / parts.face.y;
    let face = features(on_face, mood) * parts.face.y;
    let cheeks = ellipse(mirrored(on_face) - vec2(0.37, 0.08), vec2(0.085, 0.055));
    var china = mix(glaze, pale, inside(parts.pattern, pixel));
    china = mix(china, vec3(1.0, 0.3, 0.42), 0.75 * inside(cheeks, 0.04 + pixel));
    china *= 1.05 - 0.4 * smoothstep(0.1, 1.0, point.x + 0.4 * point.y);
    // The ink spreads by part of a pixel, so that a small cup's face does not fade.
    china = mix(china, INK, inside(min(face.x - 0.35 * pixel, parts.frames), pixel));
    china = mix(china, WHITE, inside(face.y + 0.3 * pixel, pixel));
    china = mix(china, vec3(0.95, 0.2, 0.28), inside(face.z, pixel));
    china = mix(china, pale, inside(rim, pixel));
    let hollow = ellipse(from_rim, opening - vec2(0.06, 0.04));
    let surface = ellipse(from_rim - vec2(0.0, 0.035), opening - vec2(0.07, 0.04));
    china = mix(china, mix(glaze * 0.5, paint.first.rgb, inside(surface, pixel)), inside(hollow, pixel));
    let gleam = ellipse(from_rim - vec2(0.3 * parts.rim.y, 0.01), opening * vec2(0.24, 0.14));
    china = mix(china, WHITE, 0.3 * inside(gleam, pixel));

    var color = vec4(0.4, 0.45, 0.55, inside(vapour(from_rim - vec2(parts.steam, 0.0), mood), pixel));
    if parts.saucer > 0.0 {
        color = outlined(glaze * 0.75, ellipse(point - vec2(0.0, 0.82), vec2(parts.saucer, 0.12)), pixel, color);
    }
    color = outlined(glaze * 0.8, parts.handle, pixel, color);
    color = outlined(china, min(rim, max(parts.body, -from_rim.y)), pixel, color);
    let ornament = mix(parts.ornament_color, parts.detail_color, inside(parts.detail, pixel));
    return faded(outlined(ornament, parts.ornament, pixel, color));
}
