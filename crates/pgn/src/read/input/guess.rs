//! Text whose encoding nobody has named.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::WINDOWS_1252;

use super::Encoding;

/// Detecting is slow, and more text than this changes nothing.
const MOST_EVIDENCE: usize = 64 << 10;
/// With fewer different letters, as in `Tromsø`, the detector cannot tell the Latin encodings apart.
/// It is then told to expect a Western one, as PGN's standard does.
const ENOUGH_LETTERS: usize = 6;
const WESTERN_DOMAIN: &[u8] = b"fr";

pub(super) type Listener = Box<dyn FnMut(Encoding) + Send + Sync>;

pub(super) struct Guesser {
    detector: Box<EncodingDetector>,
    evidence: usize,
    /// The bytes outside ASCII that the detector has seen.
    letters: BTreeSet<u8>,
    told: Option<Encoding>,
    pub listener: Option<Listener>,
}

impl Guesser {
    pub fn new() -> Guesser {
        let detector = Box::new(EncodingDetector::new(Iso2022JpDetection::Deny));
        Guesser { detector, evidence: 0, letters: BTreeSet::new(), told: None, listener: None }
    }

    /// Lines in UTF-8 stay as they are, because games get added to older files, by Tabiya too.
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        if let Ok(text) = str::from_utf8(bytes) {
            return text.into();
        }
        let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
        lines().filter(|line| str::from_utf8(line).is_err()).for_each(|line| self.learn(line));
        let Encoding(guess) = self.guess();
        let decode = |line| match str::from_utf8(line) {
            Ok(text) => text.into(),
            Err(_) => guess.decode_without_bom_handling(line).0,
        };
        lines().map(decode).collect::<String>().into()
    }

    fn learn(&mut self, line: &[u8]) {
        if self.evidence < MOST_EVIDENCE {
            self.detector.feed(line, false);
            self.evidence += line.len();
            self.letters.extend(line.iter().filter(|byte| !byte.is_ascii()));
        }
    }

    fn guess(&mut self) -> Encoding {
        let domain = (self.letters.len() < ENOUGH_LETTERS).then_some(WESTERN_DOMAIN);
        let [guess, unbiased] =
            [domain, None].map(|it| self.detector.guess(it, Utf8Detection::Deny));
        let letters = Vec::from_iter(self.letters.iter().copied());
        let [usual, readings @ ..] =
            [WINDOWS_1252, guess, unbiased].map(|it| it.decode_without_bom_handling(&letters).0);
        let guess = Encoding(guess);
        if readings.iter().any(|reading| *reading != usual)
            && self.told.replace(guess) != Some(guess)
            && let Some(listener) = &mut self.listener
        {
            listener(guess);
        }
        guess
    }
}
