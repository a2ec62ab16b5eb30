//! Games for `lrsnash` and for Kinkou, and the equilibria that each prints.

use std::collections::BTreeSet;

use rand::RngExt;
use serde_json::Value;

/// By player, row and column.
pub struct Game(pub [Vec<Vec<i64>>; 2]);

/// Each is the row's mix and payoff, and then the column's.
pub type Equilibria = BTreeSet<[Vec<String>; 2]>;

impl Game {
    /// With payoffs below `most`. A small one makes it degenerate.
    pub fn random(random: &mut impl RngExt, [rows, columns]: [usize; 2], most: i64) -> Self {
        Self([0, 1].map(|_| {
            (0..rows)
                .map(|_| (0..columns).map(|_| random.random_range(0..most)).collect())
                .collect()
        }))
    }

    pub fn for_kinkou(&self) -> String {
        let line = |(own, theirs): (&Vec<i64>, &Vec<i64>)| {
            Vec::from_iter(own.iter().zip(theirs).map(|(a, b)| format!("({a}, {b})"))).join("\t")
                + "\n"
        };
        self.0[0].iter().zip(&self.0[1]).map(line).collect()
    }

    pub fn for_lrsnash(&self) -> String {
        let entries: String =
            self.0.iter().flatten().flatten().map(|entry| format!("{entry}\n")).collect();
        format!("{} {}\n{entries}", self.0[0].len(), self.0[0][0].len())
    }
}

pub fn of_kinkou(result: &Value) -> Equilibria {
    let side = |found: &Value, key: &str, player: usize| {
        let figures = found[key].as_array().unwrap().iter().chain([&found["payoffs"][player]]);
        figures.map(|figure| figure.as_str().unwrap().to_owned()).collect()
    };
    let all = result["equilibria"].as_array().unwrap();
    all.iter().map(|found| [side(found, "row", 0), side(found, "column", 1)]).collect()
}

/// It prints some mixes of player 2, and then the one of player 1 that goes with each of them. A line ends with
/// the other player's payoff.
pub fn of_lrsnash(output: &str) -> Equilibria {
    let mut found = Equilibria::new();
    let mut columns = Vec::new();
    for line in output.lines() {
        let words: Vec<_> = line.split_whitespace().map(str::to_owned).collect();
        match &words[..] {
            [player, mix @ .., payoff] if player == "2" => {
                columns.push((mix.to_vec(), payoff.clone()))
            }
            [player, mix @ .., payoff] if player == "1" => {
                let both = |(theirs, own_payoff)| {
                    [[mix, &[own_payoff]].concat(), [theirs, vec![payoff.clone()]].concat()]
                };
                found.extend(columns.drain(..).map(both));
            }
            _ => {}
        }
    }
    found
}
