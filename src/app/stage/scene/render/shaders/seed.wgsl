// The seeds: hard, glossy beans. Each has a size, a tint and marks of its own, drawn from its number.
#import lamlameta::bindings::{Instance, view, light, to_clip}
#import lamlameta::light::{irradiance, tone_map}
#import lamlameta::board::{SEED_RADIUS, floor_under, sun_over_rim}

struct Vertex {
    // In seed radii. It is long in Y and flat in Z, and its eye is towards X.
    @location(0) position: vec3<f32>,
    @location(2) normal: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) normal: vec3<f32>,
    @location(1) local: vec3<f32>,
    // The light that falls on it, and how much of the sun it sees.
    @location(2) falling: vec4<f32>,
    @location(3) @interpolate(flat) to_eye: vec3<f32>,
    @location(4) @interpolate(flat) coat: vec3<f32>,
    @location(5) @interpolate(flat) random: vec4<f32>,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    let random = fract((instance.y_axis.w + 1.0) * vec4(0.618034, 0.754878, 0.569840, 0.414214));
    let centre = instance.translation.xyz;
    // The physics rolls a round seed. A bean comes to lie on its flat side, give or take a little.
    let along = instance.y_axis.xyz;
    let side = normalize(cross(along, vec3(0.0, 1.0, 0.0) + 0.3 * instance.z_axis.xyz));
    let frame = mat3x3(side, along, cross(side, along));
    let size = vec3(0.95, 0.93, 0.95) + vec3(0.12, 0.14, 0.1) * random.xyz;
    let at = centre + (frame * (in.position * size) - vec3(0.0, 0.14, 0.0)) * SEED_RADIUS;
    let normal = frame * in.normal;

    let sun = sun_over_rim(at, 0.07);
    let near_floor = saturate(1.0 - (at.y - floor_under(at.xz)) / (3.0 * SEED_RADIUS));
    let sky = 1.0 - (0.5 - 0.5 * normal.y) * (0.5 + 0.6 * near_floor);
    // A bowl's sunlit side throws warm light back on what lies in its shade.
    let thrown_back = light.sun * (0.24 * (1.0 - sun) * saturate(0.4 + 0.5 * normal.y - 0.3 * dot(normal.xz, light.to_sun.xz)));
    let falling = irradiance(at, normal, vec2(0.1 + 0.6 * sun, 1.2 * saturate(sky)), 0.08) + thrown_back;
    let coat = mix(vec3(0.5, 0.47, 0.36), vec3(0.5, 0.34, 0.15), random.w * random.w) * (1.0 - 0.15 * random.z);
    let to_eye = normalize(view.world_position - centre);
    return Fragment(to_clip(at), normal, in.position, vec4(falling, sun), to_eye, coat, random);
}

// A small, sharp reflection of a light.
fn gleam(reflected: vec3<f32>, to_light: vec3<f32>, width: f32) -> f32 {
    let near = saturate(1.0 + (dot(reflected, to_light) - 1.0) / width);
    return near * near;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // Streaks run round the eye, and are broken into dashes.
    let from_eye = length((in.local - vec3(0.62, 0.0, 0.36)) * vec3(1.0, 0.55, 1.0));
    let wobble = sin(in.local.y * (2.5 + 2.0 * in.random.y) + 6.3 * in.random.x + 2.0 * in.local.x);
    let streak = sin(from_eye * (8.0 + 4.0 * in.random.z) + 1.5 * wobble + 20.0 * in.random.y);
    let dash = sin(in.local.y * 4.0 - in.local.x * 3.0 + 30.0 * in.random.z);
    let streaked = saturate(3.0 * (streak + 0.5 * dash - 1.05 + 0.6 * in.random.x));
    var colour = mix(in.coat, vec3(0.2, 0.035, 0.02), 0.6 * streaked);
    colour = mix(colour, vec3(0.03, 0.012, 0.008), saturate((0.3 - from_eye) * 9.0));
    colour = mix(colour, vec3(0.6, 0.55, 0.45), saturate((0.11 - from_eye) * 14.0));

    let normal = normalize(in.normal);
    let facing = dot(normal, in.to_eye);
    let reflected = 2.0 * facing * normal - in.to_eye;
    let shine = light.sun * (1.6 * in.falling.w * gleam(reflected, light.to_sun, 0.12))
        + vec3(1.3, 1.35, 1.4) * gleam(reflected, vec3(-0.3, 0.954, 0.0), 0.11);
    // The outline is where the smooth normal turns away, which is rounder than the mesh's own.
    let squared = max(facing, 0.0) * facing;
    let covered = saturate((squared - 0.03) / max(fwidth(squared), 0.001));
    // A darker edge parts each seed from its neighbour.
    colour *= 0.45 + 0.55 * saturate(3.0 * squared);
    return vec4(tone_map(colour * in.falling.rgb + shine), covered);
}
