//! The share of all hands that calculators print beside a range, as in `5.9%, 22+` or `22+ (5.9%)`.

/// A percentage at one end of a range's text, which may only say how large the rest is.
pub struct Label<'a> {
    /// As it was written, with its `%`.
    pub text: &'a str,
    /// The rest of the range.
    pub hands: &'a str,
    percent: f64,
    /// Half of its last digit.
    rounding: f64,
}

impl<'a> Label<'a> {
    pub fn find(text: &'a str) -> Option<Self> {
        let text = text.trim();
        let trailing = text.strip_suffix("%)").and_then(|text| text.rfind('('));
        let (label, hands) = match trailing {
            Some(open) => (&text[open + 1..text.len() - 1], &text[..open]),
            None => text.split_at(text.find('%')? + 1),
        };
        let number = label.trim_end_matches('%').trim().replace(',', ".");
        let places = number.split_once('.').map_or(0, |(_, places)| places.len());
        Some(Self {
            text: label,
            hands: hands.trim_start_matches([':', ',', ';', ' ']),
            percent: number.parse().ok()?,
            rounding: 0.5 * 0.1_f64.powi(places as i32),
        })
    }

    /// Whether a share from 0 to 1 rounds to this label.
    pub fn is_of(&self, share: f64) -> bool {
        (100.0 * share - self.percent).abs() <= self.rounding + 1e-9
    }

    /// Whether it is within a tenth of that share, as a label that was worked out in another way may be.
    pub fn is_near(&self, share: f64) -> bool {
        (100.0 * share - self.percent).abs() <= 0.1 * self.percent
    }
}
