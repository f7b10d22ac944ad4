//! The file dialog, for "open" and "save as".

use bevy::prelude::*;
use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::add_page;
use crate::app::common::page::Page;
use crate::app::events::{BrowserRequested, FileRequested, PageRequested};
use crate::app::platform::abilities::Abilities;
use crate::app::ui::widgets::{self, Gui};
use crate::files::language::Words;
use crate::files::new_download;
use crate::files::storage::Archive;

pub(super) fn plugin(app: &mut App) {
    let lists_folders = |abilities: Res<Abilities>| abilities.list_folders;
    for page in [Page::OpenFile, Page::SaveAs] {
        add_page(app, page, file_dialog.run_if(lists_folders));
        add_page(app, page, download_or_pick.run_if(not(lists_folders)));
    }
}

const EXTENSION: &str = "lam";

fn download_or_pick(mut gui: Gui) {
    if !gui.pages.is_changed() {
        return;
    }
    match gui.pages.top() {
        Some(Page::SaveAs) => gui.send(FileRequested::SaveAs(new_download(EXTENSION))),
        _ => gui.send(BrowserRequested::PickFile),
    }
    gui.send(PageRequested::CloseAll);
}

fn new_dialog() -> FileDialog {
    FileDialog::new()
        .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
        .default_size(egui::vec2(820.0, 520.0))
        .default_file_name(&format!("lamlameta.{EXTENSION}"))
        .add_file_filter_extensions("Lamlameta", vec![EXTENSION, Archive::EXTENSION])
        .default_file_filter("Lamlameta")
        .add_save_extension("Lamlameta", EXTENSION)
        .default_save_extension("Lamlameta")
        .show_menu_button(false)
        .show_pinned_folders(false)
        // Windows has no way from one disk to another but this list.
        .show_devices(cfg!(windows))
}

fn file_dialog(mut gui: Gui, mut dialog: Local<Option<FileDialog>>) {
    // Made when it is first needed, because making it lists the disks.
    let dialog = dialog.get_or_insert_with(new_dialog);
    let is_saving = gui.pages.top() == Some(Page::SaveAs);
    if gui.pages.is_changed() {
        *dialog.labels_mut() = labels(&gui.words);
        if is_saving {
            dialog.save_file()
        } else {
            dialog.pick_file()
        }
    }
    let ctx = gui.ctx();
    widgets::begin_modal(&ctx);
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

    if let Some(path) = dialog.take_picked() {
        gui.send(if is_saving {
            FileRequested::SaveAs(path)
        } else {
            FileRequested::Open(path)
        });
        gui.send(PageRequested::CloseAll);
    } else if !matches!(dialog.state(), DialogState::Open) {
        gui.close();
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
