//! What a search among large deviations can show.

use kinkou_algebra::Real;

use crate::Play;

/// Which deviations from an answer are known not to pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Those of any size.
    Global,
    /// Only small ones, so the answer may be no equilibrium.
    Local,
}

/// How large deviations were tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Later firms make their best replies to every deviation.
    BackwardInduction,
    /// The others are assumed to keep to their strategies, and to stay out when those earn nothing.
    KeptStrategies,
}

/// What is known about an answer beyond its figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// `None` if large deviations were not tested.
    pub method: Option<Method>,
    /// A deviation that pays, if the answer has one and no better answer was found.
    pub deviation: Option<Deviation>,
    /// Other equilibria that backward induction came upon.
    pub several: Option<Several>,
    /// Where some layer has no pure equilibrium.
    pub gap: Option<Gap>,
    /// Whether the replies had too many pieces for backward induction.
    pub is_beyond_limit: bool,
}

/// A firm's best choice against an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deviation {
    /// The firm.
    pub firm: usize,
    /// The quantity or the price that it would choose.
    pub choice: Real,
    /// What it would earn.
    pub profit: Real,
    /// The firms that would then make nothing.
    pub idle: Vec<usize>,
}

/// Firms of one layer that have more than one equilibrium among themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Several {
    /// The firms of the first such layer.
    pub firms: Vec<usize>,
    /// If they move first, all the quantities of a few other equilibria. Those that only exchange like
    /// firms, or share out one total in another way, are left out.
    pub others: Vec<Vec<Real>>,
}

/// Firms of one layer that have no pure equilibrium among themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The firms.
    pub firms: Vec<usize>,
    /// It is so when the earlier firms' total is between these. `None` if there are no earlier firms.
    pub after: Option<[Real; 2]>,
}

/// The best answer that a search has.
#[derive(Default)]
pub(crate) struct Found {
    pub play: Option<Play>,
    pub findings: Findings,
    /// The check of backward induction.
    pub best_replies: Option<bool>,
}

impl Found {
    pub(super) fn by(method: Method, play: Option<Play>) -> Self {
        Self {
            play,
            findings: Findings { method: Some(method), ..Findings::default() },
            best_replies: None,
        }
    }

    /// The formulas' figures, if every firm produces in them.
    pub fn untested(formulas: &Play) -> Self {
        Self { play: formulas.failing().is_empty().then(|| formulas.clone()), ..Self::default() }
    }

    /// Whether it is the formulas' point, with every firm producing.
    pub fn confirms(&self, formulas: &Play) -> bool {
        self.play.as_ref().is_some_and(|play| {
            play.idle().is_empty() && play.quantities() == formulas.quantities()
        })
    }

    pub fn scope(&self) -> Option<Scope> {
        let Findings { method, deviation, gap, .. } = &self.findings;
        let is_global = method.is_some() && deviation.is_none() && gap.is_none();
        self.play.as_ref().map(|_| if is_global { Scope::Global } else { Scope::Local })
    }
}
