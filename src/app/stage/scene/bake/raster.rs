//! Which texels a triangle covers.

use bevy::prelude::*;

/// Visits each covered texel of a square `size` across, with its index and the triangle's Z there.
pub fn cover([a, b, c]: [Vec3; 3], size: i32, mut visit: impl FnMut(usize, f32)) {
    let low = (a.min(b).min(c).xy() + 1.0).as_ivec2().max(IVec2::ZERO);
    let high = (a.max(b).max(c).xy().as_ivec2()).min(IVec2::splat(size - 1));
    let (to_b, to_c) = (b - a, c - a);
    let per_area = to_b.xy().perp_dot(to_c.xy()).recip();
    for y in low.y..=high.y {
        for x in low.x..=high.x {
            let point = IVec2::new(x, y).as_vec2() - a.xy();
            let of_b = point.perp_dot(to_c.xy()) * per_area;
            let of_c = to_b.xy().perp_dot(point) * per_area;
            if of_b >= 0.0 && of_c >= 0.0 && of_b + of_c <= 1.0 {
                visit((y * size + x) as usize, a.z + of_b * to_b.z + of_c * to_c.z);
            }
        }
    }
}
