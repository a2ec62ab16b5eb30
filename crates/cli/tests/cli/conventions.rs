//! What every command has in common.

use std::fs;

use crate::run::{command, finish, peer, run, run_in};

const SOLVE: &str = "poker solve --stacks 10,10";

#[test]
fn help_and_version_are_answers() {
    assert!(run("--help").text().contains("poker"));
    assert!(run("--version").text().starts_with("kinkou "));
    run("").refuses(&["Usage"]);
    run("poker solve --stack 10,10").refuses(&["--stacks"]);
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_and_flags() {
    let script = run("completions bash").text();
    for (typed, expected) in [("poker so", "solve"), ("market solve --st", "--steps")] {
        let place = typed.split(' ').count();
        let word = typed.rsplit(' ').next().unwrap();
        let call = format!(
            "COMP_WORDS=(kinkou {typed}) COMP_CWORD={place}; _kinkou kinkou {word} ''; echo $COMPREPLY"
        );
        let Some(completed) = peer("bash", &format!("{script}\n{call}\n")) else { return };
        assert_eq!(completed.trim(), expected);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let mut child = command("poker solve --stacks 5,5,5,5,5 --target 0.01 --json").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let full = fs::File::create("/dev/full").unwrap();
    let run = finish(command(SOLVE).stdout(full), b"");
    assert_eq!(run.status, 1);
    assert!(run.err.contains("cannot write the output"));
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let has_colour = |variables: &[&str]| {
        let variables = variables.iter().map(|name| (name, "1"));
        finish(command(SOLVE).envs(variables), b"").text().contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn text_fits_the_width() {
    let locked = format!("{SOLVE} --payouts 7,3 --lock SB=30%");
    for width in [52, 80, 120] {
        let text = finish(command(&locked).env("COLUMNS", width.to_string()), b"").text();
        assert!(text.contains("\nSB  "));
        let widest = text.lines().map(|line| line.chars().count()).max().unwrap();
        assert!(widest <= width && widest > width - 20, "{widest} for {width}");
    }
}

#[test]
fn a_refused_command_leaves_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.json"), "old").unwrap();
    fs::create_dir(folder.path().join("folder.csv")).unwrap();
    for (flags, words) in [
        ("--ante -1", &["--ante"][..]),
        ("--out charts.pdf", &["--out", "charts.pdf", ".json, .csv, .svg, .png"]),
        ("--out missing/charts.svg", &["--out", "missing/charts.svg"]),
        ("--out folder.csv", &["--out", "folder.csv"]),
    ] {
        run_in(folder.path(), &format!("{SOLVE} --out old.json {flags}")).refuses(words);
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.json")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real");
    let link = folder.path().join("link.JSON");
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let printed = run_in(folder.path(), &format!("{SOLVE} --json --out link.JSON")).text();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(real).unwrap(), printed);
}
