//! What a game says to a guess: colours, counts of them, or one total.

use std::fmt;

/// The kind of reply that a game gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Feedback {
    #[default]
    Colours,
    /// As in Mastermind.
    Counts,
    /// As in Jotto.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Grey,
    Yellow,
    Green,
}

impl Colour {
    pub fn mark(self) -> char {
        match self {
            Self::Grey => 'b',
            Self::Yellow => 'y',
            Self::Green => 'g',
        }
    }

    pub fn square(self) -> char {
        match self {
            Self::Grey => '⬛',
            Self::Yellow => '🟨',
            Self::Green => '🟩',
        }
    }
}

/// The colours that `marks` stands for, or the first character that is no mark.
pub fn parse_colours(marks: &str) -> Result<Vec<Colour>, char> {
    let is_variation_selector = |c: &char| ('\u{fe00}'..='\u{fe0f}').contains(c);
    let colour = |mark: char| match mark.to_ascii_lowercase() {
        'g' | '2' | '🟩' | '🟧' => Ok(Colour::Green),
        'y' | '1' | '🟨' | '🟦' => Ok(Colour::Yellow),
        'b' | 'x' | '0' | '-' | '_' | '.' | '⬛' | '⬜' => Ok(Colour::Grey),
        _ => Err(mark),
    };
    marks.chars().filter(|c| !is_variation_selector(c) && !c.is_whitespace()).map(colour).collect()
}

/// Puts the squares back in text where a chat program has named them, as in `:large_green_square:`.
pub fn with_squares(text: &str) -> String {
    const SQUARES: [(&str, char); 6] = [
        ("green", '🟩'),
        ("orange", '🟧'),
        ("yellow", '🟨'),
        ("blue", '🟦'),
        ("black", '⬛'),
        ("white", '⬜'),
    ];
    if !text.contains("_square:") {
        return text.into();
    }
    SQUARES.iter().fold(text.into(), |text: String, &(colour, square)| {
        let names = [
            format!(":large_{colour}_square:"),
            format!(":{colour}_large_square:"),
            format!(":{colour}_square:"),
        ];
        names.iter().fold(text, |text, name| text.replace(name, &square.to_string()))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Colours(Vec<Colour>),
    Counts {
        greens: usize,
        yellows: usize,
        greys: usize,
    },
    /// An anagram shares every letter too, so a win is told apart.
    Total {
        shared: usize,
        is_win: bool,
    },
}

impl Reply {
    pub fn feedback(&self) -> Feedback {
        match self {
            Self::Colours(_) => Feedback::Colours,
            Self::Counts { .. } => Feedback::Counts,
            Self::Total { .. } => Feedback::Total,
        }
    }

    pub fn is_win(&self) -> bool {
        match self {
            Self::Colours(colours) => colours.iter().all(|&colour| colour == Colour::Green),
            Self::Counts { yellows, greys, .. } => yellows + greys == 0,
            Self::Total { is_win, .. } => *is_win,
        }
    }

    pub fn colours(&self) -> Option<&[Colour]> {
        if let Self::Colours(colours) = self { Some(colours) } else { None }
    }

    /// As a row of a grid. Where the game tells no slots, the greens come first.
    pub fn squares(&self, length: usize) -> Vec<Colour> {
        let (greens, yellows) = match *self {
            Self::Colours(ref colours) => return colours.clone(),
            Self::Counts { greens, yellows, .. } => (greens, yellows),
            Self::Total { shared, is_win: true } => (shared, 0),
            Self::Total { shared, is_win: false } => (0, shared),
        };
        let mut squares = [vec![Colour::Green; greens], vec![Colour::Yellow; yellows]].concat();
        squares.resize(length, Colour::Grey);
        squares
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colours(colours) => {
                f.write_str(&colours.iter().map(|colour| colour.mark()).collect::<String>())
            }
            Self::Counts { greens, yellows, .. } => write!(f, "{greens}+{yellows}"),
            Self::Total { shared, .. } => write!(f, "{shared}"),
        }
    }
}
