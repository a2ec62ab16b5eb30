//! The colours that show whether a sign is played, unplayed or useless.

use kinkou_api::janken::Sign;

use super::words::is_played;

pub const PLAYED: &str = "#6cc9a8";
const UNPLAYED: &str = "#dde2e8";
const USELESS: &str = "#f6c9b8";
/// The sentence that explains the colours in a picture.
pub const KEY: &str = "Green signs are played, grey ones are not, and red ones are useless.";

pub fn fill(sign: &Sign) -> &'static str {
    match (is_played(sign), sign.useless) {
        (_, true) => USELESS,
        (true, _) => PLAYED,
        _ => UNPLAYED,
    }
}
