//! The file dialog, for "open" and "save as".

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogMode, DialogState, FileDialog, FileDialogLabels};

use super::{Page, add_page};
use crate::app::events::FileRequested;
use crate::app::ui::widgets::{self, Gui};
use crate::files::language::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>();
    add_page(app, Page::Files, browse);
}

const EXTENSION: &str = "lam";

/// Made when it is first needed, because making it reads the disks.
#[derive(Resource, Default)]
pub(super) struct Files(Option<FileDialog>);

impl Files {
    pub fn ask_what_to_open(&mut self, gui: &mut Gui) {
        self.prepared(gui).pick_file();
    }

    pub fn ask_where_to_save(&mut self, gui: &mut Gui) {
        self.prepared(gui).save_file();
    }

    fn prepared(&mut self, gui: &mut Gui) -> &mut FileDialog {
        gui.open(Page::Files);
        let dialog = self.0.get_or_insert_with(|| {
            FileDialog::new()
                .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
                .default_size(egui::vec2(820.0, 520.0))
                .default_file_name(&format!("lamlameta.{EXTENSION}"))
                .add_file_filter_extensions("Lamlameta", vec![EXTENSION])
                .default_file_filter("Lamlameta")
                .add_save_extension("Lamlameta", EXTENSION)
                .default_save_extension("Lamlameta")
                .show_menu_button(false)
                .show_pinned_folders(false)
                .show_devices(false)
        });
        *dialog.labels_mut() = labels(&gui.words);
        dialog
    }
}

fn browse(mut gui: Gui, mut files: ResMut<Files>) {
    let Some(dialog) = &mut files.0 else {
        return gui.pages.close();
    };
    let ctx = gui.ctx();
    widgets::begin_modal(&ctx);
    // The dialog would spend the first Escape on leaving its name field.
    let is_dismissed = ctx.input(|input| input.key_pressed(egui::Key::Escape));
    // The dialog is laid out for egui's own, smaller controls.
    let style = ctx.global_style();
    ctx.global_style_mut(|style| {
        style.spacing.interact_size.y = 24.0;
        style.spacing.item_spacing.y = 4.0;
        style.spacing.button_padding = egui::vec2(5.0, 2.0);
        style
            .text_styles
            .values_mut()
            .for_each(|font| font.size = font.size.min(14.0));
        style
            .text_styles
            .insert(egui::TextStyle::Heading, widgets::theme::serif(20.0));
    });
    dialog.update(&ctx);
    ctx.set_global_style(style);

    let is_saving = dialog.mode() == DialogMode::SaveFile;
    if let Some(path) = dialog.take_picked() {
        gui.send(if is_saving {
            FileRequested::SaveAs(path)
        } else {
            FileRequested::Open(path)
        });
        gui.pages.close_all();
    } else if is_dismissed || !matches!(dialog.state(), DialogState::Open) {
        gui.pages.close();
    }
}

fn labels(words: &Words) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: words.get("open-file"),
        title_save_file: words.get("save-as"),
        cancel: words.get("cancel"),
        cancel_button: words.get("cancel"),
        open_button: words.get("open"),
        save_button: words.get("save"),
        overwrite: words.get("files-overwrite"),
        overwrite_file_modal_text: words.get("files-overwrite-question"),
        heading_places: words.get("files-places"),
        home_dir: words.get("files-home"),
        desktop_dir: words.get("files-desktop"),
        documents_dir: words.get("files-documents"),
        downloads_dir: words.get("files-downloads"),
        audio_dir: words.get("files-audio"),
        pictures_dir: words.get("files-pictures"),
        videos_dir: words.get("files-videos"),
        selected_file: words.get("files-name"),
        file_name: words.get("files-name"),
        file_filter_all_files: words.get("files-all"),
        save_extension_any: words.get("files-all"),
        err_empty_folder_name: words.get("files-name-missing"),
        err_empty_file_name: words.get("files-name-missing"),
        err_directory_exists: words.get("files-name-taken"),
        err_file_exists: words.get("files-name-taken"),
        ..default()
    }
}
