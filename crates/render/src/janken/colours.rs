//! The colours of signs, results and warps.

use kinkou_api::janken::Sign;

use super::words::is_played;

pub const PLAYED: &str = "#6cc9a8";
const UNPLAYED: &str = "#dde2e8";
const USELESS: &str = "#f6c9b8";
/// For the cells of a table of results.
pub const WIN: &str = "#b5d5ea";
pub const TIE: &str = "#eef1f4";
pub const LOSS: &str = "#f5cfa8";
pub const WARP_INK: &str = "#d1495b";
/// The sentence that explains the colours in a picture.
pub const KEY: &str = "Green signs are played, grey ones are not, and red ones are useless.";

pub fn fill(sign: &Sign) -> &'static str {
    match (is_played(sign), sign.useless) {
        (_, true) => USELESS,
        (true, _) => PLAYED,
        _ => UNPLAYED,
    }
}
