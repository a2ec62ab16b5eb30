//! Gambit's strategic-game files, in both their payoff and their outcome versions.

use kinkou_algebra::{Rational, parse};

use super::{Meaning, Reader, Reading, own_payoffs};
use crate::names::{Names, some_of, tidy};
use crate::{Bimatrix, Error, Game, Side};

/// A quoted string, a brace or a word, and its line.
#[derive(Clone)]
struct Token {
    text: String,
    is_quoted: bool,
    line: usize,
}

struct Tokens {
    /// The next one last.
    rest: Vec<Token>,
    line: usize,
}

/// How many lines stand above the one that starts a Gambit file, if one does.
pub fn title_lines(text: &str) -> Option<usize> {
    let starts = |line: &str| {
        let mut words = line.split_whitespace();
        words.next().is_some_and(|first| first.eq_ignore_ascii_case("NFG"))
            && words.next().is_none_or(|version| version.parse::<u8>().is_ok())
    };
    text.lines().take(20).position(starts)
}

impl Tokens {
    fn new(text: &str) -> Result<Self, Error> {
        let titles = title_lines(text).unwrap_or(0);
        let letters = text.split_inclusive('\n').skip(titles).flat_map(str::chars);
        let mut letters = letters.peekable();
        let mut line = 1 + titles;
        let mut rest = Vec::new();
        while let Some(first) = letters.next() {
            let mut token = Token { text: String::new(), is_quoted: first == '"', line };
            match first {
                '"' => loop {
                    let open =
                        || Error::syntax("\"", "a quote is never closed").on_line(token.line);
                    match letters.next().ok_or_else(open)? {
                        '"' => break,
                        '\\' => token
                            .text
                            .push(letters.next_if(|next| "\"\\".contains(*next)).unwrap_or('\\')),
                        letter => token.text.push(letter),
                    }
                },
                '{' | '}' => token.text.push(first),
                _ if first.is_whitespace() || first == ',' => {
                    line += usize::from(first == '\n');
                    continue;
                }
                _ => {
                    token.text.push(first);
                    token.text.extend(std::iter::from_fn(|| {
                        letters.next_if(|c| !c.is_whitespace() && !"{},\"".contains(*c))
                    }));
                }
            }
            line += token.text.matches('\n').count();
            rest.push(token);
        }
        rest.reverse();
        Ok(Self { rest, line: 1 })
    }

