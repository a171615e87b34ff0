//! plot

pub fn of_certificate(_: &crate::certificate::Certificate) -> Option<String> {
    None
}
