//! Turns a file's bytes into text, in whichever of the usual encodings it was saved.

use encoding_rs::{Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;
use crate::archive::is_zip;

/// Reads UTF-8, UTF-16, Shift_JIS or Windows-1252, and ends every line with `\n` alone.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let strictly = |encoding: &'static Encoding, bytes: &[u8]| {
        // A program that appends a line's end to a UTF-16 file may write it as one byte.
        let is_wide = encoding == UTF_16LE || encoding == UTF_16BE;
        let bytes = bytes
            .strip_suffix(b"\n")
            .filter(|rest| is_wide && rest.len() % 2 == 0)
            .unwrap_or(bytes);
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    let text = match (
        Encoding::for_bom(bytes),
        16 * bytes.iter().filter(|&&byte| byte == 0).count() > bytes.len(),
    ) {
        (Some((encoding, mark)), _) => strictly(encoding, &bytes[mark..]),
        // Text with many zero bytes is UTF-16, in which each ASCII letter has one. Whether they
        // come first or second in each pair gives the byte order.
        (None, true) => {
            let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
            strictly(if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE }, bytes)
        }
        (None, false) => strictly(UTF_8, bytes)
            .or_else(|| strictly(SHIFT_JIS, bytes).filter(|_| is_japanese(bytes)))
            .or_else(|| strictly(WINDOWS_1252, bytes)),
    };
    let text = text.map(|mut text| {
        // Old DOS programs end a file with Ctrl-Z, and some others with a zero.
        let end = text.split_off(text.trim_end_matches(['\x1a', '\0', '\r', '\n']).len());
        text += &end.replace(['\x1a', '\0'], "");
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
    });
    let is_binary = |letter: char| letter.is_ascii_control() && !letter.is_ascii_whitespace();
    match text.map(|text| (text.find(is_binary), text)) {
        Some((None, text)) => Ok(text),
        _ if is_zip(bytes) => Err(Error::Archive),
        Some((Some(at), text)) => Err(Error::Control {
            line: text[..at].matches('\n').count() + 1,
            code: text.as_bytes()[at],
        }),
        None => Err(Error::NotText),
    }
}

/// Whether bytes that are valid Shift_JIS are really Japanese, and not Windows-1252.
///
/// A Western accent and the letter after it often make a valid kanji, as the `ém` of `Pokémon` and
/// the `’s` of `Ryu’s` do. Such accents come one at a time, among Latin letters. So this looks for
/// a character that cannot be explained in that way.
fn is_japanese(bytes: &[u8]) -> bool {
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let [next, third] = [1, 2].map(|ahead| bytes.get(at + ahead).copied().unwrap_or(0));
        let follows_letter = at > 0 && bytes[at - 1].is_ascii_alphabetic();
        let is_letter = next.is_ascii_alphabetic();
        let starts_word = !follows_letter && third.is_ascii_alphabetic();
        let (is_telling, length) = match byte {
            // Š, Œ, Ž and their small letters.
            0x8A | 0x8C | 0x8E | 0x9A | 0x9C | 0x9E => {
                (!((is_letter || next >= 0xE0) && (follows_letter || starts_word)), 2)
            }
            // An ellipsis, an apostrophe and dashes.
            0x85 | 0x92 | 0x96 | 0x97 => (!(follows_letter && next.is_ascii()), 2),
            // Opening quotes and a bullet.
            0x91 | 0x93 | 0x95 => (!(is_letter && starts_word), 2),
            0x81..=0x9F => (true, 2),
            0xA1..=0xDF => (!follows_letter && (0xA1..=0xDF).contains(&next), 1),
            0xE0.. => (false, 2),
            _ => (false, 1),
        };
        if is_telling {
            return true;
        }
        at += length;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let japanese = [
            "グー>チョキ\n",
            "石>紙\n",
            "A社>B社\n",
            "ｸﾞｰ>ﾊﾟｰ\n",
            "1→2\n",
            "A型>B型\n",
            "P波\n",
            "A店\n",
        ];
        let western =
            ["Pokémon>Éric\n", "Ryu’s>él\n", "Größe>Öl\n", "6–4 à\n", "œuf>épée\n", "Šárka\n"];
        for (texts, legacy) in [(&japanese[..], SHIFT_JIS), (&western[..], WINDOWS_1252)] {
            for text in texts {
                let marked = format!("\u{feff}{text}");
                let dos = text.replace('\n', "\r\n");
                let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<_> {
                    text.encode_utf16().flat_map(bytes).collect()
                };
                for bytes in [
                    marked.clone().into_bytes(),
                    text.replace('\n', "\r").into_bytes(),
                    legacy.encode(&dos).0.into_owned(),
                    wide(&marked, u16::to_be_bytes),
                    wide(&dos, u16::to_le_bytes),
                ] {
                    assert_eq!(decode(&bytes).unwrap(), *text);
                }
            }
        }
    }

    #[test]
    fn binary_files_are_refused() {
        for bytes in
            [&b"PK\x03\x04\x14\x00\x00\x00\x08"[..], b"\x7fELF\x02\x01", b"\xef\xbb\xbf\xff"]
        {
            assert!(decode(bytes).is_err());
        }
    }
}
