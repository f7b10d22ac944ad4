// The high tier: every pixel is lit from its own colour, roughness and relief.
#import lamlameta::bindings::{Instance, view, light, colours, colour_sampler, reliefs, grain, grain_sampler, tilted_to_clip}
#import lamlameta::light::{irradiance, tone_map, fresnel, specular_sun}

struct Vertex {
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
#ifdef TINTED
    @location(2) normal: vec3<f32>,
    @location(3) colour: vec4<f32>,
    // The sun and the sky that it sees, its roughness and its translucency.
    @location(4) shading: vec4<f32>,
    @location(5) haze: vec4<f32>,
#endif
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) uv: vec2<f32>,
#ifdef TINTED
    // At the centroid, or thin leaves and straws would sparkle with colours from beyond their edge.
    @location(2) @interpolate(perspective, centroid) normal: vec3<f32>,
    @location(3) @interpolate(perspective, centroid) colour: vec4<f32>,
    @location(4) @interpolate(perspective, centroid) shading: vec4<f32>,
    @location(5) @interpolate(perspective, centroid) haze: vec4<f32>,
#endif
}

struct Surface {
    colour: vec3<f32>,
    normal: vec3<f32>,
    roughness: f32,
    translucency: f32,
    seen: vec2<f32>,
}

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
#ifdef TINTED
    return Fragment(tilted_to_clip(in.position, instance), in.position, in.uv, in.normal, in.colour, in.shading, in.haze);
#else
    return Fragment(tilted_to_clip(in.position, instance), in.position, in.uv);
#endif
}

// Tips a normal as if the grain were this deep, from how it changes over one pixel.
fn roughen(normal: vec3<f32>, at: vec3<f32>, uv: vec2<f32>, depth: f32) -> vec3<f32> {
    let here = textureSample(grain, grain_sampler, uv).r;
    let right = textureSample(grain, grain_sampler, uv + dpdx(uv)).r;
    let below = textureSample(grain, grain_sampler, uv + dpdy(uv)).r;
    let across = cross(dpdy(at), normal);
    let down = cross(normal, dpdx(at));
    let area = dot(dpdx(at), across);
    let slope = ((right - here) * across + (below - here) * down) * sign(area);
    return normalize(normal - slope * depth / max(abs(area), 1e-9));
}

#ifdef TINTED
fn surface_of(in: Fragment) -> Surface {
    let texel = textureSampleBias(colours, colour_sampler, in.uv, -0.8).rgb;
    let root = in.colour.rgb * (1.0 + in.colour.a * (2.0 * texel - 1.0));
    let normal = roughen(normalize(in.normal), in.position, in.uv, 0.1 * in.colour.a);
    return Surface(root * root, normal, in.shading.z, in.shading.w, in.shading.xy);
}
#else
fn surface_of(in: Fragment) -> Surface {
    let texel = textureSampleBias(colours, colour_sampler, in.uv, -1.5);
    let relief = textureSampleBias(reliefs, colour_sampler, in.uv, -1.5);
    let level = 2.0 * relief.xy - 1.0;
    var normal = normalize(vec3(level.x, sqrt(saturate(1.0 - dot(level, level))), level.y));
    var root = texel.rgb;
#ifdef WOOD
    // Fibres finer than the texture, along the plank.
    let fibre_uv = vec2(in.position.x * 0.05, in.position.z * 0.9 + in.position.y * 0.7);
    root *= 0.68 + 0.64 * textureSampleBias(grain, grain_sampler, fibre_uv, -1.0).r;
    // Oil has darkened it, and most where it gathers.
    root *= vec3(0.91, 0.825, 0.76) * mix(0.72, 1.0, smoothstep(0.2, 0.35, in.position.y));
#endif
#ifdef GRITTY
    let grain_uv = in.position.xz * 0.09;
    root *= 0.75 + 0.5 * textureSample(grain, grain_sampler, grain_uv).r;
    normal = roughen(normal, in.position, grain_uv, 0.07 * texel.a);
#endif
    return Surface(root * root, normal, texel.a, 0.0, relief.zw);
}
#endif

// The sky's reflection, which rough surfaces scatter away.
fn reflected_sky(surface: Surface, to_eye: vec3<f32>) -> vec3<f32> {
    let reflected = reflect(-to_eye, surface.normal);
    let around = mix(0.3 * light.bounce, light.warm_haze, smoothstep(-0.1, 0.1, reflected.y));
    let gloss = (1.0 - surface.roughness) * (1.0 - surface.roughness);
    let open = mix(surface.seen.y, surface.seen.x, 0.5);
    return around * (gloss * open * min(2.2 * fresnel(dot(surface.normal, to_eye)), 0.5));
}

#ifdef WOOD
// A clear coat on the worn wood, which reflects the sky and the sun's glow.
fn polish(surface: Surface, to_eye: vec3<f32>) -> vec3<f32> {
    let reflected = reflect(-to_eye, surface.normal);
    let sunward = saturate(0.5 + 0.5 * dot(reflected, light.to_sun));
    let glow = light.sun * (pow(sunward, 5.0) * 0.9 + pow(sunward, 40.0) * 4.0) * surface.seen.x;
    let sky = light.warm_haze * (1.0 - smoothstep(0.1, 0.75, reflected.y)) * surface.seen.y * 0.7;
    let worn = mix(1.0, 0.2, smoothstep(0.3, 0.75, surface.roughness));
    return (glow + sky) * (worn * smoothstep(-0.05, 0.1, reflected.y) * fresnel(dot(surface.normal, to_eye)));
}
#endif

// The fire indoors, which reaches further than the baked tiers show, and is reflected by wet surfaces.
fn firelight(surface: Surface, at: vec3<f32>, to_eye: vec3<f32>) -> vec3<f32> {
    let way = light.hearth_position - at;
    let to_fire = normalize(way);
    let facing = saturate(0.15 + dot(surface.normal, to_fire));
    let gleam = pow(saturate(dot(surface.normal, normalize(to_fire + to_eye))), 24.0) * (1.05 - surface.roughness);
    return light.hearth * (surface.colour * 2.6 + 0.2 * gleam) * facing * surface.seen.y / (1.0 + dot(way, way) / 420.0);
}

// Deeper, cooler shade than the baked tiers, whose few levels would band.
fn grade(shown: vec3<f32>) -> vec3<f32> {
    let grey = dot(shown, vec3(0.2126, 0.7152, 0.0722));
    let lit = smoothstep(0.0, 0.42, grey);
    return max(mix(vec3(grey), shown, 1.06), vec3(0.0)) * mix(vec3(0.72, 0.8, 0.98), vec3(1.14, 1.12, 1.1), lit);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let surface = surface_of(in);
    let to_eye = normalize(view.world_position - in.position);
    let diffuse = irradiance(in.position, surface.normal, surface.seen, surface.translucency);
    let specular = specular_sun(surface.normal, to_eye, surface.roughness) * surface.seen.x * 0.38;
    // A leaf's or a straw's normal may point away from the eye, and then it reflects nothing.
    var reflected = (specular + reflected_sky(surface, to_eye)) * saturate(8.0 * dot(surface.normal, to_eye));
#ifdef WOOD
    reflected += polish(surface, to_eye);
#endif
    var shown = tone_map(surface.colour * diffuse + reflected + firelight(surface, in.position, to_eye));
#ifdef TINTED
    shown = mix(shown, in.haze.rgb * in.haze.rgb, in.haze.a);
#endif
    return vec4(grade(shown), 1.0);
}
