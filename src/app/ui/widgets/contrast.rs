//! The plain look: white and yellow on black, and no serifs.
//!
//! It repaints whatever has been drawn in the theme's colours, so no screen has to know of it.

use bevy_egui::egui::epaint::shape_transform::adjust_colors;
use bevy_egui::egui::{self, Color32, Context, FullOutput};

use super::theme;

const YELLOW: Color32 = Color32::from_rgb(0xff, 0xe6, 0x00);
const BLUE: Color32 = Color32::from_rgb(0x00, 0x2f, 0x96);
const REPAINTED: [(Color32, Color32); 5] = [
    (theme::SEED, Color32::WHITE),
    (theme::DUST, Color32::WHITE),
    (theme::STRAW, YELLOW),
    (theme::LIT_STRAW, YELLOW),
    (theme::LIT_WOOD, BLUE),
];
/// Panels and shades let this much less of the scene through.
const OPACITY_FACTOR: f32 = 1.4;

#[derive(Default)]
struct HighContrast {
    is_on: bool,
}

impl egui::Plugin for HighContrast {
    fn debug_name(&self) -> &'static str {
        "high contrast"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in output.shapes.iter_mut().filter(|_| self.is_on) {
            adjust_colors(&mut clipped.shape, repaint);
        }
    }
}

fn repaint(colour: &mut Color32) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    if let Some(&(_, stark)) = REPAINTED.iter().find(|(usual, _)| usual == colour) {
        *colour = stark;
    } else if red.max(green).max(blue) <= theme::WOOD.r() {
        *colour = Color32::from_black_alpha((f32::from(alpha) * OPACITY_FACTOR) as u8);
    }
}

pub(super) fn is_on(ctx: &Context) -> bool {
    ctx.with_plugin(|contrast: &mut HighContrast| contrast.is_on) == Some(true)
}

pub(super) fn switch(ctx: &Context, on: bool) {
    if is_on(ctx) != on {
        ctx.plugin_or_default::<HighContrast>().lock().is_on = on;
        theme::use_serifs(ctx, !on);
        ctx.all_styles_mut(|style| style.spacing.scroll.foreground_color = on);
    }
}
