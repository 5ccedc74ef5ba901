//! A source's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text of a file as an editor saved it, and the encoding that it was in.
///
/// ```
/// let (text, encoding) = puyo_source::decode(b"# \xbb\xd1\xbf\xe4");
/// assert_eq!((&*text, encoding.name()), ("# 뿌요", "EUC-KR"));
/// ```
pub fn decode(bytes: &[u8]) -> (String, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text.into_owned(), encoding)
}