    /// Takes the next token if it is of the kind.
    fn take(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<String> {
        let token = self.rest.pop_if(|token| is_wanted(token))?;
        self.line = token.line;
        Some(token.text)
    }

    fn skip(&mut self, word: &str) -> bool {
        self.take(|token| !token.is_quoted && token.text.eq_ignore_ascii_case(word)).is_some()
    }

    fn string(&mut self) -> Option<String> {
        self.take(|token| token.is_quoted)
    }

    fn refuse(&self, expected: &'static str) -> Error {
        let (token, line) =
            self.rest.last().map_or(("the end", self.line), |next| (&next.text, next.line));
        Error::syntax(token, expected).on_line(line)
    }

    fn need(&mut self, word: &str, expected: &'static str) -> Result<(), Error> {
        if self.skip(word) { Ok(()) } else { Err(self.refuse(expected)) }
    }

    fn number(&mut self) -> Result<Rational, Error> {
        let word = self.take(|token| !token.is_quoted && !"{}".contains(&token.text));
        parse(&word.ok_or_else(|| self.refuse("a payoff is missing"))?)
            .map_err(|error| Error::from(error).on_line(self.line))
    }

    fn count(&mut self, most: usize, expected: &'static str) -> Result<usize, Error> {
        let word = self.take(|token| token.text.parse().is_ok_and(|count: usize| count <= most));
        word.and_then(|word| word.parse().ok()).ok_or_else(|| self.refuse(expected))
    }

    /// Names in braces. Those that are empty get their numbers.
    fn names(&mut self) -> Result<Vec<String>, Error> {
        self.need("{", "a list of names starts with `{`")?;
        let names = std::iter::from_fn(|| self.string()).zip(1usize..);
        let names = names
            .map(|(name, number)| if name.trim().is_empty() { number.to_string() } else { name })
            .collect();
        self.need("}", "a list of names in quotes ends with `}`").map(|()| names)
    }

    /// Adds the new name of each label that had to be changed to `renamed`.
    fn signs(&mut self, mut signs: Names, renamed: &mut Vec<String>) -> Result<Vec<String>, Error> {
        if self.rest.last().is_some_and(|next| next.text == "{") {
            for label in self.names()? {
                let name = signs.free_name(&label);
                signs.add(&name).map_err(|error| error.on_line(self.line))?;
                renamed.extend((name != tidy(&label)).then(|| format!("`{name}`")));
            }
        } else {
            signs = signs.numbered(
                self.count(usize::MAX, "give each player's strategies, or their number")?,
            )?;
        }
        if signs.list.is_empty() { Err(Error::Empty.on_line(self.line)) } else { Ok(signs.list) }
    }

    /// The outcomes, after the one in which nobody gets anything, if the file has them.
    fn outcomes(&mut self) -> Result<Option<Vec<[Rational; 2]>>, Error> {
        if !self.skip("{") {
            return Ok(None);
        }
        let mut outcomes = vec![[Rational::ZERO; 2]];
        while self.skip("{") {
            self.string();
            outcomes.push([self.number()?, self.number()?]);
            self.need("}", "an outcome has a name and two payoffs")?;
        }
        self.need("}", "the list of outcomes ends with `}`").map(|()| Some(outcomes))
    }
}

impl Reader {
    /// Reads a two-player `.nfg` file, as the first player's payoffs. Without a meaning,
    /// it is matchups only if that is the very same game.
    pub fn nfg(&self, text: &str) -> Result<Reading, Error> {
        let mut tokens = Tokens::new(text)?;
        if !(tokens.skip("NFG")
            && tokens.skip("1")
            && (tokens.skip("R") || tokens.skip("D"))
            && tokens.string().is_some())
        {
            return Err(tokens.refuse("the file starts with `NFG 1 R` and a title in quotes"));
        }
        let players = tokens.names()?.len();
        if players != 2 {
            return Err(Error::Players(players).on_line(tokens.line));
        }
        tokens.need("{", "the strategies start with `{`")?;
        let mut renamed = Vec::new();
        let rows = tokens.signs(self.names(), &mut renamed)?;
        let columns = tokens.signs(self.names(), &mut renamed)?;
        tokens.need("}", "two players' strategies end with `}`")?;
        tokens.string();
        let outcomes = tokens.outcomes()?;
        let mut payoffs = vec![Vec::new(); rows.len()];
        let mut seconds = payoffs.clone();
        let mut first = None;
        for (column, row) in
            (0..columns.len()).flat_map(|column| (0..rows.len()).map(move |row| (column, row)))
        {
            let [own, theirs] = match &outcomes {
                Some(all) => all[tokens.count(
                    all.len() - 1,
                    "each pair of strategies needs the number of an outcome",
                )?]
                .clone(),
                None => [tokens.number()?, tokens.number()?],
            };
            let found = &own + &theirs;
            let first = first.get_or_insert(found.clone());
            if found != *first && !(self.any_sum && self.meaning.is_none()) {
                let row = rows[row].clone();
                let column = columns[column].clone();
                let found = found.to_string();
                let first = first.to_string();
                return Err(
                    Error::NotConstantSum { row, column, found, first }.on_line(tokens.line)
                );
            }
            payoffs[row].push(own);
            seconds[row].push(theirs);
        }
        if !tokens.rest.is_empty() {
            return Err(tokens.refuse("there are more payoffs than pairs of strategies"));
        }
        let signs = rows.len();
        let is_square = rows.len() == columns.len();
        let both = Bimatrix::new(payoffs.clone(), &seconds);
        let game = match self.meaning {
            Some(Meaning::Matchups) if !is_square => {
                return Err(Error::NotSquare(format!(
                    "there are {signs} rows and {} columns",
                    columns.len()
                )));
            }
            Some(Meaning::Payoffs) => Game::rectangular(rows, columns, payoffs),
            None => own_payoffs::row_players(rows, columns, &both),
            Some(Meaning::Matchups) => {
                Game::symmetric(rows, |a, b| (&payoffs[a][b] - &payoffs[b][a]) / Rational::from(2))
            }
        };
        let note = (!renamed.is_empty()).then(|| {
            format!("Labels that are long or repeated were changed, to {}.", some_of(&renamed))
        });
        // Read as matchups, it may be another game.
        let both = (self.meaning != Some(Meaning::Matchups)).then_some(both);
        Ok(Reading { both, ..Reading::new(game, Vec::from_iter(note)) })
    }
}

impl Game {
    /// The game as an `.nfg` file.
    pub fn to_nfg(&self) -> String {
        self.nfg_with(|row, column| -&self.payoffs()[row][column])
    }

    /// The same with the column player's payoffs from `both`.
    pub fn to_nfg_with(&self, both: &Bimatrix) -> String {
        self.nfg_with(|row, column| both.payoffs(Side::Column)[column][row].clone())
    }

    fn nfg_with(&self, theirs: impl Fn(usize, usize) -> Rational) -> String {
        let names = |side| {
            let quoted =
                |name: &String| format!("\"{}\" ", name.replace('\\', "\\\\").replace('"', "\\\""));
            self.names(side).iter().map(quoted).collect::<String>()
        };
        let column = |at: usize| {
            let cells = self
                .payoffs()
                .iter()
                .enumerate()
                .map(|(row, own)| format!("{} {}", own[at], theirs(row, at)));
            cells.collect::<Vec<_>>().join("  ") + "\n"
        };
        let payoffs: String = (0..self.names(Side::Column).len()).map(column).collect();
        format!(
            "NFG 1 R \"Janken\" {{ \"Row\" \"Column\" }}\n{{ {{ {}}}\n{{ {}}} }}\n\"\"\n\n{payoffs}",
            names(Side::Row),
            names(Side::Column)
        )
    }
}
