// The low and medium tiers: the light is already in the vertices or the texture.
//
// Colours arrive as square roots. Every line here runs for nearly a million pixels on the CPU.
#import lamlameta::bindings::{Instance, view, light, colours, colour_sampler, grain, grain_sampler, tilted_to_clip}
#import lamlameta::light::fresnel

// Without it, surfaces that slope away from the eye are blurred.
const SHARPEN: f32 = -0.8;

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
#ifdef WOOD
    @location(2) normal: vec3<f32>,
#endif
#ifdef TINTED
    @location(3) colour: vec4<f32>,
#endif
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
#ifdef TINTED
    @location(1) colour: vec4<f32>,
#endif
#ifdef GRITTY
    @location(2) grain_uv: vec2<f32>,
#endif
#ifdef WOOD
    // How far the surface is from reflecting the sun, and how much of the sky it reflects.
    @location(3) sheen: vec4<f32>,
#endif
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    var out: Fragment;
    out.clip = tilted_to_clip(in.position, instance);
    out.uv = in.uv;
#ifdef TINTED
    out.colour = in.colour;
#endif
#ifdef GRITTY
    out.grain_uv = in.position.xz * 0.09;
#endif
#ifdef WOOD
    let to_eye = normalize(view.world_position - in.position);
    let reflected_sky = min(4.0 * fresnel(dot(in.normal, to_eye)) - 0.1, 0.75);
    out.sheen = vec4(in.normal - normalize(to_eye + light.to_sun), reflected_sky);
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureSampleBias(colours, colour_sampler, in.uv, SHARPEN);
    var root = texel.rgb;
#ifdef TINTED
    root = in.colour.rgb * (1.0 + in.colour.a * (2.0 * root - 1.0));
#endif
#ifdef GRITTY
    root *= 0.65 + 0.7 * textureSample(grain, grain_sampler, in.grain_uv).r;
#endif
    var colour = root * root;
#ifdef WOOD
    let highlight = 1.0 / (1.0 + 14.0 * dot(in.sheen.xyz, in.sheen.xyz));
    colour += texel.a * (light.sun * (0.3 * highlight * highlight) + light.warm_haze * in.sheen.w);
#endif
    return vec4(colour, 1.0);
}
