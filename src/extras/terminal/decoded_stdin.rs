//! A script on standard input, decoded to UTF-8 if it starts with a byte-order mark.

use std::io::{self, BufRead, Read, StdinLock};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Looks for a byte-order mark at the first read, and no sooner: the first
/// prompt must appear before we wait for input.
#[derive(Default)]
pub struct DecodedStdin(Option<Box<dyn Read>>);

impl Read for DecodedStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            Some(decoded) => decoded.read(buffer),
            None => self.0.insert(decode(io::stdin().lock())?).read(buffer),
        }
    }
}

fn decode(mut stdin: StdinLock<'static>) -> io::Result<Box<dyn Read>> {
    // The decoder waits for three bytes, which a one-letter answer never
    // sends, so it gets only input that starts as a mark does.
    let may_have_a_mark = matches!(stdin.fill_buf()?.first(), Some(0xEF | 0xFE | 0xFF));
    if !may_have_a_mark {
        return Ok(Box::new(stdin));
    }
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(stdin);
    Ok(Box::new(decoder))
}
