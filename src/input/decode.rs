//! Bytes to text, with every line ending in LF and look-alike characters turned into plain ASCII.

use std::io::{self, BufRead};
use std::iter;

const CTRL_Z: u8 = 0x1a;

/// Some spaces also group the digits of a number, as in `10 000`, so the scanner must tell them
/// from the plain one. They become these control characters, which no input has another use for.
pub(super) const THIN_SPACE: u8 = 0x1f;
pub(super) const NO_BREAK_SPACE: u8 = 0x1e;

/// The hint for text that [`is_undecoded`].
pub const ENCODING_HINT: &str =
    "text must be UTF-8, or UTF-16 with a byte order mark, and have one encoding throughout";

/// [`Decoder::lines`] cuts a line off once it is this long, so that an endless one cannot fill the
/// memory.
const MAX_LINE: usize = 1 << 16;

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub struct Decoder<R> {
    reader: R,
    decoder: encoding_rs::Decoder,
    last_byte: Option<u8>,
    /// Whether the text so far ended in a CR, which may be the first half of a CRLF.
    after_cr: bool,
    ended: bool,
}

impl<R: BufRead> Decoder<R> {
    /// Nothing is read yet.
    pub fn new(reader: R) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Self { reader, decoder, last_byte: None, after_cr: false, ended: false }
    }

    /// Reads once and appends what that gives to `text`. Returns how many bytes it read. Zero
    /// means the end of the input, where a character that was cut short may still be appended.
    pub(super) fn decode(&mut self, text: &mut String) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let bytes = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return self.decode(text),
            bytes => bytes?,
        };
        let count = bytes.len();
        self.ended = count == 0;
        if self.ended && self.last_byte == Some(CTRL_Z) {
            // After UTF-16, the one byte that DOS tools append would count as half a character.
            return Ok(0);
        }
        self.last_byte = bytes.last().copied();

        let old_length = text.len();
        text.reserve(self.decoder.max_utf8_buffer_length(count).unwrap_or(count));
        // With that much space the decoder takes every byte, so its result can be ignored.
        let _ = self.decoder.decode_to_string(bytes, text, self.ended);
        self.reader.consume(count);

        if !text[old_length..].is_ascii() {
            for character in text.split_off(old_length).chars() {
                push_plain(character, text);
            }
        }
        if self.after_cr || text[old_length..].contains('\r') {
            let new = text.split_off(old_length);
            self.push_without_cr(&new, text);
        }
        Ok(count)
    }

    /// Every line, without its end.
    pub fn lines(mut self) -> impl Iterator<Item = io::Result<String>> {
        let mut text = String::new();
        iter::from_fn(move || {
            while !text.contains('\n') && text.len() < MAX_LINE && !self.ended {
                if let Err(error) = self.decode(&mut text) {
                    return Some(Err(error));
                }
            }
            if text.is_empty() {
                return None;
            }
            let length = text.find('\n').map_or(text.len(), |end| end + 1);
            let line = with_plain_spaces(text[..length].trim_end_matches('\n'));
            text.drain(..length);
            Some(Ok(line))
        })
    }

    /// All the text at once.
    pub fn into_text(mut self) -> io::Result<String> {
        let mut text = String::new();
        while self.decode(&mut text)? > 0 {}
        Ok(with_plain_spaces(&text))
    }

    /// Appends `new` with an LF for each CR or CRLF.
    fn push_without_cr(&mut self, new: &str, text: &mut String) {
        for piece in new.split_inclusive('\r') {
            let piece =
                if self.after_cr { piece.strip_prefix('\n').unwrap_or(piece) } else { piece };
            self.after_cr = piece.ends_with('\r');
            text.push_str(piece.trim_end_matches('\r'));
            if self.after_cr {
                text.push('\n');
            }
        }
    }

    pub(super) fn reader_mut(&mut self) -> &mut R {
        &mut self.reader
    }
}

/// Whether the text shows signs of another encoding than the one it was read in.
pub fn is_undecoded(text: &str) -> bool {
    text.contains(['\0', char::REPLACEMENT_CHARACTER])
}

/// The text with a plain space for each control character that only separates.
pub(super) fn with_plain_spaces(text: &str) -> String {
    text.replace([THIN_SPACE, NO_BREAK_SPACE, CTRL_Z].map(char::from), " ")
}

fn push_plain(character: char, text: &mut String) {
    match character {
        '\0'..='\x7f' => text.push(character),
        // Soft hyphens, zero-width spaces, joiners, direction marks and byte order marks are
        // invisible, so they are dropped.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        // The full-width forms stand in the same order as ASCII.
        '！'..='～' => text.push(char::from((character as u32 - '！' as u32) as u8 + b'!')),
        // A Japanese keyboard gives these for `.` and `,`, and a word processor gives the rest.
        '。' => text.push('.'),
        '、' => text.push(','),
        '“' | '”' => text.push('"'),
        '‘' | '’' => text.push('\''),
        '…' => text.push_str("..."),
        '\u{a0}' => text.push(NO_BREAK_SPACE.into()),
        '\u{2004}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => text.push(THIN_SPACE.into()),
        _ if character.is_whitespace() => text.push(' '),
        _ => text.push(character),
    }
}
