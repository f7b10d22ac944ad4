//! The button.

use bevy_egui::egui::{
    self, Sense, Stroke, StrokeKind, TextStyle, Ui, WidgetInfo, WidgetType, vec2,
};

use super::canvas::register_default;
use super::{Icon, Setting, contrast, register, theme};

const ICON_SIZE: f32 = 18.0;
/// The share of its button's height that a picture takes.
const PICTURE: f32 = 0.7;

#[must_use]
pub struct Button {
    name: String,
    text: String,
    icon: Option<Icon>,
    is_pictured: bool,
    is_primary: bool,
    setting: Setting,
    /// What it belongs to, for a listener who cannot see the heading above it.
    subject: Option<String>,
    is_enabled: bool,
    is_wide: bool,
    shows_text: bool,
    starts_the_focus: bool,
}

impl Button {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
            icon: None,
            is_pictured: false,
            is_primary: false,
            setting: Setting::None,
            subject: None,
            is_enabled: true,
            is_wide: false,
            shows_text: true,
            starts_the_focus: false,
        }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// An icon large enough to choose by, for somebody who cannot read.
    pub fn picture(mut self, icon: Icon) -> Self {
        self.is_pictured = true;
        self.icon(icon)
    }

    /// Only the icon. The words become a tooltip.
    pub fn bare(mut self, is_bare: bool) -> Self {
        self.shows_text = !is_bare;
        self
    }

    /// The one thing that a player most likely wants. Enter presses it, and arrows start from it.
    pub fn primary(mut self, is_primary: bool) -> Self {
        self.is_primary = is_primary;
        self.starts_the_focus = is_primary;
        self
    }

    /// Leaves Enter and the arrows to the board behind it.
    pub fn beside_the_board(mut self) -> Self {
        self.starts_the_focus = false;
        self
    }

    pub fn selected(mut self, is_selected: bool) -> Self {
        self.setting = Setting::Choice(is_selected);
        self
    }

    /// Shows that something is on or off.
    pub fn switch(mut self, is_on: bool) -> Self {
        self.setting = Setting::Switch(is_on);
        self.icon(if is_on { Icon::Ticked } else { Icon::Unticked })
    }

    /// Ticks off what is done. `word` says so to a listener.
    pub fn done(self, is_done: bool, word: &str) -> Self {
        match is_done {
            true => self.icon(Icon::Done).about(word),
            false => self.icon(Icon::Unticked),
        }
    }

    pub fn about(mut self, subject: impl Into<String>) -> Self {
        self.subject = Some(subject.into());
        self
    }

    fn describe(&self) -> WidgetInfo {
        let name = match &self.subject {
            Some(subject) => format!("{subject}: {}", self.text),
            None => self.text.clone(),
        };
        let with_state = |kind, is_on| WidgetInfo::selected(kind, self.is_enabled, is_on, &name);
        match self.setting {
            Setting::None => WidgetInfo::labeled(WidgetType::Button, self.is_enabled, &name),
            Setting::Choice(is_on) => with_state(WidgetType::RadioButton, is_on),
            Setting::Switch(is_on) => with_state(WidgetType::Checkbox, is_on),
        }
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    /// As wide as there is room for.
    pub fn wide(mut self) -> Self {
        self.is_wide = true;
        self
    }

    /// Draws the button, and tells whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (padding, height) = (ui.spacing().button_padding, ui.spacing().interact_size.y);
        let (icon_size, gap) = match self.is_pictured {
            true => (PICTURE * height, padding.x),
            false => (ICON_SIZE * (height / 40.0).sqrt(), 9.0),
        };
        let icon_room = self.icon.map_or(0.0, |_| icon_size + gap);
        let room = match (self.is_wide, ui.layout().main_wrap) {
            (true, _) => ui.available_width(),
            (false, true) => ui.max_rect().width(),
            (false, false) if ui.layout().is_vertical() => ui.max_rect().width(),
            (false, false) => ui.ctx().content_rect().width(),
        };
        let font = TextStyle::Button.resolve(ui.style());
        let wrap = room - icon_room - 2.0 * padding.x;
        let text = ui
            .painter()
            .layout(self.text.clone(), font, egui::Color32::PLACEHOLDER, wrap);
        let content = if self.shows_text {
            icon_room + text.size().x
        } else {
            icon_size
        };
        let size = match (self.is_wide, self.shows_text) {
            (true, _) => vec2(room, height.max(text.size().y + 3.0 * padding.y)),
            (false, true) => vec2(
                (content + 2.0 * padding.x).max(height),
                height.max(text.size().y + padding.y),
            ),
            (false, false) => vec2(height, height),
        };
        let sense = if self.is_enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let (rect, mut response) = ui.allocate_exact_size(size, sense);
        response.widget_info(|| self.describe());

        let is_selected = matches!(self.setting, Setting::Choice(true) | Setting::Switch(true));
        let is_lit = self.is_enabled && (response.hovered() || response.has_focus());
        let (fill, ink) = match (self.is_primary, is_lit) {
            _ if !self.is_enabled => (theme::PANEL, theme::DUST.gamma_multiply(0.45)),
            (true, true) => (theme::LIT_STRAW, theme::BASALT),
            (true, false) => (theme::STRAW, theme::BASALT),
            (false, _) if is_selected => (theme::LIT_WOOD, theme::LIT_STRAW),
            (false, true) => (theme::LIT_WOOD, theme::SEED),
            (false, false) => (theme::WOOD, theme::SEED),
        };
        let painter = ui.painter();
        let edge = if is_selected {
            Stroke::new(2.5, theme::STRAW)
        } else if self.is_enabled && contrast::is_on(ui.ctx()) {
            Stroke::new(1.5, theme::SEED)
        } else {
            Stroke::new(1.0, fill.lerp_to_gamma(theme::STRAW, 0.14))
        };
        painter.rect(rect, theme::CORNER, fill, edge, StrokeKind::Inside);
        if response.has_focus() {
            let ring = Stroke::new(2.0, ink);
            painter.rect_stroke(
                rect.shrink(4.0),
                theme::CORNER - 4,
                ring,
                StrokeKind::Inside,
            );
        }
        let left = if self.is_wide {
            rect.left() + padding.x
        } else {
            rect.center().x - content / 2.0
        };
        if let Some(icon) = self.icon {
            icon.paint(
                painter,
                egui::pos2(left + icon_size / 2.0, rect.center().y),
                icon_size,
                ink,
            );
        }
        if self.shows_text {
            painter.galley(
                egui::pos2(left + icon_room, rect.center().y - text.size().y / 2.0),
                text,
                ink,
            );
        } else {
            response = response.on_hover_text(&self.text);
        }
        if !self.is_enabled {
            return false;
        }
        register(ui, &self.name, &response);
        if self.starts_the_focus {
            register_default(ui.ctx(), response.id);
        }
        let by_key = self.starts_the_focus && answer_keys(ui, &response);
        response
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
            || by_key
    }
}

/// While nothing has the focus, an arrow key brings it here and Enter presses the button.
fn answer_keys(ui: &Ui, response: &egui::Response) -> bool {
    use egui::Key::{ArrowDown, ArrowUp, Enter};
    let is_free =
        ui.memory(|memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id()));
    let pressed =
        |key| is_free && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
    if pressed(ArrowDown) || pressed(ArrowUp) {
        response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    // The Enter that finishes a sowing must not also press a button that appears at its end.
    let frame = ui.ctx().cumulative_frame_nr();
    let last_seen =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, frame), frame));
    last_seen + 1 == frame && pressed(Enter)
}
