//! The move list, in the record's own notation, with its variations and comments.

use std::collections::HashMap;

use bevy_egui::egui::{self, Color32, FontId, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::ui::captions;
use crate::app::ui::shown_game::ShownGame;
use crate::app::ui::widgets::{self, Gui, phone, theme};
use crate::engine::Grade;
use crate::game::Side;
use crate::record::tree::{NodeId, Part};
use crate::record::{Record, round_label};

const ROW: f32 = 28.0;
/// The rest of a longer comment is on the other card.
const COMMENT_CHARS: usize = 90;

pub struct MoveList<'a> {
    pub tree: &'a Record,
    pub here: NodeId,
    /// Whether the move that leads here has been shown to its end.
    pub is_seen: bool,
    /// For the main line, once it has been reviewed.
    pub grades: &'a [Grade],
}

impl MoveList<'_> {
    /// Draws the list, and gives the move that was pressed.
    pub fn show(&self, ui: &mut Ui) -> Option<NodeId> {
        let main_line = self.tree.main_line().iter().copied().skip(1);
        let indices: HashMap<NodeId, usize> = main_line.zip(0..).collect();
        let now = Some((self.here, ui.clip_rect().size()));
        let then =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), now));
        // On a phone the list shares its scrolling with the rest of the sheet.
        let has_moved = then != now && !phone::is_on(ui.ctx());
        if has_moved && self.here == NodeId::ROOT {
            ui.scroll_to_cursor(None);
        }
        let mut pressed = None;
        if !phone::is_on(ui.ctx()) {
            ui.spacing_mut().interact_size = vec2(24.0, ROW);
        }
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        ui.horizontal_wrapped(|ui| {
            self.notes(ui, NodeId::ROOT);
            let mut begins_a_line = true;
            for part in self.tree.parts() {
                match part {
                    Part::Open => _ = ui.label(theme::aside(" (")),
                    Part::Close => _ = ui.label(theme::aside(") ")),
                    Part::Repeat(node) => {
                        _ = ui.label(theme::aside(self.tree.notation(node, true)))
                    }
                    Part::Move(node) => {
                        let cell = self.cell(ui, node, indices.get(&node).copied(), begins_a_line);
                        if has_moved && node == self.here {
                            cell.scroll_to_me(Some(egui::Align::Center));
                        }
                        pressed = pressed.or(cell.clicked().then_some(node));
                        self.notes(ui, node);
                    }
                }
                begins_a_line = matches!(part, Part::Open | Part::Close);
            }
        });
        pressed
    }

    /// `index` is the move's place in the main line, if it has one.
    fn cell(
        &self,
        ui: &mut Ui,
        node: NodeId,
        index: Option<usize>,
        begins_a_line: bool,
    ) -> egui::Response {
        let is_here = node == self.here;
        let mut text = self.tree.notation(node, begins_a_line);
        if let Some((parent, awa)) = self.tree[node].origin {
            let [before, after] = [parent, node].map(|at| self.tree[at].position.captured());
            let taken = after[awa.owner()] - before[awa.owner()];
            if taken > 0 && (self.is_seen || !is_here) {
                text += &format!("+{taken}");
            }
        }
        let grade = index.and_then(|index| self.grades.get(index));
        let sign = grade.map_or("", |grade| grade.sign());
        let written = self.tree[node].remarks.iter().find(|it| is_judgement(it));
        text += written
            .filter(|_| sign.is_empty())
            .map_or(sign, String::as_str);

        let size = theme::font(ui.ctx(), egui::TextStyle::Body).size;
        let (font, ink) = match index {
            Some(_) if !sign.is_empty() => (theme::bold(size), theme::CLAY),
            Some(_) => (FontId::proportional(size), theme::SEED),
            None => (FontId::proportional(size - 1.0), theme::DUST),
        };
        let galley = (ui.painter()).layout_no_wrap(text.clone(), font, Color32::PLACEHOLDER);
        let size = (galley.size() + vec2(10.0, 0.0)).max(ui.spacing().interact_size);
        // The arrow keys walk the list, so Tab need not stop at each of its moves.
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_here, &text)
        });
        if ui.is_rect_visible(rect) {
            let (fill, ink) = match (is_here, response.hovered()) {
                (true, _) => (theme::STRAW, theme::BASALT),
                (false, true) => (theme::WOOD, ink),
                (false, false) => (Color32::TRANSPARENT, ink),
            };
            let painter = ui.painter();
            painter.rect(rect, 6, fill, Stroke::NONE, StrokeKind::Inside);
            painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
            let name = index.map_or_else(
                || format!("variation-{}", node.number()),
                |index| format!("move-{index}"),
            );
            widgets::register(ui, &name, &response);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    fn notes(&self, ui: &mut Ui, node: NodeId) {
        let node = &self.tree[node];
        let remarks = node.remarks.iter().filter(|it| !is_judgement(it));
        for note in remarks.chain([&node.comment]).filter(|it| !it.is_empty()) {
            let mut text: String = note.chars().take(COMMENT_CHARS).collect();
            text.extend((text.len() < note.len()).then_some('…'));
            let text = format!(" {} ", text.replace('\n', " "));
            ui.label(theme::aside(text).color(theme::STRAW));
        }
    }
}

fn is_judgement(remark: &str) -> bool {
    remark.starts_with(['!', '?']) && remark.len() <= 2
}

/// The round, who is to move and the score, as far as the board has shown them.
pub fn status(gui: &Gui, ui: &mut Ui, seen: &ShownGame) {
    // There the plates have it all.
    if phone::is_on(ui.ctx()) {
        return;
    }
    let score = seen.score();
    let state = match seen.outcome() {
        Some(outcome) => captions::of_outcome(&gui.words, outcome, None),
        None => say!(
            gui.words,
            "study-to-move",
            round = round_label(seen.position()),
            side = captions::side(&gui.words, seen.shown.mover())
        ),
    };
    let text = format!("{state}  ·  {}–{}", score[Side::South], score[Side::North]);
    // In a narrow card it gets a line of its own, and never wraps round the buttons.
    if ui.available_size_before_wrap().x < 150.0 {
        ui.end_row();
    }
    ui.add(egui::Label::new(theme::aside(text)).truncate());
}
