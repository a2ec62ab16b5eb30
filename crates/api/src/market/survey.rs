//! A census under the wider models, which asks whether moving first pays.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeSet;

use kinkou_algebra::{Rational, Real};
use kinkou_graphs::Shard;
use kinkou_market::{Play, Structure, Survey, Surveyed, count};
use kinkou_work::{InField, report};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::terms::Terms;
use super::{Compete, Extreme, Status};
use crate::{Fraction, Halt, InputError, Watch, how_far, shards};

const FORMAT: &str = "kinkou-market-survey";
const VERSION: u32 = 1;

/// Asks for every structure of 1 to 7 firms to be solved by the formulas, with `a = b = 1` and no costs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[schemars(rename = "MarketSurveyRequest")]
pub struct SurveyRequest {
    /// The number of firms.
    pub firms: usize,
    /// `G`, where a firm's price is `1 - its quantity - G * the others' sum`. It is 1 by default.
    pub substitution: Option<String>,
    /// `quantities`, which is the default, or `prices`.
    pub compete: Option<String>,
    /// Give a row for each structure too.
    pub rows: bool,
}

/// What a census under a wider model found. Only small deviations are ruled out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "MarketSurveyResult")]
pub struct SurveyResult {
    /// Always `kinkou-market-survey`.
    pub format: &'static str,
    /// The version of that format.
    pub version: u32,
    /// The number of firms.
    pub firms: usize,
    /// How far one good stands in for another.
    pub substitution: Fraction,
    /// What the firms choose.
    pub compete: Compete,
    /// Up to renaming. The count has been checked by a formula.
    pub structures: u64,
    /// How many of them are irregular.
    pub irregular: u64,
    /// How many different sets of quantities the others have.
    pub distinct_outcomes: u64,
    /// How many are pairwise stable.
    pub pairwise_stable: u64,
    /// Whether a firm that is seen earns more than one that sees it.
    pub moving_first: MovingFirst,
    /// The most consumer surplus.
    pub best_for_consumers: Option<Extreme>,
    /// The least.
    pub worst_for_consumers: Option<Extreme>,
    /// The most profit for one firm.
    pub best_for_one_firm: Option<Extreme>,
    /// The least.
    pub worst_for_one_firm: Option<Extreme>,
    /// The links of the pairwise stable structures, the fewest first.
    pub stable_structures: Vec<String>,
    /// Every structure, if they were asked for.
    pub rows: Option<Vec<SurveyRow>>,
    /// How the input was read.
    pub notes: Vec<String>,
}

/// The two ends of each link of the regular structures, compared by their profits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MovingFirst {
    /// The links whose leader earns more.
    pub leader_ahead: u64,
    /// The links whose follower earns more.
    pub follower_ahead: u64,
    /// The links whose ends earn the same.
    pub level: u64,
    /// The structures that have links, and in which every leader earns more than each of its followers.
    pub always_pays: u64,
    /// Those in which some do and some do not.
    pub sometimes_pays: u64,
    /// Those in which none does.
    pub never_pays: u64,
    /// One of the structures with the fewest links in which some leader earns more than a follower.
    pub leader_ahead_in: Option<String>,
    /// The same, for a follower that earns more than its leader.
    pub follower_ahead_in: Option<String>,
}

/// One structure of such a census. The figures are by firm, and `None` if it is irregular.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SurveyRow {
    /// Its links.
    pub links: String,
    /// Whether it is regular.
    pub status: Status,
    /// Whether it is pairwise stable.
    pub pairwise_stable: bool,
    /// The number of links whose leader earns more.
    pub leader_ahead: u64,
    /// The number whose follower earns more.
    pub follower_ahead: u64,
    /// What they make.
    pub quantities: Option<Vec<Fraction>>,
    /// What they charge.
    pub prices: Option<Vec<Fraction>>,
    /// What they earn.
    pub profits: Option<Vec<Fraction>>,
}

/// A structure's links, in an order that puts those with the fewest first.
type Example = (usize, String);

#[derive(Default)]
struct Tally {
    structures: u64,
    irregular: u64,
    outcomes: BTreeSet<Vec<Rational>>,
    stable: BTreeSet<Example>,
    moving_first: MovingFirst,
    /// Where a leader is ahead, and where a follower is.
    examples: [Option<Example>; 2],
    /// The best and the worst for consumers, and then for one firm, each with its example's number of links.
    extremes: [Option<(usize, Extreme)>; 4],
}

