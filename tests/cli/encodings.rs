//! Encodings by the names that people know, and padded gzip.

use encoding_rs::*;

use crate::support::{Sandbox, gzipped};

#[test]
fn an_encoding_has_its_everyday_names() {
    for (names, encoding, word) in [
        ("latin1 Latin-1 cp1252 CP-1252 windows1252 iso8859_1", WINDOWS_1252, "señor"),
        ("latin2 l2", ISO_8859_2, "żółty"),
        ("latin3", ISO_8859_3, "ĉambr"),
        ("latin4", ISO_8859_4, "ābols"),
        ("latin5", WINDOWS_1254, "çağrı"),
        ("latin6", ISO_8859_10, "ŧuoŋa"),
        ("latin7", ISO_8859_13, "ąžuol"),
        ("latin8", ISO_8859_14, "tŷŵab"),
        ("latin9 Latin-9 LATIN_9 iso8859-15", ISO_8859_15, "cœurs"),
        ("latin10 iso8859-16", ISO_8859_16, "școli"),
        ("macroman mac-roman Mac_Roman", MACINTOSH, "élève"),
        ("mac-cyrillic", X_MAC_CYRILLIC, "книга"),
        ("koi8r koi8_u", KOI8_R, "книга"),
        ("cp932 Shift-JIS", SHIFT_JIS, "ありがとう"),
        ("utf8 UTF_8 utf-8-sig", UTF_8, "señor"),
    ] {
        let sandbox = Sandbox::new().with_file("words", encoding.encode(word).0);
        for name in names.split(' ') {
            sandbox.run(&format!("----- --encoding {name}")).assert_words(word);
        }
    }
    Sandbox::with_words("crane").assert_refuses(&[("--encoding latin11", "name of an encoding")]);
}

#[test]
fn utf16_finds_its_byte_order() {
    for (text, words) in
        [("crane\nseñor\n", "crane señor"), ("crane", "crane"), ("中华人民国\r\n", "中华人民国")]
    {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            Sandbox::new()
                .with_file("words", bytes)
                .assert_finds(&[("----- --encoding utf-16", words), ("----- --encoding UTF16", words)]);
        }
    }
}

#[test]
fn a_gzip_may_be_padded_with_zeros_only() {
    let padded = [gzipped(b"crane\n"), vec![0; 512]].concat();
    Sandbox::new().with_file("words", &padded).assert_finds(&[("-----", "crane")]);
    Sandbox::new()
        .with_file("words", [&padded[..], b"x"].concat())
        .assert_refuses(&[("-c", "after the end")]);
}
