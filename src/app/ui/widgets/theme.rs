//! The interface's colours, fonts and sizes: dark panels, brown buttons, and yellow for emphasis.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Color32, CornerRadius, FontData, FontFamily, FontId, Frame, Margin, RichText, Stroke,
    TextStyle,
};

use crate::app::input::STAFF_HOLD;
use crate::files::language::Words;

pub const BASALT: Color32 = Color32::from_rgb(0x21, 0x1b, 0x18);
pub const PANEL: Color32 = Color32::from_rgba_premultiplied(0x20, 0x1a, 0x17, 0xfb);
pub const WOOD: Color32 = Color32::from_rgb(0x48, 0x33, 0x25);
pub const LIT_WOOD: Color32 = Color32::from_rgb(0x66, 0x47, 0x2f);
pub const STRAW: Color32 = Color32::from_rgb(0xec, 0xc5, 0x74);
pub const LIT_STRAW: Color32 = Color32::from_rgb(0xf8, 0xdb, 0x9c);
pub const SEED: Color32 = Color32::from_rgb(0xf7, 0xee, 0xdc);
pub const DUST: Color32 = Color32::from_rgb(0xc9, 0xb8, 0x9e);
/// For captures.
pub const CLAY: Color32 = Color32::from_rgb(0xff, 0x8f, 0x5e);

pub const CORNER: u8 = 10;

const BOLD: &str = "bold";
const SERIF: &str = "serif";
const SUBHEADING: &str = "subheading";
/// From `scripts/build.rs`.
const SERIF_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Semibold.otf"));

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SERIF.into()))
}

pub fn font(ctx: &egui::Context, style: TextStyle) -> FontId {
    style.resolve(&ctx.global_style())
}

/// The height of a button, in points.
pub fn control_height(ctx: &egui::Context) -> f32 {
    ctx.global_style().spacing.interact_size.y
}

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).heading().color(STRAW)
}

pub fn subheading(text: impl Into<String>) -> RichText {
    RichText::new(text)
        .text_style(TextStyle::Name(SUBHEADING.into()))
        .color(STRAW)
}

/// Secondary text, smaller and dimmer than the body's.
pub fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).small().color(DUST)
}

pub fn frame(margin: i8) -> Frame {
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, WOOD))
        .corner_radius(CORNER + 4)
        .inner_margin(Margin::symmetric(margin + margin / 4, margin))
}

/// Of text and of buttons, in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sizes {
    small: f32,
    body: f32,
    subheading: f32,
    heading: f32,
    control: f32,
}

impl Sizes {
    pub const DESK: Self = Self {
        small: 14.0,
        body: 16.0,
        subheading: 23.0,
        heading: 32.0,
        control: 40.0,
    };
    /// At 1080p a point is 1.5 pixels: 27 px text and 87 px targets.
    pub const EXHIBIT: Self = Self {
        small: 18.0,
        body: 19.0,
        control: 58.0,
        ..Self::DESK
    };

    /// Headings grow less than the text, or a word would not fit a line.
    pub fn phone(text_scale: f32) -> Self {
        let body = 16.0 * text_scale;
        Self {
            small: 14.0 * text_scale,
            body,
            subheading: body + 5.0,
            heading: body / 2.0 + 20.0,
            control: 44.0,
        }
    }

    pub fn apply(self, ctx: &egui::Context) {
        ctx.all_styles_mut(|style| {
            style.text_styles = [
                (TextStyle::Small, FontId::proportional(self.small)),
                (TextStyle::Body, FontId::proportional(self.body)),
                (TextStyle::Button, FontId::proportional(self.body)),
                (TextStyle::Monospace, FontId::monospace(self.body)),
                (TextStyle::Name(SUBHEADING.into()), serif(self.subheading)),
                (TextStyle::Heading, serif(self.heading)),
            ]
            .into();
            style.spacing.interact_size = egui::Vec2::splat(self.control);
        });
    }
}

