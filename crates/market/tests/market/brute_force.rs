//! A search over quantities and prices in floating point. It uses nothing from the solver.

/// The price is 100 less the total, and quantities are tried in this many steps.
const STEPS: usize = 1000;
const TOP: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Seller {
    pub cost: f64,
    pub fixed: f64,
}

/// The best point from 0 to `most`, and its value. It tries a grid, and then ever finer ones round the best.
pub fn best(most: f64, value: impl Fn(f64) -> f64) -> (f64, f64) {
    let mut step = TOP / STEPS as f64;
    let mut found = (0.0, value(0.0));
    let mut points = Vec::from_iter((1..=(most / step) as usize).map(|nth| nth as f64 * step));
    for _ in 0..8 {
        for point in points.into_iter().filter(|point| (0.0..=most).contains(point)) {
            let tried = (point, value(point));
            found = if tried.1 > found.1 { tried } else { found };
        }
        step /= 5.0;
        points = (-5..=5).map(|nth| found.0 + f64::from(nth) * step).collect();
    }
    found
}

/// What the later firms make in all, by what the earlier ones made.
pub struct Later {
    totals: Vec<f64>,
    substitution: f64,
}

impl Later {
    pub fn nobody(substitution: f64) -> Self {
        Self { totals: vec![0.0; 2 * STEPS + 2], substitution }
    }

    fn after(&self, made: f64) -> f64 {
        let place = (made * STEPS as f64 / TOP).min(2.0 * STEPS as f64);
        let below = self.totals[place as usize];
        below + (self.totals[place as usize + 1] - below) * place.fract()
    }

    pub fn profit(&self, seller: Seller, others: f64, own: f64) -> f64 {
        let price = TOP - own - self.substitution * (others + self.after(others + own));
        if own > 0.0 { (price - seller.cost) * own - seller.fixed } else { 0.0 }
    }

    /// A firm's best quantity and its profit.
    pub fn reply(&self, seller: Seller, others: f64) -> (f64, f64) {
        best(TOP - seller.cost - self.substitution * others, |own| self.profit(seller, others, own))
    }

    /// What the firms of one layer settle on, if they take turns to reply to each other.
    pub fn settled(&self, layer: &[Seller], made: f64) -> Vec<f64> {
        let mut quantities = vec![0.0; layer.len()];
        for firm in (0..layer.len()).cycle().take(if layer.len() == 1 { 1 } else { 24 }) {
            quantities[firm] = 0.0;
            quantities[firm] = self.reply(layer[firm], made + quantities.iter().sum::<f64>()).0;
        }
        quantities
    }

    /// With one more layer in front.
    pub fn led_by(&self, layer: &[Seller]) -> Self {
        let total = |place: usize| {
            let made = place as f64 * TOP / STEPS as f64;
            let own: f64 = self.settled(layer, made).iter().sum();
            own + self.after(made + own)
        };
        Self { totals: (0..self.totals.len()).map(total).collect(), ..*self }
    }
}

/// Every firm's quantity, by backward induction.
pub fn in_layers(layers: &[&[Seller]], substitution: f64) -> Vec<f64> {
    let mut later = vec![Later::nobody(substitution)];
    for layer in layers[1..].iter().rev() {
        later.push(later[later.len() - 1].led_by(layer));
    }
    let mut quantities = Vec::new();
    for (layer, later) in layers.iter().zip(later.iter().rev()) {
        quantities.extend(later.settled(layer, quantities.iter().sum()));
    }
    quantities
}

/// What buyers take at these prices, by adjusting one good at a time.
pub fn sales(prices: &[f64], substitution: f64) -> Vec<f64> {
    let mut bought = vec![0.0; prices.len()];
    for good in (0..prices.len()).cycle().take(60 * prices.len()) {
        bought[good] = 0.0;
        bought[good] = (TOP - prices[good] - substitution * bought.iter().sum::<f64>()).max(0.0);
    }
    bought
}
