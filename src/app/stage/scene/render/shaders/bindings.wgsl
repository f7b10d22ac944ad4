// What scene/render/pipeline.rs binds. The hand is in board.wgsl.
#define_import_path lamlameta::bindings

#import bevy_render::{globals::Globals, view::View}

struct Light {
    to_sun: vec3<f32>,
    softness: f32,
    sun: vec3<f32>,
    sky: vec3<f32>,
    bounce: vec3<f32>,
    hearth: vec3<f32>,
    hearth_position: vec3<f32>,
    warm_haze: vec3<f32>,
    cool_haze: vec3<f32>,
    haze_distance: f32,
}

// A seed is moved by its transform, and the scenery is tilted by it.
struct Instance {
    // W is the material's strength.
    @location(7) translation: vec4<f32>,
    // W is the seed's number.
    @location(8) y_axis: vec4<f32>,
    @location(9) z_axis: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> globals: Globals;
@group(0) @binding(2) var<uniform> light: Light;

@group(1) @binding(0) var colours: texture_2d<f32>;
@group(1) @binding(1) var colour_sampler: sampler;
@group(1) @binding(2) var reliefs: texture_2d<f32>;
@group(1) @binding(3) var grain: texture_2d<f32>;
@group(1) @binding(4) var grain_sampler: sampler;

fn to_clip(at: vec3<f32>) -> vec4<f32> {
    return view.clip_from_world * vec4(at, 1.0);
}

// For the scenery, which is made and lit where it stands, and only then tilted.
fn tilted_to_clip(at: vec3<f32>, instance: Instance) -> vec4<f32> {
    let up = instance.y_axis.xyz;
    let back = instance.z_axis.xyz;
    return to_clip(mat3x3(cross(up, back), up, back) * at);
}
