//! `lamlameta screenshot`: renders a position to a PNG file.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::console;
use crate::files::settings::Place;
use crate::files::text_file::plain_cause;
use crate::launch::{Mode, Options, View};

#[derive(clap::Args)]
pub struct Args {
    /// The picture to write
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    /// The record whose last position is shown [default: the start]
    file: Option<PathBuf>,
    /// Where the camera stands
    #[arg(long, ignore_case = true, default_value = "seat")]
    view: View,
    /// Where the board stands
    #[arg(long = "setting", value_name = "SETTING", ignore_case = true)]
    place: Option<Place>,
}

pub fn run(args: Args, options: Options) -> anyhow::Result<()> {
    check_out(&args.out)?;
    let record = args
        .file
        .map(|file| console::read_record(&file, (&options).into()));
    let mode = Mode::Screenshot {
        out: args.out,
        record: record.transpose()?,
        view: args.view,
        place: args.place,
    };
    super::launch(mode, options)
}

/// Finds out before the slow rendering. The ending also keeps a record from being overwritten.
fn check_out(out: &Path) -> anyhow::Result<()> {
    let name = out.display();
    ensure!(
        out.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("png")),
        "the picture comes first and must end in .png, and {name} does not"
    );
    ensure!(!out.is_dir(), "cannot write {name}: it is a folder");
    let whole = std::path::absolute(out)?;
    if let Err(error) = tempfile::tempfile_in(whole.parent().unwrap_or(&whole)) {
        bail!("cannot write {name}: {}", plain_cause(&error));
    }
    Ok(())
}
