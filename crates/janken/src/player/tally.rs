//! What has followed each context, in a fixed amount of memory.

/// A context remembers this many different signs. A new one takes the place of the rarest.
pub(super) const KEPT: usize = 4;
const SLOTS: usize = 1 << 12;

/// Some signs and their weights. Places that are not in use have none.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub signs: [u16; KEPT],
    pub weights: [f32; KEPT],
}

impl Counts {
    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> + Clone {
        self.signs.into_iter().map(usize::from).zip(self.weights)
    }

    pub fn total(&self) -> f32 {
        self.weights.iter().sum()
    }

    pub fn renamed(self, name: impl Fn(usize) -> usize) -> Self {
        Self { signs: self.signs.map(|sign| name(sign.into()) as u16), ..self }
    }

    /// Each sign's chance, if `doubt` more throws could be any.
    pub fn chances(self, doubt: f32) -> Self {
        let scale = 1.0 / (self.total() + doubt);
        Self { weights: self.weights.map(|weight| weight * scale), ..self }
    }

    /// Chances that stake nearly all on the commonest sign, or share it among equals.
    pub fn likeliest(self) -> Self {
        let most = self.weights.into_iter().fold(0.0, f32::max);
        let tops = self.weights.map(|weight| f32::from(weight > 0.0 && weight >= 0.999 * most));
        let share = 0.9 / tops.iter().sum::<f32>().max(1.0);
        Self { weights: tops.map(|top| top * share), ..self }
    }

    /// Keeps this part of the past.
    pub fn add(&mut self, sign: usize, kept: f32) {
        let rarest =
            || (0..KEPT).min_by(|&a, &b| self.weights[a].total_cmp(&self.weights[b])).unwrap_or(0);
        let known = self.iter().position(|(known, weight)| known == sign && weight > 0.0);
        let place = known.unwrap_or_else(rarest);
        // Weights that have faded to nothing would otherwise become slow subnormal numbers.
        self.weights = self.weights.map(|weight| if weight > 1e-6 { weight * kept } else { 0.0 });
        self.signs[place] = sign as u16;
        self.weights[place] = known.map_or(0.0, |_| self.weights[place]) + 1.0;
    }
}

/// A hash table in which a new context takes the place of any that it collides with.
pub(super) struct Tally<T> {
    slots: Vec<(u64, T)>,
    current: usize,
}

impl<T: Copy + Default> Tally<T> {
    pub fn new() -> Self {
        Self { slots: vec![Default::default(); SLOTS], current: 0 }
    }

    pub fn enter(&mut self, context: u64) {
        self.current = (context >> (u64::BITS - SLOTS.ilog2())) as usize;
        if self.slots[self.current].0 != context {
            self.slots[self.current] = (context, T::default());
        }
    }

    pub fn here(&mut self) -> &mut T {
        &mut self.slots[self.current].1
    }
}
