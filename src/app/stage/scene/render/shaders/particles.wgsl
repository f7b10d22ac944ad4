// Rain, smoke, birds, sunbeams and flecks of sun, each in a loop with its own phase.
//
// The material's strength fades the motion in and out. At 0 nothing here depends on the time.
#import lamlameta::bindings::{Instance, view, globals, light, tilted_to_clip}

// The kinds of `Particle` in make/particles.rs.
const STREAK: f32 = 0.0;
const DRIP: f32 = 1.0;
const RIPPLE: f32 = 2.0;
const SMOKE: f32 = 3.0;
const LEFT_WING: f32 = 4.0;
const SHAFT: f32 = 6.0;
const SPECK: f32 = 7.0;
const TAU: f32 = 6.2831853;
// Where rain comes from, for each unit that it falls.
const SLANT: vec3<f32> = vec3(-0.1, 1.0, -0.04);

struct Vertex {
    @location(0) home: vec3<f32>,
    @location(1) corner: vec2<f32>,
    // The kind, the phase and the strength.
    @location(2) particle: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    // Z is 1 for a ring, and 0 for a soft spot.
    @location(0) corner: vec3<f32>,
    @location(1) colour: vec4<f32>,
}

#ifdef FLECKS

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    let motion = instance.translation.w;
    let turn = in.particle.y * TAU;
    let stir = motion * sin(globals.time * vec3(1.1, 1.7, 0.8) + vec3(0.3 * in.home.x, turn, 3.0 * turn));
    // The low sun stretches each one.
    let level = in.corner * vec2(1.25, -0.6) * in.particle.z + vec2(0.4 * stir.x, 0.16 * stir.y);
    let strength = 0.6 + 0.4 * stir.z;
    let colour = vec4(light.sun / light.sun.r * strength, 1.0);
    return Fragment(tilted_to_clip(in.home + vec3(level.x, 0.0, level.y), instance), vec3(in.corner, 0.0), colour);
}

#else

@vertex
fn vertex(in: Vertex, instance: Instance) -> Fragment {
    let motion = instance.translation.w;
    let kind = in.particle.x;
    let phase = in.particle.y;
    let right = view.world_from_view[0].xyz;
    let distance = length(view.world_position - in.home);
    // Nothing is much thinner than a pixel, or it would flicker.
    let pixel = 2.0 * distance / (view.viewport.w * view.clip_from_view[1][1]);
    var at = in.home;
    var colour = vec4(light.warm_haze * 1.3, in.particle.z * motion);
    if kind == STREAK {
        let left = 1.0 - fract(globals.time * 2.4 + phase);
        at += SLANT * (left * 13.0 + in.corner.y * 0.8) + right * in.corner.x * max(0.014, pixel);
        colour.a *= saturate(5.0 * (1.0 - left)) * saturate(distance / 4.0 - 2.0);
    } else if kind == DRIP {
        // It swells at the end of its straw, and then falls.
        let age = fract(globals.time * 0.6 + phase);
        let fall = max(age - 0.35, 0.0);
        at.y += in.corner.y * (0.12 + fall) - 42.0 * fall * fall;
        at += right * in.corner.x * max(0.07, pixel);
        colour = vec4(colour.rgb * 1.3, colour.a * saturate(4.0 * age));
    } else if kind == RIPPLE {
        let age = fract(globals.time * 0.9 + phase);
        at += vec3(in.corner.x, 0.0, -in.corner.y) * (0.1 + 0.7 * age);
        colour.a *= 1.0 - age;
    } else if kind == SMOKE {
        let age = fract(globals.time / 15.0 + phase);
        let curl = sin(7.0 * age + globals.time * 0.4 + in.home.x);
        at += vec3(13.0 * age * age + 2.2 * age * curl, 27.0 * age, 0.0);
        at += (right * in.corner.x + vec3(0.0, 1.4 * in.corner.y, 0.0)) * (1.3 + 4.2 * age);
        colour = vec4(mix(light.cool_haze, light.warm_haze, 0.6) * 1.25, colour.a * saturate(9.0 * age) * (1.0 - age));
    } else if kind == SHAFT {
        let across = normalize(cross(light.to_sun, view.world_position - at));
        at += light.to_sun * in.corner.y * 13.0 + across * in.corner.x * (0.2 + 0.55 * phase);
        let stir = 0.75 + 0.25 * sin(globals.time * 0.6 + phase * 40.0);
        colour = vec4(1.25, 0.92, 0.5, 0.15 * colour.a * stir);
    } else if kind == SPECK {
        at += 0.5 * sin(globals.time * vec3(0.23, 0.17, 0.13) + phase * vec3(20.0, 47.0, 71.0));
        at += (right * in.corner.x + vec3(0.0, in.corner.y, 0.0)) * max(0.022, 1.4 * pixel);
        colour = vec4(1.8, 1.35, 0.75, colour.a * saturate(0.4 + sin(globals.time * 0.8 + phase * 90.0)));
    } else {
        let round = globals.time * TAU / 200.0;
        at = vec3(at.x * cos(round) + at.z * sin(round), at.y, at.z * cos(round) - at.x * sin(round));
        // A few beats, and then a glide.
        let effort = saturate(0.6 + 2.0 * sin(globals.time * 0.7 + phase * TAU));
        let lift = 0.35 + 0.6 * effort * sin(globals.time * 9.0 + phase * 40.0);
        let wing = right * select(1.0, -1.0, kind == LEFT_WING) * cos(lift) + vec3(0.0, sin(lift), 0.0);
        at += wing * (0.75 + in.corner.x * 1.25) + vec3(0.0, in.corner.y * max(0.4, pixel), 0.0);
        colour = vec4(0.03, 0.028, 0.04, colour.a);
    }
    return Fragment(tilted_to_clip(at, instance) * sign(motion), vec3(in.corner, f32(kind == RIPPLE)), colour);
}

#endif

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let squared = dot(in.corner.xy, in.corner.xy);
    let spot = smoothstep(0.0, 0.8, 1.0 - squared);
#ifdef FLECKS
    return in.colour * spot;
#else
    let ring = saturate(1.0 - 5.0 * abs(squared - 0.75));
    return vec4(in.colour.rgb, in.colour.a * mix(spot, ring, in.corner.z));
#endif
}
