// The shadow of a seed or, with HAND, of a hand. It darkens what has already been drawn.
//
// Each is a quad in front of where it falls. A pixel follows its line of sight on to the wood
// or the stone, so the shadow runs down into the bowls and needs no triangles there.
#import lamlameta::bindings::{Instance, view, light, to_clip}
#import lamlameta::light::tone_map
#import lamlameta::board::{
    BOARD, TABLE, BOWL_RADIUS, BOWL_DEPTH, SEED_RADIUS, hand, from_bowl, is_over_board, floor_under,
    sun_over_rim, occlusion, occlusion_by_hand,
}

struct Vertex {
    // A corner of the quad, from -1 to 1 in X and Z. Y is 0 for the slab's and 1 for the board's.
    @location(0) position: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    // What is left of a colour out of the sun, and the height of the level that is shaded.
    @location(1) @interpolate(flat) shade: vec4<f32>,
#ifndef HAND
    // The seed's centre and how strong its shadow is, and the way from there to one of its ends.
    @location(2) @interpolate(flat) centre: vec4<f32>,
    @location(3) @interpolate(flat) axis: vec3<f32>,
#endif
}

fn out_of_the_sun() -> vec3<f32> {
    let around = light.sky + 0.1 * light.sun;
    return tone_map(0.25 * around) / tone_map(0.25 * (around + light.sun * light.to_sun.y));
}

// Where the line of sight through a point meets a level, or the bowl that is sunk in it.
fn landing(through: vec3<f32>, level: f32) -> vec3<f32> {
    let sight = through - view.world_position;
    let on_level = through + sight * (level - through.y) / sight.y;
    let start = from_bowl(on_level.xz) / BOWL_RADIUS;
    let way = sight / vec3(BOWL_RADIUS, BOWL_DEPTH, BOWL_RADIUS);
    let inside = select(0.0, 1.0 - dot(start, start), level > 0.0);
    let half = dot(start, way.xz);
    let further = (sqrt(half * half + dot(way, way) * max(inside, 0.0)) - half) / dot(way, way);
    return on_level + sight * select(0.0, further, inside > 0.0);
}

// 1 on the level that is shaded, and 0 past its edge.
fn bounds(at: vec2<f32>, level: f32) -> f32 {
    let past_board = abs(at) - BOARD.xz / 2.0;
    let past_table = abs(at) - TABLE;
    let on_board = -25.0 * max(past_board.x, past_board.y);
    let on_slab = min(-on_board, 1.5 - 6.0 * max(past_table.x, past_table.y));
    return saturate(select(on_slab, on_board, level > 0.0));
}

#ifdef HAND

@vertex
fn vertex(in: Vertex) -> Fragment {
    let shaded = hand.shaded[u32(in.position.y)];
    let corner = mix(shaded.xy, shaded.zw, 0.5 + 0.5 * in.position.xz);
    var at = vec3(corner.x, in.position.y * BOARD.y, corner.y);
    let level = at.y;
    // Slid towards the eye until it is over the seeds, which then lie in the shadow too.
    let to_eye = view.world_position - at;
    at += to_eye * min(2.2 * SEED_RADIUS / to_eye.y, 0.5);
    return Fragment(to_clip(at), at, vec4(out_of_the_sun(), level));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = landing(in.position, in.shade.w);
    let strength = hand.opacity * bounds(at.xz, in.shade.w);
    let sunless = occlusion_by_hand(at) * sun_over_rim(at, 0.04);
    // The hand also keeps some of the sky from what is under it.
    let from_palm = at - hand.palm;
    let under = saturate(1.0 - dot(from_palm.xz, from_palm.xz) / (f32(#{PALM_REACH} * #{PALM_REACH}) / 1e6));
    let skyless = 0.5 * under * under / (1.0 + from_palm.y * from_palm.y);
    return vec4(mix(vec3(1.0), in.shade.rgb, sunless * strength) * (1.0 - skyless * strength), 1.0);
}

#else

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    let centre = instance.translation.xyz;
    let axis = 0.7 * SEED_RADIUS * instance.y_axis.xyz;
    let level = select(0.0, BOARD.y, is_over_board(centre.xz));
    let height = centre.y - floor_under(centre.xz);
    // A seed in the hand is in the hand's shadow, and needs no quad.
    let strength = saturate((0.4 - height) / 0.15);
    let thrown = -light.to_sun * (height + 0.6 * SEED_RADIUS) / light.to_sun.y * sun_over_rim(centre + vec3(0.0, SEED_RADIUS, 0.0), 0.05);
    let middle = vec3(centre.x + thrown.x / 2.0, centre.y - height + 0.3 * SEED_RADIUS, centre.z + thrown.z / 2.0);
    let to_eye = normalize(view.world_position - middle);
    let right = view.world_from_view[0].xyz;
    let up = view.world_from_view[1].xyz;
    let drawn_out = abs(vec2(dot(thrown.xz, right.xz), dot(thrown.xz, up.xz))) / 2.0;
    let reach = SEED_RADIUS * vec2(2.7, 1.0 + 1.7 * to_eye.y) + drawn_out;
    let corner = in.position.xz * reach * sign(strength);
    let at = middle + right * corner.x - up * corner.y + to_eye * select(0.25, 0.4, level > 0.0);
    return Fragment(to_clip(at), at, vec4(out_of_the_sun(), level), vec4(centre, strength), axis);
}

// From a point to the nearest on the seed's axis.
fn to_axis(to_centre: vec3<f32>, axis: vec3<f32>) -> vec3<f32> {
    return to_centre - axis * clamp(dot(to_centre, axis) / (dot(axis, axis) + 1e-6), -1.0, 1.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let at = landing(in.position, in.shade.w);
    let to_centre = in.centre.xyz - at;
    let near = saturate(1.55 - length(to_axis(to_centre, in.axis)) / (1.6 * SEED_RADIUS));
    let skyless = 0.95 * near * near;
    let thrown = dot(to_centre, light.to_sun);
    let across = to_axis(to_centre - light.to_sun * thrown, in.axis - light.to_sun * dot(in.axis, light.to_sun));
    let blur = 0.014 + (0.04 + light.softness) * abs(thrown);
    let sunless = saturate(0.5 + (0.85 * SEED_RADIUS - length(across)) / blur) * saturate(thrown / SEED_RADIUS + 0.5) * sun_over_rim(at, 0.04);
    return vec4(mix(vec3(1.0), in.shade.rgb, sunless * in.centre.w) * (1.0 - skyless), 1.0);
}

#endif
