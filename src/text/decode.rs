//! Bytes become text here, and nowhere else.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding as Charset, IBM866, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How to [`decode`] bytes: as a named encoding, or by a guess for each line.
///
/// A byte order mark goes before either. The default guesses for a Western user.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    named: Option<&'static Charset>,
    expects_japanese: bool,
    is_past_mark: bool,
}

/// Turns a file into text, with its line ends as they are.
///
/// Unless the encoding is named, each line that is not UTF-8 is guessed by itself, so a file that was
/// appended to in another encoding still opens. Bytes that mean nothing become U+FFFD.
///
/// ```
/// use kiebitz::text::{Encoding, decode};
///
/// assert_eq!(decode(b"Gr\xfcn\nGr\xc3\xbcn", Encoding::default()), "Grün\nGrün");
/// assert_eq!(decode(b"\x90\xd4,\x90\xc2", Encoding::for_language("ja-JP")), "赤,青");
/// assert_eq!(decode(b"\xa3ucja", Encoding::for_label("latin2").unwrap()), "Łucja");
/// ```
pub fn decode(bytes: &[u8], encoding: Encoding) -> Cow<'_, str> {
    let (encoding, bytes) = encoding.past_mark(bytes);
    if let Some(charset) = encoding.named {
        return charset.decode_without_bom_handling(bytes).0;
    }
    if let Some(text) = as_utf8(bytes) {
        return text;
    }
    let mut guesses = HashMap::new();
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decoded = lines.map(|line| {
        as_utf8(line).unwrap_or_else(|| {
            // A guess takes far longer than the rest, and the same few names fill most files.
            let known = guesses.entry(words_beyond_ascii(line));
            let charset = known.or_insert_with_key(|words| encoding.guess(words));
            charset.decode_without_bom_handling(line).0
        })
    });
    Cow::Owned(decoded.collect())
}

fn as_utf8(bytes: &[u8]) -> Option<Cow<'_, str>> {
    UTF_8.decode_without_bom_handling_and_without_replacement(bytes)
}

/// All of a line that tells encodings apart. No character of several bytes has these separators in it.
fn words_beyond_ascii(line: &[u8]) -> Vec<u8> {
    let words = line.split_inclusive(|byte| b" \t,;:".contains(byte));
    words.filter(|word| !word.is_ascii()).flatten().copied().collect()
}

impl Encoding {
    /// Guesses for a user of this language, given as a tag such as `de` or `ja-JP`.
    ///
    /// Shift-JIS is expected for Japanese, and Windows-1252 for any other. A line that says enough is
    /// recognised whatever is expected.
    pub fn for_language(tag: &str) -> Self {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        Self { expects_japanese: language.eq_ignore_ascii_case("ja"), ..Self::default() }
    }

    /// The encoding with this [label](https://encoding.spec.whatwg.org/#names-and-labels), such as
    /// `utf-8`, `latin1` or `shift_jis`, if there is one.
    pub fn for_label(label: &str) -> Option<Self> {
        let charset = Charset::for_label_no_replacement(label.as_bytes())?;
        Some(Self { named: Some(charset), ..Self::default() })
    }

    /// Starts on a stream that is to be [decoded](decode) a few lines at a time.
    ///
    /// Gives the stream without its byte order mark, and the encoding of that. UTF-16 comes out as UTF-8,
    /// so the bytes `\n` and `\r` always end a line. Nothing past the first line is waited for.
    ///
    /// # Errors
    /// The first bytes cannot be read.
    pub fn start<'a>(self, mut stream: impl Read + 'a) -> io::Result<(Box<dyn Read + 'a>, Self)> {
        let mut first = Vec::new();
        // A mark has three bytes at most, and none that is ASCII.
        while first.len() < 3 && !first.last().is_some_and(u8::is_ascii) {
            if stream.by_ref().take(1).read_to_end(&mut first)? == 0 {
                break;
            }
        }
        // A terminal would wait again after its end of input.
        if first.is_empty() {
            return Ok((Box::new(io::empty()), self));
        }
        let (encoding, unmarked) = self.past_mark(&first);
        if ![Some(UTF_16LE), Some(UTF_16BE)].contains(&encoding.named) {
            return Ok((Box::new(Cursor::new(unmarked.to_vec()).chain(stream)), encoding));
        }
        // This reader takes the mark off by itself.
        let whole = Cursor::new(first).chain(stream);
        let utf8 = DecodeReaderBytesBuilder::new().encoding(encoding.named).build(whole);
        Ok((Box::new(utf8), Self { named: Some(UTF_8), ..encoding }))
    }

    /// The bytes after a byte order mark, and their encoding.
    fn past_mark(self, bytes: &[u8]) -> (Self, &[u8]) {
        let past = Self { is_past_mark: true, ..self };
        match Charset::for_bom(bytes).filter(|_| !self.is_past_mark) {
            None => (past, bytes),
            // A file that starts as UTF-8 may have been appended to like any other.
            Some((marked, length)) => {
                (Self { named: (marked != UTF_8).then_some(marked), ..past }, &bytes[length..])
            }
        }
    }

    fn guess(self, bytes: &[u8]) -> &'static Charset {
        let domain = if self.expects_japanese { b"jp" } else { b"de" };
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let guess = detector.guess(Some(domain), Utf8Detection::Deny);
        // `0,05 €` with a no-break space looks like DOS Cyrillic, and stored files have such lines.
        if guess == IBM866 { WINDOWS_1252 } else { guess }
    }
}
