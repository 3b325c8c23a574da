//! A text file as a browser sends it: its bytes, which are read as the command line would read them.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use tabiya_i18n::Message;
use tabiya_pgn::{Remark, TextInput, input_fault};
use tokio::time::timeout;

use crate::Result;
use crate::platform::http::{Argument, Call};
use crate::platform::limits;
use crate::protocol::Problem;

const MOST_MEGABYTES: usize = 4;
/// A byte can become three in UTF-8. A compressed file is read no further either.
const MOST_TEXT_BYTES: usize = (3 * MOST_MEGABYTES) << 20;
const SAMPLE_WORDS: usize = 6;
const SAMPLE_CHARACTERS: usize = 80;

pub struct Upload(pub Bytes);

pub struct TextFile {
    pub text: String,
    /// Whether this is only the start of a file that is too large.
    pub is_cut: bool,
    /// Some words by which a person can tell a wrong encoding, unless the file leaves no doubt.
    pub sample: Option<String>,
}

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        match timeout(limits::TRANSFER_TIME, Bytes::from_request(request, state)).await {
            Ok(Ok(bytes)) => Ok(Self(bytes)),
            Ok(Err(refusal)) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(too_large())
            }
            _ => Err(problem!(Invalid, "file-incomplete")),
        }
    }
}

impl Argument for Upload {
    fn describe(call: &mut Call) {
        call.body = Some("Blob".to_owned());
    }
}

impl Upload {
    /// Without an `encoding` it is guessed.
    pub fn decode(&self, encoding: Option<&str>) -> Result<TextFile> {
        let encoding = encoding.map(str::parse).transpose()?;
        let bytes = &self.0[..self.0.len().min(MOST_MEGABYTES << 20)];
        let (mut input, mut text) = (TextInput::new(bytes, encoding), String::new());
        let is_long = bytes.len() < self.0.len();
        while !input.is_finished() && text.len() <= MOST_TEXT_BYTES {
            // An archive that was cut here is not damaged.
            if let Some(error) = input.read_block(&mut text).err().filter(|_| !is_long) {
                return Err(problem!(Invalid, "pgn-unreadable", fault = input_fault(&error)));
            }
        }
        let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
        let sample = sample(&text).filter(|_| encoding.is_some() || !is_utf8);
        Ok(TextFile { is_cut: is_long || !input.is_finished(), sample, text })
    }
}

impl TextFile {
    pub fn whole(self) -> Result<Self> {
        if self.is_cut { Err(too_large()) } else { Ok(self) }
    }
}

fn sample(text: &str) -> Option<String> {
    let words = text.split([' ', '\n', '"', '{', '}']).filter(|word| !word.is_ascii());
    let words = Vec::from_iter(words.take(SAMPLE_WORDS)).join(" ");
    (!words.is_empty()).then(|| words.chars().take(SAMPLE_CHARACTERS).collect())
}

fn too_large() -> Problem {
    problem!(TooLarge, "file-too-large", limit = MOST_MEGABYTES)
}

/// What the reader found odd.
pub fn warning(remark: &Remark) -> Message {
    msg!("file-remark", line = remark.line(), reason = remark.reason())
}

/// Why the reader gave a game up.
pub fn fault(error: tabiya_pgn::Error) -> Message {
    let remark = error.remark();
    msg!("file-fault", line = remark.line(), column = remark.column(), reason = remark.reason())
}
