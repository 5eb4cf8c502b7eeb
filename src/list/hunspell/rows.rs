//! Lines and fields. They are split as bytes, because flags need not be in the file's encoding.

pub fn lines(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let file = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file);
    let mut start = 0;
    (memchr::memchr2_iter(b'\n', b'\r', file).chain([file.len()]))
        .map(move |end| &file[std::mem::replace(&mut start, end + 1)..end])
        .filter(|line| !line.is_empty())
}

pub fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty())
}

/// The first four values of each row that starts with `keyword`. Missing ones are empty.
pub fn rows<'f>(file: &'f [u8], keyword: &'static str) -> impl Iterator<Item = [&'f [u8]; 4]> {
    lines(file).filter_map(move |line| {
        let mut fields = fields(line);
        (fields.next()? == keyword.as_bytes()).then(|| [(); 4].map(|()| fields.next().unwrap_or_default()))
    })
}

/// The stem and the flags of `stem/FLAGS po:noun`. A stem may hold spaces and `\/`.
pub fn split_entry(line: &[u8]) -> (&[u8], &[u8]) {
    let ends_stem = |at: usize| match line[at] {
        b'\t' => true,
        b'/' => at > 0 && line[at - 1] != b'\\',
        b' ' => line.get(at + 3) == Some(&b':'),
        _ => false,
    };
    let (stem, rest) = line.split_at((0..line.len()).find(|&at| ends_stem(at)).unwrap_or(line.len()));
    let flags = rest.strip_prefix(b"/").and_then(|rest| rest.split(u8::is_ascii_whitespace).next());
    (stem.trim_ascii_end(), flags.unwrap_or_default())
}
