//! Small pictures of the interface, side by side, for a person to look over. The scene is left
//! out, and the awa are discs.

use std::path::Path;

use bevy::math::Vec2;
use bevy_egui::egui::epaint::{Primitive, Vertex};
use bevy_egui::egui::{Color32, ColorImage, Rect, Shape, pos2};
use image::{Rgb, RgbImage, imageops};
use lamlameta::game::Awa;
use lamlameta::internals::common::{Lens, layout};
use lamlameta::internals::dev::Painted;
use lamlameta::internals::ui::Canvas;

use crate::table::Table;

const LONGEST_SIDE: f32 = 500.0;
const GAP: u32 = 6;

pub fn picture_of(table: &Table) -> RgbImage {
    let (ctx, lens) = (&table.get::<Canvas>().ctx, table.get::<Lens>());
    let (zoom, mut shapes) = (ctx.zoom_factor(), table.get::<Painted>().shapes.clone());
    for at in Awa::all().filter_map(|awa| lens.project(layout::awa_centre(awa))) {
        let shape = Shape::circle_filled(pos2(at.x, at.y) / zoom, 12.0, Color32::BROWN);
        let clip_rect = Rect::EVERYTHING;
        shapes.insert(
            0,
            bevy_egui::egui::epaint::ClippedShape { clip_rect, shape },
        );
    }
    let (size, atlas) = (lens.size.as_uvec2(), ctx.fonts(|it| it.image()));
    let mut picture = RgbImage::from_pixel(size.x, size.y, Rgb([120, 130, 110]));
    for clipped in ctx.tessellate(shapes, ctx.pixels_per_point()) {
        if let Primitive::Mesh(mesh) = &clipped.primitive {
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                fill(&mut picture, corners, clipped.clip_rect, zoom, &atlas);
            }
        }
    }
    let small = (lens.size * LONGEST_SIDE / lens.size.max_element()).as_uvec2();
    imageops::thumbnail(&picture, small.x, small.y)
}

fn fill(picture: &mut RgbImage, corners: [Vertex; 3], clip: Rect, zoom: f32, atlas: &ColorImage) {
    let bounds = Rect::from_points(&corners.map(|it| it.pos)).intersect(clip) * zoom;
    let [a, b, c] = corners.map(|it| Vec2::new(it.pos.x, it.pos.y) * zoom);
    for y in bounds.top() as u32..picture.height().min(bounds.bottom().ceil() as u32) {
        for x in bounds.left() as u32..picture.width().min(bounds.right().ceil() as u32) {
            let at = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let area =
                |from: Vec2, to: Vec2| (from - at).perp_dot(to - at) / (b - a).perp_dot(c - a);
            let weights = [area(b, c), area(c, a), area(a, b)];
            if !weights.iter().all(|&it| it >= 0.0) {
                continue;
            }
            let mix = |of: &dyn Fn(Vertex) -> f32| {
                (0..3).map(|it| weights[it] * of(corners[it])).sum::<f32>()
            };
            let texel = |axis: usize| {
                ((mix(&|it| it.uv[axis]) * atlas.size[axis] as f32) as usize)
                    .min(atlas.size[axis] - 1)
            };
            let cover = f32::from(atlas[(texel(0), texel(1))].a()) / 255.0;
            let colour = |channel: usize| cover * mix(&|it| it.color[channel].into());
            for (channel, old) in picture[(x, y)].0.iter_mut().enumerate() {
                *old = (colour(channel) + f32::from(*old) * (1.0 - colour(3) / 255.0)) as u8;
            }
        }
    }
}

pub fn save(pictures: &[RgbImage], file: &Path) {
    let (width, height) = (pictures[0].width() + GAP, pictures[0].height() + GAP);
    let count = pictures.len() as u32;
    let columns = (1.4 * (count * height) as f32 / width as f32).sqrt().ceil() as u32;
    let mut sheet = RgbImage::new(columns * width, count.div_ceil(columns) * height);
    for (index, picture) in (0..).zip(pictures) {
        let (x, y) = (index % columns * width, index / columns * height);
        imageops::replace(&mut sheet, picture, x.into(), y.into());
    }
    sheet.save(file).unwrap();
}
