//! The summary that a room writes when a tournament ends.
//!
//! PokerStars and Unibet list every place with its prize. GGPoker and Winamax give only the hero's, which
//! settles the rest only if the winner takes all.

use std::collections::BTreeMap;

use kinkou_tabular::narrow;

use crate::amount;

/// The prizes that are listed may miss the pool by this part of it, since each is rounded.
const ROUNDING: f64 = 0.01;
/// A place beyond this is taken for something else.
const MOST_PLACES: usize = 1_000_000;

/// What a room says of one tournament.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The room's number for it.
    pub tournament: String,
    /// How many entered.
    pub entrants: Option<usize>,
    /// The prizes from first place down, if the summary settles them all.
    pub prizes: Option<Vec<f64>>,
    /// Where the hero finished.
    pub place: Option<usize>,
    /// The number of the hand in which the hero did.
    pub last_hand: Option<String>,
}

/// What a place won.
#[derive(Clone, Copy, PartialEq)]
enum Prize {
    Money(f64),
    /// An entry to another tournament.
    Ticket,
    Undecided,
}

#[derive(Default)]
struct Reader {
    summary: Summary,
    pool: Option<f64>,
    places: BTreeMap<usize, Prize>,
}

/// Every summary in a file's text.
pub fn summaries(text: &str) -> Vec<Summary> {
    let mut readers = Vec::<Reader>::new();
    let mut is_open = false;
    // Most files hold only hands, and this passes over their lines quickly.
    let may_start = |line: &str| line.contains("ournament") || line.contains("OURNAMENT");
    for line in text.split(['\n', '\r']) {
        if !is_open && !may_start(line) {
            continue;
        }
        let line = narrow(line).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(tournament) = header(&line) {
            let summary = Summary { tournament: tournament.to_owned(), ..Summary::default() };
            readers.push(Reader { summary, ..Reader::default() });
            is_open = true;
        } else if line.starts_with("seat ") {
            is_open = false;
        } else if let Some(reader) = readers.last_mut().filter(|_| is_open) {
            reader.take(&line);
        }
    }
    readers.into_iter().filter_map(Reader::finish).collect()
}

/// Whether a line, in lower case, is a summary's first or gives a place.
pub(crate) fn is_part(line: &str) -> bool {
    header(line).is_some() || place(line).is_some()
}

/// The tournament's number, if the line starts a summary.
fn header(line: &str) -> Option<&str> {
    if let Some(rest) = line.strip_prefix("winamax poker - tournament summary") {
        return rest
            .rsplit('(')
            .find_map(|after| digits(after).filter(|id| after[id.len()..].starts_with(')')));
    }
    let (brand, rest) = line.split_once("tournament #")?;
    let number = digits(rest)?;
    let is_brand =
        brand.len() < 20 && brand.chars().all(|c| c.is_alphanumeric() || " .".contains(c));
    (is_brand && rest[number.len()..].starts_with(',')).then_some(number)
}

/// The digits at the start of a text.
fn digits(text: &str) -> Option<&str> {
    text.split(|c: char| !c.is_ascii_digit()).next().filter(|digits| !digits.is_empty())
}

/// The place of a line such as `3: name (country), $20` or `3rd : name, $20`, and the rest.
fn place(line: &str) -> Option<(usize, &str)> {
    let (place, rest) = line.split_once(": ")?;
    let place = place.trim_end().trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse().ok()?;
    (1..=MOST_PLACES).contains(&place).then_some((place, rest))
}

/// The amount at the start of a text in lower case.
fn money(text: &str) -> Option<f64> {
    amount::leading(&text.to_uppercase()).map(|found| found.0)
}

impl Reader {
    fn take(&mut self, line: &str) {
        let after = |starts: &[&str]| starts.iter().find_map(|start| line.strip_prefix(start));
        let count = |text: &str| money(text).map(|count| count as usize);
        if let Some(rest) = after(&["total prize pool:", "prizepool :"]) {
            self.pool = money(rest);
        } else if let Some(rest) =
            after(&["registered players :"]).or(line.strip_suffix(" players"))
        {
            self.summary.entrants = count(rest).or(self.summary.entrants);
        } else if let Some(rest) = after(&["you finished in ", "you finished the tournament in "]) {
            self.summary.place = digits(rest).and_then(|place| place.parse().ok());
            self.summary.last_hand =
                rest.split_once("hand #").and_then(|(_, id)| digits(id)).map(str::to_owned);
        } else if let Some((prize, place)) =
            after(&["you won "]).and_then(money).zip(self.summary.place)
        {
            self.places.insert(place, Prize::Money(prize));
        } else if let Some((place, rest)) = place(line) {
            // A name may hold anything, so the prize is what follows the last of these.
            let marks = ["),", " finished", ", "];
            let won =
                marks.iter().find_map(|mark| rest.rsplit_once(mark)).map_or("", |parts| parts.1);
            let prize = match money(won) {
                _ if won.contains("still playing") => Prize::Undecided,
                None if won.contains("qualified") => Prize::Ticket,
                amount => Prize::Money(amount.unwrap_or(0.0)),
            };
            self.places.insert(place, prize);
        }
    }

    /// It is `None` if no line of a summary followed the first.
    fn finish(self) -> Option<Summary> {
        let is_summary = self.pool.is_some() || self.summary.entrants.is_some();
        is_summary.then(|| Summary { prizes: self.prizes(), ..self.summary })
    }

    /// What the pool leaves goes to the tickets, or to the winner if only that prize is missing.
    fn prizes(&self) -> Option<Vec<f64>> {
        let pool = self.pool.filter(|&pool| pool > 0.0)?;
        let prize = |place: usize| self.places.get(&place).copied().unwrap_or(Prize::Undecided);
        let is_paid = |place: &usize| prize(*place) != Prize::Money(0.0);
        let last = self.summary.entrants.or(self.places.keys().last().copied())?.min(MOST_PLACES);
        let mut paid: Vec<_> = (1..=last).take_while(is_paid).map(prize).collect();
        let cash = |prize: &Prize| if let Prize::Money(amount) = prize { *amount } else { 0.0 };
        let left = pool - paid.iter().map(cash).sum::<f64>();
        let is_spent = left.abs() <= ROUNDING * pool;
        while paid.pop_if(|last| is_spent && *last == Prize::Undecided).is_some() {}
        let shares = paid.iter().filter(|prize| !matches!(prize, Prize::Money(_))).count();
        let is_settled = match shares {
            // Every prize is in cash.
            0 => is_spent,
            // Only the winner's is missing.
            1 if paid[0] == Prize::Undecided => left > 0.0,
            // Tickets share the rest.
            _ => left > 0.0 && !paid.contains(&Prize::Undecided),
        };
        let amount = |prize: &Prize| {
            if let Prize::Money(amount) = prize { *amount } else { left / shares as f64 }
        };
        let mut prizes: Vec<_> = paid.iter().map(amount).collect();
        // After a deal a lower place may have been paid more.
        prizes.sort_by(|a, b| b.total_cmp(a));
        is_settled.then_some(prizes)
    }
}
