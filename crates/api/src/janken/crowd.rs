//! Choosing one from a crowd.

use kinkou_algebra::Rational;
use kinkou_janken::{Bias, Course, Crowd, Error, Number, Rule, teams};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fields::number;
use crate::{Figure, Fraction, InputError};
use kinkou_work::InField;
use kinkou_work::parse_optional;

/// Beyond this, fractions have thousands of digits.
const EXACT_PLAYERS: usize = 100;

/// Asks how long it takes to choose one of 2 to 1,000 players.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CrowdRequest {
    /// The number of players.
    pub players: usize,
    /// `janken`, the default, or `minority`, `majority` or `ring`.
    pub rule: Option<String>,
    /// Play in groups of this size, each to one winner, stage by stage.
    pub group: Option<usize>,
    /// The chance with which everyone but one player shows one particular sign.
    pub bias: Option<String>,
}

/// The rule that was asked about, and all four beside it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CrowdResult {
    /// The number of players.
    pub players: usize,
    /// False if there are over 100, so that the figures are decimals.
    pub exact: bool,
    /// As it was asked for.
    pub group: Option<usize>,
    /// The rule that was asked about.
    #[serde(flatten)]
    pub asked: RuleResult,
    /// The quickest of all rules and sizes of group.
    pub quickest: Grouping,
    /// The throws with two signs until the two sides are as equal as can be.
    pub two_teams: Figure,
    /// The chance that a first throw under that rule removes nobody, one player, and so on. It is by everyone,
    /// or by one group.
    pub removed: Vec<Figure>,
    /// How those players dwindle: the first throw that is not a tie, the second, and so on.
    pub course: Vec<DecisiveThrow>,
    /// All four rules.
    pub rules: Vec<RuleResult>,
}

/// One throw that is not a tie. The means count a choice that is already over as 0.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DecisiveThrow {
    /// Always false: the figures are decimals.
    pub exact: bool,
    /// The chance that it is needed.
    pub needed: Figure,
    /// The mean number whom it removes.
    pub removed: Figure,
    /// The mean number of throws that it takes, ties included.
    pub throws: Figure,
}

/// One rule.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleResult {
    /// Its name.
    pub rule: &'static str,
    /// Of a first throw by everyone.
    pub tie_probability: Figure,
    /// The chance that it is not a tie, which a decimal still shows when it is tiny.
    pub decisive_probability: Figure,
    /// The mean number whom that throw removes.
    pub mean_removed: Figure,
    /// Until one is chosen, in any groups that were asked for. Every group's throw counts.
    pub expected_throws: Figure,
    /// Its quickest size of group.
    pub best: Grouping,
    /// If a bias was given.
    pub bias: Option<BiasResult>,
}

/// A way to choose.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grouping {
    /// The rule.
    pub rule: &'static str,
    /// The size of group. If it is the number of players, they all throw together.
    pub group: usize,
    /// What that takes.
    pub expected_throws: Figure,
}

/// What the one player who knows of a bias makes of it, with everyone throwing together.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BiasResult {
    /// The others' chance of showing their favourite.
    pub bias: Fraction,
    /// What to show first: `favourite`, `other`, or in janken `beats favourite` or `loses to favourite`.
    pub best_sign: &'static str,
    /// That player's chance of being chosen.
    pub win_probability: Figure,
    /// That less the fair chance.
    pub gain: Figure,
    /// Until one is chosen. `None` if it may go on for ever.
    pub expected_throws: Option<Figure>,
    /// The same if that player has the bias too.
    pub expected_throws_if_all_biased: Option<Figure>,
}

/// One rule for every size of crowd.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CrowdCurve {
    /// Its name.
    pub rule: &'static str,
    /// Always false: the figures are decimals.
    pub exact: bool,
    /// For 2 players, 3 and so on.
    pub expected_throws: Vec<Figure>,
}

impl CrowdRequest {
    /// Each rule's throws for every crowd up to this one, in any groups that were asked for.
    pub fn curves(&self) -> Result<Vec<CrowdCurve>, InputError> {
        let curve = |rule: Rule| {
            let largest = Crowd::<f64>::new(rule, self.players).in_field("players")?;
            let throws = |players: usize| largest.throws_of(players, self.group.unwrap_or(players));
            let all =
                (2..=self.players).map(|players| Ok((&throws(players).in_field("group")?).into()));
            Ok(CrowdCurve {
                rule: rule.name(),
                exact: false,
                expected_throws: all.collect::<Result<_, InputError>>()?,
            })
        };
        Rule::ALL.into_iter().map(curve).collect()
    }

