// The kept picture, pixel for pixel or, with MASK, a shape that only hides what is behind it.
#import lamlameta::light::{colours, opacity, to_clip}

@vertex
fn vertex(@location(0) position: vec3<f32>) -> @builtin(position) vec4<f32> {
#ifdef MASK
    return to_clip(position);
#else
    return vec4(position, 1.0);
#endif
}

@fragment
fn fragment(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
#ifdef MASK
    return vec4(0.0);
#else
    return vec4(textureLoad(colours, vec2<i32>(pixel.xy), 0).rgb, opacity.x);
#endif
}
