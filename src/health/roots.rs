//! The top-level fields of objects, and their likely typos.

/// Each with the number of edits that still looks like it.
const ROOTS: [(&str, usize); 3] = [("status", 2), ("spec", 1), ("metadata", 2)];
/// Top-level fields of real kinds that come near those.
const REAL_ROOTS: [&str; 3] = ["specs", "state", "stats"];

/// The usual top-level field that this name is a likely typo of.
pub fn meant_root(name: &str) -> Option<&'static str> {
    let is_near =
        |(root, edits): &(&str, usize)| strsim::osa_distance(&name.to_lowercase(), root) <= *edits;
    let (root, _) = ROOTS.into_iter().find(is_near)?;
    (root != name && !REAL_ROOTS.contains(&name)).then_some(root)
}
