//! What reading a number gives: its value, any doubts, or an error.

/// One number, which has lost no digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Amount {
    /// The value in the plain notation of programs, such as `1200.50`, `1.2e6` or `1/3`.
    pub digits: String,
    /// What it was marked as.
    pub unit: Unit,
}

/// The mark on a number, such as `$` or `%`. What that means is for the caller to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// No mark.
    None,
    /// A currency's sign or code.
    Money,
    /// `%`.
    Percent,
    /// `bb`.
    BigBlinds,
}

/// A value with the other readings that its text could have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read<T> {
    /// The reading that was taken.
    pub value: T,
    /// Each kind of doubt is there at most once.
    pub doubts: Vec<Doubt>,
}

/// Another plausible reading of a text. It prints as a note that says how to ask for that one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Doubt {
    #[error(
        "`{text:.60}` was read as separate numbers. If its commas group thousands, write \
         `{grouped:.60}`."
    )]
    Separated { text: String, grouped: String },
    #[error(
        "`{0:.60}` was read as one number. If it is several, write them as `{several:.60}`.",
        several = .0.replace([',', ' '], "; ")
    )]
    Grouped(String),
    #[error(
        "`{0:.60}` was read as two numbers. If its comma is decimal, write `{one:.60}`.",
        one = .0.replace(',', ".")
    )]
    DecimalComma(String),
    #[error(
        "The point in `{0:.60}` was read as decimal. If it groups thousands, write `{whole:.60}`.",
        whole = .0.replace('.', "")
    )]
    DecimalPoint(String),
}

/// Why a text is not a number or a list of them, and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BadNumber {
    #[error("`{0:.60}` is not a number; write one like 10, 7.5 or 12k")]
    NotANumber(String),
    #[error(
        "`{0:.60}` looks like part of a larger number; leave out the commas between thousands, or \
         put semicolons between the numbers"
    )]
    Thousands(String),
    #[error("a number is missing from the list; write one like 10,7.5,12")]
    Missing,
    #[error(
        "`{0:.60}` must be a number, an x and a count, like 25x400; a list has up to 10,000 numbers"
    )]
    Repeat(String),
    #[error("a list has up to 10,000 numbers")]
    TooLong,

    #[error("line {line}: `{text:.60}` is not a place and its prize, like `3rd - 4th $250`")]
    NotAPrize { line: usize, text: String },
    #[error(
        "line {line}: `{text:.60}` has several amounts; keep only the prize, or head its column \
         `Prize`"
    )]
    SeveralPrizes { line: usize, text: String },
    #[error("the table has no prize for place {0}; it must have every place from the first")]
    MissingPlace(usize),
    #[error("line {line}: place {place} is there twice")]
    RepeatedPlace { line: usize, place: usize },
}

impl Amount {
    /// The nearest floating-point number. `None` for a fraction.
    pub fn to_f64(&self) -> Option<f64> {
        self.digits.parse().ok()
    }
}

impl<T> Read<T> {
    pub(super) fn sure(value: T) -> Self {
        Self { value, doubts: Vec::new() }
    }

    /// Keeps the first doubt of each kind, which is enough to show what to change.
    pub(super) fn add_doubts(&mut self, doubts: impl IntoIterator<Item = Doubt>) {
        for doubt in doubts {
            let kind = std::mem::discriminant(&doubt);
            if self.doubts.iter().all(|known| std::mem::discriminant(known) != kind) {
                self.doubts.push(doubt);
            }
        }
    }
}
