// What all our shaders share. The light is the twin of scene/bake/light.rs.
//
// They import almost nothing of Bevy's, which a software renderer takes seconds to compile.
#define_import_path lamlameta::light

#import bevy_render::view::View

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

@group(0) @binding(0) var<uniform> view: View;
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Light;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var<uniform> opacity: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var colours: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var colour_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var reliefs: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(5) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(6) var grain_sampler: sampler;

fn to_clip(at: vec3<f32>) -> vec4<f32> {
    return view.clip_from_world * vec4(at, 1.0);
}

// `seen` is the exposure to the sun and to the sky.
fn falling_on(at: vec3<f32>, normal: vec3<f32>, seen: vec2<f32>, translucent: f32) -> vec3<f32> {
    let facing = dot(normal, light.to_sun);
    let sun = light.sun * seen.x * mix(max(facing, 0.0), 0.75, translucent);
    let around = mix(light.bounce, light.sky, 0.5 + 0.5 * normal.y) + light.sun * 0.035 * (1.0 + facing);
    let to_hearth = light.hearth_position - at;
    let squared = dot(to_hearth, to_hearth);
    let turned = max(0.25 + 0.75 * dot(normal, to_hearth) * inverseSqrt(squared), 0.0);
    return sun + around * seen.y + light.hearth * (turned * sqrt(seen.y) / (1.0 + squared / 200.0));
}

fn develop(lit: vec3<f32>) -> vec3<f32> {
    return min(lit * (2.51 * lit + 0.06) / (lit * (2.43 * lit + 0.59) + 0.14), vec3(1.0));
}

// Schlick's approximation of what a dielectric reflects.
fn fresnel(cosine: f32) -> f32 {
    let grazing = saturate(1.0 - cosine);
    let squared = grazing * grazing;
    return 0.04 + 0.96 * squared * squared * grazing;
}

// The sun's reflection: the GGX distribution, with Smith's masking. A wide sun widens it.
fn glint(normal: vec3<f32>, to_eye: vec3<f32>, roughness: f32) -> vec3<f32> {
    let halfway = normalize(light.to_sun + to_eye);
    let to_sun = saturate(dot(normal, light.to_sun));
    let facing = max(dot(normal, to_eye), 0.02);
    let aligned = saturate(dot(normal, halfway));
    let alpha = min(roughness * roughness + light.softness, 1.0);
    let spread = alpha / (1.0 + aligned * aligned * (alpha * alpha - 1.0));
    let masking = 0.5 / mix(2.0 * to_sun * facing, to_sun + facing, alpha);
    return light.sun * (spread * spread * masking * to_sun * fresnel(dot(halfway, to_eye)));
}
