//! Bytes to text: finds the encoding, and turns look-alike characters into plain ASCII.

use std::io::{self, BufRead};

const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

pub struct Decoder<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// Bytes that are not yet a whole character.
    pending: Vec<u8>,
    ended: bool,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, encoding: None, pending: Vec::new(), ended: false }
    }

    /// Reads once and appends what that gives to `text`. Returns how many bytes it read. Zero
    /// means the end of the input, where a character that was cut short may still be appended.
    pub fn decode(&mut self, text: &mut String) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let bytes = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return self.decode(text),
            bytes => bytes?,
        };
        let read = bytes.len();
        if read == 0 {
            self.ended = true;
            if !matches!(self.pending[..], [] | [CTRL_Z]) {
                text.push(char::REPLACEMENT_CHARACTER);
            }
        } else if self.pending.is_empty()
            && matches!(self.encoding, None | Some(Encoding::Utf8))
            && bytes.is_ascii()
            && let Ok(ascii) = str::from_utf8(bytes)
        {
            self.encoding = Some(Encoding::Utf8);
            text.push_str(ascii);
        } else {
            self.pending.extend_from_slice(bytes);
            self.decode_pending(text);
        }
        self.reader.consume(read);
        Ok(read)
    }

    /// Ends the input here, without another read.
    pub fn stop(&mut self) {
        self.ended = true;
    }

    fn decode_pending(&mut self, text: &mut String) {
        let encoding = match (self.encoding, &self.pending[..]) {
            (Some(known), _) => known,
            (None, [0xff | 0xfe]) => return,
            (None, [0xff, 0xfe, ..]) => Encoding::Utf16Little,
            (None, [0xfe, 0xff, ..]) => Encoding::Utf16Big,
            (None, _) => Encoding::Utf8,
        };
        self.encoding = Some(encoding);
        let used = match encoding {
            Encoding::Utf8 => decode_utf8(&self.pending, text),
            Encoding::Utf16Little => decode_utf16(&self.pending, u16::from_le_bytes, text),
            Encoding::Utf16Big => decode_utf16(&self.pending, u16::from_be_bytes, text),
        };
        self.pending.drain(..used);
    }
}

/// Returns how many bytes were used: all but an unfinished last character.
fn decode_utf8(bytes: &[u8], text: &mut String) -> usize {
    let unfinished = |tail: &[u8]| {
        str::from_utf8(tail)
            .is_err_and(|error| error.valid_up_to() == 0 && error.error_len().is_none())
    };
    let used =
        (bytes.len().saturating_sub(3)..bytes.len()).find(|&start| unfinished(&bytes[start..]));
    let used = used.unwrap_or(bytes.len());
    String::from_utf8_lossy(&bytes[..used]).chars().for_each(|c| push_plain(c, text));
    used
}

/// Returns how many bytes were used: all but an unfinished last character.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let mut units = bytes.as_chunks().0;
    if let Some((&last, earlier)) = units.split_last()
        && (0xd800..0xdc00).contains(&unit(last))
    {
        units = earlier;
    }
    for c in char::decode_utf16(units.iter().copied().map(unit)) {
        push_plain(c.unwrap_or(char::REPLACEMENT_CHARACTER), text);
    }
    2 * units.len()
}

fn push_plain(c: char, text: &mut String) {
    match c {
        '\0'..='\x7f' => text.push(c),
        // Invisible: the soft hyphen, zero-width spaces and joiners, direction and byte order marks.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
        '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        '！'..='～' => text.push(char::from((u32::from(c) - 0xfee0) as u8)),
        // What a Japanese keyboard gives for `.` and `,`, and a word processor for quotes and dots.
        '。' => text.push('.'),
        '、' => text.push(','),
        '“' | '”' => text.push('"'),
        '‘' | '’' => text.push('\''),
        '…' => text.push_str("..."),
        _ if c.is_whitespace() => text.push(' '),
        _ => text.push(c),
    }
}
