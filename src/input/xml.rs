//! What is checked of XML before it is parsed.

use crate::base::{Code, Error, Result, limits};

/// The parser calls itself for each level, so the depth is bounded before it starts. An entity
/// would get round that and the limit on size, so it may only be a little plain text.
pub(crate) fn check_bounds(text: &str) -> Result<()> {
    let (mut depth, mut rest, references) = (0_usize, text, text.matches('&').count());
    while let Some((_, tag)) = rest.split_once('<') {
        let ends = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((start, end)) = ends.into_iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag[start.len()..].split_once(end).map_or("", |parts| parts.1);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|mark| {
            match quote {
                Some(open) if open == mark => quote = None,
                None if "\"'".contains(mark) => quote = Some(mark),
                _ => {}
            }
            mark == '>' && quote.is_none()
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        depth = if inside.starts_with('!') {
            let is_plain = !inside.replace("<!", "").contains(['<', '&']);
            if !is_plain || inside.len().saturating_mul(references) as u64 > limits::ASSET_BYTES {
                let message = "this XML declares an entity that is more than a little plain text";
                return Err(
                    Error::input(Code::OverLimit, message).help("save it without a DOCTYPE")
                );
            }
            depth
        } else if inside.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!inside.ends_with('/'))
        };
        if depth > limits::NESTING {
            let message = format!("this XML is nested more than {} deep", limits::NESTING);
            return Err(Error::input(Code::OverLimit, message));
        }
        rest = after;
    }
    Ok(())
}
