//! Pages to draw and write on, in grey, in points from the top left corner.

use std::f32::consts::TAU;

use anyhow::anyhow;
use glam::Vec2;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::typeface::Typeface;
use crate::files::language::Font;

const LEADING: f32 = 1.35;

/// How text is set.
#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub is_bold: bool,
}

pub struct Document<'a> {
    size: Vec2,
    /// The bold one, the plain one, and those of other scripts.
    faces: Vec<Typeface<'a>>,
    finished: Vec<Content>,
    page: Content,
}

impl<'a> Document<'a> {
    pub fn new(size: Vec2, other_scripts: &'a [Font]) -> Self {
        let own = [
            ("NotoSans-Bold", notosans::BOLD_TTF, 0),
            ("NotoSans-Regular", notosans::REGULAR_TTF, 0),
        ];
        let others = other_scripts
            .iter()
            .map(|font| (&*font.name, &*font.bytes, font.index));
        let faces = own.into_iter().chain(others);
        Self {
            size,
            faces: faces
                .filter_map(|(name, bytes, index)| Typeface::new(name, bytes, index))
                .collect(),
            finished: Vec::new(),
            page: Content::new(),
        }
    }

    pub fn new_page(&mut self) {
        self.finished
            .push(std::mem::replace(&mut self.page, Content::new()));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32) {
        self.page.set_line_width(width);
        self.path(points).stroke();
    }

    /// `grey` runs from 0 for black to 1 for white.
    pub fn shape(&mut self, points: impl IntoIterator<Item = Vec2>, grey: f32, edge: f32) {
        self.page.set_fill_gray(grey).set_line_width(edge);
        self.path(points)
            .close_fill_nonzero_and_stroke()
            .set_fill_gray(0.0);
    }

    pub fn oval(&mut self, centre: Vec2, radii: Vec2, grey: f32, edge: f32) {
        let corners = (12.0 * radii.max_element().sqrt()).ceil();
        let around =
            |corner: u16| centre + radii * Vec2::from_angle(TAU * f32::from(corner) / corners);
        self.shape((0..corners as u16).map(around), grey, edge);
    }

    pub fn centred(&mut self, text: &str, middle: Vec2, style: TextStyle) {
        let corner = middle - Vec2::new(self.width_of(text, style), LEADING * style.size) / 2.0;
        self.write(text, corner, style);
    }

    /// Wraps text to a width, and gives the height at which it ends.
    pub fn paragraph(&mut self, text: &str, mut corner: Vec2, width: f32, style: TextStyle) -> f32 {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width_of(&format!("{line} {word}"), style) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            self.write(&line, corner, style);
            corner.y += LEADING * style.size;
        }
        corner.y
    }

    pub fn finish(mut self, title: &str, language: &str) -> anyhow::Result<Vec<u8>> {
        self.new_page();
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalogue, tree, info] = [(); 3].map(|()| next.bump());
        pdf.catalog(catalogue).pages(tree).lang(TextStr(language));
        pdf.document_info(info).title(TextStr(title));
        let mut fonts = Vec::new();
        for face in self.faces {
            let name = face.name.clone();
            let font = face.embed(&mut pdf, &mut next);
            let font =
                font.map_err(|cause| anyhow!("the font {name} cannot be embedded: {cause}"))?;
            fonts.push((font, name));
        }
        let mut pages = Vec::new();
        for content in self.finished {
            let [page, drawing] = [(); 2].map(|()| next.bump());
            pdf.page(page)
                .parent(tree)
                .media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y))
                .contents(drawing)
                .resources()
                .fonts()
                .pairs(
                    fonts
                        .iter()
                        .map(|(font, name)| (Name(name.as_bytes()), *font)),
                );
            pdf.stream(drawing, &content.finish());
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        Ok(pdf.finish())
    }

    fn path(&mut self, points: impl IntoIterator<Item = Vec2>) -> &mut Content {
        self.page
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for (index, point) in points.into_iter().enumerate() {
            let draw = if index == 0 {
                Content::move_to
            } else {
                Content::line_to
            };
            draw(&mut self.page, point.x, self.size.y - point.y);
        }
        &mut self.page
    }

    /// The first face that has a letter, and the letter's width in it.
    fn face_for(&self, letter: char, style: TextStyle) -> (usize, f32) {
        let mut faces = self
            .faces
            .iter()
            .enumerate()
            .skip(usize::from(!style.is_bold));
        let found =
            faces.find_map(|(index, face)| Some((index, style.size * face.width_of(letter)?)));
        found.unwrap_or((0, style.size))
    }

    fn width_of(&self, text: &str, style: TextStyle) -> f32 {
        text.chars()
            .map(|letter| self.face_for(letter, style).1)
            .sum()
    }

    fn write(&mut self, text: &str, corner: Vec2, style: TextStyle) {
        let letters: Vec<_> = text
            .chars()
            .map(|letter| (self.face_for(letter, style).0, letter))
            .collect();
        self.page
            .begin_text()
            .next_line(corner.x, self.size.y - corner.y - 1.03 * style.size);
        for run in letters.chunk_by(|one, next| one.0 == next.0) {
            let face = &mut self.faces[run[0].0];
            let codes: Vec<u8> = run
                .iter()
                .flat_map(|&(_, letter)| face.code_of(letter))
                .collect();
            self.page
                .set_font(Name(face.name.as_bytes()), style.size)
                .show(Str(&codes));
        }
        self.page.end_text();
    }
}
