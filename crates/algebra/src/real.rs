//! Numbers that square roots may have gone into.
//!
//! A fraction, or a *surd* `p + q√d`, is kept exactly. What has two different roots in it, or a root of
//! a root, is rounded to about 115 digits. A rounded sum that cancels in its first 77 is taken as zero.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

use dashu_base::{Abs, SquareRoot};

use crate::{Integer, Rational, checkpoint, width};

const KEPT_BITS: isize = 384;
const CANCELLED_BITS: isize = 256;
/// The squares of numbers below this are taken out from under a root.
const TRIAL_DIVISORS: u32 = 500;

/// A fraction, a surd, or a number that has been rounded.
#[derive(Clone, Debug)]
pub struct Real {
    plain: Rational,
    /// The `q` and `d` of a surd. `q` is not zero, and `d` is no square.
    root: Option<Box<(Rational, Integer)>>,
    is_rounded: bool,
}

/// About the logarithm of its size, to the base 2.
fn magnitude(number: &Rational) -> isize {
    width(number.numerator()) - width(&number.denominator().clone().into())
}

fn whole_root(number: &Integer) -> Option<Integer> {
    let root = Integer::from((*number >= Integer::ZERO).then(|| number.sqrt())?);
    (&root * &root == *number).then_some(root)
}

fn exact_root(number: &Rational) -> Option<Rational> {
    let above = whole_root(&(number.numerator() * number.denominator()))?;
    Some(Rational::from_parts(above, number.denominator().clone()))
}

fn rounded_root(number: &Rational) -> Rational {
    let shift = KEPT_BITS as usize;
    let above = ((number.numerator() * number.denominator()) << (2 * shift)).sqrt();
    Rational::from_parts(above.into(), number.denominator() << shift)
}

impl Real {
    /// Zero.
    pub const ZERO: Self = Self::exact(Rational::ZERO);
    /// One.
    pub const ONE: Self = Self::exact(Rational::ONE);

    const fn exact(plain: Rational) -> Self {
        Self { plain, root: None, is_rounded: false }
    }

    fn with_root(plain: Rational, factor: Rational, radicand: Integer) -> Self {
        let root = (!factor.is_zero()).then(|| Box::new((factor, radicand)));
        Self { plain, root, is_rounded: false }
    }

    fn rounded(number: Rational) -> Self {
        let shift = KEPT_BITS - magnitude(&number);
        let up = shift.max(0) as usize;
        let down = (-shift).max(0) as usize;
        let digits = (number.numerator() << up) / (number.denominator() << down);
        let plain = Rational::from_parts_signed(digits << down, Integer::ONE << up);
        Self { is_rounded: !plain.is_zero(), plain, root: None }
    }

    /// Its value, if that is known to be a fraction.
    pub fn fraction(&self) -> Option<&Rational> {
        (self.root.is_none() && !self.is_rounded).then_some(&self.plain)
    }

    /// `p`, `q` and `d`, if it is the surd `p + q√d`.
    pub fn surd(&self) -> Option<(&Rational, &Rational, &Integer)> {
        self.root.as_deref().map(|(factor, radicand)| (&self.plain, factor, radicand))
    }

    /// Its value if that is a fraction, and otherwise a fraction that is very near.
    pub fn nearly(&self) -> Rational {
        match self.surd() {
            Some((plain, factor, radicand)) => {
                plain + factor * rounded_root(&radicand.clone().into())
            }
            None => self.plain.clone(),
        }
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.nearly().to_f64().value()
    }

    /// How it compares with zero.
    pub fn sign(&self) -> Ordering {
        let larger = match self.surd() {
            Some((plain, factor, radicand)) if factor.sqr() * radicand > plain.sqr() => factor,
            _ => &self.plain,
        };
        larger.numerator().cmp(&Integer::ZERO)
    }

    /// Whether it is zero.
    pub fn is_zero(&self) -> bool {
        self.root.is_none() && self.plain.is_zero()
    }

