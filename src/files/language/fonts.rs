//! Finding fonts for the scripts that the built-in font lacks.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use ttf_parser::Face;

use super::Sources;
use crate::files::disk;

/// It matches the built-in font, and trying it first avoids opening the others.
const PREFERRED: &str = "NotoSansEthiopic-Regular";

/// A browser gives no access to system fonts. This one is on the site, and is fetched on first use.
const ON_THE_SITE: &str = "./fonts/NotoSansEthiopic-Regular.ttf";
pub(super) const ETHIOPIC: RangeInclusive<char> = '\u{1200}'..='\u{139F}';

/// Whether a font for this letter has only to be fetched.
pub(super) fn can_fetch_font_for(letter: char) -> bool {
    ETHIOPIC.contains(&letter) && disk::may_arrive(Path::new(ON_THE_SITE))
}

/// In a browser, starts to fetch the font that this text needs.
pub fn fetch_fonts_for(text: &str) {
    if text.chars().any(can_fetch_font_for) {
        disk::exists(Path::new(ON_THE_SITE));
    }
}

/// A font that was found on this machine.
#[derive(Clone)]
pub struct Font {
    pub name: String,
    /// The whole file.
    pub bytes: Vec<u8>,
    /// Which of the file's faces it is.
    pub index: u32,
}

/// The characters that neither the built-in font nor any of `fonts` can draw.
pub(super) fn lacking(fonts: &[Font], characters: impl IntoIterator<Item = char>) -> Vec<char> {
    let files = fonts.iter().map(|font| (&font.bytes[..], font.index));
    let faces: Vec<_> = files
        .chain([(notosans::REGULAR_TTF, 0)])
        .filter_map(|(bytes, index)| Face::parse(bytes, index).ok())
        .collect();
    let is_drawn = |c: char| faces.iter().any(|face| face.glyph_index(c).is_some());
    let is_lacking = |&c: &char| !c.is_whitespace() && !is_drawn(c);
    characters.into_iter().filter(is_lacking).collect()
}

/// Adds the system's fonts for whichever letters of `text` are lacking, and gives the new ones.
pub fn add_fonts_for(text: &str, fonts: &mut Vec<Font>) -> Vec<Font> {
    fetch_fonts_for(text);
    let sources = Sources::new(&[]);
    let mut search = FontSearch::new(&sources);
    let had = fonts.len();
    search.found = std::mem::take(fonts);
    search.cover(&text.chars().collect());
    *fonts = search.found;
    fonts[had..].to_vec()
}

/// Gathers as few fonts as will do. Folders are searched only when a letter is lacking.
pub(super) struct FontSearch<'a> {
    pub found: Vec<Font>,
    sources: &'a Sources,
    own: OnceLock<Database>,
    system: OnceLock<Database>,
}

impl<'a> FontSearch<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        Self {
            found: Vec::new(),
            sources,
            own: OnceLock::new(),
            system: OnceLock::new(),
        }
    }

    /// Finds fonts for the letters among `characters`. Gives those for which there is none.
    pub fn cover(&mut self, characters: &BTreeSet<char>) -> Vec<char> {
        // A stray symbol is no reason to load a font, or to withhold a language.
        let letters = characters.iter().copied().filter(|c| c.is_alphabetic());
        let mut wanted = lacking(&self.found, letters);
        while !wanted.is_empty()
            && let Some(font) = self.find(&wanted)
        {
            self.found.push(font);
            wanted = lacking(&self.found, wanted);
        }
        wanted
    }

    fn find(&self, wanted: &[char]) -> Option<Font> {
        let own = self.own.get_or_init(|| {
            let mut fonts = Database::new();
            for folder in self.sources.font_folders() {
                if disk::HAS_FILE_SYSTEM {
                    fonts.load_fonts_dir(folder);
                } else {
                    let files = disk::list(&folder).into_iter().flatten();
                    (files.flat_map(|file| disk::read(&file)))
                        .for_each(|it| fonts.load_font_data(it));
                }
            }
            fonts
        });
        let system = || {
            let mut fonts = Database::new();
            if self.sources.system_fonts && disk::HAS_FILE_SYSTEM {
                fonts.load_system_fonts();
            }
            fonts
        };
        best(own, wanted).or_else(|| best(self.system.get_or_init(system), wanted))
    }
}

/// The preferred one of the faces that draw most of `wanted`, if any draws some.
fn best(fonts: &Database, wanted: &[char]) -> Option<Font> {
    // On macOS this one claims every character, and draws a box for each.
    let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = fonts.faces().filter(is_real).collect();
    faces.sort_by_key(|&face| preference(face));
    let count_drawn = |bytes: &[u8], index| {
        let face = Face::parse(bytes, index).ok()?;
        Some(wanted.iter().filter_map(|&c| face.glyph_index(c)).count())
    };
    let (mut most, mut best) = (0, None);
    for face in faces {
        let drawn = fonts.with_face_data(face.id, count_drawn).flatten();
        if let Some(drawn) = drawn.filter(|&drawn| drawn > most) {
            (most, best) = (drawn, Some(face));
        }
        if most == wanted.len() {
            break;
        }
    }
    let face = best?;
    fonts.with_face_data(face.id, |bytes, index| Font {
        name: face.post_script_name.clone(),
        bytes: bytes.to_vec(),
        index,
    })
}

/// Sorts first the faces that look most like the built-in font.
fn preference(face: &FaceInfo) -> impl Ord {
    let name = &face.post_script_name;
    (
        name != PREFERRED,
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced || face.stretch != Stretch::Normal,
        !name.starts_with("NotoSans"),
        name,
    )
}
