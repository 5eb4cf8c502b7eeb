//! Text with no mark: UTF-8 or a legacy encoding, told apart only once a byte is not ASCII.
//!
//! Each step judges bytes at fixed offsets, or waits for them, so the size of a read never matters.

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::rc::Rc;

use encoding_rs::{Decoder, Encoding};

use super::guess::Guess;
use super::passage::Passage;
use super::signs;
use crate::list::error::Problem;
use crate::list::note::{Note, Notes};

/// What a line that is not UTF-8 waits for, and how far the verdict on it holds.
const SAMPLE: usize = 16 << 10;
/// Legacy text does not pass for UTF-8 this often.
const ENOUGH_UTF8_LINES: usize = 8;
/// A longer line is judged in pieces.
const LONGEST_PIECE: usize = 1 << 10;
/// How much is kept of the letters before a word's first accent, which are evidence too.
const LONGEST_LEAD: usize = 32;

enum State {
    /// Passing valid text on.
    Watching,
    /// Decoding this many bytes, and then the rest of their last line.
    Legacy(Decoder, usize),
    Utf8,
}

pub struct Guesser<'a, R> {
    bytes: R,
    has_ended: bool,
    /// Bytes that wait for a verdict.
    held: Vec<u8>,
    judge: Judge<'a>,
    passage: Rc<Cell<Passage>>,
}

struct Judge<'a> {
    notes: &'a Notes,
    state: State,
    utf8_lines: usize,
    lead: Vec<u8>,
    guess: Option<Guess>,
    text: Cursor<Vec<u8>>,
}

impl<'a, R> Guesser<'a, R> {
    pub fn new(bytes: R, notes: &'a Notes, passage: Rc<Cell<Passage>>) -> Self {
        let (lead, text) = Default::default();
        let judge = Judge { notes, state: State::Watching, utf8_lines: 0, lead, guess: None, text };
        Self { bytes, has_ended: false, held: Vec::new(), judge, passage }
    }
}

impl<R: Read> Read for Guesser<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            self.passage.set(match self.judge.state {
                _ if self.judge.guess.is_some() => Passage::Closed,
                State::Utf8 => Passage::All,
                State::Watching | State::Legacy(..) => Passage::WhileAscii,
            });
            let count = self.judge.text.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            if self.judge.take_from(&mut self.held, self.has_ended).map_err(io::Error::other)? {
                continue;
            }
            if self.has_ended {
                return Ok(0);
            }
            let room = match self.judge.state {
                State::Utf8 => return self.bytes.read(buffer),
                // Small reads keep the buffers here small, and fresh pages are slow.
                _ if self.judge.guess.is_some() => buffer.len().min(2 * SAMPLE),
                _ => buffer.len(),
            };
            let count = self.bytes.read(&mut buffer[..room])?;
            let fresh = &buffer[..count];
            self.has_ended = count == 0;
            if matches!(self.judge.state, State::Watching) && self.held.is_empty() && fresh.is_ascii() {
                self.judge.remember(fresh);
                return Ok(count);
            }
            self.held.extend(fresh);
        }
    }
}

