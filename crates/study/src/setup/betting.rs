//! The betting that a tree allows, as a user describes it.

use std::collections::BTreeMap;

use kinkou_poker::Table;
use kinkou_poker::tree::{Calls, Code, Flop, Limp, Shape, Sizes, Tree, Verb};
use kinkou_tabular::numbers::{self, Unit};
use kinkou_tabular::{listed, narrow};
use kinkou_work::{InField, InputError};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Changes to the standard tree, which opens to 2, raises a limp to 3, lets the small blind limp and
/// the closing seat call, and has one raise short of all-in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Betting {
    /// Sizes of the first raise, in big blinds. Each text is a list such as `2,2.5` or `none`, or
    /// `BTN=2.5` for one seat, or several of those with semicolons between.
    pub open: Vec<String>,
    /// The same for the first raise after a limp. Each further limper adds one.
    pub isolate: Vec<String>,
    /// The same for a later raise, in multiples of the bet that it faces.
    pub reraise: Vec<String>,
    /// Who may limp: `none`, `sb` or `all`.
    pub limp: Option<String>,
    /// Who may call a raise and keep chips behind: `none`, `closing` or `all`.
    pub calls: Option<String>,
    /// The most raises short of all-in in a hand. With `reraise` it is at least 2.
    pub max_raises: Option<usize>,
    /// A raise is offered only if it is below this share of the effective stack. It is 0.5 by default.
    pub commit: Option<f64>,
    /// How a flop with chips behind is valued: `realised`, the default, or `checkdown`.
    pub flop: Option<String>,
    /// A history such as `CFR3.5`, whose limps, calls and raises are added to the tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
}

/// A tree as it was understood.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TreeTerms {
    /// By seat: the sizes of its first raise.
    pub open: Vec<Vec<f64>>,
    /// By seat: the sizes of its raise after a limp.
    pub isolate: Vec<Vec<f64>>,
    /// By seat: the multiples of a later raise.
    pub reraise: Vec<Vec<f64>>,
    /// `none`, `sb` or `all`.
    pub limp: &'static str,
    /// `none`, `closing` or `all`.
    pub calls: &'static str,
    /// The most raises short of all-in in a hand.
    pub max_raises: usize,
    /// The share of the effective stack that a raise stays below.
    pub commit: f64,
    /// `realised` or `checkdown`.
    pub flop: &'static str,
    /// The history that was added, if any.
    pub line: Option<String>,
}

const LIMPS: [(&str, Limp); 3] =
    [("none", Limp::None), ("sb", Limp::SmallBlind), ("all", Limp::All)];
const CALLS: [(&str, Calls); 3] =
    [("none", Calls::None), ("closing", Calls::Closing), ("all", Calls::All)];
const FLOPS: [(&str, Flop); 2] = [("realised", Flop::Realised), ("checkdown", Flop::Checkdown)];

/// The betting, checked.
#[derive(Clone)]
pub struct Rules {
    /// The actions that are offered.
    pub shape: Shape,
    /// How a flop is valued.
    pub flop: Flop,
    /// Where a size could have been read in another way.
    pub notes: Vec<String>,
    /// The kinds of raise whose sizes the user gave.
    given: Vec<&'static str>,
}

impl Betting {
    /// Checks the betting for a table.
    pub fn rules(&self, table: &Table) -> Result<Rules, InputError> {
        let mut shape = Shape::default();
        let mut notes = Vec::new();
        let mut given = Vec::new();
        for (sizes, texts, field) in [
            (&mut shape.open, &self.open, "open"),
            (&mut shape.isolate, &self.isolate, "isolate"),
            (&mut shape.reraise, &self.reraise, "reraise"),
        ] {
            notes.extend(set_sizes(sizes, texts, field, table)?);
            given.extend((!texts.is_empty()).then_some(field));
        }
        shape.limp = choose(&self.limp, &LIMPS, "limp")?.unwrap_or(shape.limp);
        shape.calls = choose(&self.calls, &CALLS, "calls")?.unwrap_or(shape.calls);
        shape.line =
            Code::history(&narrow(self.line.as_deref().unwrap_or_default())).in_field("line")?;
        shape.commit = self.commit.unwrap_or(shape.commit);
        shape.max_raises = self.max_raises.unwrap_or(shape.max_raises);
        if (0..table.seats()).any(|seat| !shape.reraise.of(seat).is_empty()) {
            shape.max_raises = shape.max_raises.max(2);
        } else if shape.max_raises > 1 {
            notes.push(
                "A second raise needs a size, such as `--reraise 2.5`. Without one it is all-in."
                    .to_owned(),
            );
        }
        Ok(Rules {
            shape,
            flop: choose(&self.flop, &FLOPS, "flop")?.unwrap_or_default(),
            given,
            notes,
        })
    }
}

