//! Unlit triangles, and the few ways in which scenery is put together from them.

use bevy::prelude::*;

use super::Openness;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub colour: Vec3,
    /// How strongly the tiled texture shows, from 0 to 1.
    pub grain: f32,
    pub roughness: f32,
    pub translucency: f32,
    /// How far the wind moves it, from 0 to 1. Only ribbons move.
    pub sway: f32,
    /// Shade too fine or too far off for the shadow maps: a crevice, or a hill's lee.
    pub openness: Openness,
}

impl Vertex {
    /// A matt surface, as a pattern for vertices.
    pub fn of(colour: Vec3, grain: f32) -> Self {
        Self {
            position: Vec3::ZERO,
            normal: Vec3::ZERO,
            uv: Vec2::ZERO,
            colour,
            grain,
            roughness: 0.9,
            translucency: 0.0,
            sway: 0.0,
            openness: Openness::FULL,
        }
    }

    pub fn at(self, position: Vec3) -> Self {
        Self { position, ..self }
    }

    pub fn facing(self, normal: Vec3) -> Self {
        Self { normal, ..self }
    }

    pub fn mapped(self, uv: Vec2) -> Self {
        Self { uv, ..self }
    }

    pub fn tinted(self, factor: f32) -> Self {
        let colour = self.colour * factor;
        Self { colour, ..self }
    }

    /// Tucked away, so that only this share of the sky reaches it, and less sun too.
    pub fn sheltered(self, open: f32) -> Self {
        let openness = self.openness.times(Openness {
            sun: (1.5 * open).min(1.0),
            sky: open,
        });
        Self { openness, ..self }
    }
}

#[derive(Default)]
pub struct Shape {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl Shape {
    /// A smooth sheet, seen from where its columns run to the right and its rows upwards. If the
    /// last column meets the first, there is no crease.
    pub fn grid(
        &mut self,
        columns: usize,
        rows: usize,
        mut vertex: impl FnMut(usize, usize) -> Vertex,
    ) {
        let first = self.vertices.len();
        let index = |column: usize, row: usize| first + row * (columns + 1) + column;
        for row in 0..=rows {
            self.vertices
                .extend((0..=columns).map(|column| vertex(column, row)));
        }
        for row in 0..=rows {
            for column in 0..=columns {
                let at = |column, row| self.vertices[index(column, row)].position;
                let closed = at(0, row).distance_squared(at(columns, row)) < 1e-4;
                let (left, right) = if closed && column % columns == 0 {
                    (columns - 1, 1)
                } else {
                    (column.saturating_sub(1), columns.min(column + 1))
                };
                let across = at(right, row) - at(left, row);
                let up = at(column, rows.min(row + 1)) - at(column, row.saturating_sub(1));
                self.vertices[index(column, row)].normal = across.cross(up).normalize_or(Vec3::Y);
                if column < columns && row < rows {
                    let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)]
                        .map(|(right, up)| index(column + right, row + up) as u32);
                    self.triangles.extend([[a, b, c], [a, c, d]]);
                }
            }
        }
    }

    /// A flat face with its corners counterclockwise, and the texture laid flat on it at `scale`.
    /// Normals that the corners already have round it off.
    pub fn facet(&mut self, corners: &[Vertex], scale: f32) {
        let origin = corners[0].position;
        let normal = corners
            .windows(2)
            .map(|edge| (edge[0].position - origin).cross(edge[1].position - origin))
            .sum::<Vec3>()
            .normalize_or(Vec3::Y);
        let (across, up) = normal.any_orthonormal_pair();
        self.fan(corners.iter().map(|corner| {
            let uv = Vec2::new(corner.position.dot(across), corner.position.dot(up));
            corner
                .facing((normal + corner.normal).normalize_or(normal))
                .mapped(uv * scale)
        }));
    }

    /// A leaf or a straw: seen from both sides, and lit by the normals that it comes with.
    pub fn flake(&mut self, corners: &[Vertex]) {
        let front = self.triangles.len();
        self.fan(corners.iter().copied());
        for index in front..self.triangles.len() {
            let [a, b, c] = self.triangles[index];
            self.triangles.push([a, c, b]);
        }
    }

    /// A strip through these points, each with its sway. `foliage.wgsl` cuts a leaf out of it,
    /// pointed at both ends if `taper` is 1, and blunter if it is less.
    pub fn ribbon(&mut self, spine: &[(Vec3, f32)], across: Vec3, taper: f32, surface: Vertex) {
        let first = self.vertices.len() as u32;
        let last = spine.len() - 1;
        for (joint, &(centre, sway)) in spine.iter().enumerate() {
            let along = joint as f32 / last as f32;
            self.vertices.extend([-1.0, 1.0].map(|side| {
                Vertex {
                    sway,
                    ..surface
                        .at(centre + across * side)
                        .mapped(Vec2::new(taper * (2.0 * along - 1.0), side))
                        .tinted(0.8 + 0.4 * along)
                }
            }));
        }
        for at in (0..last as u32).map(|joint| first + 2 * joint) {
            self.triangles
                .extend([[at, at + 1, at + 3], [at, at + 3, at + 2]]);
        }
    }

    /// A trunk, a limb or a pole through these points, each with its radius.
    pub fn tube(&mut self, spine: &[(Vec3, f32)], sides: usize, surface: Vertex) {
        let last = spine.len() - 1;
        let reference = (spine[last].0 - spine[0].0)
            .normalize()
            .any_orthonormal_vector();
        self.grid(sides, last, |side, joint| {
            let (centre, radius) = spine[joint];
            let along =
                (spine[last.min(joint + 1)].0 - spine[joint.saturating_sub(1)].0).normalize();
            let round = side as f32 / sides as f32;
            let outward = Quat::from_axis_angle(along, round * std::f32::consts::TAU)
                * reference.reject_from(along).normalize_or(reference);
            let fluted = 1.0
                + 0.16
                    * super::noise::smooth_noise(
                        outward.xz() * 1.7 + centre.y * 0.08 + centre.x * 0.1,
                    );
            let uv = Vec2::new(
                round * spine[0].1 * 0.3,
                centre.distance(spine[0].0) * 0.008,
            );
            surface
                .at(centre + outward * radius * fluted)
                .mapped(uv + spine[0].0.xz())
        });
    }

    pub fn corners(&self, triangle: [u32; 3]) -> [Vec3; 3] {
        triangle.map(|index| self.vertices[index as usize].position)
    }

    /// A convex face, just as it is given.
    pub fn fan(&mut self, corners: impl Iterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        let last = self.vertices.len() as u32 - 1;
        self.triangles
            .extend((first + 1..last).map(|index| [first, index, index + 1]));
    }
}
