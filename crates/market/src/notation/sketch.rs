//! The raw description that every reader produces, and its validation into a [`Structure`].

use crate::{Error, Structure};

/// A structure as it was written, before it is checked.
#[derive(Default)]
pub(super) struct Sketch {
    pub links: Vec<(usize, usize)>,
    pub names: Vec<String>,
    /// How many firms the text shows there to be, links apart.
    pub firms: usize,
}

impl Sketch {
    pub fn check(self, firms: Option<usize>) -> Result<Structure, Error> {
        let shown = self.links.iter().map(|&(a, b)| a.max(b) + 1).fold(self.firms, usize::max);
        match firms {
            None if shown == 0 => Err(Error::UnknownFirms),
            Some(firms) if (1..self.firms).contains(&firms) => {
                let name = self.names.get(firms).cloned();
                Err(Error::Beyond { firm: name.unwrap_or_else(|| shown.to_string()), firms })
            }
            _ => Structure::named(firms.unwrap_or(shown), self.links, self.names),
        }
    }
}
