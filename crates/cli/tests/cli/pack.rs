//! Packs of playbooks.

use kinkou_poker::{Action, Pack};

use crate::run::{number, run, run_in};

#[test]
fn a_pack_plays_uneven_stacks_far_better_than_one_playbook() {
    let folder = tempfile::tempdir().unwrap();
    let line = "poker pack --seats 3 --depths 3,6,12 --uneven 1 --tables 12 --json --out a.pack";
    let result = run_in(folder.path(), line).json();
    // Three even tables, and for each two depths three with one short seat. One deep seat makes no difference.
    assert_eq!(result["playbooks"], 12);
    assert!(
        (0.0..number(&result["single_loss"]["value"]) / 2.0)
            .contains(&number(&result["loss"]["value"]))
    );

    let text = std::fs::read_to_string(folder.path().join("a.pack")).unwrap();
    let pack: Pack = text.parse().unwrap();
    let action = |stacks: &[f64], history: &str| {
        pack.action(stacks, history.parse().unwrap(), "T6s".parse().unwrap(), 0.5)
    };
    assert_eq!(action(&[11.0, 2.5, 30.0], "FA"), Ok(Action::AllIn));
    assert_eq!(action(&[2.5, 11.0, 30.0], "FA"), Ok(Action::Fold));
    assert_eq!(action(&[11.0, 11.0, 0.8], "FA"), Ok(Action::AllIn));
    assert!(action(&[11.0, 11.0], "A").unwrap_err().to_string().contains("3 seats"));
    assert_eq!(pack.to_string(), text);
    for damaged in [
        &text[..text.len() - 4],
        &text.replace("playbooks 12", "playbooks 11"),
        &text.replacen("stakes 0.5 0 0", "stakes 0.5 0.1 0", 1),
    ] {
        assert!(damaged.parse::<Pack>().is_err());
    }
}

#[test]
fn a_pack_loses_nothing_at_its_own_table() {
    let result = run("poker pack --seats 2 --depths 10 --tables 2 --json").json();
    assert!(number(&result["loss"]["value"]).abs() < 1e-5);
}

#[test]
fn a_grid_that_is_too_large_is_refused_at_once() {
    run("poker pack --seats 9 --uneven 5").refuses(&["--uneven", "390 playbooks"]);
    run("poker pack --seats 3 --depths 0.5").refuses(&["--depths"]);
}
