// A picture of all that is far, on one of the sheets of make/panorama.rs.
#import lamlameta::bindings::{Instance, colours, colour_sampler, tilted_to_clip}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(2) ray: vec3<f32>, instance: Instance) -> Fragment {
    // Its strength is 0 until it is captured, which shrinks it to nothing.
    return Fragment(tilted_to_clip(position * instance.translation.w, instance), ray);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let srgb = textureSampleLevel(colours, colour_sampler, in.ray.xy / in.ray.z, 0.0).rgb;
#ifdef SRGB_TEXTURE
    return vec4(srgb, 1.0);
#else
    // A software renderer is far quicker with this cubic than with a texture that decodes itself.
    return vec4(srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125), 1.0);
#endif
}
