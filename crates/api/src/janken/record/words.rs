//! What a cell of a record can say: throws, a result, or what its column holds.

use std::cmp::Ordering;

use kinkou_janken::{Error, Game, Side};
use kinkou_tabular::keyword;

pub const MOST_THROWS: usize = 1_000_000;

/// Each of these is a missed throw, unless it names a sign.
const MISSES: [&str; 19] = [
    "none",
    "null",
    "nil",
    "na",
    "n/a",
    "#n/a",
    "nan",
    "miss",
    "missed",
    "timeout",
    "no throw",
    "?",
    "–",
    "—",
    "ー",
    "なし",
    "無し",
    "ミス",
    "時間切れ",
];
const WINS: [&str; 9] = ["win", "victory", "won", "wins", "w", "勝ち", "勝", "かち", "○"];
const LOSSES: [&str; 10] =
    ["loss", "defeat", "lose", "lost", "loses", "l", "負け", "負", "まけ", "×"];
const TIES: [&str; 9] = ["tie", "tied", "draw", "t", "d", "あいこ", "引き分け", "分", "△"];

// The words of headers. `OWN` and `THEIRS` also name players, in a column of names.
pub const OWN: &[&str] =
    &["player", "human", "you", "your", "me", "my", "自分", "私", "プレイヤー"];
pub const THEIRS: &[&str] =
    &["opponent", "opp", "bot", "computer", "cpu", "ai", "them", "their", "相手"];
pub const THROW: &[&str] = &["throw", "move", "choice", "sign", "手"];
pub const WHO: &[&str] =
    &["who", "player", "name", "user", "subject", "participant", "名前", "プレイヤー"];
pub const ROUND: &[&str] = &["round", "trial", "turn", "回", "回戦", "ラウンド"];
pub const MATCH: &[&str] = &["game", "match", "session", "試合"];
pub const RESULT: &[&str] = &["result", "outcome", "won", "winner", "結果", "勝敗"];

/// Whether a cell such as `player_move`, `PlayerMove` or `相手の手` has one of these words.
pub fn has_word(cell: &str, words: &[&str]) -> bool {
    let mut spaced = String::new();
    for letter in cell.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    keyword(&spaced)
        .split(|c: char| !c.is_alphabetic() || c == 'の')
        .any(|word| words.contains(&word))
}

/// A cell's throws: one name, names with spaces between them, or a run of initials. `None` is a miss.
pub fn signs(game: &Game, side: Side, cell: &str) -> Result<Vec<Option<usize>>, Error> {
    let one = |word: &str| match word {
        "-" => Ok(None),
        _ => game.sign_by_start(side, word).map(Some),
    };
    let named = |word: &str| {
        let miss =
            |error| if MISSES.contains(&keyword(word).as_str()) { Ok(None) } else { Err(error) };
        one(word).or_else(miss).map(|sign| vec![sign])
    };
    let word = |word: &str| {
        // One too many is enough to have the record refused.
        let initials =
            word.chars().take(MOST_THROWS + 1).map(|letter| one(letter.encode_utf8(&mut [0; 4])));
        // グー, チョキ and パー end in these, and are written without spaces.
        let run = || word.split_inclusive(['ー', 'キ', 'き']).map(one).collect();
        named(word).or_else(|error| {
            initials.collect::<Result<_, _>>().or_else(|_| run()).map_err(|_: Error| error)
        })
    };
    named(cell).or_else(|_| {
        let words = cell.split(|c: char| c.is_whitespace() || "・。.".contains(c));
        Ok(words.filter(|word| !word.is_empty()).map(word).collect::<Result<Vec<_>, _>>()?.concat())
    })
}

/// A win is `Greater`. Figures count only with `has_figures`, since 0 could be a loss or a tie.
pub fn result(cell: &str, has_figures: bool) -> Option<Ordering> {
    match keyword(cell).trim_end_matches(['.', '。']) {
        word if WINS.contains(&word) => Some(Ordering::Greater),
        word if LOSSES.contains(&word) => Some(Ordering::Less),
        word if TIES.contains(&word) => Some(Ordering::Equal),
        word => word.parse::<i64>().ok().filter(|_| has_figures).map(|figure| figure.cmp(&0)),
    }
}
