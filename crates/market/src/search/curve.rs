//! Straight lines and parabolas in one variable, and functions that are pieced together from lines.

use kinkou_algebra::Real;

/// `constant + slope * t`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub constant: Real,
    pub slope: Real,
}

impl Line {
    pub const ZERO: Self = Self::flat(Real::ZERO);
    /// `t` itself.
    pub const IDENTITY: Self = Self { constant: Real::ZERO, slope: Real::ONE };

    pub const fn flat(constant: Real) -> Self {
        Self { constant, slope: Real::ZERO }
    }

    pub fn at(&self, t: &Real) -> Real {
        &self.constant + &self.slope * t
    }

    /// The `t` at which it has this value, unless it is flat.
    pub fn reaches(&self, value: &Real) -> Option<Real> {
        self.inverse().map(|inverse| inverse.at(value))
    }

    pub fn inverse(&self) -> Option<Self> {
        let slope = (!self.slope.is_zero()).then(|| Real::ONE / &self.slope)?;
        Some(Self { constant: -&self.constant * &slope, slope })
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self { constant: &self.constant + &other.constant, slope: &self.slope + &other.slope }
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self { constant: &self.constant - &other.constant, slope: &self.slope - &other.slope }
    }

    pub fn less(&self, amount: &Real) -> Self {
        Self { constant: &self.constant - amount, slope: self.slope.clone() }
    }

    pub fn scaled(&self, factor: &Real) -> Self {
        Self { constant: &self.constant * factor, slope: &self.slope * factor }
    }

    /// This line of the value of another.
    pub fn after(&self, inner: &Self) -> Self {
        Self { constant: self.at(&inner.constant), slope: &self.slope * &inner.slope }
    }

    pub fn times(&self, other: &Self) -> Parabola {
        let slope = &self.constant * &other.slope + &self.slope * &other.constant;
        Parabola {
            line: Self { constant: &self.constant * &other.constant, slope },
            bend: &self.slope * &other.slope,
        }
    }
}

/// `line + bend * t^2`.
#[derive(Clone, Debug)]
pub(super) struct Parabola {
    pub line: Line,
    pub bend: Real,
}

impl Parabola {
    pub fn straight(line: Line) -> Self {
        Self { line, bend: Real::ZERO }
    }

    pub fn at(&self, t: &Real) -> Real {
        &self.line.constant + (&self.line.slope + &self.bend * t) * t
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self { line: self.line.minus(&other.line), bend: &self.bend - &other.bend }
    }

    pub fn less(self, amount: &Real) -> Self {
        Self { line: self.line.less(amount), bend: self.bend }
    }

    /// Where it turns, unless it is straight.
    pub fn vertex(&self) -> Option<Real> {
        (!self.bend.is_zero()).then(|| &self.line.slope / (Real::from(-2) * &self.bend))
    }

    /// Its root on the side of the vertex that `t` is on. It must have one.
    pub fn root_towards(&self, t: &Real) -> Real {
        let Some(vertex) = self.vertex() else { return -&self.line.constant / &self.line.slope };
        let reach = (-&self.at(&vertex) / &self.bend).sqrt();
        if *t > vertex { vertex + reach } else { vertex - reach }
    }

    /// The first point from `from` to `to` at which it is highest.
    pub fn peak(&self, from: &Real, to: &Real) -> Real {
        let vertex = self.vertex().filter(|vertex| from < vertex && vertex < to);
        let points = [Some(to.clone()), vertex, Some(from.clone())].into_iter().flatten();
        points.max_by_key(|t| self.at(t)).expect("it has two ends")
    }
}

/// Something that holds from one point to another, both included.
#[derive(Clone, Debug)]
pub(super) struct Piece<T = Line> {
    pub from: Real,
    pub to: Real,
    pub value: T,
}

impl<T> Piece<T> {
    pub fn covers(&self, t: &Real) -> bool {
        self.from <= *t && *t <= self.to
    }

    pub fn surrounds(&self, t: &Real) -> bool {
        self.from < *t && *t < self.to
    }

    pub fn with<U>(&self, value: U) -> Piece<U> {
        Piece { from: self.from.clone(), to: self.to.clone(), value }
    }
}

/// Those that cover `t`, of some pieces that are in order and meet only at their ends.
pub(super) fn covering<'a, T>(pieces: &'a [Piece<T>], t: &Real) -> &'a [Piece<T>] {
    let rest = &pieces[pieces.partition_point(|piece| piece.to < *t)..];
    &rest[..rest.iter().take_while(|piece| piece.from <= *t).count()]
}

/// The value of such pieces at `t`. At a jump it is the higher one.
pub(super) fn highest(pieces: &[Piece], t: &Real) -> Option<Real> {
    covering(pieces, t).iter().map(|piece| piece.value.at(t)).max()
}

/// What such pieces give on both sides of `t`, unless it changes there.
pub(super) fn unbroken<T, U: PartialEq>(
    pieces: &[Piece<T>],
    t: &Real,
    of: impl Fn(&T) -> U,
) -> Option<U> {
    let near = covering(pieces, t);
    let value = of(&near.first()?.value);
    let is_inside = near[0].from < *t && *t < near[near.len() - 1].to;
    (is_inside && near.iter().all(|piece| of(&piece.value) == value)).then_some(value)
}

/// Adds a piece at the end, as a part of the last one if it goes on from that.
pub(super) fn extend<T: PartialEq>(pieces: &mut Vec<Piece<T>>, next: Piece<T>) {
    match pieces.last_mut() {
        Some(last) if last.value == next.value && last.to == next.from => last.to = next.to,
        _ => pieces.push(next),
    }
}

/// The points in order, each once.
pub(super) fn in_order(points: impl IntoIterator<Item = Real>) -> Vec<Real> {
    let mut points = Vec::from_iter(points);
    points.sort();
    points.dedup();
    points
}
