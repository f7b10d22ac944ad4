//! MP4 and WebM. One run of ffmpeg takes the pictures as they come, and a second adds the sound.
//!
//! It runs in the temporary folder, so that none of the user's file names is on its command line.

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{anyhow, bail};

use super::format::{Container, FilmFormat};

const SOUND: &str = "sound.raw";
const PICTURES: &str = "pictures";
const STDERR: &str = "stderr.txt";
const DRAFT: &str = "film";
/// Even dimensions, 4:2:0 and BT.709, which every video player can show.
const COMPATIBLE_VIDEO: &str = "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709 \
    -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

pub struct Ffmpeg {
    run: Process,
    sound: BufWriter<File>,
    /// The arguments of the second run.
    mux_arguments: String,
}

impl Ffmpeg {
    pub fn start(folder: &Path, format: FilmFormat, sample_rate: u32) -> anyhow::Result<Self> {
        let ((width, height), rate) = (format.size, format.frame_rate);
        let (video, audio) = match format.container {
            Container::WebM => (
                "libvpx-vp9 -crf 30 -b:v 0 -cpu-used 5 -row-mt 1",
                "libopus -f webm",
            ),
            _ => ("libx264 -crf 20", "aac -movflags +faststart -f mp4"),
        };
        let encoding = format!(
            "-f rawvideo -pix_fmt rgba -s {width}x{height} -r {rate} -i - \
             {COMPATIBLE_VIDEO} -c:v {video} -f mp4 {PICTURES}"
        );
        Ok(Self {
            run: Process::start(folder, &encoding)?,
            sound: BufWriter::new(File::create(folder.join(SOUND))?),
            mux_arguments: format!(
                "-i {PICTURES} -f f32le -ar {sample_rate} -ac 2 -i {SOUND} \
                 -c:v copy -c:a {audio} {DRAFT}"
            ),
        })
    }

    pub fn add_picture(&mut self, pixels: &[u8]) -> anyhow::Result<()> {
        let input = self.run.child.stdin.as_mut();
        if input.is_some_and(|input| input.write_all(pixels).is_ok()) {
            return Ok(());
        }
        self.run.wait()?;
        bail!("ffmpeg stopped before the last picture")
    }

    pub fn add_sound(&mut self, mut samples: impl Iterator<Item = f32>) -> anyhow::Result<()> {
        Ok(samples.try_for_each(|sample| self.sound.write_all(&sample.to_le_bytes()))?)
    }

    /// Gives the name of the finished draft.
    pub fn finish(mut self) -> anyhow::Result<&'static str> {
        self.sound.flush()?;
        self.run.wait()?;
        Process::start(&self.run.folder, &self.mux_arguments)?.wait()?;
        Ok(DRAFT)
    }
}

/// Dropping it ends ffmpeg.
struct Process {
    child: Child,
    folder: PathBuf,
}

impl Process {
    fn start(folder: &Path, arguments: &str) -> anyhow::Result<Self> {
        let started = Command::new("ffmpeg")
            .args(["-loglevel", "error"])
            .args(arguments.split_whitespace())
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(File::create(folder.join(STDERR))?)
            .spawn();
        let child = started.map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!(
                "MP4 and WebM need the program ffmpeg, which is not installed. \
                 Install it, or ask for a .gif"
            ),
            _ => anyhow!("ffmpeg would not start ({error})"),
        })?;
        let folder = folder.to_owned();
        Ok(Self { child, folder })
    }

    fn wait(&mut self) -> anyhow::Result<()> {
        let status = self.child.wait()?;
        if status.success() {
            return Ok(());
        }
        let stderr = fs::read_to_string(self.folder.join(STDERR)).unwrap_or_default();
        let cause = (stderr.lines().next()).map_or(status.to_string(), str::to_owned);
        bail!("ffmpeg failed ({cause}). A .gif needs no ffmpeg")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
