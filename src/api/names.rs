//! The syntax of Kubernetes names. Whatever passes is safe in a URL or a selector.

fn bounded_by_alphanumerics(text: &str, max: usize, inner: &str) -> bool {
    let edge = |c: char| c.is_ascii_alphanumeric();
    text.len() <= max
        && text.starts_with(edge)
        && text.ends_with(edge)
        && text.chars().all(|c| edge(c) || inner.contains(c))
}

/// A namespace, an API version or a kind.
pub fn is_word(text: &str) -> bool {
    bounded_by_alphanumerics(text, 63, "-")
}

pub fn is_subdomain(text: &str) -> bool {
    bounded_by_alphanumerics(text, 253, "-.") && !text.contains(char::is_uppercase)
}

pub fn is_label_value(text: &str) -> bool {
    text.is_empty() || bounded_by_alphanumerics(text, 63, "-_.")
}

/// A label key, an annotation key or a condition type.
pub fn is_qualified_name(text: &str) -> bool {
    let (prefix, name) = text.split_once('/').unwrap_or(("none", text));
    is_subdomain(prefix) && !name.is_empty() && is_label_value(name)
}

/// Whether it can be one segment of an object's path.
pub fn is_object_name(text: &str) -> bool {
    !text.is_empty() && !text.contains(['/', '%'])
}
