//! A font in a PDF. It holds only the glyphs that were used, and they can be copied as text.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub struct Typeface<'a> {
    /// What the pages call it.
    pub name: String,
    face: Face<'a>,
    index: u32,
    used: GlyphRemapper,
    letters: UnicodeCmap,
}

impl<'a> Typeface<'a> {
    pub fn new(name: &str, bytes: &'a [u8], index: u32) -> Option<Self> {
        Some(Self {
            // Six capitals and a plus mark a subset.
            name: format!("LAMLAM+{name}"),
            face: Face::parse(bytes, index).ok()?,
            index,
            used: GlyphRemapper::new(),
            letters: UnicodeCmap::new(Name(b"Letters"), IDENTITY),
        })
    }

    /// As a share of the font's size, if it has this letter.
    pub fn width_of(&self, letter: char) -> Option<f32> {
        self.face
            .glyph_index(letter)
            .map(|glyph| self.advance(glyph) / 1000.0)
    }

    /// The bytes that stand for a letter on a page.
    pub fn code_of(&mut self, letter: char) -> [u8; 2] {
        let GlyphId(glyph) = self.face.glyph_index(letter).unwrap_or_default();
        let is_new = self.used.get(glyph).is_none();
        let code = self.used.remap(glyph);
        if is_new {
            self.letters.pair(code, letter);
        }
        code.to_be_bytes()
    }

    /// Writes the font into the document, and gives its number there.
    pub fn embed(self, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, subsetter::Error> {
        let [font, glyphs, descriptor, file, letters] = [(); 5].map(|()| next.bump());
        let (name, is_cff) = (Name(self.name.as_bytes()), self.face.tables().cff.is_some());
        pdf.type0_font(font)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        pdf.cid_font(glyphs)
            .subtype(if is_cff {
                CidFontType::Type0
            } else {
                CidFontType::Type2
            })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(
                0,
                self.used
                    .remapped_gids()
                    .map(|glyph| self.advance(GlyphId(glyph))),
            );

        let bounds = self.face.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
            .map(|it| self.scaled(it.into()));
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(self.scaled(self.face.ascender().into()))
            .descent(self.scaled(self.face.descender().into()))
            .cap_height(self.scaled(self.face.capital_height().unwrap_or(0).into()))
            .stem_v(80.0)
            .pair(Name(if is_cff { b"FontFile3" } else { b"FontFile2" }), file);
        let subset = subsetter::subset(self.face.raw_face().data, self.index, &self.used)?;
        let mut stream = pdf.stream(file, &subset);
        if is_cff {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        drop(stream);
        pdf.cmap(letters, &self.letters.finish());
        Ok(font)
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        self.scaled(self.face.glyph_hor_advance(glyph).unwrap_or(0).into())
    }

    /// A PDF counts in thousandths of the font's size.
    fn scaled(&self, units: f32) -> f32 {
        1000.0 * units / f32::from(self.face.units_per_em())
    }
}
