//! The pairs of ranges that are solved: the usual ways for two short stacks to see a flop.
//!
//! The ranges are plausible, not solved. Callers lack the hands that would go all-in instead.

use pokers::HandRange;

use crate::hands::{COMBOS, Combo};

pub struct Situation {
    pub name: &'static str,
    /// The ranges of the first to act and of the last. `@50` is a weight in percent.
    pub ranges: [&'static str; 2],
    pub role: Role,
}

#[derive(PartialEq)]
pub enum Role {
    /// A raised pot, which is fitted.
    Raised,
    /// A limped pot, which is fitted.
    Limped,
    /// Left out of the fit, to measure it.
    HeldOut,
}

impl Situation {
    /// How much the situation counts in the fit when this many pots are behind.
    ///
    /// A limped pot is about half the size of a raised one. So among short stacks, the deeper the
    /// ratio, the more of the flops were limped.
    pub fn weight(&self, stack: f32) -> f32 {
        match self.role {
            Role::Raised => 1.0,
            Role::Limped => 1.0 + stack / 2.0,
            Role::HeldOut => 0.0,
        }
    }
}

const fn raised(name: &'static str, first: &'static str, last: &'static str) -> Situation {
    Situation { name, ranges: [first, last], role: Role::Raised }
}

const fn limped(name: &'static str, first: &'static str, last: &'static str) -> Situation {
    Situation { name, ranges: [first, last], role: Role::Limped }
}

const fn held_out(name: &'static str, first: &'static str, last: &'static str) -> Situation {
    Situation { name, ranges: [first, last], role: Role::HeldOut }
}

const EARLY_RAISE: &str = "55+ A7s+ A5s-A4s K9s+ Q9s+ J9s+ T9s ATo+ KJo+";
const CUTOFF_RAISE: &str = "44+ A2s+ K5s+ Q7s+ J7s+ T7s+ 97s+ 87s 76s A5o+ K9o+ Q9o+ J9o+ T9o";

pub const SITUATIONS: [Situation; 16] = [
    raised(
        "big blind against an early raise",
        "88-22 AA@30 AJs-A2s K2s+ Q2s+ J2s+ T2s+ 93s+ 84s+ 73s+ 62s+ 52s+ 42s+ 32s AJo-A2o K6o+ \
         Q8o+ J8o+ T7o+ 97o+ 86o+ 76o 65o 54o",
        EARLY_RAISE,
    ),
    raised(
        "big blind against the cutoff",
        "KK+@40 44-22@30 A9s-A2s K2s+ Q2s+ J2s+ T2s+ 92s+ 83s+ 73s+ 62s+ 52s+ 42s+ 32s A9o-A2o \
         K3o+ Q5o+ J6o+ T7o+ 97o+ 86o+ 75o+ 65o 54o",
        CUTOFF_RAISE,
    ),
    raised(
        "short big blind against a polarised raise",
        "AA@50 A6s-A2s@30 K9s-K2s QTs-Q2s J2s+ T2s+ 92s+ 82s+ 73s+ 62s+ 52s+ 42s+ 32s A5o-A2o@50 \
         KTo-K2o Q3o+ J5o+ T6o+ 96o+ 86o+ 75o+ 65o 54o",
        "88+ AJs+ A4s-A2s@40 KQs K7s-K4s Q8s-Q6s J8s-J7s T7s AQo+@40 A7o-A3o KTo-K8o QJo-Q9o \
         J9o+ T9o",
    ),
    raised(
        "deeper big blind against the button",
        "66-22@60 QQ+@10 ATs-A2s K2s+ Q2s+ J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s ATo-A2o \
         K2o+ Q2o+ J3o+ T5o+ 95o+ 85o+ 74o+ 64o+ 53o+ 43o",
        "22+ A2s+ K2s+ Q3s+ J5s+ T6s+ 96s+ 85s+ 75s+ 65s 54s A2o+ K7o+ Q8o+ J8o+ T8o+ 98o",
    ),
    raised(
        "heads-up, raise and call",
        "KK+@25 A8s-A2s@40 K2s+ Q2s+ J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s A6o-A2o@30 K2o+ \
         Q2o+ J2o+ T4o+ 95o+ 85o+ 74o+ 64o+ 53o+",
        "66+ A2s+ K5s+ Q6s+ J7s+ T7s+ 94s+@50 84s+@50 74s+@50 63s+@50 53s+@50 A7o+ K4o+@70 \
         Q5o+@60 J6o+@60 T7o+@60 97o+@50 86o+@50 76o@50",
    ),
    limped(
        "heads-up, limp and check",
        "K9s-K2s Q9s-Q2s J9s-J2s T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s A6o-A2o@30 K9o-K2o \
         QTo-Q2o J2o+ T2o+ 92o+ 82o+ 72o+@80 62o+@80 52o+@80 42o+@80 32o@80",
        "TT+@30 A2s+@30 K2s+@70 Q2s+ J2s+ T2s+ 92s+ 82s+ 73s+ 62s+ 52s+ 42s+ 32s A2o+@30 K2o+@80 \
         Q2o+ J2o+ T3o+ 95o+ 85o+ 74o+ 64o+ 54o",
    ),
    limped(
        "small blind limps",
        "22+@35 A2s+@50 K2s+@70 Q2s+@80 J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s A2o+@40 \
         K2o+@70 Q2o+@80 J2o+ T3o+ 95o+ 85o+ 74o+ 64o+ 54o",
        "A5s-A2s@50 K9s-K2s Q9s-Q2s J9s-J2s T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s A7o-A2o@40 \
         K9o-K2o@80 QTo-Q2o@80 J2o+@80 T2o+@70 92o+@70 82o+@70 72o+@70 62o+@70 52o+@70 42o+@70 \
         32o@70",
    ),
    raised(
        "small blind raises",
        "66+ A7s+ K7s+ Q8s+ J8s+ T8s+ J5s-J2s@50 T5s-T2s@50 95s+@50 85s+@50 75s+@50 A9o+@70 KTo+ \
         QJo K7o-K2o@40 Q8o-Q4o@40 J8o-J6o@40 T7o+@40 97o+@40",
        "QQ+@40 A9s-A2s@60 K2s+ Q2s+ J2s+ T3s+ 94s+ 84s+ 74s+ 63s+ 53s+ 43s A8o-A2o@60 K4o+ Q6o+ \
         J7o+ T7o+ 97o+ 86o+ 76o 65o",
    ),
    raised(
        "small blind limps and calls a raise",
        "KK+@30 A8s-A2s@30 K2s+ Q2s+ J4s+ T5s+ 95s+ 85s+ 74s+ 64s+ 53s+ A7o-A2o@30 K6o+ Q8o+ J8o+ \
         T8o+ 98o 87o",
        "77+ A8s+ KTs+ QTs+ JTs ATo+ KJo+ K4o-K2o@30 Q5o-Q2o@30 J6o-J2o@30 T6o-T2o@30 95o-92o@30 \
         84o-82o@30 74o-72o@30 63o-62o@30",
    ),
    raised(
        "early raise, called in position",
        EARLY_RAISE,
        "TT-44 KK+@30 AQs-A8s A5s@50 KTs+ QTs+ JTs T9s 98s@50 AQo-AJo@70 KQo",
    ),
    raised(
        "cutoff's raise, called by the button",
        CUTOFF_RAISE,
        "88-22@60 KK+@40 AJs-A3s K8s+ Q9s+ J8s+ T8s+ 98s 87s 76s@50 AJo-A9o@70 KTo+ QJo JTo@50",
    ),
    raised(
        "a blind's reraise, called",
        "TT+ AJs+ KQs AQo+@50 K6s-K4s@40 J8s-J7s@50 T8s-T7s@50 A7o-A3o@30 K9o-K7o@30 Q9o@30",
        "99-55@50 KK+@70 AJs-A4s K8s+ Q9s+ J9s+ T8s+ 98s 87s 76s AJo-ATo KTo+ QJo",
    ),
    held_out(
        "big blind against the hijack",
        "55-22@50 AA@50 ATs-A2s KJs-K2s Q2s+ J2s+ T3s+ 94s+ 84s+ 74s+ 63s+ 53s+ 43s ATo-A2o K5o+ \
         Q7o+ J8o+ T8o+ 97o+ 87o 76o 65o",
        "44+ A3s+ K7s+ Q8s+ J8s+ T8s+ 98s A8o+ KTo+ QTo+ JTo",
    ),
    held_out(
        "small blind calls the button",
        "77-22@40 AA@50 A9s-A2s K6s+ Q8s+ J8s+ T8s+ 97s+ 87s 76s ATo-A7o@60 KTo+ QTo+ JTo",
        "55+ A2s+ K3s+ Q5s+ J6s+ T6s+ 97s+ 86s+ 76s A3o+ K8o+ Q9o+ J9o+ T9o",
    ),
    held_out(
        "a later seat limps",
        "55-22@40 A7s-A2s KTs-K2s QTs-Q2s J2s+ T2s+ 92s+ 82s+ 72s+ 62s+ 52s+ 42s+ 32s A8o-A2o@60 \
         KTo-K2o Q2o+ J2o+ T2o+ 92o+ 82o+ 72o+ 62o+ 52o+ 42o+ 32o",
        "22+@40 A2s+@40 K4s+ Q6s+ J7s+ T7s+ 96s+ 86s+ 75s+ 65s 54s A9o-A2o@60 K8o+ Q9o+ J9o+ T8o+ \
         98o",
    ),
    held_out(
        "small blind raises its best hands",
        "44+ A2s+ K5s+ Q7s+ J7s+ T7s+ 97s+ 86s+ 76s A5o+ K9o+ Q9o+ J9o+ T9o",
        "55-22@50 AA@50 A8s-A2s KJs-K2s Q2s+ J3s+ T5s+ 95s+ 85s+ 74s+ 64s+ 54s A9o-A2o K6o+ Q8o+ \
         J8o+ T8o+ 98o 87o",
    ),
];

/// Each combination's weight in a range, by [`Combo::index`].
pub fn weights(range: &str) -> Vec<f32> {
    let mut weights = vec![0.0; COMBOS];
    for token in range.split_whitespace() {
        let combos = HandRange::from_string(token.to_owned()).hands;
        assert!(!combos.is_empty(), "`{token}` names no hand");
        for pokers::Combo(a, b, percent) in combos {
            weights[Combo::of(a, b).index()] = f32::from(percent) / 100.0;
        }
    }
    weights
}
