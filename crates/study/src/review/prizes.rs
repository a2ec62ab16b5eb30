//! What the chips were worth in one hand: its tournament's prizes, the field at that moment, and the bounties.
//!
//! The user's table of tournaments comes first, then what they gave for every hand, then the room's summary.

use std::fmt;

use kinkou_history::{Entry, Knockout, Record};

use super::seating::Seating;
use super::survey::{self, Survey, Tournament};
use super::{Field, ReviewOptions, TournamentTerms};
use crate::ValuationSetup;

/// What a hand was valued by. It prints as a phrase that follows "judged".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basis {
    prizes: Result<Icm, Lack>,
    /// `None` if the tournament has no bounties, as far as is known.
    bounties: Option<Bounties>,
}

/// Who else ICM counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Icm {
    /// Nobody, since the prizes were given without a field.
    TableAlone,
    /// Nobody, since no more players were said to be left.
    NoneLeft,
    /// Nobody, as the summary shows.
    FinalTable,
    Field,
    /// A field whose stacks had no unit, and were far too small to be chips.
    FieldInBigBlinds,
}

/// Why a hand is judged in chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lack {
    Prizes,
    SomePrizes,
    Field,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bounties {
    Ignored,
    /// The history does not print them, and the user gave none.
    Missing,
    Known {
        is_progressive: bool,
        source: Source,
    },
}

/// How the kind of bounty is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    User,
    History,
    Default,
}

pub fn valuation(
    (entry, record): (&Entry, &Record),
    seating: &Seating,
    survey: &Survey<'_>,
    options: &ReviewOptions,
) -> (ValuationSetup, Basis) {
    let tournament = record.tournament.as_ref().and_then(|number| survey.tournaments.get(number));
    let applies =
        |terms: &&TournamentTerms| terms.applies(entry, record, seating.table.big_blind());
    let own: Vec<_> = options.tournaments.iter().rev().filter(applies).collect();
    let all = || own.iter().copied().chain([&options.terms]);

    let mut valuation = ValuationSetup::default();
    let field = all().find_map(|terms| terms.field.as_ref()).map(|field| field.stacks(seating));
    let own_prizes = own.iter().find_map(|terms| terms.payouts.as_ref());
    let prizes = prizes(
        own_prizes,
        options.terms.payouts.as_ref(),
        tournament,
        record,
        field.as_ref().map(|f| f.1),
    );
    if let Ok((payouts, _)) = prizes {
        valuation.payouts = Some(payouts.clone());
        valuation.field = field.map_or(Vec::new(), |field| field.0);
    }

    let printed = seating.order.iter().map(|&player| record.players[player].bounty);
    let printed = printed
        .clone()
        .any(|bounty| bounty.is_some())
        .then(|| printed.map(Option::unwrap_or_default).collect());
    let amounts = printed.or_else(|| all().find_map(|terms| terms.bounties.clone()));
    let shown = tournament.map_or(survey::knockout(record), |tournament| tournament.knockout);
    let (is_progressive, source) = match (all().find_map(|terms| terms.progressive), shown) {
        (Some(given), _) => (given, Source::User),
        (None, None | Some(Knockout::Untold)) => (false, Source::Default),
        (None, Some(kind)) => (kind == Knockout::Progressive, Source::History),
    };
    let bounties = (amounts.is_some() || shown.is_some()).then_some(match amounts {
        _ if options.ignores_bounties => Bounties::Ignored,
        None => Bounties::Missing,
        Some(_) => Bounties::Known { is_progressive, source },
    });
    if let Some(amounts) = amounts.filter(|_| prizes.is_ok() && !options.ignores_bounties) {
        valuation.bounties = amounts;
        valuation.progressive = is_progressive;
        valuation.field_bounty =
            all().find_map(|terms| terms.field_bounty).filter(|_| !valuation.field.is_empty());
    }
    (valuation, Basis { prizes: prizes.map(|(_, icm)| icm), bounties })
}

