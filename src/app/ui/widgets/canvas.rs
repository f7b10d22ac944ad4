//! egui's context, its scale, and what each pass has drawn on it.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::outline::{self, Outline};
use super::theme::Sizes;
use super::{contrast, phone, reach, theme};
use crate::app::common::lens::Lens;
use crate::app::common::page::Page;
use crate::app::common::screen::{Filming, InterfaceArea, Screen};
use crate::app::modes::exhibit::RunningExhibit;
use crate::app::ui::Layer;
use crate::app::ui::open_pages::Pages;
use crate::files::language::Words;
use crate::files::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .init_resource::<InterfaceArea>()
        .add_systems(
            EguiPrimaryContextPass,
            (
                prepare_pass.in_set(Layer::Prepare),
                conclude_pass.in_set(Layer::Conclude),
            ),
        );
}

/// The interface is laid out for a window of this many points, and scaled to fit the real one.
const DESIGN_SIZE: Vec2 = Vec2::new(960.0, 720.0);
/// For an upright exhibit.
const DESIGN_PORTRAIT_WIDTH: f32 = 620.0;
const SMALLEST_ZOOM: f32 = 0.5;
/// A window that is upright, or lower than this in pixels, has a phone's layout.
const PHONE_HEIGHT: f32 = 500.0;
/// On a phone a point is a pixel, and more only where the shorter side has more than this.
const PHONE_WIDTH: f32 = 600.0;

/// Something that can be pressed, as it was last drawn.
#[derive(Clone, Debug)]
pub struct Control {
    /// The same in every language.
    pub name: String,
    pub id: egui::Id,
    /// In logical pixels.
    pub rect: Rect,
    /// Whether part of it is out of sight.
    pub is_clipped: bool,
}

#[derive(Resource, Default)]
pub struct Canvas {
    pub ctx: egui::Context,
    /// What could be pressed in the last frame.
    pub controls: Vec<Control>,
    pub focus: Option<egui::Id>,
    /// What Enter presses while nothing has the focus.
    pub default_button: Option<egui::Id>,
    pub outline: Outline,
    passes: u8,
    sizes: Option<Sizes>,
}

/// What a pass has drawn so far. It lives in egui's memory, so that a bare `Ui` can add to it.
#[derive(Clone, Default)]
struct Drawn {
    controls: Vec<Control>,
    panels: Vec<Rect>,
    is_modal: bool,
    default_button: Option<egui::Id>,
}

impl Drawn {
    fn edit<T>(ctx: &egui::Context, change: impl FnOnce(&mut Self) -> T) -> T {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(egui::Id::NULL)))
    }
}

pub(super) fn in_pixels(ctx: &egui::Context, rect: egui::Rect) -> Rect {
    let rect = rect * ctx.zoom_factor();
    Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}

