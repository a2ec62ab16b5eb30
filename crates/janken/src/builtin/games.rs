//! Builds each of the built-in games. Most are written as rules and read like any other input.

use kinkou_algebra::Rational;

use super::aliases::usual_name;
use crate::circle::on_the_clock;
use crate::{Error, Game, Reader};

const HANDS: [&str; 3] = ["rock", "paper", "scissors"];
const CLASSIC: &str = "rock < paper < scissors < rock";

/// The officers and men of military shogi, each of whom beats all those after.
const RANKS: [&str; 11] = [
    "general",
    "lieutenant general",
    "major general",
    "colonel",
    "lieutenant colonel",
    "major",
    "captain",
    "first lieutenant",
    "second lieutenant",
    "cavalry",
    "engineer",
];

impl Reader {
    /// The built-in game with this name, in English or Japanese, if there is one.
    pub fn built_in(&self, name: &str) -> Result<Option<Game>, Error> {
        let name = name.trim().to_lowercase().replace('_', "-");
        let name = usual_name(&name).unwrap_or(name);
        let rules = |rules: &str| self.rules(rules).map(|reading| Some(reading.game));
        let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
        match name.as_str() {
            "classic" => rules(CLASSIC),
            "french" => rules(&format!("{CLASSIC}; well > rock, scissors; paper > well")),
            "clock4" => rules("rock 0, paper 4, scissors 8, pot 7 on a clock of 12"),
            "king-flea" => {
                rules(&format!("{CLASSIC}; king > {0}; {0} > flea; flea > king", HANDS.join(", ")))
            }
            "guangdong" => rules(
                "god > chicken, gun; termite > god; gun > chicken, fox; fox > chicken > termite",
            ),
            "guangdong-printed" => {
                rules("god > chicken > gun > god > termite > chicken > fox > gun")
            }
            "malaysian" => rules(
                "pistol > stone, bird, plank; stone > bird, plank; bird > plank, water; plank > water; water > stone, pistol",
            ),
            "wuxing" => rules("wood > earth > water > fire > metal > wood"),
            "rpsls" => rules(&format!(
                "{CLASSIC}; rock > lizard > Spock > scissors > lizard > paper > Spock > rock"
            )),
            "gunjin" => rules(&military_shogi()),
            "same-different" => {
                let payoffs = [[1, -1], [-1, 1]].map(|row| row.map(Rational::from).into());
                let names = owned(&["rock", "paper"]);
                Ok(Some(Game::rectangular(names.clone(), names, payoffs.into())))
            }
            "two-hands" => {
                let names =
                    HANDS.iter().flat_map(|left| HANDS.map(|right| format!("{left}-{right}")));
                let wins = |a: usize, b: usize| match on_the_clock(a / 3, b / 3, 3) {
                    0 => on_the_clock(a % 3, b % 3, 3).into(),
                    left => left.into(),
                };
                Ok(Some(Game::symmetric(names.collect(), wins)))
            }
            _ => circle(&name, self),
        }
    }
}

fn circle(name: &str, reader: &Reader) -> Result<Option<Game>, Error> {
    let is_number =
        |text: &&str| !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit());
    let Some(number) = name.strip_prefix("circle").filter(is_number) else { return Ok(None) };
    let signs: usize = number.parse().unwrap_or(usize::MAX);
    let names = reader.names().numbered(signs)?.list;
    if signs.is_multiple_of(2) {
        return Err(Error::Circle(name.to_owned()));
    }
    Ok(Some(Game::symmetric(names, |a, b| on_the_clock(a, b, signs).into())))
}

/// The rules of military shogi. The mine has no rule against most pieces, and so ties with them.
fn military_shogi() -> String {
    let list = |ranks: &[&str]| ranks.join(", ");
    let mut rules: Vec<_> =
        (1..RANKS.len()).map(|at| format!("{} > {}", RANKS[at - 1], list(&RANKS[at..]))).collect();
    rules.extend([
        "engineer > mine < aircraft".to_owned(),
        format!("{} > aircraft, tank", list(&RANKS[..3])),
        format!("aircraft > tank, {}", list(&RANKS[3..])),
        format!("engineer > tank > {}", list(&RANKS[3..10])),
        format!("general < spy < aircraft, tank, {}", list(&RANKS[1..])),
    ]);
    rules.join("\n")
}
