//! The labels by which stems and affixes name affixes and marks.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(u32);

#[derive(Clone, Copy, Debug)]
pub enum FlagKind {
    Byte,
    TwoBytes,
    Number,
    Character,
}

impl FlagKind {
    /// Replaces `flags` with those typed, sorted and without repeats.
    pub fn read(self, typed: &[u8], flags: &mut Vec<Flag>) {
        self.read_in_order(typed, flags);
        flags.sort_unstable();
        flags.dedup();
    }

    pub fn first(self, typed: &[u8]) -> Option<Flag> {
        let mut flags = Vec::new();
        self.read_in_order(typed, &mut flags);
        flags.first().copied()
    }

    fn read_in_order(self, typed: &[u8], flags: &mut Vec<Flag>) {
        let of_pair = |pair: &[u8]| Flag(u16::from_be_bytes([pair[0], pair[1]]).into());
        flags.clear();
        match self {
            Self::Byte => flags.extend(typed.iter().map(|&byte| Flag(byte.into()))),
            Self::TwoBytes => flags.extend(typed.chunks_exact(2).map(of_pair)),
            Self::Number => flags.extend(typed.split(|&byte| byte == b',').filter_map(number).map(Flag)),
            Self::Character => flags.extend(String::from_utf8_lossy(typed).chars().map(|c| Flag(c.into()))),
        }
    }
}

/// The leading digits: hunspell reads `17X` as 17, and dictionaries rely on it.
pub fn number(typed: &[u8]) -> Option<u32> {
    let digits = typed.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&typed[..digits]).ok()?.parse().ok()
}

/// Searches sorted flags. A mark that the file does not define is on nothing.
pub fn is_marked(flags: &[Flag], mark: Option<Flag>) -> bool {
    mark.is_some_and(|mark| flags.binary_search(&mark).is_ok())
}
