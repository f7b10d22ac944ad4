// The seeds and, with SHADOW, the shadow of each, draped over whatever lies under it.
//
// The board's measures come from layout.rs, in thousandths.
#import bevy_pbr::mesh_bindings::mesh
#import lamlameta::light::{view, light, grain, grain_sampler, to_clip, falling_on, develop, glint}

const BOARD: vec3<f32> = vec3(f32(#{BOARD_X}), f32(#{BOARD_Y}), f32(#{BOARD_Z})) / 1000.0;
const AWA_PITCH: f32 = f32(#{AWA_PITCH}) / 1000.0;
const ROW_OFFSET: f32 = f32(#{ROW_OFFSET}) / 1000.0;
const BOWL_RADIUS: f32 = f32(#{BOWL_RADIUS}) / 1000.0;
const BOWL_DEPTH: f32 = f32(#{BOWL_DEPTH}) / 1000.0;
const SEED_RADIUS: f32 = f32(#{SEED_RADIUS}) / 1000.0;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) normal: vec3<f32>,
}

// From the centre of the nearest bowl, on the level.
fn from_bowl(at: vec2<f32>) -> vec2<f32> {
    let column = clamp(floor(at.x / AWA_PITCH), -6.0, 5.0) + 0.5;
    return at - vec2(column * AWA_PITCH, select(-ROW_OFFSET, ROW_OFFSET, at.y > 0.0));
}

fn is_over_board(at: vec2<f32>) -> bool {
    return all(abs(at) < BOARD.xz / 2.0);
}

#ifdef SHADOW

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) darkness: f32,
}

// The twin of `layout::bowl_depth_at`, taken from the board's top.
fn wood_height(at: vec2<f32>) -> f32 {
    let outward = clamp(length(from_bowl(at)) / BOWL_RADIUS, 0.001, 0.9999);
    return BOARD.y - BOWL_DEPTH * pow(1.0 - pow(outward, 2.4), 0.72);
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let centre = vec4(0.0, 0.0, 0.0, 1.0) * mesh[in.instance].world_from_local;
    let on_board = is_over_board(centre.xz);
    let gap = max(centre.y - SEED_RADIUS - select(0.0, wood_height(centre.xz), on_board), 0.0);
    // On the open slab the sun draws it out. In a bowl, most of the light comes from above.
    let drawn_out = select(0.075, 0.02, on_board);
    let away = -normalize(light.to_sun.xz);
    let reach = 2.3 * SEED_RADIUS + 0.06 * min(gap, 1.5);
    let along = in.uv.x * (reach + drawn_out) + drawn_out;
    let level = centre.xz + away * along + vec2(away.y, -away.x) * in.uv.y * reach;
    var at = vec3(level.x, select(0.0, wood_height(level), on_board), level.y);
    // Slid towards the eye, where it looks the same but clears the wood's flat facets.
    at += normalize(view.world_position - at) * 0.045;
    return Fragment(to_clip(at), in.uv, 0.9 / (1.0 + 2.5 * gap));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let inside = saturate(1.0 - dot(in.uv, in.uv));
    return vec4(0.008, 0.005, 0.008, in.darkness * inside * inside * (3.0 - 2.0 * inside));
}

#else

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) normal: vec3<f32>,
    @location(3) colour: vec3<f32>,
    // From the scar where it hung in its pod, in lengths of that scar.
    @location(4) from_scar: vec3<f32>,
}

// Each seed has a size, a bend and a tint of its own, drawn from its number.
@vertex
fn vertex(in: Vertex) -> Fragment {
    let luck = fract(f32(mesh[in.instance].tag + 1u) * vec4(0.618034, 0.754878, 0.569840, 0.414214));
    var local = in.position * (vec3(1.03, 0.98, 1.01) + vec3(0.1, 0.14, 0.08) * luck.xyz);
    local.x += (luck.w - 0.5) * 2.6 * local.y * local.y;
    let placed = mesh[in.instance].world_from_local;
    let position = vec4(local, 1.0) * placed;
    let colour = mix(vec3(0.8, 0.69, 0.47), vec3(0.6, 0.41, 0.2), luck.w * sqrt(luck.w)) * (1.0 - 0.16 * luck.z);
    let uv = in.uv * vec2(0.16, 0.03) + luck.xy;
    let scar = vec3(cos(6.3 * luck.y), 0.2, sin(6.3 * luck.y)) * SEED_RADIUS * 0.96;
    let from_scar = (in.position - scar) * vec3(70.0, 34.0, 70.0);
    return Fragment(to_clip(position), position, uv, vec4(in.normal, 0.0) * placed, colour, from_scar);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = normalize(in.normal);
    let depth = select(0.0, max(BOARD.y - in.position.y, 0.0), is_over_board(in.position.xz));
    let at_rim = from_bowl(in.position.xz) + light.to_sun.xz * depth / light.to_sun.y;
    let shaded = smoothstep(-0.07, 0.07, length(at_rim) - BOWL_RADIUS) * saturate(depth * 30.0);
    let underneath = (0.5 - 0.5 * normal.y) * (0.6 + 0.5 * depth / BOWL_DEPTH);
    let seen = vec2(1.0 - 0.85 * shaded, saturate(1.0 - underneath));
    // The bowl's sunlit side throws warm light back on what lies in it.
    let thrown_back = light.sun * (0.17 * shaded * saturate(0.35 + 0.5 * normal.y - 0.4 * dot(normal.xz, light.to_sun.xz)));
    let scarred = mix(vec3(0.45, 0.3, 0.18), vec3(1.0), smoothstep(0.3, 1.0, length(in.from_scar)));
    let mottled = in.colour * scarred * (0.25 + 1.5 * textureSample(grain, grain_sampler, in.uv).r);
    let diffuse = falling_on(in.position, normal, seen, 0.06) + thrown_back;
    let to_eye = normalize(view.world_position - in.position);
    let specular = glint(normal, to_eye, 0.38) * seen.x;
    // The outline is where the smooth normal turns away, which is rounder than the mesh's own.
    let facing = max(dot(normal, to_eye), 0.0) * dot(normal, to_eye);
    let covered = saturate((facing - 0.04) / max(fwidth(facing), 0.001));
    return vec4(develop(mottled * diffuse * 0.66 + specular), covered);
}

#endif
