//! What two ranges make from the flop on, for a terminal.

use anstyle::Style;
use kinkou_api::poker::{FlopPlayer, FlopResult};

use crate::number::{fixed, percent, significant};
use crate::page::{FAINT, Page, STRONG, styled};

const PLAYERS: [&str; 2] = ["First to act", "Last to act"];
/// The width of a line of [`hands`].
const BLOCK_WIDTH: usize = 20;

/// The situation, each range's share and each hand's, in lines of about `width`.
pub fn flop_text(result: &FlopResult, width: usize) -> String {
    let mut page = Page::new(width);
    let FlopResult { pot, behind, .. } = result;
    let ratio = significant(behind / pot, 3);
    page.paragraph(
        Style::new(),
        &format!(
            "Two players see the flop with {pot} bb in the pot and {behind} bb behind: a \
             stack-to-pot ratio of {ratio}."
        ),
    );
    let players = || PLAYERS.into_iter().zip(&result.players);
    let row = |(name, player): (&str, &FlopPlayer)| {
        vec![
            name.to_owned(),
            player.range.clone(),
            percent(player.equity, 1),
            percent(player.value, 1),
            fixed(player.value * pot, 2),
        ]
    };
    page.table(&["Player", "Range", "Equity", "Value", "In bb"], 2, players().map(row).collect());
    page.blocks(&players().map(hands).collect::<Vec<_>>(), BLOCK_WIDTH);
    page.paragraph(
        FAINT,
        "Equity is the share of the pot if nobody bets again. Value also counts the later bets won \
         and lost. It comes from a model fitted to solved flops, and is not exact.",
    );
    page.finish()
}

/// A player's hands, the most valuable first.
fn hands((name, player): (&str, &FlopPlayer)) -> Vec<String> {
    let line = |hand: &str, equity: &str, value: &str| format!("{hand:4}{equity:>8}{value:>8}");
    let mut hands: Vec<_> = player.hands.iter().collect();
    hands.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let mut lines = vec![styled(STRONG, name), styled(STRONG, &line("Hand", "Equity", "Value"))];
    for (name, hand) in hands {
        lines.push(line(name, &percent(hand.equity, 1), &percent(hand.value, 1)));
    }
    lines
}