    /// Whether it is more than zero.
    pub fn is_positive(&self) -> bool {
        self.sign().is_gt()
    }

    /// The square root, or zero if it is negative.
    pub fn sqrt(&self) -> Self {
        if !self.is_positive() {
            return Self::ZERO;
        }
        let Some(number) = self.fraction() else {
            return self.denested().unwrap_or_else(|| Self::rounded(rounded_root(&self.nearly())));
        };
        if let Some(root) = exact_root(number) {
            return root.into();
        }
        let mut radicand = number.numerator() * number.denominator();
        let mut factor = Rational::from_parts(Integer::ONE, number.denominator().clone());
        for divisor in 2..TRIAL_DIVISORS {
            while &radicand % i64::from(divisor * divisor) == 0 {
                radicand /= divisor * divisor;
                factor *= Rational::from(divisor);
            }
        }
        Self::with_root(Rational::ZERO, factor, radicand)
    }

    /// The root of a surd that is the square of another: `p + q√d = (u + v√d)^2`.
    fn denested(&self) -> Option<Self> {
        let (plain, factor, radicand) = self.surd()?;
        let norm = exact_root(&(plain.sqr() - factor.sqr() * radicand))?;
        let two = Rational::from(2);
        let u = [plain + &norm, plain - &norm].iter().find_map(|sum| exact_root(&(sum / &two)))?;
        let v = factor / (two * &u);
        let root = Self::with_root(u, v, radicand.clone());
        Some(if root.is_positive() { root } else { -&root })
    }

    /// The factors of one root `√d` in two exact numbers, and that `d`.
    fn common_root(&self, other: &Self) -> Option<(Rational, Rational, Integer)> {
        match (self.root.as_deref(), other.root.as_deref()) {
            _ if self.is_rounded || other.is_rounded => None,
            (Some((q, d)), None) => Some((q.clone(), Rational::ZERO, d.clone())),
            (None, Some((r, e))) => Some((Rational::ZERO, r.clone(), e.clone())),
            (Some((q, d)), Some((r, e))) if d == e => Some((q.clone(), r.clone(), d.clone())),
            (Some((q, d)), Some((r, e))) => {
                Some((q.clone(), r * whole_root(&(d * e))? / d, d.clone()))
            }
            (None, None) => None,
        }
    }

    fn plus(&self, other: &Self) -> Self {
        if let (Some(x), Some(y)) = (self.fraction(), other.fraction()) {
            return (x + y).into();
        } else if let Some((q, r, d)) = self.common_root(other) {
            return Self::with_root(&self.plain + &other.plain, q + r, d);
        }
        let x = self.nearly();
        let sum = &x + other.nearly();
        let is_cancelled = !x.is_zero() && magnitude(&sum) < magnitude(&x) - CANCELLED_BITS;
        if is_cancelled { Self::ZERO } else { Self::rounded(sum) }
    }

    fn minus(&self, other: &Self) -> Self {
        self.plus(&-other)
    }

    fn times(&self, other: &Self) -> Self {
        checkpoint();
        if let (Some(x), Some(y)) = (self.fraction(), other.fraction()) {
            return (x * y).into();
        }
        let Some((q, r, d)) = self.common_root(other) else {
            return Self::rounded(self.nearly() * other.nearly());
        };
        let plain = &self.plain * &other.plain + &q * &r * &d;
        Self::with_root(plain, &self.plain * r + &other.plain * q, d)
    }

    fn over(&self, other: &Self) -> Self {
        self.times(&match other.surd() {
            Some((plain, factor, radicand)) => {
                let norm = plain.sqr() - factor.sqr() * radicand;
                Self::with_root(plain / &norm, -factor / norm, radicand.clone())
            }
            None => Self { plain: Rational::ONE / &other.plain, ..other.clone() },
        })
    }

