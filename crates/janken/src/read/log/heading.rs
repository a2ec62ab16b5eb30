//! What the name of a log's column says about it.

use crate::read::entry::is_value;

/// The header is among this many lines at the top.
pub(super) const MOST_TITLES: usize = 10;

/// Whose column it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Party {
    First,
    Second,
    Winner,
    Loser,
}

/// What a column of results or of numbers holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Result,
    Wins,
    Losses,
    Draws,
    Rate,
    Games,
    /// How many times the line's game was played.
    Repeats,
    Score,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Heading {
    pub party: Option<Party>,
    pub content: Option<Content>,
    /// Whether it says that the column holds signs, as `deck` does.
    pub is_sign: bool,
    /// Whether it is about something other than who won, as `coin toss`, `pick rate` and `game 1` are.
    pub is_aside: bool,
    /// Whether the user said what it is.
    pub is_given: bool,
}

/// In small letters, with spaces between them. The first list that fits counts.
const PARTIES: [(Party, &str); 4] = [
    (Party::Winner, "winner winning victor 勝者"),
    (Party::Loser, "loser losing 敗者"),
    (
        Party::Second,
        "2 b two second opponent opponents opp oppo opposing enemy foe their villain vs versus against gegner adversaire adversario adversário oponente rival away black right 相手 敵 後攻 後手",
    ),
    (
        Party::First,
        "1 a one first my me mein meine mon mi meu own your home white left 自分 先攻 先手",
    ),
];
const CONTENTS: [(Content, &str); 8] = [
    (Content::Rate, "rate winrate wr percent percentage pct % 勝率"),
    (
        Content::Result,
        "result results outcome record wl wld ergebnis resultado résultat 結果 勝敗 戦績",
    ),
    (Content::Losses, LOSSES),
    (Content::Draws, "draws draw drawn ties tie tied d t 引き分け 引分"),
    (Content::Wins, WINS),
    (Content::Repeats, "count n size times frequency freq 回数"),
    (Content::Games, "games matches played total sample samples 試合数 対戦数"),
    (Content::Score, "score points goals rounds 得点 スコア"),
];
const LOSSES: &str = "losses loss lose lost l defeats 負け 敗";
const WINS: &str = "wins win won w victories victory 勝ち 勝利 勝数";
const ASIDES: &str = "toss coin die dice roll usage popularity コイン 使用率";
/// These make a rate some other than that of winning.
const OTHER_RATES: &str = "pick play ban meta draw tie";
/// With a number after it, each of these is a part of a match.
const PARTS: &str = "game g round r set map half";
const SIGNS: &str = "\
    sign deck decks archetype character characters char hero champion class faction race civ civilization fighter unit \
    weapon strategy build leader commander army pick move throw デッキ キャラ クラス";

impl Heading {
    pub fn of(name: &str) -> Self {
        let words = if is_value(name) { Vec::new() } else { words(name) };
        // Japanese has no spaces, so its words may be any part of a name.
        let has = |list: &str| {
            list.split(' ').any(|known| {
                words.iter().any(|word| word == known || !known.is_ascii() && word.contains(known))
            })
        };
        let party = PARTIES.into_iter().find(|(_, list)| has(list)).map(|(party, _)| party);
        let content =
            match CONTENTS.into_iter().find(|(_, list)| has(list)).map(|(content, _)| content) {
                // As in `W/L` or `win or loss`.
                Some(Content::Losses) if has(WINS) => Some(Content::Result),
                content => content,
            };
        let is_part =
            |two: &[String]| PARTS.split(' ').any(|part| two[0] == part) && is_value(&two[1]);
        let is_rate = content == Some(Content::Rate);
        if has(ASIDES) || words.windows(2).any(is_part) || is_rate && has(OTHER_RATES) {
            return Self { is_aside: true, ..Self::default() };
        }
        // One side's rate of losing is the other's rate of winning.
        let party = match is_rate && has(LOSSES) && !has(WINS) {
            true if party == Some(Party::Second) => Some(Party::First),
            true => Some(Party::Second),
            false => party,
        };
        Self { party, content, is_sign: has(SIGNS), ..Self::default() }
    }
}

/// The side that a cell such as `2`, `P1` or `away` names, if it says no more than that.
pub(super) fn side(cell: &str) -> Option<Party> {
    let is_filler =
        |word: &String| ["p", "player", "team", "side", "win", "wins"].contains(&&**word);
    let words: Vec<_> = words(cell).into_iter().filter(|word| !is_filler(word)).collect();
    let [word] = &words[..] else { return None };
    PARTIES
        .into_iter()
        .find(|(_, list)| list.split(' ').any(|known| known == word))
        .map(|(party, _)| party)
}

/// The words of a name such as `P1_deck` or `oppDeck`, in small letters.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        let starts = letter.is_uppercase() && last.is_lowercase()
            || letter.is_ascii_digit() != last.is_ascii_digit()
            || letter == '%';
        spaced.extend(starts.then_some(' '));
        spaced.push(if letter.is_alphanumeric() || letter == '%' { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}
