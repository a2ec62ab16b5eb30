//! The names of the built-in games, which help texts and error messages list.

/// The names of the built-in games. `circle9` stands for any odd number.
pub const BUILT_IN: [&str; 13] = [
    "classic",
    "french",
    "clock4",
    "king-flea",
    "guangdong",
    "guangdong-printed",
    "malaysian",
    "wuxing",
    "rpsls",
    "same-different",
    "circle9",
    "two-hands",
    "gunjin",
];
