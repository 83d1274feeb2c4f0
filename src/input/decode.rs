//! A file's bytes as text.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::base::{Code, Error, Result, Source};

impl Source {
    /// Reads UTF-8, UTF-16 (with or without a byte-order mark) and Windows-1252.
    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self> {
        let name = path.display();
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((guess_encoding(bytes), 0));
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        match text {
            Some(text) if encoding == WINDOWS_1252 && !looks_western(&text) => Err(Error::input(
                Code::NotText,
                format!("{name} is not UTF-8, UTF-16 or Windows-1252 text"),
            )
            .help("save it as plain text in UTF-8")),
            Some(text) if !text.contains('\0') => Ok(Self::of_file(path, &text)),
            _ => Err(Error::input(
                Code::NotText,
                format!("{name} is not a text file, or it is damaged"),
            )
            .help("save it as plain text in UTF-8")),
        }
    }
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, spaces, digits and line ends put zeros on one side of their byte pairs.
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 0) if std::str::from_utf8(bytes).is_ok() => UTF_8,
        (0, 0) => WINDOWS_1252,
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}

/// Any bytes decode as Windows-1252, but Cyrillic or Greek ones become long runs of accented
/// letters, and UTF-8 with a stray byte becomes pairs such as "Ã©".
fn looks_western(text: &str) -> bool {
    let is_accented = |c: char| ('À'..='ÿ').contains(&c);
    let has_long_run = text.split(|c| !is_accented(c)).any(|run| run.chars().count() >= 4);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    !has_long_run && !pairs.any(|(a, b)| a == 'Ã' && ('\u{a0}'..='\u{bf}').contains(&b))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Result<String> {
        Source::decode(Path::new("test"), bytes).map(|source| source.text().to_owned())
    }

    #[test]
    fn every_common_way_of_saving_gives_the_same_text() {
        let clean = "a: café\nb: 1\n";
        let little: Vec<u8> = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = clean.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let saved: [&[u8]; 8] = [
            "\u{feff}a: café\nb: 1".as_bytes(),
            "a: cafe\u{301}  \r\nb: 1\t\r\n".as_bytes(),
            "a: café\rb: 1\r".as_bytes(),
            b"a: caf\xe9\nb: 1\n",
            &little,
            &big,
            &[&[0xff, 0xfe][..], &little].concat(),
            &[&[0xfe, 0xff][..], &big].concat(),
        ];
        for bytes in saved {
            assert_eq!(decoded(bytes).unwrap(), clean, "{bytes:?}");
        }
    }

    #[test]
    fn another_code_page_is_refused_rather_than_misread() {
        let russian_in_windows_1251 = b"words: [\xc7\xc8\xcc\xc0]";
        assert!(decoded(russian_in_windows_1251).unwrap_err().to_string().contains("UTF-8"));
    }
}