/// Prizes that were given for every hand count at any table. A tournament's own count without a field only
/// where the table may be the final one.
fn prizes<'a>(
    own: Option<&'a Vec<f64>>,
    for_all: Option<&'a Vec<f64>>,
    tournament: Option<&'a Tournament>,
    record: &Record,
    field: Option<Icm>,
) -> Result<(&'a Vec<f64>, Icm), Lack> {
    let summary = tournament.and_then(|tournament| tournament.summary.as_ref());
    let lack = if summary.is_some() { Lack::SomePrizes } else { Lack::Prizes };
    let payouts =
        own.or(for_all).or(summary.and_then(|summary| summary.prizes.as_ref())).ok_or(lack)?;
    let may_be_final =
        tournament.is_none_or(|tournament| survey::chips(record) >= tournament.most_chips);
    let icm = match field {
        Some(field) => field,
        None if tournament.is_some_and(|tournament| tournament.is_final_table(record)) => {
            Icm::FinalTable
        }
        None if own.map_or(for_all.is_some(), |_| may_be_final) => Icm::TableAlone,
        None => return Err(Lack::Field),
    };
    Ok((payouts, icm))
}

impl TournamentTerms {
    fn applies(&self, entry: &Entry, record: &Record, big_blind: f64) -> bool {
        let has_come =
            |first: &String| entry.id.as_deref().is_some_and(|id| order(id) >= order(first));
        (self.tournament.is_none() || self.tournament == record.tournament)
            && self.from_hand.as_ref().is_none_or(has_come)
            && self.from_big_blind.is_none_or(|least| big_blind >= least)
    }
}

/// The part of a hand's number that grows with time. Winamax has it last, after the table's.
fn order(id: &str) -> Option<u128> {
    id.rsplit('-')
        .next()?
        .split(|c: char| !c.is_ascii_digit())
        .find(|run| !run.is_empty())?
        .parse()
        .ok()
}

impl Field {
    /// The stacks at other tables, in chips.
    fn stacks(&self, seating: &Seating) -> (Vec<f64>, Icm) {
        let big_blind = seating.table.big_blind();
        let mean = |stacks: &[f64]| stacks.iter().sum::<f64>() / stacks.len() as f64;
        let in_chips = |stacks: &[f64]| stacks.iter().map(|stack| stack * big_blind).collect();
        match self {
            Self::Chips(stacks) if mean(stacks) < big_blind => {
                (in_chips(stacks), Icm::FieldInBigBlinds)
            }
            Self::Chips(stacks) => (stacks.clone(), Icm::Field),
            Self::BigBlinds(stacks) => (in_chips(stacks), Icm::Field),
            Self::Left { players, .. } if *players <= seating.table.stacks.len() => {
                (Vec::new(), Icm::NoneLeft)
            }
            Self::Left { players, stack } => {
                let here = &seating.table.stacks;
                (vec![stack.unwrap_or(mean(here)); players - here.len()], Icm::Field)
            }
        }
    }
}

impl Basis {
    /// Whether the table was taken to hold every player who is left, on the user's word alone.
    pub fn is_table_alone(self) -> bool {
        self.prizes == Ok(Icm::TableAlone)
    }
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.prizes {
            Ok(Icm::TableAlone) => "by ICM, as if the table held every player who is left",
            Ok(Icm::NoneLeft) => "by ICM, with no player left at another table",
            Ok(Icm::FinalTable) => "by ICM, at what the summary shows to be the final table",
            Ok(Icm::Field) => "by ICM, with the field that was given",
            Ok(Icm::FieldInBigBlinds) => "by ICM, with the field that was given, read as big blinds since it is too small for chips",
            Err(Lack::Prizes) => "in chip EV without any rake, since no prizes were given",
            Err(Lack::SomePrizes) => "in chip EV, since the summary does not give all the prizes",
            Err(Lack::Field) => "in chip EV, since the field at other tables was not given",
        })?;
        match self.bounties {
            None => Ok(()),
            Some(Bounties::Ignored) => f.write_str("; the bounties are ignored"),
            Some(Bounties::Missing) => f.write_str(
                "; the bounties are missing, since the room does not print them, and count only if they are given with the prizes",
            ),
            Some(Bounties::Known { is_progressive, source }) => {
                let kind = if is_progressive { "progressive" } else { "fixed" };
                match source {
                    Source::User => write!(f, "; the bounties are {kind}, as was given"),
                    Source::History => write!(f, "; the bounties are {kind}, as the history shows"),
                    Source::Default => write!(f, "; the bounties are taken as {kind}, since the history does not say"),
                }?;
                f.write_str(match self.prizes {
                    Ok(_) => ", and the prizes must be in the same money",
                    Err(_) => ", but count only beside prizes",
                })
            }
        }
    }
}