    /// Such as `9 + 2√3` or `(1 - √5)/2`, if it is a surd. `root` writes the root of a number.
    pub fn surd_text(&self, root: impl Fn(&Integer) -> String, times: &str) -> Option<String> {
        let (plain, factor, radicand) = self.surd()?;
        let below = crate::common_denominator([plain, factor]);
        let size = (factor * &below).abs();
        let root =
            if size.is_one() { root(radicand) } else { format!("{size}{times}{}", root(radicand)) };
        let sign = if *factor < Rational::ZERO { "-" } else { "+" };
        let above = match plain * &below {
            zero if zero.is_zero() => format!("{}{root}", sign.trim_start_matches('+')),
            whole if below.is_one() => format!("{whole} {sign} {root}"),
            whole => format!("({whole} {sign} {root})"),
        };
        Some(if below.is_one() { above } else { format!("{above}/{below}") })
    }
}

impl From<Rational> for Real {
    fn from(number: Rational) -> Self {
        Self::exact(number)
    }
}

impl From<&Rational> for Real {
    fn from(number: &Rational) -> Self {
        Self::exact(number.clone())
    }
}

impl From<i32> for Real {
    fn from(number: i32) -> Self {
        Self::exact(number.into())
    }
}

impl Neg for &Real {
    type Output = Real;

    fn neg(self) -> Real {
        let root =
            self.root.as_deref().map(|(factor, radicand)| Box::new((-factor, radicand.clone())));
        Real { plain: -&self.plain, root, is_rounded: self.is_rounded }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $work:ident) => {
        impl<Other: std::borrow::Borrow<Real>> $name<Other> for &Real {
            type Output = Real;

            fn $method(self, other: Other) -> Real {
                self.$work(other.borrow())
            }
        }

        impl<Other: std::borrow::Borrow<Real>> $name<Other> for Real {
            type Output = Real;

            fn $method(self, other: Other) -> Real {
                self.$work(other.borrow())
            }
        }
    };
}
operator!(Add, add, plus);
operator!(Sub, sub, minus);
operator!(Mul, mul, times);
operator!(Div, div, over);

impl<Term: std::borrow::Borrow<Real>> Sum<Term> for Real {
    fn sum<I: Iterator<Item = Term>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |sum, term| sum + term)
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.fraction(), other.fraction()) {
            (Some(x), Some(y)) => x.cmp(y),
            _ => self.minus(other).sign(),
        }
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Real {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Real {}

#[cfg(test)]
mod tests {
    use super::*;

    fn root(number: i32) -> Real {
        Real::from(number).sqrt()
    }

    fn text(number: &Real) -> Option<String> {
        number.surd_text(|radicand| format!("√{radicand}"), "")
    }

    #[test]
    fn one_root_stays_exact() {
        let golden = (Real::ONE + root(5)) / Real::from(2);
        assert_eq!(text(&(&golden * &golden)).unwrap(), "(3 + √5)/2");
        assert_eq!((&golden - Real::ONE / &golden).fraction(), Some(&Rational::ONE));
        assert_eq!(text(&(Real::from(9) - root(12))).unwrap(), "9 - 2√3");
        assert_eq!(text(&(Real::from(7) - root(48)).sqrt()).unwrap(), "2 - √3");
        // 1009 is beyond the trial divisors.
        assert_eq!((root(2 * 1009 * 1009) / root(2)).fraction(), Some(&1009.into()));
        assert!(
            Real::from(99) / Real::from(70) > root(2) && root(2) > Real::from(140) / Real::from(99)
        );
    }

    #[test]
    fn two_roots_are_rounded_and_still_show_a_tie() {
        let sum = root(2) + root(3);
        assert!(sum.fraction().is_none() && sum.surd().is_none());
        assert_eq!(sum, (Real::from(5) + root(24)).sqrt());
        assert!((sum.to_f64() - 3.146_264_369_941_972).abs() < 1e-15);
        let tiny = Real::from(Rational::ONE / Integer::from(10).pow(60));
        assert!(&sum + tiny > sum);
    }
}
