// A picture of all that is far, on one of the sheets of make/panorama.rs.
#import lamlameta::light::{colours, colour_sampler, opacity, to_clip}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(2) ray: vec3<f32>) -> Fragment {
    // Until it has its picture, it shrinks to nothing.
    return Fragment(to_clip(position * opacity.x), ray);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let srgb = textureSampleLevel(colours, colour_sampler, in.ray.xy / in.ray.z, 0.0).rgb;
#ifdef DECODED
    return vec4(srgb, 1.0);
#else
    // A software renderer is far quicker with this cubic than with a texture that decodes itself.
    return vec4(srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125), 1.0);
#endif
}
