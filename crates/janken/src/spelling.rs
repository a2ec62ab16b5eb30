//! The other ways in which a name is typed: in either kana, in half-width, or in another language.

use unicode_normalization::UnicodeNormalization;

use crate::names::tidy;

/// Each katakana comes this far after its hiragana in Unicode.
const HIRAGANA_TO_KATAKANA: u32 = 0x60;

/// The names of the usual signs, as [`folded`] gives them. The first three rows are classic's.
const SYNONYMS: [&[&str]; 9] = [
    &[
        "rock",
        "グー",
        "グウ",
        "グゥ",
        "石",
        "イシ",
        "岩",
        "イワ",
        "ロック",
        "stone",
        "gu",
        "guu",
        "✊",
        "👊",
    ],
    &["paper", "パー", "パア", "パァ", "紙", "カミ", "ペーパー", "paa", "✋", "🖐"],
    &["scissors", "チョキ", "チヨキ", "鋏", "ハサミ", "シザーズ", "シザース", "choki", "✌"],
    &["well", "井戸", "イド"],
    &["pot", "壺", "壷", "ツボ"],
    &["king", "王様", "王", "王サマ", "オウサマ", "キング"],
    &["flea", "蚤", "ノミ"],
    &["lizard", "蜥蜴", "トカゲ"],
    &["spock", "スポック"],
];
/// A row's first names, the English and the Japanese, may be given by their start, as in `R` or `グ`.
const SHORTENED: usize = 2;
const CLASSIC_SIGNS: usize = 3;

pub(crate) fn is_hiragana(letter: char) -> bool {
    ('ぁ'..='ゖ').contains(&letter)
}

/// A name in lower case and full-width katakana, so that `ぐー`, `ｸﾞｰ` and `グ-` all give `グー`.
pub(crate) fn folded(name: &str) -> String {
    let name = tidy(name).to_lowercase();
    if name.is_ascii() {
        return name;
    }
    let mut folded = String::new();
    for letter in name.nfkc() {
        let is_after_kana = folded.ends_with(|last| ('ァ'..='ヶ').contains(&last));
        match letter {
            // This only asks for an emoji to be drawn in colour.
            '\u{fe0f}' => {}
            '-' | '‐' | '―' | '~' | '〜' if is_after_kana => folded.push('ー'),
            _ if is_hiragana(letter) => {
                folded.extend(char::from_u32(u32::from(letter) + HIRAGANA_TO_KATAKANA));
            }
            _ => folded.push(letter),
        }
    }
    folded
}

/// All the names of the usual sign that has this folded name, or none.
pub(crate) fn synonyms(folded: &str) -> &'static [&'static str] {
    SYNONYMS.into_iter().find(|names| names.contains(&folded)).unwrap_or(&[])
}

/// What the spellings of one name have in common: `ぐー`, `グー` and `Rock.` all give `rock`.
pub(crate) fn spelling_key(name: &str) -> String {
    let name = folded(name.trim_end_matches(['.', '!']));
    let classic = SYNONYMS[..CLASSIC_SIGNS].iter().find(|names| names[1] == name);
    classic.map_or(name, |names| names[0].to_owned())
}

/// Whether `start` begins a folded name, or its sign's usual name in English or Japanese.
pub(crate) fn is_start_of(start: &str, folded: &str) -> bool {
    let usual = synonyms(folded).iter().take(SHORTENED);
    !start.is_empty() && usual.chain([&folded]).any(|name| name.starts_with(start))
}

/// Whether a folded name is one of rock's, paper's or scissors'.
pub(crate) fn is_classic(folded: &str) -> bool {
    SYNONYMS[..CLASSIC_SIGNS].iter().any(|names| names.contains(&folded))
}
