//! Runs the binary.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The words of `line` are its arguments, except that single quotes keep words together.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kinkou"));
    for (place, part) in line.split('\'').enumerate() {
        match place % 2 {
            0 => command.args(part.split_whitespace()),
            _ => command.arg(part),
        };
    }
    for variable in ["COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its flags reads nothing.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(line: &str) -> Run {
    finish(&mut command(line), b"")
}

pub fn run_in(folder: &Path, line: &str) -> Run {
    finish(command(line).current_dir(folder), b"")
}

impl Run {
    #[track_caller]
    pub fn text(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    /// Checks for status 2, no output, and a message that has each of `words`.
    #[track_caller]
    pub fn refuses(self, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{words:?}: {}", self.err);
        assert!(words.iter().all(|word| self.err.contains(word)), "{words:?}: {}", self.err);
    }
}

pub fn piped(line: &str, input: &[u8]) -> Run {
    finish(&mut command(line), input)
}

/// Checks that a file is well-formed SVG, and gives its pieces of text.
pub fn svg_texts(path: &Path) -> Vec<String> {
    let svg = std::fs::read_to_string(path).unwrap();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    let pieces = |text: resvg::usvg::roxmltree::Node| -> String {
        text.descendants().filter(|node| node.is_text()).filter_map(|node| node.text()).collect()
    };
    texts.map(|text| pieces(text).trim().to_owned()).collect()
}

/// The part of a PNG's pixels that are dark, as text and lines are.
pub fn ink(path: &Path) -> f64 {
    let picture = resvg::tiny_skia::Pixmap::load_png(path).unwrap();
    let dark = picture.pixels().iter().filter(|pixel| pixel.green() < 100).count();
    dark as f64 / picture.pixels().len() as f64
}

/// What another program prints for an input, or `None` if it is not installed.
pub fn peer(line: &str, input: &str) -> Option<String> {
    let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
    if Command::new(program).arg("--version").stdin(Stdio::null()).output().is_err() {
        skipped(&format!("{program} is not installed"));
        return None;
    }
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let run = finish(&mut command, input.as_bytes());
    Some(Run { err: run.err.trim().to_owned(), ..run }.text())
}

/// Says so past the test harness, which hides what a passing test prints.
pub fn skipped(why: &str) {
    std::io::stderr().write_all(format!("skipped: {why}\n").as_bytes()).unwrap();
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The folder of other people's data, if it is beside the checkout.
pub fn shared_data() -> Option<PathBuf> {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    if !data.is_dir() {
        skipped("../shared/data is absent");
    }
    data.is_dir().then_some(data)
}
