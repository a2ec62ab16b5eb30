//! The simplex method in floating point, on a dense tableau with steepest-edge pricing.

/// A smaller gain is taken for none, and a smaller entry is not pivoted on.
const NO_GAIN: f64 = 1e-12;
const NO_PIVOT: f64 = 1e-9;
/// Bounds are loosened by up to this, each by its own amount, so that ties cannot cause cycling.
const JITTER: f64 = 1e-9;
/// A bound may be overstepped by this for the sake of a larger pivot (Harris, 1973).
const LEEWAY: f64 = 1e-12;

/// Each row says `basic = bound - entries * free`. The last is the objective, to be maximised.
pub(super) struct Rough {
    /// Each row's entries, its bound, and its loosened bound.
    rows: Vec<Vec<f64>>,
    pub basic: Vec<usize>,
    free: Vec<usize>,
    /// By column: the square of the length of its edge.
    lengths: Vec<f64>,
}

impl Rough {
    /// Each row has its entries and then its bound, which is not negative.
    pub fn new(mut rows: Vec<Vec<f64>>, basic: Vec<usize>, free: Vec<usize>) -> Self {
        let mut lengths = vec![1.0; free.len()];
        for (place, row) in rows.iter_mut().enumerate() {
            row.push(
                row[free.len()] + JITTER * (1.0 + (place as f64 * 0.618_033_988_749_895).fract()),
            );
            lengths.iter_mut().zip(row).for_each(|(length, entry)| *length += *entry * *entry);
        }
        Self { rows, basic, free, lengths }
    }

    /// Stops at an optimum, or wherever rounding leaves it stuck. Callers check the result.
    pub fn optimise(&mut self) {
        for _ in 0..50 * (self.basic.len() + self.free.len()) {
            let costs = &self.rows[self.basic.len()];
            let steepness = |&column: &usize| costs[column].powi(2) / self.lengths[column];
            let gaining = (0..self.free.len()).filter(|&column| costs[column] < -NO_GAIN);
            let Some(column) = gaining.max_by(|a, b| steepness(a).total_cmp(&steepness(b))) else {
                return;
            };
            let Some(row) = self.leaving(column) else { return };
            self.pivot(row, column);
        }
    }

    fn leaving(&self, column: usize) -> Option<usize> {
        let bound = |row: usize| self.rows[row][self.free.len() + 1].max(0.0);
        let entry = |row: usize| self.rows[row][column];
        let blocking = (0..self.basic.len()).filter(|&row| entry(row) > NO_PIVOT);
        let step =
            blocking.clone().map(|row| (bound(row) + LEEWAY) / entry(row)).reduce(f64::min)?;
        blocking
            .filter(|&row| bound(row) / entry(row) <= step)
            .max_by(|&a, &b| entry(a).total_cmp(&entry(b)))
    }

    fn pivot(&mut self, place: usize, column: usize) {
        let mut pivot = std::mem::take(&mut self.rows[place]);
        let inverse = 1.0 / std::mem::replace(&mut pivot[column], 1.0);
        pivot.iter_mut().for_each(|entry| *entry *= inverse);
        self.lengths = pivot.iter().map(|entry| 1.0 + entry * entry).collect();
        for row in self.rows.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[column]);
            for ((entry, theirs), length) in row.iter_mut().zip(&pivot).zip(&mut self.lengths) {
                *entry -= factor * theirs;
                *length += *entry * *entry;
            }
        }
        self.rows[place] = pivot;
        std::mem::swap(&mut self.basic[place], &mut self.free[column]);
    }
}

/// The row player's and the column player's mixes, about optimal.
pub(crate) fn solve_game(payoffs: &[Vec<f64>]) -> [Vec<f64>; 2] {
    let signs = payoffs.len();
    let replies = payoffs[0].len();
    let most = payoffs.iter().flatten().copied().fold(f64::MIN, f64::max);
    let span =
        payoffs.iter().flatten().map(|payoff| most - payoff).fold(f64::MIN_POSITIVE, f64::max);
    // With losses from 1 to 2, the mix that loses least is the largest that loses at most 1.
    let losses = |reply: usize| {
        payoffs.iter().map(|row| 1.0 + (most - row[reply]) / span).chain([1.0]).collect()
    };
    let objective = std::iter::repeat_n(-1.0, signs).chain([0.0]).collect();
    let rows = (0..replies).map(losses).chain([objective]).collect();
    let mut rough = Rough::new(rows, (signs..signs + replies).collect(), (0..signs).collect());
    rough.optimise();

    let mut weights = vec![0.0; signs + replies];
    let own = rough.basic.iter().zip(&rough.rows).filter(|&(&variable, _)| variable < signs);
    own.for_each(|(&variable, row)| weights[variable] = row[signs]);
    let theirs =
        rough.free.iter().zip(&rough.rows[replies]).filter(|&(&variable, _)| variable >= signs);
    theirs.for_each(|(&variable, &cost)| weights[variable] = cost);
    [&weights[..signs], &weights[signs..]].map(|weights| {
        let kept = weights.iter().map(|&weight| if weight > NO_GAIN { weight } else { 0.0 });
        let total: f64 = kept.clone().sum();
        kept.map(|weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f64 })
            .collect()
    })
}
