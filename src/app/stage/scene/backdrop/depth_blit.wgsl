// Copies a depth texture, pixel for pixel.

@group(0) @binding(0) var source: texture_2d<f32>;
// With no sampler of its own, WebGL2 would take it for filtered, and read nothing.
@group(0) @binding(1) var nearest: sampler;

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(vec2(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) pixel: vec4<f32>) -> @builtin(frag_depth) f32 {
    return textureSampleLevel(source, nearest, pixel.xy / vec2<f32>(textureDimensions(source)), 0.0).r;
}
