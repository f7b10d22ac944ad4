// Streaks that fall and ripples that spread, each over and over from its own phase.
#import bevy_render::globals::Globals
#import lamlameta::light::{view, light, opacity, to_clip}

@group(0) @binding(11) var<uniform> globals: Globals;

// Where a drop comes from, for each unit that it falls.
const SLANT: vec3<f32> = vec3(-0.1, 1.0, -0.07);
const UNITS_A_SECOND: f32 = 34.0;

struct Vertex {
    @location(0) foot: vec3<f32>,
    @location(1) corner: vec2<f32>,
    // The height of the fall (0 for a ripple), the phase and the strength.
    @location(2) drop: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) corner: vec2<f32>,
    @location(1) strength: f32,
    @location(2) ripple: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let strength = in.drop.z * opacity.x;
    if in.drop.x == 0.0 {
        let age = fract(globals.time * 1.1 + in.drop.y);
        let at = in.foot + vec3(in.corner.x, 0.0, -in.corner.y) * (0.1 + 0.7 * age);
        return Fragment(to_clip(at), in.corner, strength * (1.0 - age), 1.0);
    }
    let left = 1.0 - fract(globals.time * UNITS_A_SECOND / in.drop.x + in.drop.y);
    let middle = in.foot + SLANT * left * in.drop.x;
    let to_eye = view.world_position - middle;
    let distance = length(to_eye);
    // Never much thinner than a pixel, or it would flicker.
    let half_width = max(0.014, 1.9 * distance / (view.viewport.w * view.clip_from_view[1][1]));
    let at = middle + SLANT * in.corner.y * 0.9 + normalize(cross(SLANT, to_eye)) * in.corner.x * half_width;
    let fade = saturate(5.0 * (1.0 - left)) * saturate(distance / 4.0 - 2.0);
    return Fragment(to_clip(at), in.corner, strength * fade, 0.0);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let squared = in.corner * in.corner;
    let streak = (1.0 - squared.x) * (1.0 - squared.y);
    let ring = saturate(1.0 - 6.0 * abs(squared.x + squared.y - 0.75));
    return vec4(light.warm_haze * 1.25, in.strength * mix(streak, ring, in.ripple));
}