    /// Answers the request.
    pub fn run(&self) -> Result<CrowdResult, InputError> {
        if self.players <= EXACT_PLAYERS { self.answer::<Rational>() } else { self.answer::<f64>() }
    }

    fn answer<N: Number>(&self) -> Result<CrowdResult, InputError>
    where
        for<'a> Figure: From<&'a N>,
    {
        let asked = parse_optional(&self.rule, "rule")?.unwrap_or(Rule::Janken);
        let bias = self.bias.as_ref().map(|bias| number(bias, "bias")).transpose()?;
        if bias.is_some() && self.group.is_some() {
            return Err(InputError::new(
                "bias",
                "a bias is worked out for everyone throwing together, so leave out the groups",
            ));
        }
        let two_teams = Figure::from(&teams::<N>(self.players).in_field("players")?);
        let rules = Rule::ALL
            .into_par_iter()
            .with_max_len(1)
            .map(|rule| self.rule::<N>(rule, bias.as_ref()));
        let rules = rules.collect::<Result<Vec<_>, _>>();
        let rules = rules.map_err(|error| {
            InputError::new(if matches!(error, Error::Group(_)) { "group" } else { "bias" }, error)
        })?;
        let quickest =
            rules.iter().reduce(|best, next| if next.1.is_below(&best.1) { next } else { best });
        let together = self.group.unwrap_or(self.players).min(self.players);
        let removed = Crowd::<N>::new(asked, together).in_field("players")?.removals(together);
        let throw = |throw: &Course| DecisiveThrow {
            exact: false,
            needed: decimal(throw.needed),
            removed: decimal(throw.removed),
            throws: decimal(throw.throws),
        };
        Ok(CrowdResult {
            players: self.players,
            exact: self.players <= EXACT_PLAYERS,
            group: self.group,
            asked: rules[asked as usize].0.clone(),
            quickest: quickest.expect("there are rules").0.best.clone(),
            two_teams,
            removed: removed.iter().map(Figure::from).collect(),
            course: Course::of(asked, together).in_field("players")?.iter().map(throw).collect(),
            rules: rules.into_iter().map(|rule| rule.0).collect(),
        })
    }

    /// Also gives its fewest throws.
    fn rule<N: Number>(&self, rule: Rule, bias: Option<&Rational>) -> Result<(RuleResult, N), Error>
    where
        for<'a> Figure: From<&'a N>,
    {
        let crowd = Crowd::<N>::new(rule, self.players)?;
        let expected_throws = (&crowd.throws(self.group.unwrap_or(self.players))?).into();
        let (group, fewest) = crowd.quickest();
        let biased = |bias: &Rational| {
            let found = Bias::<N>::new(rule, self.players, bias)?;
            let signs = [
                "favourite",
                if rule == Rule::Janken { "beats favourite" } else { "other" },
                "loses to favourite",
            ];
            Ok::<_, Error>(BiasResult {
                bias: bias.into(),
                best_sign: signs[found.sign],
                win_probability: (&found.chance).into(),
                gain: (&found.chance.minus(&N::whole(1).over(&N::whole(self.players)))).into(),
                expected_throws: found.throws.as_ref().map(Figure::from),
                expected_throws_if_all_biased: found
                    .throws_if_all_biased
                    .as_ref()
                    .map(Figure::from),
            })
        };
        let counts: Vec<_> = (0..self.players).map(N::whole).collect();
        let result = RuleResult {
            rule: rule.name(),
            tie_probability: (&crowd.tie).into(),
            decisive_probability: (&crowd.decisive).into(),
            mean_removed: (&N::dot(counts.iter().zip(&crowd.removals(self.players)))).into(),
            expected_throws,
            best: Grouping { rule: rule.name(), group, expected_throws: (&fewest).into() },
            bias: bias.map(biased).transpose()?,
        };
        Ok((result, fewest))
    }
}

fn decimal(figure: f64) -> Figure {
    (&figure).into()
}
