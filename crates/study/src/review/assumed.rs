//! The ranges that opponents are taken to have for actions that the equilibrium never takes.

use kinkou_poker::Range;
use kinkou_tabular::{keyword, listed, narrow};
use kinkou_work::{InputError, parse};

use crate::Lock;

/// The kinds of action that have a range of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Limp,
    Call,
    Raise,
    Reraise,
    AllIn,
}

/// Each with its name and its default range. A range that mostly lacks the best hands keeps a part of
/// them, since people set traps, and since its seat may act again.
const PLAYS: [(Play, &str, &str); 5] = [
    (
        Play::Limp,
        "limp",
        "22-99 TT+:0.25 A2s-AJs AQs+:0.25 K7s+ Q8s+ J8s+ T8s+ 97s+ 86s+ 76s 65s A7o-AJo AQo+:0.25 KTo+ QTo+ JTo",
    ),
    (
        Play::Call,
        "call",
        "22-TT JJ+:0.25 A7s-AQs AKs:0.25 KTs+ QTs+ JTs T9s 98s ATo-AQo AKo:0.25 KJo+",
    ),
    (Play::Raise, "raise", "22+ A2s+ K9s+ Q9s+ J9s+ T9s ATo+ KJo+"),
    (Play::Reraise, "reraise", "TT+ AJs+ KQs AQo+"),
    (Play::AllIn, "allin", "66+ ATs+ KQs AJo+"),
];

/// The defaults from the button on, in a pot that nobody has raised.
const LATE_RANGES: [(Play, &str); 3] = [
    (
        Play::Limp,
        "22-88 99+:0.25 A2s-A9s ATs+:0.25 K2s+ Q2s+ J4s+ T6s+ 96s+ 85s+ 75s+ 64s+ 54s A2o-ATo AJo+:0.25 K6o+ Q8o+ J8o+ T8o+ 98o 87o",
    ),
    (Play::Raise, "22+ A2s+ K2s+ Q6s+ J7s+ T7s+ 97s+ 86s+ 76s 65s A2o+ K8o+ Q9o+ J9o+ T9o"),
    (Play::AllIn, "22+ A2s+ K9s+ QTs+ JTs A7o+ KJo+"),
];

/// The ranges that the user gave in place of the defaults.
#[derive(Clone, Debug, Default)]
pub struct Assumed(Vec<(Play, String)>);

impl Assumed {
    /// Each lock's `spots` is the name of a kind of action.
    pub fn new(given: &[Lock]) -> Result<Self, InputError> {
        let read = |given: &Lock| {
            let name = keyword(&given.spots).replace(['-', ' ', '_'], "");
            let Some(&(play, ..)) = PLAYS.iter().find(|known| known.1 == name) else {
                let names = listed(&PLAYS.map(|known| known.1));
                return Err(InputError::new(
                    "assume",
                    format_args!("`{:.40}` is none of {names}", given.spots),
                ));
            };
            let range: Range = parse(&given.range, "assume")?;
            if range.share() == 0.0 {
                return Err(InputError::new(
                    "assume",
                    format_args!("the range for `{name}` holds no hand"),
                ));
            }
            // Every hand that rests on it repeats it, so a long one is tidied.
            let texts = [narrow(given.range.trim()), range.to_string()];
            Ok((play, texts.into_iter().min_by_key(String::len).unwrap_or_default()))
        };
        given.iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn given(&self, play: Play) -> Option<&str> {
        self.0.iter().rfind(|given| given.0 == play).map(|given| given.1.as_str())
    }

    pub(super) fn range(&self, play: Play, is_late: bool) -> &str {
        let late = LATE_RANGES.iter().find(|late| is_late && late.0 == play).map(|late| late.1);
        self.given(play).or(late).unwrap_or(PLAYS[play as usize].2)
    }
}

impl Play {
    pub fn name(self) -> &'static str {
        PLAYS[self as usize].1
    }
}
