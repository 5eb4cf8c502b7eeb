//! A word as a list gives it.

/// Whether a list wrote an entry as a name: a capital, then lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ordinary,
    Name,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    /// Lower case and in NFC, as it is printed.
    pub spelling: &'a str,
    pub kind: Kind,
    /// How often it occurs, if the list says.
    pub count: Option<f64>,
}
