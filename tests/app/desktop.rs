//! The real program in a real window, under an Xvfb of its own, driven by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a stuck program takes this long.
const PATIENCE: Duration = Duration::from_secs(240);

/// Two software renderers at once would starve each other.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

pub struct Desktop {
    server: Child,
    game: Option<Child>,
    display: String,
    pub folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::sized((1280, 720))
    }

    pub fn sized((width, height): (u32, u32)) -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                &format!("{width}x{height}x24"),
                "-nolisten",
                "tcp",
                "-noreset",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb, xdotool and ImageMagick, which scripts/test installs");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            server,
            game: None,
            display: format!(":{}", number.trim()),
            folder: tempfile::tempdir().unwrap(),
            _turn: turn,
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(self.folder.path());
        command
    }

    pub fn start(&mut self, arguments: &str) {
        self.start_with(&format!("{arguments} --size 1280x720"), &[]);
    }

    /// In a window of the game's own choice of size.
    pub fn start_with(&mut self, arguments: &str, environment: &[(&str, &str)]) {
        self.spawn(&format!("{arguments} --quality low"), environment);
        self.until_ready();
        self.xdotool("search --class lamlameta windowfocus");
    }

    /// Waits for nothing, and leaves the quality to the settings.
    pub fn spawn(&mut self, arguments: &str, environment: &[(&str, &str)]) {
        let mut game = self.command(env!("CARGO_BIN_EXE_lamlameta"));
        game.args(arguments.split(' '))
            .args(["--data-dir", "data", "--lang", "en"])
            .envs(environment.iter().copied())
            .env("LAMLAMETA_REPORT", self.file("report.json"))
            .stderr(fs::File::create(self.file("stderr.txt")).unwrap())
            .process_group(0);
        self.game = Some(game.spawn().unwrap());
    }

    /// Ends the game as a crash would, and forgets its report.
    pub fn kill(&mut self) {
        self.game.as_mut().unwrap().kill().unwrap();
        self.until_ended();
        fs::remove_file(self.file("report.json")).unwrap();
    }

    pub fn pid(&self) -> u32 {
        self.game.as_ref().unwrap().id()
    }

    pub fn stderr(&self) -> String {
        fs::read_to_string(self.file("stderr.txt")).unwrap()
    }

    pub fn output_of(&self, program: &str, arguments: &str) -> String {
        let output = self
            .command(program)
            .args(arguments.split(' '))
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{program} {arguments}: {}",
            self.stderr()
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    pub fn xdotool(&self, arguments: &str) {
        self.output_of("xdotool", arguments);
    }

    pub fn window_size(&self) -> (u32, u32) {
        let geometry = self.output_of("xdotool", "search --class lamlameta getwindowgeometry");
        let size = geometry.split_whitespace().last().unwrap();
        let (width, height) = size.split_once('x').unwrap();
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn until_ended(&mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if let Some(status) = self.game.as_mut().unwrap().try_wait().unwrap() {
                return status;
            }
            assert!(start.elapsed() < PATIENCE, "the program does not end");
            sleep(Duration::from_millis(40));
        }
    }

    /// Waits until the program's report of its screen says something.
    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            let text = fs::read(self.file("report.json")).unwrap_or_default();
            let report = serde_json::from_slice(&text).unwrap_or(Value::Null);
            if !report.is_null() && holds(&report) {
                return report;
            }
            let stderr = self.stderr();
            assert!(!stderr.contains("panicked"), "{stderr}");
            assert!(
                start.elapsed() < PATIENCE,
                "waited in vain for {what}: {report}\n{stderr}"
            );
            sleep(Duration::from_millis(40));
        }
    }

    #[track_caller]
    pub fn until_ready(&self) -> Value {
        self.until("the scene and the camera", |report| report["ready"] == true)
    }

    #[track_caller]
    pub fn until_on(&self, screen: &str) -> Value {
        self.until(screen, |report| {
            report["screen"] == screen && report["ready"] == true
        })
    }

    pub fn point(&self, at: &Value) {
        let [x, y] = [0, 1].map(|axis| at[axis].as_f64().unwrap().round());
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    pub fn click(&self, at: &Value) {
        self.point(at);
        self.xdotool("click 1");
    }

    pub fn drag(&self, (x, y): (i32, i32), (by_x, by_y): (i32, i32)) {
        let (to_x, to_y) = (x + by_x, y + by_y);
        self.xdotool(&format!("mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.3 mousemove {to_x} {to_y} sleep 0.5 mouseup 1"));
    }

    /// Clicks a control as soon as it is there.
    #[track_caller]
    pub fn press(&self, name: &str) {
        let report = self.until(name, |report| report["controls"][name].is_array());
        self.click(&report["controls"][name]);
    }

    /// Clicks an awa when it is a person's turn, and waits for the rules to take the move.
    #[track_caller]
    pub fn play(&self, letter: &str) {
        let report = self.until("a person's turn", |report| {
            report["awaits_human"] == true && report["ready"] == true
        });
        self.click(&report["awa"][letter]);
        self.until("the move", |now| now["moves"] != report["moves"]);
    }

    pub fn picture(&self) -> image::RgbImage {
        assert!(
            self.command("import")
                .args(["-window", "root", "screen.png"])
                .status()
                .unwrap()
                .success()
        );
        image::open(self.file("screen.png")).unwrap().into_rgb8()
    }
}

pub fn signal(name: &str, target: &str) {
    Command::new("sh")
        .args(["-c", &format!("kill -s {name} -- {target}")])
        .status()
        .unwrap();
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(mut game) = self.game.take() {
            signal("KILL", &format!("-{}", game.id()));
            _ = game.wait();
        }
        signal("TERM", &self.server.id().to_string());
        _ = self.server.wait();
    }
}
