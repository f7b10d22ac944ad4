// What the hands, the seeds and their shadows share: the board's shape, and what hides the sun.
//
// The dimensions come from layout.rs, in thousandths.
#define_import_path lamlameta::board

#import lamlameta::bindings::light

const BOARD: vec3<f32> = vec3(f32(#{BOARD_X}), f32(#{BOARD_Y}), f32(#{BOARD_Z})) / 1000.0;
const TABLE: vec2<f32> = vec2(f32(#{TABLE_X}), f32(#{TABLE_Z})) / 1000.0;
const AWA_PITCH: f32 = f32(#{AWA_PITCH}) / 1000.0;
const ROW_OFFSET: f32 = f32(#{ROW_OFFSET}) / 1000.0;
const BOWL_RADIUS: f32 = f32(#{BOWL_RADIUS}) / 1000.0;
const BOWL_DEPTH: f32 = f32(#{BOWL_DEPTH}) / 1000.0;
const SEED_RADIUS: f32 = f32(#{SEED_RADIUS}) / 1000.0;

// It must agree with `HandShape` in scene/render/material.rs.
struct Hand {
    bones: array<vec4<f32>, 2 * #{BONES}>,
    limbs: array<vec4<f32>, 2 * #{LIMBS}>,
    sun_frame: mat3x3<f32>,
    shaded: array<vec4<f32>, 2>,
    palm: vec3<f32>,
    opacity: f32,
    finish: vec4<f32>,
}

@group(0) @binding(3) var<uniform> hand: Hand;

// From the centre of the nearest bowl, on the level.
fn from_bowl(at: vec2<f32>) -> vec2<f32> {
    let column = clamp(floor(at.x / AWA_PITCH), -6.0, 5.0) + 0.5;
    return at - vec2(column * AWA_PITCH, select(-ROW_OFFSET, ROW_OFFSET, at.y > 0.0));
}

fn is_over_board(at: vec2<f32>) -> bool {
    return all(abs(at) < BOARD.xz / 2.0);
}

// The height of the wood or the stone. For light and shade, a bowl is half an ellipsoid.
fn floor_under(at: vec2<f32>) -> f32 {
    let outward = from_bowl(at) / BOWL_RADIUS;
    let wood = BOARD.y - BOWL_DEPTH * sqrt(saturate(1.0 - dot(outward, outward)));
    return select(0.0, wood, is_over_board(at));
}

// How much of the sun comes over the rim to a point in a bowl.
fn sun_over_rim(at: vec3<f32>, blur: f32) -> f32 {
    let depth = select(0.0, max(BOARD.y - at.y, 0.0), is_over_board(at.xz));
    let at_rim = from_bowl(at.xz) + light.to_sun.xz * depth / light.to_sun.y;
    return 1.0 - smoothstep(-blur, blur, length(at_rim) - BOWL_RADIUS) * saturate(depth * 60.0);
}

// How much of the sun a rod hides, with its ends (centre and radius) and the point all in a frame
// whose Z is towards the sun. The edge softens with the distance over which it is cast.
fn occlusion(at: vec3<f32>, start: vec4<f32>, end: vec4<f32>) -> f32 {
    let axis = end - start;
    let along = saturate(dot(at.xy - start.xy, axis.xy) / (dot(axis.xy, axis.xy) + 1e-6));
    let ball = start + axis * along;
    let blur = 0.02 + (0.03 + light.softness) * abs(ball.z - at.z);
    return saturate(0.5 + (ball.w - distance(at.xy, ball.xy)) / blur) * saturate((ball.z - at.z) / ball.w);
}

fn occlusion_by_limb(seen: vec3<f32>, limb: i32) -> f32 {
    return occlusion(seen, hand.limbs[2 * limb], hand.limbs[2 * limb + 1]);
}

fn occlusion_by_three(seen: vec3<f32>, first: i32) -> f32 {
    return max(occlusion_by_limb(seen, first), max(occlusion_by_limb(seen, first + 1), occlusion_by_limb(seen, first + 2)));
}

// How much of the sun the hand hides from a point. Its twenty limbs are unrolled, which a
// browser's software renderer draws much faster than a loop.
fn occlusion_by_hand(at: vec3<f32>) -> f32 {
    let seen = at * hand.sun_frame;
    // The forearm's shadow fades away, as the forearm does.
    let fade = saturate(1.6 * distance(seen.xy, hand.limbs[1].xy) / distance(hand.limbs[0].xy, hand.limbs[1].xy) - 0.5);
    var hidden = max(fade * occlusion_by_limb(seen, 0), occlusion_by_limb(seen, 1));
    hidden = max(hidden, max(occlusion_by_three(seen, 2), occlusion_by_three(seen, 5)));
    hidden = max(hidden, max(occlusion_by_three(seen, 8), occlusion_by_three(seen, 11)));
    return max(hidden, max(occlusion_by_three(seen, 14), occlusion_by_three(seen, 17)));
}