impl Rules {
    /// A note for each size that the user gave and no spot of the tree offers.
    pub fn unused_sizes(&self, tree: &Tree) -> Vec<String> {
        let is_offered = |field: &str, size: f64| {
            (0..tree.spots().len()).any(|spot| {
                let faced = tree.bet_faced(spot);
                let limpers =
                    tree.path(spot).iter().filter(|action| action.verb == Verb::Limp).count();
                let (kind, bet) = match limpers {
                    _ if faced > 1.0 => ("reraise", size * faced),
                    0 => ("open", size),
                    _ => ("isolate", size + (limpers - 1) as f64),
                };
                kind == field
                    && tree.actions(spot).iter().any(|action| action.code == Code::raise_to(bet))
            })
        };
        let Shape { open, isolate, reraise, commit, .. } = &self.shape;
        let mut notes = Vec::new();
        for (field, sizes) in [("open", open), ("isolate", isolate), ("reraise", reraise)] {
            let seats = (0..tree.table().seats()).filter(|_| self.given.contains(&field));
            let mut sizes: Vec<_> = seats.flat_map(|seat| sizes.of(seat)).copied().collect();
            sizes.sort_by(f64::total_cmp);
            sizes.dedup();
            let unit = if field == "reraise" { "multiples of the bet" } else { "big blinds" };
            notes.extend(sizes.into_iter().filter(|&size| !is_offered(field, size)).map(|size| {
                format!(
                    "`--{field} {size}` is offered in no spot. That size is in {unit}. It must be a full raise, and \
                     below {commit} of the effective stack, which `--commit` sets."
                )
            }));
        }
        notes
    }

    /// The tree as a result repeats it.
    pub fn terms(&self, seats: usize) -> TreeTerms {
        let by_seat = |sizes: &Sizes| (0..seats).map(|seat| sizes.of(seat).to_vec()).collect();
        TreeTerms {
            open: by_seat(&self.shape.open),
            isolate: by_seat(&self.shape.isolate),
            reraise: by_seat(&self.shape.reraise),
            limp: word(self.shape.limp, &LIMPS),
            calls: word(self.shape.calls, &CALLS),
            max_raises: self.shape.max_raises,
            commit: self.shape.commit,
            flop: word(self.flop, &FLOPS),
            line: (!self.shape.line.is_empty())
                .then(|| self.shape.line.iter().map(Code::to_string).collect()),
        }
    }
}

fn choose<T: Copy>(
    text: &Option<String>,
    words: &[(&str, T)],
    field: &'static str,
) -> Result<Option<T>, InputError> {
    let Some(text) = text else { return Ok(None) };
    let given = narrow(text).trim().to_lowercase().replace("realized", "realised");
    words.iter().find(|(word, _)| *word == given).map(|(_, value)| Some(*value)).ok_or_else(|| {
        let words = listed(&words.iter().map(|(word, _)| *word).collect::<Vec<_>>());
        InputError::new(field, format_args!("`{text:.40}` is none of {words}"))
    })
}

fn word<T: PartialEq>(value: T, words: &[(&'static str, T)]) -> &'static str {
    words.iter().find(|(_, known)| *known == value).expect("every value has a word").0
}

/// Sizes that are given twice for the same seats add up. It returns notes on how they were read.
fn set_sizes(
    sizes: &mut Sizes,
    texts: &[String],
    field: &'static str,
    table: &Table,
) -> Result<Vec<String>, InputError> {
    let mut lists = BTreeMap::<Option<usize>, Vec<f64>>::new();
    let mut notes = Vec::new();
    let texts = narrow(&texts.join(";")).to_lowercase();
    for text in texts.split(';').filter(|_| !texts.is_empty()) {
        let (seat, list) = match text.split_once('=') {
            Some((seat, list)) => (Some(table.seat(seat).in_field(field)?), list),
            None => (None, text),
        };
        let known = lists.entry(seat).or_default();
        if list.trim() == "none" {
            continue;
        }
        // In `2.5x` the x says "times", where in other lists it repeats a number.
        let list = format!("{list} ").replace("x ", " ").replace("x,", ",");
        let read = numbers::list(&list, &[]).in_field(field)?;
        for amount in &read.value {
            let is_size =
                amount.unit == Unit::None || amount.unit == Unit::BigBlinds && field != "reraise";
            let size = amount.to_f64().filter(|_| is_size);
            known.push(size.ok_or_else(|| {
                InputError::new(field, "write each size as a plain number, such as 2.5")
            })?);
        }
        if let Some((whole, "5")) =
            list.trim().split_once(',').filter(|(whole, _)| whole.len() == 1)
        {
            notes.push(format!(
                "`{whole},5` was read as two sizes. For one, write `--{field} {whole}.5`."
            ));
        }
        notes.extend(read.doubts.iter().map(ToString::to_string));
    }
    lists.iter().try_for_each(|(&seat, list)| sizes.set(seat, list)).in_field(field)?;
    Ok(notes)
}
