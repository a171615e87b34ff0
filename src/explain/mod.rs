//! explain

pub fn paragraphs(_: &crate::certificate::Certificate) -> Vec<String> {
    Vec::new()
}
