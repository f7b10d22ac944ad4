//! The keys that belong to the interface itself.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Key, Modifiers};

use super::pages::{Page, Pages};
use super::{Canvas, Layer};
use crate::app::animation::Shown;
use crate::app::common::screen::{InterfaceArea, Screen};
use crate::app::modes::exhibit::RunningExhibit;
use crate::files::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (leave_enter_to_the_sowing, obey_keys).in_set(Layer::Keys),
    );
}

/// The Enter that finishes a sowing must not also press a button that appears at its end.
fn leave_enter_to_the_sowing(
    (canvas, interface, shown): (Res<Canvas>, Res<InterfaceArea>, Res<Shown>),
    mut was_sowing: Local<bool>,
) {
    if std::mem::replace(&mut *was_sowing, !shown.is_still())
        && !interface.modal
        && !interface.keyboard
    {
        canvas
            .ctx
            .input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    }
}

fn obey_keys(
    (screen, interface, exhibit): (
        Res<State<Screen>>,
        Res<InterfaceArea>,
        Option<Res<RunningExhibit>>,
    ),
    mut canvas: ResMut<Canvas>,
    mut pages: ResMut<Pages>,
    mut settings: ResMut<Settings>,
    mut next: ResMut<NextState<Screen>>,
) {
    let ctx = canvas.ctx.clone();
    if pages.top() == Some(Page::Files) {
        return;
    }
    let pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let has_a_game = matches!(screen.get(), Screen::Play | Screen::Watch) && exhibit.is_none();
    if canvas.is_hidden {
        // Whoever cannot remember the key tries Escape, or the other mouse button.
        let right_click = ctx.input(|input| input.pointer.secondary_clicked());
        let returns = pressed(Key::X) || pressed(Key::Escape) || right_click;
        canvas.is_hidden = has_a_game && !returns && pages.top().is_none();
    } else if pressed(Key::Escape) {
        match pages.top() {
            Some(_) => pages.close(),
            // Then egui has just used it to hand the keyboard back to the board.
            None if interface.keyboard => {}
            None if pages.is_reviewing => pages.is_reviewing = false,
            None if has_a_game => pages.open(Page::Menu),
            None => next.set(Screen::Title),
        }
    } else if has_a_game && pages.top().is_none() && pressed(Key::X) {
        canvas.is_hidden = true;
    }
    if exhibit.is_none() {
        if pressed(Key::M) {
            settings.muted ^= true;
        }
        if pressed(Key::F11) {
            settings.fullscreen ^= true;
        }
    }
}
