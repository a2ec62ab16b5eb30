//! How a firm is named in text and pictures.

use kinkou_api::market::{Amount, Member};

/// A firm's name, if it was given one.
pub fn given_name(member: &Member<Amount>) -> Option<&str> {
    (member.name != member.number.to_string()).then_some(&member.name)
}

/// A firm's number, followed by its name if it has one.
pub fn firm_label(member: &Member<Amount>) -> String {
    given_name(member).map_or(member.name.clone(), |name| format!("{} {name}", member.number))
}