impl Judge<'_> {
    /// Makes all the text that needs no further bytes, and says whether there was any.
    fn take_from(&mut self, held: &mut Vec<u8>, is_last: bool) -> Result<bool, Problem> {
        self.text.get_mut().clear();
        self.text.set_position(0);
        let mut used = 0;
        loop {
            match self.step(&held[used..], is_last) {
                Ok(Some(count)) => used += count,
                Err(problem) if self.text.get_ref().is_empty() => return Err(problem),
                // The text before a fault goes first, and the next call meets the fault again.
                _ => break,
            }
        }
        held.drain(..used);
        Ok(!self.text.get_ref().is_empty())
    }

    /// How many bytes one step used, or `None` if it needs more.
    fn step(&mut self, bytes: &[u8], is_last: bool) -> Result<Option<usize>, Problem> {
        Ok(match &mut self.state {
            State::Legacy(..) if bytes.is_empty() && !is_last => None,
            State::Legacy(decoder, left) => {
                let end = bytes.iter().skip(*left).position(signs::is_line_end).map(|at| *left + at + 1);
                let bytes = &bytes[..end.unwrap_or(bytes.len())];
                let is_done = end.is_some() || is_last;
                *left = left.saturating_sub(bytes.len());
                decode(decoder, bytes, is_done, self.text.get_mut());
                if is_done {
                    self.state = State::Watching;
                }
                Some(bytes.len())
            }
            _ if bytes.is_empty() => None,
            State::Utf8 => Some(self.pass(bytes)),
            State::Watching => match Encoding::ascii_valid_up_to(bytes) {
                0 => return self.judge_line(bytes, is_last),
                count => Some(self.pass(&bytes[..count])),
            },
        })
    }

    /// The bytes start at the first in their line that is not ASCII.
    fn judge_line(&mut self, bytes: &[u8], is_last: bool) -> Result<Option<usize>, Problem> {
        let piece = &bytes[..bytes.len().min(LONGEST_PIECE)];
        let end = memchr::memchr2(b'\n', b'\r', piece).map(|at| at + 1);
        if end.is_none() && piece.len() < LONGEST_PIECE && !is_last {
            return Ok(None);
        }
        let valid = match str::from_utf8(&piece[..end.unwrap_or(piece.len())]) {
            Ok(line) => Some(line.len()),
            Err(error) => {
                (error.error_len().is_none() && piece.len() == LONGEST_PIECE).then(|| error.valid_up_to())
            }
        };
        let is_settled = self.guess.as_ref().is_some_and(Guess::is_settled);
        Ok(Some(match valid {
            Some(count) if !is_settled => {
                self.utf8_lines += 1;
                self.note_mixture();
                if self.utf8_lines == ENOUGH_UTF8_LINES {
                    self.state = State::Utf8;
                }
                self.pass(&bytes[..count])
            }
            None if is_settled => {
                self.start_legacy(&[]);
                0
            }
            _ if bytes.len() < SAMPLE && !is_last => return Ok(None),
            _ => self.judge_sample(&bytes[..bytes.len().min(SAMPLE)])?,
        }))
    }

    fn judge_sample(&mut self, sample: &[u8]) -> Result<usize, Problem> {
        if signs::looks_binary(sample) {
            return Err(Problem::BINARY);
        }
        let Some(start) = signs::utf8_start(sample, self.utf8_lines) else {
            self.start_legacy(sample);
            if self.utf8_lines > 0 {
                self.note_mixture();
            }
            return Ok(0);
        };
        if start > 0 {
            let mut decoder = self.decoder_for(&sample[..start]);
            decode(&mut decoder, &sample[..start], true, self.text.get_mut());
        }
        self.note_mixture();
        self.state = State::Utf8;
        Ok(start)
    }

    fn start_legacy(&mut self, sample: &[u8]) {
        self.state = State::Legacy(self.decoder_for(sample), SAMPLE);
    }

    fn decoder_for(&mut self, sample: &[u8]) -> Decoder {
        let guess = self.guess.get_or_insert_with(Guess::new);
        if !guess.is_settled() {
            let before = self.lead.iter().rposition(|byte| !byte.is_ascii_alphabetic());
            let sample = [&self.lead[before.map_or(0, |at| at + 1)..], sample].concat();
            // A line that the sample cuts may end in half a character.
            let end = sample.iter().rposition(signs::is_line_end).filter(|_| sample.len() >= SAMPLE);
            guess.learn(signs::lines(&sample[..end.map_or(sample.len(), |at| at + 1)]));
            if guess.is_doubtful {
                self.notes.add(Note::GuessedEncoding(guess.encoding.name()));
            }
        }
        self.lead.clear();
        guess.encoding.new_decoder_without_bom_handling()
    }

    /// Beside UTF-8 a legacy line may as well be a damaged one, so even Latin-1 is worth a word.
    fn note_mixture(&self) {
        if let Some(guess) = &self.guess {
            self.notes.add(Note::GuessedEncoding(guess.encoding.name()));
        }
    }

    fn pass(&mut self, bytes: &[u8]) -> usize {
        self.remember(bytes);
        self.text.get_mut().extend(bytes);
        bytes.len()
    }

    fn remember(&mut self, passed: &[u8]) {
        self.lead.extend(&passed[passed.len().saturating_sub(LONGEST_LEAD)..]);
        self.lead.drain(..self.lead.len().saturating_sub(LONGEST_LEAD));
    }
}

fn decode(decoder: &mut Decoder, bytes: &[u8], is_last: bool, text: &mut Vec<u8>) {
    let start = text.len();
    let most = decoder.max_utf8_buffer_length(bytes.len()).expect("one read is far from overflowing");
    text.resize(start + most, 0);
    let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut text[start..], is_last);
    text.truncate(start + written);
}
