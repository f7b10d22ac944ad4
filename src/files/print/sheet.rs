//! The layout of the three pages.

use glam::Vec2;

use super::diagram::Diagram;
use super::document::{Document, TextStyle};
use crate::engine::{self, Puzzle, Theme};
use crate::files::language::Words;
use crate::game::{Board, Rules, Side};

const MARGIN: f32 = 30.0;
const GUTTER: f32 = 34.0;
const HEADING: TextStyle = TextStyle {
    size: 20.0,
    is_bold: true,
};
const BODY: TextStyle = TextStyle {
    size: 10.0,
    is_bold: false,
};
const SMALL: TextStyle = TextStyle {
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

/// The bytes of the PDF, in the selected language.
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
    sheet.document.new_page();
    let all = Vec::from_iter(
        engine::puzzles()
            .iter()
            .filter(|it| it.theme == Theme::Capture),
    );
    let puzzles = Vec::from_iter((0..PUZZLES).map(|place| all[place * all.len() / PUZZLES]));
    sheet.puzzles(&puzzles);
    sheet.document.new_page();
    sheet.answers(&puzzles);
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
        let top = self.paragraph(&self.words.get("game-name"), MARGIN - 8.0, HEADING);
        let top = self.paragraph(&self.words.get("sheet-set-up"), top, BODY);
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
                    diagram.draw_move(&mut sheet.document, &played);
                }
                sheet.caption(diagram, 12.0, pictured[index])
            },
        );
        self.paragraph(&rest.join(" "), bottom + 8.0, BODY);
    }

    fn puzzles(&mut self, puzzles: &[&Puzzle]) {
        let words = self.words;
        let top = self.paragraph(&words.get("puzzles"), MARGIN - 8.0, HEADING);
        let top = self.paragraph(&words.get("sheet-puzzles"), top, BODY);
        let bottom = self.in_two_columns(top, PUZZLES, |sheet, index, diagram| {
            sheet.puzzle(puzzles[index], index + 1, diagram)
        });
        let about = ["card-game-text", "card-recorded-text"]
            .map(|key| words.get(key))
            .join(" ");
        let top = self.paragraph(&about, bottom + 18.0, BODY);
        if words.is_model_made() {
            self.paragraph(&words.get("translation-note"), top + 4.0, SMALL);
        }
    }

    /// The puzzles again, each with a ring round the awa to play.
    fn answers(&mut self, puzzles: &[&Puzzle]) {
        let answers = (puzzles.iter().zip(1..))
            .map(|(puzzle, number)| format!("{number}: {}", puzzle.solution));
        let answers = [("answers", Vec::from_iter(answers).join(" · ").into())];
        let heading = self.words.with("sheet-answers", &answers);
        let top = self.paragraph(&heading, MARGIN - 8.0, HEADING);
        self.in_two_columns(top, PUZZLES, |sheet, index, diagram| {
            let bottom = sheet.puzzle(puzzles[index], index + 1, diagram);
            diagram.ring(&mut sheet.document, puzzles[index].solution);
            bottom
        });
    }

    fn puzzle(&mut self, puzzle: &Puzzle, number: usize, diagram: Diagram) -> f32 {
        diagram.draw(&mut self.document, puzzle.position.board());
        diagram.label_row(&mut self.document, Side::South, SMALL);
        let task = [("number", number.into()), ("pairs", puzzle.pairs.into())];
        self.caption(diagram, 14.0, &self.words.with("sheet-puzzle", &task))
    }

    /// Text as wide as the page. Like the others here, it gives the height at which it ends.
    fn paragraph(&mut self, text: &str, top: f32, style: TextStyle) -> f32 {
        self.document
            .paragraph(text, Vec2::new(MARGIN, top), self.width, style)
    }

    fn caption(&mut self, diagram: Diagram, gap: f32, text: &str) -> f32 {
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
