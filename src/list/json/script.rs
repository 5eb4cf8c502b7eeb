//! Finding the literals in a file that may hold code around them.

use std::ops::Range;

/// The parser recurses, and no word list nests this deep.
const DEEPEST: usize = 64;

/// Whether text starts with an array or an object, bare or in a declaration.
pub fn is_recognised(head: &str) -> bool {
    let code = after_comments(head);
    let opens_data = |text: &str| match text.split_at_checked(1) {
        Some(("[", rest)) => {
            let rest = after_comments(rest);
            rest.is_empty() || rest.starts_with(['"', '\'', '`', '[', '{', ']'])
        }
        Some(("{", rest)) => {
            let key = after_comments(rest).trim_start_matches(char::is_alphanumeric).trim_start();
            key.is_empty() || key.starts_with(['"', '\'', ':', '}'])
        }
        _ => false,
    };
    if opens_data(code) {
        return true;
    }
    let starts_with_keyword =
        ["const ", "let ", "var ", "export ", "import ", "\"use strict\"", "'use strict'"]
            .iter()
            .any(|keyword| code.starts_with(keyword));
    // A keyword promises code, in which the list may come later than the first line.
    let searched =
        if starts_with_keyword { code } else { code.split(['\n', '\r']).next().unwrap_or_default() };
    let assigns_data = searched.match_indices(['[', '{']).any(|(at, _)| {
        let before = code[..at].trim_end();
        let is_value = before.ends_with('=') || before.ends_with("default") || before.ends_with('(');
        is_value && (starts_with_keyword || before.contains('=')) && opens_data(&code[at..])
    });
    let assigns_text = searched.match_indices(['"', '\'', '`']).any(|(at, quote)| {
        // A long string may end after the first read.
        code[..at].trim_end().ends_with('=')
            && string_end(code.as_bytes(), at + 1, quote.as_bytes()[0])
                .map_or(starts_with_keyword, |end| is_split(&code[end..]))
    });
    assigns_data || assigns_text
}

fn is_split(after_string: &str) -> bool {
    after_string.trim_start().trim_start_matches(".trim()").trim_start().starts_with(".split(")
}

/// Where the literals are that stand alone, or are assigned, exported or passed to a call, and
/// the strings that are split into a list.
pub fn literals(text: &str) -> Result<Vec<Range<usize>>, String> {
    let bytes = text.as_bytes();
    let line_of = |at: usize| memchr::memchr_iter(b'\n', &bytes[..at]).count() + 1;
    let mut literals = Vec::new();
    let (mut at, mut depth, mut opened) = (0, 0, 0);
    let mut expects_value = true;
    let mut is_data = false;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        match byte {
            b'"' | b'\'' | b'`' => {
                at = string_end(bytes, at, byte)
                    .ok_or_else(|| format!("the string on line {} is never closed", line_of(start)))?;
                literals.extend((depth == 0 && is_split(&text[at..])).then_some(start..at));
                expects_value = false;
            }
            b'/' | b'#' if comment_length(&text[start..]) > 0 => at = start + comment_length(&text[start..]),
            b'[' | b'{' => {
                if depth == 0 {
                    (opened, is_data) = (start, expects_value);
                }
                depth += 1;
                if depth > DEEPEST {
                    return Err(format!("line {} nests more than {DEEPEST} deep", line_of(start)));
                }
            }
            b']' | b'}' if depth == 0 => return Err(format!("line {} has a stray bracket", line_of(start))),
            b']' | b'}' => {
                depth -= 1;
                literals.extend((depth == 0 && is_data).then_some(opened..at));
                expects_value = is_data;
            }
            _ if depth > 0 || byte.is_ascii_whitespace() || byte == b',' => {}
            _ => expects_value = matches!(byte, b'=' | b'(') || bytes[..at].ends_with(b"export default"),
        }
    }
    match depth {
        0 => Ok(literals),
        _ => Err(format!("the bracket on line {} is never closed", line_of(opened))),
    }
}

fn string_end(bytes: &[u8], mut at: usize, quote: u8) -> Option<usize> {
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 2,
            byte if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

fn comment_length(text: &str) -> usize {
    if text.starts_with("//") || text.starts_with('#') {
        text.find(['\n', '\r']).unwrap_or(text.len())
    } else if let Some(rest) = text.strip_prefix("/*") {
        rest.find("*/").map_or(text.len(), |end| end + "/**/".len())
    } else {
        0
    }
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match comment_length(text) {
            0 => return text,
            length => text = &text[length..],
        }
    }
}