pub(super) fn install(ctx: &egui::Context, words: &Words) {
    ctx.set_fonts(fonts(words));
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press, or a slow frame, still makes a click. The staff's longer hold must not.
        options.input_options.max_click_duration = STAFF_HOLD.as_secs_f64() - 1.0;
    });
    ctx.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.spacing.item_spacing = egui::vec2(8.0, 8.0);
        style.spacing.button_padding = egui::vec2(14.0, 4.0);
        style.spacing.window_margin = Margin::same(14);
        style.spacing.slider_width = 220.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        // With it, each glyph is cached at four offsets, and the atlas grows for hours.
        style.visuals.text_options.subpixel_binning = false;
        colour(&mut style.visuals);
    });
}

/// Sets headings in the serif font, or else in the bold sans.
pub(super) fn use_serifs(ctx: &egui::Context, are_wanted: bool) {
    let mut fonts = ctx.fonts(|fonts| fonts.definitions().clone());
    if let Some(family) = fonts.families.get_mut(&FontFamily::Name(SERIF.into())) {
        family[0] = if are_wanted { SERIF } else { BOLD }.to_owned();
    }
    ctx.set_fonts(fonts);
}

/// egui keeps every glyph that it has drawn, until the fonts change. An unused family that comes
/// and goes is such a change.
pub(super) fn clear_glyph_atlas(ctx: &egui::Context) {
    let mut fonts = ctx.fonts(|fonts| fonts.definitions().clone());
    let unused = FontFamily::Name("unused".into());
    if fonts.families.remove(&unused).is_none() {
        fonts.families.insert(unused, Vec::new());
    }
    ctx.set_fonts(fonts);
}

/// For egui's own widgets: sliders, scroll bars, the plot and the file dialog.
fn colour(visuals: &mut egui::Visuals) {
    visuals.window_fill = BASALT;
    visuals.panel_fill = BASALT;
    visuals.extreme_bg_color = Color32::from_rgb(0x15, 0x11, 0x0f);
    visuals.faint_bg_color = WOOD;
    visuals.window_stroke = Stroke::new(1.0, WOOD);
    visuals.window_corner_radius = CornerRadius::same(CORNER);
    visuals.window_shadow = egui::Shadow::NONE;
    visuals.popup_shadow = egui::Shadow::NONE;
    visuals.selection.bg_fill = LIT_WOOD;
    visuals.selection.stroke = Stroke::new(1.5, STRAW);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, BASALT),
        (&mut widgets.inactive, WOOD),
        (&mut widgets.hovered, LIT_WOOD),
        (&mut widgets.active, LIT_WOOD),
        (&mut widgets.open, LIT_WOOD),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, WOOD);
        widget.fg_stroke = Stroke::new(1.0, SEED);
        widget.corner_radius = CornerRadius::same(CORNER / 2);
    }
}

fn fonts(words: &Words) -> egui::FontDefinitions {
    let own = [
        ("text", notosans::REGULAR_TTF),
        (BOLD, notosans::BOLD_TTF),
        (SERIF, SERIF_FONT),
    ];
    let mut fonts = egui::FontDefinitions::default();
    for (name, bytes) in own {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let mut text = vec!["text".to_owned()];
    for font in words.extra_fonts() {
        let data = FontData {
            index: font.index,
            ..FontData::from_owned(font.bytes.clone())
        };
        fonts.font_data.insert(font.name.clone(), Arc::new(data));
        text.push(font.name.clone());
    }
    // egui's own fonts come last, for the file dialog's symbols.
    text.extend(
        fonts
            .families
            .remove(&FontFamily::Proportional)
            .unwrap_or_default(),
    );
    for name in [BOLD, SERIF] {
        let family = std::iter::once(name.to_owned()).chain(text.clone());
        fonts
            .families
            .insert(FontFamily::Name(name.into()), family.collect());
    }
    fonts.families.insert(FontFamily::Proportional, text);
    fonts
}
