// Stretches a texture over the whole view.
#import lamlameta::bindings::{colours, colour_sampler}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>) -> Fragment {
    return Fragment(vec4(position, 1.0), 0.5 + vec2(0.5, -0.5) * position.xy);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(textureSampleLevel(colours, colour_sampler, in.uv, 0.0).rgb, 1.0);
}
