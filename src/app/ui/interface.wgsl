// Draws egui's triangles, in place of bevy_egui's shader, whose bindings and entry points it keeps.
//
// That one takes six powers at every pixel to multiply colours in gamma space. Under a power law
// the product is the same in linear space, so here a colour is converted once, at its vertex.

struct Placement {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) ink: vec4<f32>,
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Fragment {
    let ink = srgb.rgb * (srgb.rgb * (srgb.rgb * 0.3053 + 0.6822) + 0.0125);
    return Fragment(vec4(point * placement.scale + placement.offset, 0.0, 1.0), uv, vec4(ink, srgb.a));
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    return in.ink * textureSampleLevel(atlas, atlas_sampler, in.uv, 0.0);
}
