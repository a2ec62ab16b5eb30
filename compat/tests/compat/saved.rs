//! The saved formats that a program reads through `kinkou-poker`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use kinkou_poker::{Action, HandClass, Playbook, PowerNumbers};

fn releases() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("releases")).unwrap();
    let releases: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

#[test]
fn a_playbook_plays_every_hand_as_the_solution_that_it_was_saved_from() {
    for release in releases() {
        let text = fs::read_to_string(release.join("saved/table.playbook")).unwrap();
        let playbook: Playbook = text.parse().unwrap();
        let table = playbook.table();
        assert_eq!([0, 1, 2].map(|seat| table.stack(seat)), [8.0, 6.0, 7.0]);
        assert_eq!(table.stakes().bb_ante, 1.0);
        assert!(text.contains(&format!("\nregret {}\n", playbook.regret())));

        let json = fs::read_to_string(release.join("results/playbook.json")).unwrap();
        let spots: BTreeMap<String, BTreeMap<String, f64>> = serde_json::from_str(&json).unwrap();
        assert_eq!(spots.len(), table.spots().len());
        for (history, chances) in &spots {
            for (hand, chance) in chances {
                let action =
                    |luck| playbook.action(history.parse().unwrap(), hand.parse().unwrap(), luck);
                // A playbook rounds its chances, so the luck keeps a little way off.
                if *chance >= 0.01 {
                    assert_eq!(action(chance - 0.01).unwrap(), Action::AllIn, "{history} {hand}");
                }
                if *chance < 0.99 {
                    assert_eq!(action(chance + 0.01).unwrap(), Action::Fold, "{history} {hand}");
                }
            }
        }
    }
}

#[test]
fn a_power_number_grid_keeps_every_entry() {
    for release in releases() {
        let text = fs::read_to_string(release.join("saved/grid.tsv")).unwrap();
        let grid: PowerNumbers = text.parse().unwrap();
        // Two lines come before the rows, and each row starts with its rank.
        let cells = text.lines().skip(2).flat_map(|row| row.split_whitespace().skip(1));
        let written: Vec<f64> = cells.map(|cell| cell.parse().unwrap()).collect();
        let read: Vec<f64> = HandClass::all().map(|hand| grid.entry(hand)).collect();
        assert_eq!(read, written);
    }
}
