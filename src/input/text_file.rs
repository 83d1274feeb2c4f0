//! A file's bytes as text: whole, or a piece at a time.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Files;
use super::files::Limited;
use crate::base::{Code, Diagnostic, Error, Result, Source};

/// A piece ends with the last whole line among about this many bytes.
const PIECE_BYTES: u64 = 4 << 20;

/// An open file of Unicode text. Anything else is read as Windows-1252, with a warning.
pub(crate) struct TextFile<'a> {
    path: &'a Path,
    file: Limited<'a>,
    encoding: &'static Encoding,
    /// Read, and not yet handed over.
    pending: Vec<u8>,
    is_at_end: bool,
    lines_before: usize,
    pub warning: Option<Diagnostic>,
}

impl<'a> TextFile<'a> {
    pub fn open(files: &'a dyn Files, path: &'a Path, limit: u64) -> Result<Self> {
        let (mut file, mut pending) = (Limited::open(files, path, limit)?, Vec::new());
        let is_at_end = file.read(PIECE_BYTES, &mut pending)?;
        let (encoding, mark) = Encoding::for_bom(&pending).unwrap_or((unmarked(&pending), 0));
        pending.drain(..mark);
        Ok(Self { path, file, encoding, pending, is_at_end, lines_before: 0, warning: None })
    }

    /// The first piece, which stays unread, if the file has several.
    pub fn preview(&self) -> Option<Source> {
        let end = self.end_of_lines(0).filter(|_| !self.is_at_end)?;
        Some(self.decode(&self.pending[..end]).ok()?.0)
    }

    /// The next run of whole lines.
    pub fn piece(&mut self) -> Result<Option<Source>> {
        let mut searched = 0;
        loop {
            match self.end_of_lines(searched) {
                _ if self.is_at_end && self.pending.is_empty() => return Ok(None),
                _ if self.is_at_end => return self.take(self.pending.len()).map(Some),
                Some(end) => return self.take(end).map(Some),
                None => searched = self.pending.len() & !1,
            }
            self.is_at_end = self.file.read(PIECE_BYTES, &mut self.pending)?;
        }
    }

    /// All that has not been handed over yet.
    pub fn rest(&mut self) -> Result<Source> {
        self.is_at_end = self.is_at_end || self.file.read(u64::MAX, &mut self.pending)?;
        self.take(self.pending.len())
    }

    /// Where the last whole line ends among the pending bytes after `start`.
    fn end_of_lines(&self, start: usize) -> Option<usize> {
        let line_end: &[u8] = match self.encoding {
            encoding if encoding == UTF_16LE => b"\n\0",
            encoding if encoding == UTF_16BE => b"\0\n",
            _ => b"\n",
        };
        let last =
            self.pending[start..].chunks_exact(line_end.len()).rposition(|it| it == line_end);
        last.map(|index| start + (index + 1) * line_end.len())
    }

    fn take(&mut self, length: usize) -> Result<Source> {
        let (source, warning) = self.decode(&self.pending[..length])?;
        self.pending = self.pending[length..].to_vec();
        self.lines_before += source.text().lines().count();
        self.warning = self.warning.take().or(warning);
        Ok(source)
    }

    fn decode(&self, bytes: &[u8]) -> Result<(Source, Option<Diagnostic>)> {
        let name = self.path.display();
        let source = |text: &str| Source::of_piece(self.path, self.lines_before, text);
        match self.encoding.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) if !text.contains('\0') => Ok((source(&text), None)),
            None if self.encoding == UTF_8 && !bytes.contains(&0) => {
                let western = |bytes| source(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
                // The text up to the first stray byte ends with that and a line end.
                let end = western(&bytes[..=Encoding::utf8_valid_up_to(bytes)]).text().len() - 1;
                let whole = western(bytes);
                let message = format!("{name} is not Unicode, so it is read as Windows-1252");
                let place = whole.place(end.saturating_sub(1)..end);
                Ok((whole, Some(Diagnostic::warning(Code::NotUnicode, message).at(&place))))
            }
            _ => Err(Error::input(
                Code::NotText,
                format!("{name} is not a text file, or it is damaged"),
            )),
        }
    }
}

/// Released files may be UTF-16 without a mark. Its spaces, digits and line ends put zeros on one
/// side of their byte pairs.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) => UTF_8,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::path::PathBuf;

    use super::*;

    fn saved(bytes: &[u8]) -> HashMap<PathBuf, Vec<u8>> {
        HashMap::from([("test".into(), bytes.to_vec())])
    }

    fn decoded(bytes: &[u8]) -> (String, Option<Diagnostic>) {
        let files = saved(bytes);
        let mut file = TextFile::open(&files, Path::new("test"), 99).unwrap();
        (file.rest().unwrap().text().to_owned(), file.warning)
    }

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_way_of_saving_unicode_gives_the_same_text() {
        let clean = "a: café\nb: 1\n";
        let (little, big) = (utf16(clean, u16::to_le_bytes), utf16(clean, u16::to_be_bytes));
        let saved: [&[u8]; 7] = [
            "\u{feff}a: café\nb: 1".as_bytes(),
            "a: cafe\u{301}  \r\nb: 1\t\r\n".as_bytes(),
            "a: café\rb: 1\r".as_bytes(),
            &little,
            &big,
            &[&[0xff, 0xfe][..], &little].concat(),
            &[&[0xfe, 0xff][..], &big].concat(),
        ];
        for bytes in saved {
            assert!(matches!(decoded(bytes), (text, None) if text == clean), "{bytes:?}");
        }
    }

    #[test]
    fn anything_else_is_windows_1252_with_a_warning_at_its_first_stray_byte() {
        let cases: [(&[u8], _, _); 4] = [
            (b"a\r\nb: caf\xe9\r\n", "a\nb: café\n", (2, 7)),
            (b"\xa3eba", "£eba\n", (1, 1)),
            (b"\xc7\xc8\xcc\xc0", "ÇÈÌÀ\n", (1, 1)),
            (b"\xef\xbb\xbfit\xe2\x80\x99s\n\nx\xe9y", "itâ€™s\n\nxéy\n", (3, 2)),
        ];
        for (bytes, expected, (line, column)) in cases {
            let (text, warning) = decoded(bytes);
            let warning = warning.unwrap();
            assert_eq!(
                (&*text, warning.line(), warning.column()),
                (expected, Some(line), Some(column))
            );
            assert!(warning.help().contains("UTF-8"));
        }
    }

    #[test]
    fn pieces_hold_whole_lines_that_know_their_numbers() {
        let line = format!("{}Ċਅ\n", "x".repeat(5000));
        let text = line.repeat(900);
        for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes)] {
            let files = saved(&bytes);
            let mut file = TextFile::open(&files, Path::new("test"), 1 << 24).unwrap();
            assert!(file.preview().is_some());
            let pieces: Vec<Source> = std::iter::from_fn(|| file.piece().unwrap()).collect();
            assert!(
                pieces.len() > 1 && pieces.iter().map(Source::text).collect::<String>() == text
            );
            let (_, last) = pieces[pieces.len() - 1].lines().last().unwrap();
            assert_eq!(last.to_string(), "test:900");
        }
    }
}