impl SurveyRequest {
    /// Solves them all, on all threads.
    pub fn run(&self, watch: Watch<'_>) -> Result<SurveyResult, Halt> {
        let mut notes = Vec::new();
        let terms = Terms::of_goods(&self.substitution, &self.compete, &mut notes)?;
        let market = terms.market(&Structure::new(self.firms, []).in_field("firms")?)?;
        let mut survey = Survey::new(market).in_field("firms")?;
        let expected = shards::expected(count(self.firms), Shard::WHOLE);
        let mut tally = Tally::default();
        let mut rows = Vec::new();
        while let batch @ [_, ..] = &survey.step().in_field("firms")?[..] {
            rows.extend(batch.iter().map(|one| tally.add(one)).filter(|_| self.rows));
            report(watch, &how_far(tally.structures, expected))?;
        }
        if tally.structures != expected {
            let miscount = kinkou_market::Error::Miscount {
                expected: expected.to_string(),
                found: tally.structures,
            };
            return Err(InputError::new("firms", miscount).into());
        }
        let [leader_ahead_in, follower_ahead_in] = tally.examples.map(|example| Some(example?.1));
        let [best_for_consumers, worst_for_consumers, best_for_one_firm, worst_for_one_firm] =
            tally.extremes.map(|extreme| Some(extreme?.1));
        Ok(SurveyResult {
            format: FORMAT,
            version: VERSION,
            firms: self.firms,
            substitution: Fraction(terms.substitution),
            compete: terms.competition.into(),
            structures: tally.structures,
            irregular: tally.irregular,
            distinct_outcomes: tally.outcomes.len() as u64,
            pairwise_stable: tally.stable.len() as u64,
            moving_first: MovingFirst { leader_ahead_in, follower_ahead_in, ..tally.moving_first },
            best_for_consumers,
            worst_for_consumers,
            best_for_one_firm,
            worst_for_one_firm,
            stable_structures: tally.stable.into_iter().map(|(_, links)| links).collect(),
            rows: self.rows.then_some(rows),
            notes,
        })
    }
}

impl Tally {
    fn add(&mut self, Surveyed { structure, play, stable, .. }: &Surveyed) -> SurveyRow {
        let example = (structure.links().count(), structure.to_string());
        self.structures += 1;
        self.irregular += u64::from(play.is_none());
        self.stable.extend(stable.then(|| example.clone()));
        let mut ahead = [0, 0];
        if let Some(play) = play {
            let mut quantities =
                Vec::from_iter(play.firms.iter().map(|firm| firm.quantity.nearly()));
            quantities.sort();
            self.outcomes.insert(quantities);
            ahead = self.compare_ends(structure, play, &example);
            self.consider_extremes(play, &example);
        }
        let by_firm = |figure: fn(&kinkou_market::FirmOutcome) -> &Real| {
            play.as_ref()
                .map(|play| play.firms.iter().map(|firm| Fraction(figure(firm).nearly())).collect())
        };
        SurveyRow {
            links: example.1,
            status: if play.is_some() { Status::Regular } else { Status::Irregular },
            pairwise_stable: *stable,
            leader_ahead: ahead[0],
            follower_ahead: ahead[1],
            quantities: by_firm(|firm| &firm.quantity),
            prices: by_firm(|firm| &firm.price),
            profits: by_firm(|firm| &firm.profit),
        }
    }

    /// Gives the numbers of links whose leader is ahead, and whose follower is.
    fn compare_ends(&mut self, structure: &Structure, play: &Play, example: &Example) -> [u64; 2] {
        let ends =
            || structure.links().map(|(a, b)| play.firms[a].profit.cmp(&play.firms[b].profit));
        let [leader, follower, level] = [Ordering::Greater, Ordering::Less, Ordering::Equal]
            .map(|order| ends().filter(|&end| end == order).count() as u64);
        let counts = &mut self.moving_first;
        counts.leader_ahead += leader;
        counts.follower_ahead += follower;
        counts.level += level;
        match (leader, follower + level) {
            (0, 0) => {}
            (_, 0) => counts.always_pays += 1,
            (0, _) => counts.never_pays += 1,
            _ => counts.sometimes_pays += 1,
        }
        for (known, count) in self.examples.iter_mut().zip([leader, follower]) {
            if count > 0 && known.as_ref().is_none_or(|known| example < known) {
                *known = Some(example.clone());
            }
        }
        [leader, follower]
    }

    fn consider_extremes(&mut self, play: &Play, example: &Example) {
        let profits = || play.firms.iter().zip(1..).map(|(own, firm)| (&own.profit, firm));
        let [best_for_consumers, worst_for_consumers, best_for_one, worst_for_one] =
            &mut self.extremes;
        consider(best_for_consumers, Ordering::Greater, &play.consumer_surplus, None, example);
        consider(worst_for_consumers, Ordering::Less, &play.consumer_surplus, None, example);
        // Of firms that earn the same, the first is named.
        if let Some((profit, firm)) =
            profits().max_by_key(|&(profit, firm)| (profit, Reverse(firm)))
        {
            consider(best_for_one, Ordering::Greater, profit, Some(firm), example);
        }
        if let Some((profit, firm)) = profits().min() {
            consider(worst_for_one, Ordering::Less, profit, Some(firm), example);
        }
    }
}

/// Keeps a value if it compares with the `known` one as `better`. An equal one is counted, and the simpler example kept.
fn consider(
    known: &mut Option<(usize, Extreme)>,
    better: Ordering,
    value: &Real,
    firm: Option<usize>,
    (size, links): &Example,
) {
    let mut new =
        Extreme { value: Fraction(value.nearly()), structures: 1, example: links.clone(), firm };
    match known {
        Some((old_size, old)) if new.value == old.value => {
            old.structures += 1;
            new.structures = old.structures;
            if (size, links) < (old_size, &old.example) {
                *known = Some((*size, new));
            }
        }
        Some((_, old)) if new.value.cmp(&old.value) != better => {}
        _ => *known = Some((*size, new)),
    }
}
