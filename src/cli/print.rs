//! `lamlameta print`: the sheet for a class, as a PDF.

use std::path::PathBuf;

use anyhow::{anyhow, ensure};

use crate::files::language::{Words, folders};
use crate::files::print::{Paper, class_sheet};
use crate::files::text_file::plain_cause;
use crate::files::{DataFolder, write_atomically};
use crate::launch::Options;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(value_name = "OUT.pdf")]
    out: PathBuf,
    /// The paper's size
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
}

pub fn run(Args { out, paper }: Args, options: Options) -> anyhow::Result<()> {
    let name = out.display();
    // The ending keeps a record from being overwritten.
    let is_pdf = out
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("pdf"));
    ensure!(
        is_pdf,
        "the sheet's name must end in .pdf, and {name} does not"
    );

    let mut words = Words::load(&folders(DataFolder::locate(options.data_dir).path(), None));
    if let Some(wanted) = &options.language {
        words.select(Some(wanted));
        words.check_selected(wanted)?;
    }
    write_atomically(&out, &class_sheet(&words, paper)?)
        .map_err(|error| anyhow!("cannot write {name}: {}", plain_cause(&error)))
}
