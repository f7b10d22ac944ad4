// The cached frame so far, blended pixel for pixel over a new sample.
#import lamlameta::bindings::{Instance, colours}

struct Fragment {
    @builtin(position) pixel: vec4<f32>,
    @location(0) @interpolate(flat) opacity: f32,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, instance: Instance) -> Fragment {
    return Fragment(vec4(position, 1.0), instance.translation.w);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(textureLoad(colours, vec2<i32>(in.pixel.xy), 0).rgb, in.opacity);
}
