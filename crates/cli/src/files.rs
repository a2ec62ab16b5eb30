//! The files of `--out`, each in the format that its extension names.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use kinkou_render::Picture;
use serde::Serialize;

use crate::failure::Failure;
use crate::sink::Sink;
use crate::{output, wildcards};

/// Writes a whole result in one format.
pub type Writer<T> = fn(&T, &mut dyn Write) -> io::Result<()>;

/// By extension.
pub type Formats<T> = &'static [(&'static str, Writer<T>)];

/// Opens each of `paths`. None may be one of the `inputs`, which the result is worked out from.
pub fn open<Format: Copy>(
    paths: &[PathBuf],
    formats: &[(&str, Format)],
    inputs: &[PathBuf],
) -> Result<Vec<(Format, Sink)>, Failure> {
    let open = |path: &PathBuf| {
        let refuse = |problem: &str| {
            Failure::bad_input("--out", format_args!("`{}` {problem}", path.display()))
        };
        let extension = path.extension().unwrap_or_default();
        let Some(&(_, format)) = formats.iter().find(|(e, _)| extension.eq_ignore_ascii_case(e))
        else {
            let known: Vec<_> = formats.iter().map(|(known, _)| format!(".{known}")).collect();
            let any = if known.len() > 1 { "one of " } else { "" };
            return Err(refuse(&format!("must end in {any}{}", known.join(", "))));
        };
        if is_among(path, inputs) {
            return Err(refuse("is the input; name another file"));
        }
        Ok((format, Sink::file("--out", path)?))
    };
    paths.iter().map(open).collect()
}

fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    wildcards::all(others).iter().any(|other| other.canonicalize().is_ok_and(|other| other == path))
}

/// For a result that is only saved as JSON.
pub fn only_json<T: Serialize>() -> [(&'static str, Writer<T>); 1] {
    [("json", output::json)]
}

pub fn save<T>(files: Vec<(Writer<T>, Sink)>, result: &T) -> Result<(), Failure> {
    output::each(files.into_iter().map(|(write, file)| file.save(|out| write(result, out))))
}

pub fn save_and_show<T: Serialize>(
    files: Vec<(Writer<T>, Sink)>,
    result: &T,
    as_json: bool,
    text: impl FnOnce(&T, usize) -> String,
) -> Result<(), Failure> {
    output::each([save(files, result), output::show(result, as_json, text)])
}

pub fn svg(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(picture.svg().as_bytes())
}

pub fn png(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let png = picture.png();
    if png.lacks_letters {
        output::note(
            "no font on this machine has all the letters of the names, so the PNG has boxes for \
             some; install one, such as Noto Sans CJK, or write SVG",
        );
    }
    out.write_all(&png.bytes)
}
