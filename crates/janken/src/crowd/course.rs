//! How a crowd shrinks: the players whom each decisive throw removes.

use kinkou_algebra::Rational;

use super::Rule;
use super::expectation::sign_chances;
use super::size::check_size;
use super::throw::throws;
use crate::Error;

/// The course ends once a further decisive throw is needed less often than this.
const NEGLIGIBLE: f64 = 1e-9;

/// One decisive throw, which is one that is not a tie. The means count a choice that is already over as 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Course {
    /// The chance that it is needed.
    pub needed: f64,
    /// The mean number whom it removes.
    pub removed: f64,
    /// The mean number of throws that it takes, ties included.
    pub throws: f64,
}

impl Course {
    /// The first decisive throw of a crowd that all throw together and at random, then the second, and so on.
    pub fn of(rule: Rule, players: usize) -> Result<Vec<Self>, Error> {
        check_size(players)?;
        let chances = sign_chances::<f64>(rule, &(Rational::ONE / Rational::from(rule.signs())));
        let all = throws(rule, players, &chances, 1);
        // By the number of players: the chance that so many are left.
        let mut left = vec![0.0; players + 1];
        left[players] = 1.0;
        let mut course = Vec::new();
        loop {
            let mut step = Self { needed: left[2..].iter().sum(), removed: 0.0, throws: 0.0 };
            if step.needed < NEGLIGIBLE {
                return Ok(course);
            }
            let mut next = vec![0.0; players + 1];
            for (size, by_sign) in (2..).zip(&all) {
                let chances: Vec<_> = by_sign[0].leaving().collect();
                let throws = left[size] / chances.iter().sum::<f64>();
                step.throws += throws;
                for (after, chance) in chances.into_iter().enumerate() {
                    next[after] += throws * chance;
                    step.removed += throws * chance * (size - after) as f64;
                }
            }
            course.push(step);
            left = next;
        }
    }
}