/// Lists a control, and keeps it in sight while it has the focus.
pub fn register(ui: &egui::Ui, name: &str, response: &egui::Response) {
    if ui.is_sizing_pass() || !ui.is_visible() || !response.enabled() {
        return;
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let sight = ui.clip_rect().intersect(ui.ctx().content_rect());
    let control = Control {
        name: name.to_owned(),
        id: response.id,
        rect: in_pixels(ui.ctx(), response.rect),
        is_clipped: !sight.expand(1.0).contains_rect(response.rect),
    };
    Drawn::edit(ui.ctx(), |drawn| drawn.controls.push(control));
}

pub(super) fn register_default(ctx: &egui::Context, button: egui::Id) {
    Drawn::edit(ctx, |drawn| drawn.default_button = Some(button));
}

/// From here on, the pass draws a dialog that takes all input.
pub fn begin_modal(ctx: &egui::Context) {
    Drawn::edit(ctx, |drawn| {
        drawn.is_modal = true;
        drawn.controls.clear();
        drawn.default_button = None;
    });
}

/// Fonts that are set in one pass can be used only from the next.
pub fn is_ready(canvas: Res<Canvas>) -> bool {
    canvas.passes > 1
}

pub fn prepare_pass(
    screen: Res<State<Screen>>,
    words: Res<Words>,
    lens: Res<Lens>,
    settings: Res<Settings>,
    filming: Option<Res<Filming>>,
    exhibit: Option<Res<RunningExhibit>>,
    mut canvas: ResMut<Canvas>,
) {
    if canvas.passes == 0 {
        theme::install(&canvas.ctx, &words);
        canvas.ctx.enable_accesskit();
    } else {
        // Or the glyphs of every visitor's languages and screens would add up.
        if screen.is_changed() && *screen.get() == Screen::Attract {
            theme::clear_glyph_atlas(&canvas.ctx);
        }
        contrast::switch(&canvas.ctx, settings.high_contrast);
    }
    canvas
        .ctx
        .accesskit_node_builder(egui::accesskit_root_id(), |window| {
            window.set_label(words.get("game-name"));
            window.set_language(words.language());
        });
    // With nobody at the exhibit, all of the screen is one button.
    reach::begin_pass(
        &canvas.ctx,
        settings.low_controls && *screen.get() != Screen::Attract,
    );
    canvas.passes = canvas.passes.saturating_add(1);
    let width = if lens.aspect() < 1.0 {
        DESIGN_PORTRAIT_WIDTH
    } else {
        DESIGN_SIZE.x
    };
    let is_a_phone = exhibit.is_none()
        && filming.is_none()
        && (lens.aspect() < 1.0 || lens.size.y < PHONE_HEIGHT);
    phone::begin_pass(&canvas.ctx, is_a_phone);
    // A phone has no room to enlarge anything but the text.
    let (sizes, fit) = match (is_a_phone, exhibit.is_some()) {
        (true, _) => (
            Sizes::phone(settings.text_scale),
            (lens.size.min_element() / PHONE_WIDTH).max(1.0),
        ),
        (false, is_exhibit) => {
            let fit = (lens.size / DESIGN_SIZE.with_x(width)).min_element() * settings.text_scale;
            (
                if is_exhibit {
                    Sizes::EXHIBIT
                } else {
                    Sizes::DESK
                },
                fit,
            )
        }
    };
    if canvas.sizes.replace(sizes) != Some(sizes) {
        sizes.apply(&canvas.ctx);
    }
    // In steps, so that dragging the window's edge does not draw every glyph anew in every frame.
    let zoom = (fit * 20.0 + 0.01).floor() / 20.0;
    canvas.ctx.set_zoom_factor(zoom.max(SMALLEST_ZOOM));
}

fn conclude_pass(
    screen: Res<State<Screen>>,
    exhibit: Option<Res<RunningExhibit>>,
    pages: Res<Pages>,
    mut canvas: ResMut<Canvas>,
    mut interface: ResMut<InterfaceArea>,
) {
    if let Some(sheet) = phone::sheet_place(&canvas.ctx) {
        cover(&canvas.ctx, sheet);
    }
    let drawn = Drawn::edit(&canvas.ctx, std::mem::take);
    canvas.focus = outline::checked_focus(&canvas.ctx);
    let is_at_the_start = matches!(screen.get(), Screen::Attract | Screen::Title);
    *interface = InterfaceArea {
        panels: drawn.panels,
        free: phone::free_area(&canvas.ctx).map(|it| in_pixels(&canvas.ctx, it)),
        modal: drawn.is_modal,
        keyboard: canvas.focus.is_some(),
        welcomes: exhibit.is_some() && is_at_the_start && !drawn.is_modal,
        typing: matches!(pages.top(), Some(Page::OpenFile | Page::SaveAs))
            || canvas.ctx.text_edit_focused(),
    };
    phone::end_pass(&canvas.ctx);
    canvas.controls = drawn.controls;
    canvas.default_button = drawn.default_button;
    canvas.outline = Outline::of(&canvas.ctx, drawn.is_modal, drawn.default_button);
}

/// Keeps input on this part of the screen from reaching the board.
pub fn cover(ctx: &egui::Context, rect: egui::Rect) {
    let rect = in_pixels(ctx, rect);
    Drawn::edit(ctx, |drawn| drawn.panels.push(rect));
}
