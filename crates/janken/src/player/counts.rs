//! Counts of what has followed each context, in a fixed amount of memory.
//!
//! Each context tracks only a few signs, and contexts share a hash table of a fixed size. Both
//! forget something old to make room for something new, so memory does not grow with the match.

/// How many different signs a context counts. A new one takes the place of the rarest. More would
/// serve games of many signs better, and slow every throw.
pub(super) const TRACKED_SIGNS: usize = 4;
/// The size of each hash table. A larger one forgets fewer contexts, and takes more memory.
const SLOTS: usize = 1 << 12;

/// The chance that [`Counts::likeliest`] gives to the commonest sign. A higher one makes its
/// forecasts count for more, whether they are right or wrong.
const LIKELIEST_CHANCE: f32 = 0.9;
/// A sign with at least this fraction of the greatest weight counts as equally common, so that slow
/// decay does not break ties.
const NEAR_TIE: f32 = 0.999;
/// A weight that has faded below this is set to zero, before it becomes a slow subnormal number.
const MIN_WEIGHT: f32 = 1e-6;

/// A few signs and their weights. An unused place has a weight of zero.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub signs: [u16; TRACKED_SIGNS],
    pub weights: [f32; TRACKED_SIGNS],
}

impl Counts {
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> + Clone {
        self.signs.into_iter().map(usize::from).zip(self.weights)
    }

    pub fn total(&self) -> f32 {
        self.weights.iter().sum()
    }

    /// The same weights, with each sign replaced by `name(sign)`.
    pub fn renamed(self, name: impl Fn(usize) -> usize) -> Self {
        Self { signs: self.signs.map(|sign| name(sign.into()) as u16), ..self }
    }

    /// Turns counts into chances, as if `pseudocount` more throws of no particular sign were seen.
    pub fn chances(self, pseudocount: f32) -> Self {
        let scale = 1.0 / (self.total() + pseudocount);
        Self { weights: self.weights.map(|weight| weight * scale), ..self }
    }

    /// A forecast that gives nearly all its chance to the commonest sign, or shares that among
    /// equals.
    pub fn likeliest(self) -> Self {
        let most = self.weights.into_iter().fold(0.0, f32::max);
        let tops = self.weights.map(|weight| f32::from(weight > 0.0 && weight >= NEAR_TIE * most));
        let share = LIKELIEST_CHANCE / tops.iter().sum::<f32>().max(1.0);
        Self { weights: tops.map(|top| top * share), ..self }
    }

    /// Multiplies the old weights by `decay`, and then counts one more of this sign.
    pub fn add(&mut self, sign: usize, decay: f32) {
        let rarest = || {
            (0..TRACKED_SIGNS)
                .min_by(|&a, &b| self.weights[a].total_cmp(&self.weights[b]))
                .unwrap_or(0)
        };
        let known = self.iter().position(|(known, weight)| known == sign && weight > 0.0);
        let place = known.unwrap_or_else(rarest);
        self.weights =
            self.weights.map(|weight| if weight > MIN_WEIGHT { weight * decay } else { 0.0 });
        self.signs[place] = sign as u16;
        self.weights[place] = known.map_or(0.0, |_| self.weights[place]) + 1.0;
    }
}

/// A hash table in which a new context takes the place of any that it collides with.
pub(super) struct ContextTable<T> {
    slots: Vec<(u64, T)>,
    current: usize,
}

impl<T: Copy + Default> ContextTable<T> {
    pub fn new() -> Self {
        Self { slots: vec![Default::default(); SLOTS], current: 0 }
    }

    /// Makes this context the current one, with empty counts if it is not in the table.
    pub fn enter(&mut self, context: u64) {
        self.current = (context >> (u64::BITS - SLOTS.ilog2())) as usize;
        if self.slots[self.current].0 != context {
            self.slots[self.current] = (context, T::default());
        }
    }

    pub fn current_mut(&mut self) -> &mut T {
        &mut self.slots[self.current].1
    }
}
