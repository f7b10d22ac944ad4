//! Dialogs. They lie in a pile, and only the top one is drawn.

mod files;
mod games;
mod menu;
mod moves;
mod new_game;
mod notices;
mod reading;
pub mod result;
mod settings;
mod staff;
mod watch;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Layer;
use super::widgets::{self, Gui, Icon, MARGIN, theme};
use crate::app::events::{Phase, VisitEnded};
pub use settings::language_buttons;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(Update, tidy_up.after(Phase::Presentation))
        .add_systems(
            EguiPrimaryContextPass,
            pick_the_top.after(Layer::Score).before(Layer::Pages),
        )
        .add_plugins((
            files::plugin,
            games::plugin,
            menu::plugin,
            moves::plugin,
            new_game::plugin,
            notices::plugin,
            reading::plugin,
            result::plugin,
            settings::plugin,
            staff::plugin,
            watch::plugin,
        ));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    Concede,
    Cameras,
    NewGame,
    Watch,
    Learn,
    Games,
    Files,
    Moves,
    Result,
    Rules,
    Keys,
    Sources,
    Settings,
    Language,
    Notice,
    Countdown,
    Staff,
}

#[derive(Resource, Debug, Default)]
pub struct Pages {
    pile: Vec<Page>,
    /// The one that is drawn in this pass, so that a click never acts on two.
    drawn: Option<Page>,
    /// The review is no dialog: it leaves the board in view.
    pub is_reviewing: bool,
}

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.pile.last().copied()
    }

    pub fn is_open(&self, page: Page) -> bool {
        self.pile.contains(&page)
    }

    pub fn open(&mut self, page: Page) {
        self.remove(page);
        self.pile.push(page);
    }

    pub fn close(&mut self) {
        self.pile.pop();
    }

    pub fn remove(&mut self, page: Page) {
        self.pile.retain(|open| *open != page);
    }

    /// Closes all but a notice, which must be read.
    pub fn close_all(&mut self) {
        self.pile.retain(|open| *open == Page::Notice);
        self.is_reviewing = false;
    }
}

fn add_page<M>(app: &mut App, page: Page, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    let is_on_top = move |pages: Res<Pages>| pages.drawn == Some(page) && pages.top() == Some(page);
    app.add_systems(
        EguiPrimaryContextPass,
        draw.run_if(is_on_top).in_set(Layer::Pages),
    );
}

fn pick_the_top(mut pages: ResMut<Pages>) {
    pages.drawn = pages.top();
}

fn tidy_up(mut visits: MessageReader<VisitEnded>, mut pages: ResMut<Pages>) {
    if visits.read().count() > 0 {
        pages.close_all();
    }
}

/// A dialog with the message `title` as its heading.
fn dialog(gui: &mut Gui, title: &str, width: f32, contents: impl FnOnce(&mut Gui, &mut egui::Ui)) {
    let heading = gui.say(title);
    dialog_headed(gui, (title, heading), width, contents);
}

fn dialog_headed(
    gui: &mut Gui,
    (name, heading): (&str, String),
    width: f32,
    contents: impl FnOnce(&mut Gui, &mut egui::Ui),
) {
    let ctx = gui.ctx();
    widgets::begin_modal(&ctx);
    let frame = theme::frame(20).fill(theme::BASALT);
    let room = ctx.content_rect().shrink(MARGIN).size() - frame.total_margin().sum();
    let id = egui::Id::new(("dialog", name));
    let modal = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).fade_in(false))
        .frame(frame)
        .backdrop_color(theme::BASALT.gamma_multiply(0.45));
    let before = ctx.memory(|memory| memory.area_rect(id));
    let shown = modal.show(&ctx, |ui| {
        ui.set_width(width.min(room.x).max(1.0));
        let top = egui::Sides::new()
            .shrink_left()
            .truncate()
            .height(theme::control_height(&ctx));
        let close = gui.button("close").icon(Icon::Close).bare(true);
        let (_, closes) = top.show(
            ui,
            |ui| ui.label(theme::heading(heading)),
            |ui| close.show(ui),
        );
        let height = (room.y - ui.min_rect().height() - ui.spacing().item_spacing.y).max(1.0);
        let scroll = egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        scroll.auto_shrink([false, true]).show(ui, |ui| {
            contents(gui, ui);
            scroll_by_keys(ui);
        });
        closes
    });
    widgets::settle(&ctx, before, shown.response.rect);
    if shown.inner || shown.backdrop_response.clicked() {
        gui.pages.close();
    }
}

fn scroll_by_keys(ui: &egui::Ui) {
    for (key, pages) in [(egui::Key::PageDown, -0.8), (egui::Key::PageUp, 0.8)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(egui::vec2(0.0, pages * ui.clip_rect().height()));
        }
    }
}
