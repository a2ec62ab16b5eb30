//! The built-in games' other names, most of them Japanese.

use crate::limits::MAX_NAME;
use crate::spelling::folded;

/// Each game with its other names, folded and with nothing between their words.
const ALIASES: [(&str, &[&str]); 12] = [
    (
        "classic",
        &[
            "ジャンケン",
            "ジャンケンポン",
            "ジャン拳",
            "石拳",
            "グーチョキパー",
            "グーパーチョキ",
            "クラシック",
            "普通",
            "フツウ",
            "janken",
            "rps",
            "rockpaperscissors",
            "roshambo",
        ],
    ),
    ("french", &["フランス", "フレンチ", "井戸", "イド"]),
    ("clock4", &["時計4", "トケイ4", "クロック4"]),
    (
        "king-flea",
        &[
            "王様トノミ",
            "王様ト蚤",
            "王様ノミ",
            "王トノミ",
            "王ト蚤",
            "オウサマトノミ",
            "キングフリー",
            "kingflea",
        ],
    ),
    ("guangdong", &["広東", "廣東", "カントン"]),
    ("guangdong-printed", &["広東印刷", "カントン印刷", "guangdongprinted"]),
    ("malaysian", &["マレーシア", "マレー"]),
    ("wuxing", &["五行", "五行相克", "五行相剋", "ゴギョウ"]),
    ("rpsls", &["トカゲスポック", "グーチョキパートカゲスポック", "rockpaperscissorslizardspock"]),
    ("same-different", &["同異", "同ジ違ウ", "オナジチガウ", "samedifferent"]),
    ("two-hands", &["両手", "リョウテ", "twohands"]),
    ("gunjin", &["軍人将棋", "行軍将棋", "軍人", "グンジンショウギ", "グンジン"]),
];
/// What may follow a name, in this order, as in `フランス式のじゃんけん`.
const ENDINGS: [&str; 8] = ["省", "式", "シキ", "版", "ノ", "ジャンケン", "ジャン拳", "ゲーム"];
/// What may stand for `circle` before its number.
const CIRCLES: [&str; 4] = ["サークル", "円", "エン", "circle"];

/// The name in [`BUILT_IN`](super::BUILT_IN) that a text stands for, if it is one of the others.
pub(super) fn usual_name(text: &str) -> Option<String> {
    if text.chars().nth(MAX_NAME).is_some() || text.contains('\n') {
        return None;
    }
    let name = folded(text).replace([' ', '-', '・'], "");
    let number = CIRCLES.iter().find_map(|circle| name.strip_prefix(circle));
    if let Some(number) = number.filter(|number| number.parse::<usize>().is_ok()) {
        return Some(format!("circle{number}"));
    }
    let is_called = |alias: &&str| {
        name.strip_prefix(alias).is_some_and(|rest| {
            ENDINGS
                .iter()
                .fold(rest, |rest, ending| rest.strip_prefix(ending).unwrap_or(rest))
                .is_empty()
        })
    };
    let game = ALIASES.iter().find(|(_, aliases)| aliases.iter().any(is_called))?;
    Some(game.0.to_owned())
}
