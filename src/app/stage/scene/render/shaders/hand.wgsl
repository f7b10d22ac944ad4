// A hand of stone, bent by its bones. It is lit at its vertices or, with PER_PIXEL, at every pixel.
#import lamlameta::bindings::{view, light, to_clip}
#import lamlameta::light::{irradiance, tone_map, specular_sun}
#import lamlameta::board::{hand, occlusion_by_hand}

struct Vertex {
    @location(0) position: vec3<f32>,
    // Its opacity, which falls to nothing along the forearm, and how much of the sky it sees.
    @location(1) skin: vec2<f32>,
    @location(2) normal: vec3<f32>,
    // The whole part of each is a bone's number, and the rest is half of its weight.
    @location(6) bones: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
#ifdef PER_PIXEL
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) skin: vec2<f32>,
    @location(3) rest_position: vec3<f32>,
#else
    @location(0) colour: vec4<f32>,
#endif
}

fn turned(turn: vec4<f32>, way: vec3<f32>) -> vec3<f32> {
    return way + 2.0 * cross(turn.xyz, cross(turn.xyz, way) + turn.w * way);
}

// The stone's lighter and darker patches.
fn clouding(at: vec3<f32>) -> f32 {
    let waves = sin(at * 15.0 + 2.2 * sin(at.zxy * 9.0 + 2.0 * sin(at.yzx * 19.0)));
    return 1.0 + 0.13 * (waves.x + waves.y + waves.z);
}

fn lit(at: vec3<f32>, normal: vec3<f32>, seen: vec2<f32>) -> vec3<f32> {
    let to_eye = normalize(view.world_position - at);
    let grazing = 1.0 - saturate(dot(normal, to_eye));
    // The sunlit board lights it from below, and the sky draws its outline.
    let thrown_up = light.sun * vec3(0.1, 0.075, 0.05) * saturate(0.3 - normal.y);
    let outline = light.warm_haze * (0.2 * grazing * grazing * grazing * saturate(0.6 + normal.y));
    let diffuse = irradiance(at, normal, seen * vec2(0.62, 1.25), 0.1) + thrown_up * seen.y;
    return hand.finish.rgb * diffuse + outline * seen.y + specular_sun(normal, to_eye, hand.finish.w) * (0.7 * seen.x);
}

// The bones are dual quaternions, so that a knuckle keeps its bulk as it bends.
@vertex
fn vertex(in: Vertex) -> Fragment {
    let bones = 2u * vec4<u32>(in.bones);
    let weights = fract(in.bones);
    var turn = mat4x4(hand.bones[bones.x], hand.bones[bones.y], hand.bones[bones.z], hand.bones[bones.w]) * weights;
    var shift = mat4x4(hand.bones[bones.x + 1u], hand.bones[bones.y + 1u], hand.bones[bones.z + 1u], hand.bones[bones.w + 1u]) * weights;
    shift /= length(turn);
    turn = normalize(turn);
    let at = turned(turn, in.position) + 2.0 * (turn.w * shift.xyz - shift.w * turn.xyz + cross(turn.xyz, shift.xyz));
    let normal = turned(turn, in.normal);
    let skin = vec2(in.skin.x * hand.opacity, in.skin.y);
#ifdef PER_PIXEL
    return Fragment(to_clip(at), at, normal, skin, in.position);
#else
    let sun = 1.0 - 0.85 * occlusion_by_hand(at + 0.07 * normal);
    return Fragment(to_clip(at), vec4(tone_map(clouding(in.position) * lit(at, normal, vec2(sun, 1.0) * skin.y)), skin.x));
#endif
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifdef PER_PIXEL
    let normal = normalize(in.normal);
    let sun = 1.0 - 0.9 * occlusion_by_hand(in.position + 0.06 * normal);
    return vec4(tone_map(clouding(in.rest_position) * lit(in.position, normal, vec2(sun, 1.0) * in.skin.y)), in.skin.x);
#else
    return in.colour;
#endif
}
