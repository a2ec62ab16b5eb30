//! The README and the manual: their examples run, and their links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::review::{PHH, STARS};
use crate::run::finish;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = walkdir::WalkDir::new(root.join("docs"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let pages = docs.filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let read = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    pages.chain([root.join("README.md")]).map(read).collect()
}

#[test]
#[cfg(unix)]
fn every_example_runs() {
    let binary = Path::new(env!("CARGO_BIN_EXE_kinkou")).parent().unwrap();
    let path = format!("{}:{}", binary.display(), std::env::var("PATH").unwrap());
    let mut count = 0;
    for (page, text) in pages() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("HandHistory")).unwrap();
        let log = include_str!("../tables/log-dated.csv");
        let hands = [("HandHistory/a.txt", STARS), ("final-table.txt", STARS), ("hand.phh", PHH)];
        for (name, text) in hands.into_iter().chain([("games.csv", log), ("after-patch.csv", log)])
        {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        let lines = blocks
            .flat_map(str::lines)
            .map(|line| line.replace("cargo run --release --", "kinkou"));
        for line in lines.filter(|line| line.contains("kinkou ") && line != "kinkou serve") {
            let mut shell = Command::new("sh");
            shell.args(["-c", &line]).env("PATH", &path).current_dir(folder.path());
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            // Enough for whichever game asks.
            let run = finish(&mut shell, b"rock\na\n");
            assert_eq!(run.status, 0, "{}: {line}: {}", page.display(), run.err);
            count += 1;
        }
    }
    assert!(count > 50);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_anchor = |line: &str| {
                let words = line
                    .to_lowercase()
                    .replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
                line.starts_with('#') && words.trim().replace(' ', "-") == anchor
            };
            let has_anchor =
                || anchor.is_empty() || fs::read_to_string(&target).unwrap().lines().any(is_anchor);
            assert!(target.exists() && has_anchor(), "{}: {link}", page.display());
        }
    }
}
