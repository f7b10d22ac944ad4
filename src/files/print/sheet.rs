//! What stands where on the two pages.

use bevy::math::Vec2;

use super::diagram::Diagram;
use super::document::{Document, Type};
use crate::engine;
use crate::files::language::Words;
use crate::game::{Board, Rules, Side};

const MARGIN: f32 = 30.0;
const GUTTER: f32 = 34.0;
const HEADING: Type = Type {
    size: 20.0,
    is_bold: true,
};
const BODY: Type = Type {
    size: 10.0,
    is_bold: false,
};
const SMALL: Type = Type {
    size: 8.0,
    is_bold: false,
};
/// The lessons whose moves picture the first four rules.
const PICTURED: [&str; 4] = ["sow", "skip", "relay", "capture"];
const PUZZLES: usize = 6;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

/// The bytes of the PDF, in the language that is spoken.
pub fn class_sheet(words: &Words, paper: Paper) -> anyhow::Result<Vec<u8>> {
    let size = match paper {
        Paper::A4 => Vec2::new(841.89, 595.28),
        Paper::Letter => Vec2::new(792.0, 612.0),
    };
    let mut sheet = Sheet {
        document: Document::new(size, words.extra_fonts()),
        words,
        width: size.x - 2.0 * MARGIN,
    };
    sheet.board_and_rules();
    sheet.document.turn_page();
    sheet.puzzles();
    sheet
        .document
        .finish(&words.get("game-name"), words.language())
}

struct Sheet<'a> {
    document: Document<'a>,
    words: &'a Words,
    width: f32,
}

impl Sheet<'_> {
    fn board_and_rules(&mut self) {
        let top = self.across(&self.words.get("game-name"), MARGIN - 8.0, HEADING);
        let top = self.across(&self.words.get("sheet-set-up"), top, BODY);
        let board = Diagram {
            corner: Vec2::new(MARGIN, top + 8.0),
            width: self.width,
        };
        board.draw(&mut self.document, &Board::EMPTY);

        let rules = self.words.get("rules-tradition-text");
        let rules: Vec<_> = rules.lines().collect();
        let (pictured, rest) = rules.split_at(PICTURED.len().min(rules.len()));
        let lessons = engine::lessons();
        let bottom = self.in_two_columns(
            board.bottom() + 4.0,
            pictured.len(),
            |sheet, index, diagram| {
                let lesson = lessons.iter().find(|lesson| lesson.id == PICTURED[index]);
                if let Some(Ok(played)) =
                    lesson.map(|it| it.position.trace(it.answers[0], Rules::Standard))
                {
                    diagram.draw(&mut sheet.document, played.before().board());
                    diagram.follow(&mut sheet.document, &played);
                }
                sheet.under(diagram, 12.0, pictured[index])
            },
        );
        self.across(&rest.join(" "), bottom + 8.0, BODY);
    }

    fn puzzles(&mut self) {
        let words = self.words;
        let top = self.across(&words.get("puzzles"), MARGIN - 8.0, HEADING);
        let top = self.across(&words.get("sheet-puzzles"), top, BODY);
        let all = engine::puzzles();
        let chosen: Vec<_> = (0..PUZZLES)
            .map(|place| all[place * all.len() / PUZZLES])
            .collect();
        let bottom = self.in_two_columns(top, PUZZLES, |sheet, index, diagram| {
            let puzzle = chosen[index];
            diagram.draw(&mut sheet.document, puzzle.position.board());
            diagram.letter(&mut sheet.document, Side::South, SMALL);
            let task = [
                ("number", (index + 1).into()),
                ("pairs", puzzle.pairs.into()),
            ];
            sheet.under(diagram, 14.0, &words.with("sheet-puzzle", &task))
        });

        let answers = chosen
            .iter()
            .zip(1..)
            .map(|(puzzle, number)| format!("{number}: {}", puzzle.solution));
        let answers = words.with(
            "sheet-answers",
            &[("answers", Vec::from_iter(answers).join(" · ").into())],
        );
        let about = ["card-game-text", "card-recorded-text"]
            .map(|key| words.get(key))
            .join(" ");
        let mut top = self.across(&about, bottom + 18.0, BODY);
        if words.is_model_made() {
            top = self.across(&words.get("translation-note"), top + 4.0, SMALL);
        }
        self.across(&answers, top + 10.0, SMALL);
    }

    /// Text as wide as the page. Like the others here, it gives the height at which it ends.
    fn across(&mut self, text: &str, top: f32, kind: Type) -> f32 {
        self.document
            .paragraph(text, Vec2::new(MARGIN, top), self.width, kind)
    }

    fn under(&mut self, diagram: Diagram, gap: f32, text: &str) -> f32 {
        let corner = diagram.corner.with_y(diagram.bottom() + gap);
        self.document.paragraph(text, corner, diagram.width, BODY)
    }

    fn in_two_columns(
        &mut self,
        top: f32,
        count: usize,
        draw: impl Fn(&mut Self, usize, Diagram) -> f32,
    ) -> f32 {
        const ABOVE: f32 = 20.0;
        let width = (self.width - GUTTER) / 2.0;
        (0..count).step_by(2).fold(top, |top, first| {
            let cells = (first..count).zip([MARGIN, MARGIN + width + GUTTER]);
            cells.fold(top, |bottom, (index, left)| {
                bottom.max(draw(
                    self,
                    index,
                    Diagram {
                        corner: Vec2::new(left, top + ABOVE),
                        width,
                    },
                ))
            })
        })
    }
}
