//! `kinkou poker play`.

use std::io;

use clap::Args;
use kinkou_api::NumbersRequest;
use kinkou_api::poker::{Choice, PlayRequest};
use kinkou_operations::practice::{SIMULATE, SimulateRequest};
use kinkou_render::poker::{played_text, scene_text, total_text};

use super::ahead::Ahead;
use crate::failure::Failure;
use crate::numbers::{self, big_blinds};
use crate::sink::Sink;
use crate::{input, output, progress};

pub const KEYS: &str = "Type a for all-in, f to fold, or quit to stop.\n";

/// `None` if the person quits.
pub fn ask(out: &mut Sink) -> Result<Option<Choice>, Failure> {
    loop {
        out.say("All-in or fold? ")?;
        let line = input::next_line(&mut io::stdin().lock(), &mut 0)?;
        match line.filter(|line| !input::is_quit(line)).map(|line| line.parse()).transpose() {
            Ok(choice) => return out.say("\n").map(|()| choice),
            Err(_) => out.say(KEYS)?,
        }
    }
}

const EXAMPLES: &str = "Examples:
  kinkou poker play
  kinkou poker play --sit-and-go --seats 6 --stack 12 --bots tight,loose,maniac
  kinkou poker play --simulate 1e6 --bots equilibrium,maniac";

#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Play {
    /// 2 to 10 seats, yours included
    #[arg(long, value_name = "N", value_parser = numbers::size, default_value_t = PlayRequest::default().seats)]
    seats: usize,
    /// What everyone starts with; in a cash game, every hand
    #[arg(long, value_name = "BB", value_parser = big_blinds, default_value_t = PlayRequest::default().stack)]
    stack: f64,
    /// An ante that every seat posts
    #[arg(long, value_name = "BB")]
    ante: Option<String>,
    /// An ante that the big blind posts for the table
    #[arg(long, value_name = "BB")]
    bb_ante: Option<String>,
    /// The opponents, repeated round the table [default: equilibrium]
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = ["equilibrium", "order", "tight", "loose", "maniac"])]
    bots: Vec<String>,
    /// Play with rising blinds until one player has every chip
    #[arg(long, alias = "sng")]
    sit_and_go: bool,
    /// A sit-and-go's prizes [default: 100; 65,35 from four seats; 50,30,20 from seven]
    #[arg(long, value_name = "A,B,...|FILE", allow_hyphen_values = true)]
    payouts: Option<String>,
    /// The hands after which a sit-and-go's blinds rise
    #[arg(long, value_name = "N", value_parser = numbers::count, requires = "sit_and_go")]
    #[arg(default_value_t = PlayRequest::default().level_hands)]
    level_hands: u64,
    /// A cash game's rake, in percent of the pots at a showdown
    #[arg(long, value_name = "PERCENT")]
    rake: Option<String>,
    /// The most that a hand is raked
    #[arg(long, value_name = "BB")]
    rake_cap: Option<String>,
    /// Stop after so many hands
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    hands: Option<u64>,
    /// Have bots play so many hands of a cash game, and compare their results with the solver's EVs
    #[arg(long, value_name = "N", value_parser = numbers::count, conflicts_with = "hands")]
    simulate: Option<u64>,
    /// Print the simulation as one JSON document
    #[arg(long, requires = "simulate")]
    json: bool,
    /// The seed for the cards [default: a new one each time, and 0 for a simulation]
    #[arg(long, value_name = "N", value_parser = numbers::count)]
    seed: Option<u64>,
    #[command(flatten)]
    ahead: Ahead,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let mut typed = NumbersRequest::default();
        typed.ante = self.ante;
        typed.bb_ante = self.bb_ante;
        numbers::set_payouts(&mut typed, &self.payouts)?;
        typed.rake = self.rake;
        typed.rake_cap = self.rake_cap;
        let read = typed.run()?;
        read.notes.iter().for_each(|note| output::note(note));
        let mut request = PlayRequest::default();
        request.seats = self.seats;
        request.stack = self.stack;
        request.ante = read.ante.unwrap_or(0.0);
        request.bb_ante = read.bb_ante.unwrap_or(0.0);
        request.bots = self.bots;
        request.sit_and_go = self.sit_and_go;
        request.level_hands = self.level_hands;
        request.future = self.ahead.future;
        request.endgame = self.ahead.endgame()?;
        request.payouts = read.payouts;
        request.rake = read.rake.unwrap_or(0.0);
        request.rake_cap = read.rake_cap;
        if let Some(hands) = self.simulate {
            request.seed = self.seed.unwrap_or(0);
            let result =
                progress::answer(&SIMULATE, SimulateRequest { game: request, simulate: hands })?;
            return output::show(&result, self.json, SIMULATE.text);
        }
        request.seed = self.seed.unwrap_or_else(numbers::fresh_seed);
        let mut game = request.start()?;
        let mut out = Sink::stdout(true);
        let mut last = None;
        out.say(KEYS)?;
        for number in 1..=self.hands.unwrap_or(u64::MAX) {
            let Some(dealt) = progress::follow(|watch| game.deal(watch))? else { break };
            let heading = match &dealt.level {
                Some(level) => format!("Hand {number}, level {}", level.number),
                None => format!("Hand {number}"),
            };
            out.say(&format!("\n{}", scene_text(&heading, &dealt.scene, output::width())))?;
            let choice =
                if dealt.scene.title.is_some() { ask(&mut out)? } else { Some(Choice::AllIn) };
            let Some(choice) = choice else { break };
            out.say(&played_text(&dealt.scene, last.insert(game.act(choice)?), output::width()))?;
        }
        last.map_or(Ok(()), |last| out.say(&format!("\n{}", total_text(&last, output::width()))))
    }
}
