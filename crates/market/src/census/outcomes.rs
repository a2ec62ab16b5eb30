//! The set of distinct outcomes, packed tightly.
//!
//! Two structures have the same sorted quantities exactly if they have the same sorted weights.

use rustc_hash::FxHashSet;

use super::weights::{Weight, gcd};
use crate::Error;

/// Each outcome is its sorted weights' numerators and denominators, seven bits to a byte.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcomes(FxHashSet<Box<[u8]>>);

impl Outcomes {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// `bytes` is room to work in.
    pub fn insert(&mut self, weights: &mut [Weight], bytes: &mut Vec<u8>) {
        weights.sort_unstable();
        bytes.clear();
        for mut number in weights.iter().flat_map(|weight| [weight.above, weight.below]) {
            while number >= 128 {
                bytes.push(number as u8 | 128);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        if !self.0.contains(&bytes[..]) {
            self.0.insert(bytes[..].into());
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Each outcome as its weights with spaces between them, in a fixed order.
    pub fn texts(&self) -> Vec<String> {
        let number =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |n, byte| n << 7 | i64::from(byte & 127));
        let text = |bytes: &[u8]| {
            let numbers: Vec<_> = bytes.split_inclusive(|&byte| byte < 128).map(number).collect();
            let fraction =
                |pair: &[i64]| Weight { above: pair[0], below: pair[1] }.exact().to_string();
            numbers.chunks(2).map(fraction).collect::<Vec<_>>().join(" ")
        };
        let mut texts: Vec<_> = self.0.iter().map(|bytes| text(bytes)).collect();
        texts.sort_unstable();
        texts
    }

    pub fn insert_text(&mut self, text: &str, firms: usize) -> Result<(), Error> {
        let weight = |text: &str| {
            let (above, below) = text.split_once('/').unwrap_or((text, "1"));
            let (above, below) = (above.parse().ok()?, below.parse().ok()?);
            (above > 0 && below > 0 && gcd(above, below) == 1).then_some(Weight { above, below })
        };
        let weights: Option<Vec<_>> = text.split(' ').map(weight).collect();
        let weights = weights.filter(|weights| weights.len() == firms);
        self.insert(&mut weights.ok_or_else(|| Error::Outcome(text.to_owned()))?, &mut Vec::new());
        Ok(())
    }
}
