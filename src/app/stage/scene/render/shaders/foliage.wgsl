// Leaves and stalks that stir in the wind. Each is cut out of a ribbon, with a soft edge.
#import lamlameta::bindings::{Instance, globals, tilted_to_clip}

struct Vertex {
    @location(0) position: vec3<f32>,
    // Along the leaf and across it, each from -1 to 1.
    @location(1) uv: vec2<f32>,
    // The square root of the lit colour, and how far the wind moves it.
    @location(3) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(perspective, centroid) colour: vec3<f32>,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    // A gust, a sway and a flutter, each of which travels through the leaves.
    let phases = vec3(0.05, 0.25, 1.3) * (in.position.x + in.position.z) + vec3(0.0, 0.1, 1.1) * in.position.y;
    let waves = sin(globals.time * vec3(0.37, 1.3, 3.7) - phases);
    let wind = (0.65 + 0.35 * waves.x) * (vec3(0.55, 0.1, 0.2) * waves.y + vec3(0.07, 0.14, 0.0) * waves.z);
    let at = in.position + wind * in.colour.a * instance.translation.w;
    return Fragment(tilted_to_clip(at, instance), in.uv, in.colour.rgb * in.colour.rgb);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let inside = 1.0 - in.uv.x * in.uv.x - abs(in.uv.y);
    let covered = saturate(inside / max(fwidth(in.uv.y), 0.001));
    // The two halves meet at the rib, and catch the light differently.
    let fold = 1.0 + clamp(2.0 * in.uv.y, -0.22, 0.22);
    return vec4(in.colour * fold, covered);
}
