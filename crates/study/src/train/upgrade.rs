//! Opens a training history whose mistakes have their terms only as a line of words.
//!
//! Kinkou 0.1.0 saved them in that way, as in `6 seats, blinds 0.5/1, ante 0.1, ICM for 50/30/20`.
//! The wording here is that of those files, and must stay so if [`Terms`] comes to print otherwise.

use crate::stakes::{Prizes, Terms};

/// `None` if the line is not one that Kinkou wrote. Its mistake is then kept, but never asked.
pub(super) fn terms_from_line(line: &str) -> Option<Terms> {
    let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let numbers = |list: &str| list.split('/').map(number).collect::<Option<Vec<_>>>();
    let mut terms = Terms::default();
    for part in line.split(", ") {
        match part.split(' ').collect::<Vec<_>>()[..] {
            [seats, "seats"] => terms.seats = seats.parse().ok()?,
            ["blinds", blinds] => terms.blinds = numbers(blinds)?.try_into().ok()?,
            ["ante", ante] => terms.ante = number(ante)?,
            ["big-blind", "ante", ante] => terms.bb_ante = number(ante)?,
            ["chip", "EV"] => terms.prizes = Prizes::None,
            ["ICM", "for", prizes] => terms.prizes = Prizes::Listed(numbers(prizes)?),
            ["ICM", "for", count, "prizes", "from", first, "down"] => {
                terms.prizes = Prizes::Many { count: count.parse().ok()?, first: number(first)? };
            }
            [players, "players", "left"] => terms.players_left = Some(players.parse().ok()?),
            [ref kind @ .., "bounties", bounties] => {
                terms.progressive = kind == ["progressive"];
                terms.bounties = numbers(bounties)?;
            }
            ["rake", rake, ref cap @ ..] => {
                terms.rake = number(rake.strip_suffix('%')?)?;
                terms.rake_cap = cap.last().and_then(|cap| number(cap));
            }
            _ => return None,
        }
    }
    Some(terms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_saved_line_is_recovered() {
        let plain = Terms { seats: 6, blinds: [0.5, 1.0], ..Terms::default() };
        let cases = [
            ("6 seats, blinds 0.5/1, chip EV", plain.clone()),
            (
                "6 seats, blinds 0.5/1, ante 0.125, big-blind ante 1, ICM for 50/30/20, bounties 5",
                Terms {
                    ante: 0.125,
                    bb_ante: 1.0,
                    prizes: Prizes::Listed(vec![50.0, 30.0, 20.0]),
                    bounties: vec![5.0],
                    ..plain.clone()
                },
            ),
            (
                "6 seats, blinds 0.5/1, ICM for 45 prizes from 900 down, 300 players left, \
                 progressive bounties 25/50/25/25/25/25",
                Terms {
                    prizes: Prizes::Many { count: 45, first: 900.0 },
                    players_left: Some(300),
                    bounties: vec![25.0, 50.0, 25.0, 25.0, 25.0, 25.0],
                    progressive: true,
                    ..plain.clone()
                },
            ),
            ("6 seats, blinds 0.5/1, chip EV, rake 2.5%", Terms { rake: 2.5, ..plain.clone() }),
            (
                "6 seats, blinds 0.5/1, chip EV, rake 5% up to 3",
                Terms { rake: 5.0, rake_cap: Some(3.0), ..plain },
            ),
        ];
        for (line, terms) in cases {
            assert_eq!(terms_from_line(line), Some(terms), "{line}");
        }
    }

    #[test]
    fn another_line_gives_no_terms() {
        for line in
            ["", "my home game", "6 seats, blinds 1", "6 seats, ante inf", "6 seats, ante 1e999"]
        {
            assert_eq!(terms_from_line(line), None, "{line}");
        }
    }
}
