//! Pages that are only read: the rules, the keys, the list of cards, and the sources and credits.

use bevy::prelude::*;

use super::{Page, add_page, dialog};
use crate::app::events::CardRequested;
use crate::app::modes::discover::Cards;
use crate::app::ui::widgets::{Button, Gui, theme};

pub(super) fn plugin(app: &mut App) {
    let rules = [
        "rules-board",
        "rules-tradition",
        "rules-reading",
        "rules-house",
        "rules-options",
    ];
    let keys = [
        "keys-play",
        "keys-study",
        "keys-watch",
        "keys-anywhere",
        "keys-away",
        "keys-narration",
    ];
    let sources = [
        "sources-tradition",
        "sources-house",
        "sources-art",
        "sources-list",
        "sources-reading",
        "sources-credits",
    ];
    add_page(app, Page::Rules, move |gui: Gui| read(gui, "rules", &rules));
    add_page(app, Page::Keys, move |gui: Gui| read(gui, "keys", &keys));
    add_page(app, Page::Contents, list_cards);
    add_page(app, Page::Sources, move |gui: Gui| {
        read(gui, "sources", &sources)
    });
}

/// Each section is a heading, and under `<heading>-text` one paragraph a line.
fn read(mut gui: Gui, title: &str, sections: &[&str]) {
    dialog(&mut gui, title, 780.0, |gui, ui| {
        for section in sections {
            ui.label(theme::subheading(gui.say(section)));
            for paragraph in gui.say(&format!("{section}-text")).lines() {
                ui.label(paragraph);
            }
            ui.add_space(6.0);
        }
    });
}

fn list_cards(mut gui: Gui, cards: Res<Cards>) {
    dialog(&mut gui, "contents", 1180.0, |gui, ui| {
        ui.horizontal_wrapped(|ui| {
            for (place, card) in cards.cards().iter().enumerate() {
                let (number, title) = (place + 1, card.title(&gui.words));
                let button = Button::new(format!("card-{number}"), format!("{number}  {title}"));
                if button.selected(place == cards.open()).show(ui) {
                    gui.send(CardRequested::At(place));
                    gui.close();
                }
            }
            if gui.button("sources").show(ui) {
                gui.open(Page::Sources);
            }
        });
    });
}
