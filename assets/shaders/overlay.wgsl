// The kept picture so far, laid pixel for pixel over a new exposure.
#import lamlameta::light::{colours, opacity}

@vertex
fn vertex(@location(0) position: vec3<f32>) -> @builtin(position) vec4<f32> {
    return vec4(position, 1.0);
}

@fragment
fn fragment(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(textureLoad(colours, vec2<i32>(pixel.xy), 0).rgb, opacity.x);
}
