// Lighting. It must agree with scene/bake/light.rs.
#define_import_path lamlameta::light

#import lamlameta::bindings::light

// `seen` is how much of the sun and of the sky the point sees.
fn irradiance(at: vec3<f32>, normal: vec3<f32>, seen: vec2<f32>, translucent: f32) -> vec3<f32> {
    let facing = dot(normal, light.to_sun);
    let sun = light.sun * seen.x * mix(max(facing, 0.0), 0.75, translucent);
    let around = mix(light.bounce, light.sky, 0.5 + 0.5 * normal.y) + light.sun * 0.035 * (1.0 + facing);
    let to_hearth = light.hearth_position - at;
    let squared = dot(to_hearth, to_hearth);
    let turned = max(0.25 + 0.75 * dot(normal, to_hearth) * inverseSqrt(squared), 0.0);
    // With MSAA, `seen` is extrapolated past a triangle's edge, and can be negative.
    return sun + around * seen.y + light.hearth * (turned * sqrt(max(seen.y, 0.0)) / (1.0 + squared / 200.0));
}

// A fit of the ACES curve.
fn tone_map(lit: vec3<f32>) -> vec3<f32> {
    return min(lit * (2.51 * lit + 0.06) / (lit * (2.43 * lit + 0.59) + 0.14), vec3(1.0));
}

// Schlick's approximation of what a dielectric reflects.
fn fresnel(cosine: f32) -> f32 {
    let grazing = saturate(1.0 - cosine);
    let squared = grazing * grazing;
    return 0.04 + 0.96 * squared * squared * grazing;
}

// The sun's reflection: the GGX distribution, with Smith's masking. A wide sun widens it.
fn specular_sun(normal: vec3<f32>, to_eye: vec3<f32>, roughness: f32) -> vec3<f32> {
    let halfway = normalize(light.to_sun + to_eye);
    let to_sun = saturate(dot(normal, light.to_sun));
    let facing = max(dot(normal, to_eye), 0.02);
    let aligned = saturate(dot(normal, halfway));
    let alpha = min(roughness * roughness + light.softness, 1.0);
    let spread = alpha / (1.0 + aligned * aligned * (alpha * alpha - 1.0));
    let masking = 0.5 / mix(2.0 * to_sun * facing, to_sun + facing, alpha);
    return light.sun * (spread * spread * masking * to_sun * fresnel(dot(halfway, to_eye)));
}
