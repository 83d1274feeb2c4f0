//! Text of which YAML takes a part for its own marks: `Book #2`, `!Hola`, `&more`.

use super::Node;
use super::names::quoted;
use crate::base::{Code, Diagnostic};

/// A warning if `value`, which has no quotes, is probably not all that was typed after `key`.
pub(super) fn doubt(key: &Node, value: &Node) -> Option<Diagnostic> {
    let (source, read) = (value.place.source(), value.text().ok()?);
    let (start, end) = match read {
        "" => {
            let after_key = &source.text()[key.place.start() + key.place.text().len()..];
            let colon = after_key.lines().next()?.trim_start().strip_prefix(':')?;
            let start = source.place_of(colon.trim_start_matches(' ')).start();
            (start, start + leading_mark(&source.text()[start..]).len())
        }
        _ => (value.place.start(), value.place.start() + value.place.text().len()),
    };
    let (marked, rest) = (&source.text()[start..end], source.text()[end..].lines().next()?);
    let is_cut = rest.trim_start().strip_prefix('#').is_some_and(reads_on);
    let first = marked.split_whitespace().next().unwrap_or_default();
    let is_tag = first.starts_with('!') && !first.starts_with("!!");
    let is_idle_anchor =
        first.strip_prefix('&').is_some_and(|name| !is_aliased(name, source.text()));
    let mark = match (is_tag, is_idle_anchor) {
        (true, _) => "`!` for the start of a tag",
        (_, true) => "`&` for the start of an anchor",
        _ if is_cut => "`#` for the start of a comment",
        _ => return None,
    };
    let typed = &source.text()[start..if is_cut { end + rest.len() } else { end }];
    let result = if read.is_empty() { "empty".to_owned() } else { quoted(read) };
    let message = format!("YAML takes {mark}, so this text is {result}");
    let help = format!("to keep all of it, put it in quotes: {}", serde_json::Value::from(typed));
    Some(
        Diagnostic::warning(Code::TakenAsYaml, message).with_help(help).at(&source.place_of(typed)),
    )
}

/// A tag or an anchor at the start of `text`, if there is one.
fn leading_mark(text: &str) -> &str {
    let end = text.find([' ', '\n']).filter(|_| text.starts_with(['!', '&']));
    &text[..end.unwrap_or(0)]
}

/// Whether what follows a `#` reads as more of the text. A remark stands after a space.
fn reads_on(comment: &str) -> bool {
    comment.starts_with(char::is_alphanumeric) || comment.trim().parse::<u32>().is_ok()
}

fn is_aliased(name: &str, text: &str) -> bool {
    text.contains(&format!("*{name}"))
}

#[cfg(test)]
mod tests {
    use crate::base::Source;
    use crate::input::parse_typed_yaml;

    fn remedies(yaml: &str) -> Vec<String> {
        let mut warnings = Vec::new();
        parse_typed_yaml(&Source::new("t", yaml), Some(&["title", "words"]), &mut warnings)
            .unwrap();
        warnings.iter().map(|it| it.help().split_once("quotes: ").unwrap().1.to_owned()).collect()
    }

    #[test]
    fn text_that_loses_a_part_gets_its_quoted_form() {
        for typed in ["Puzzle Book #2", "Été # 2", "#1 Dad", "!Hola amigos", "!Hola", "&more fun"]
        {
            for yaml in [format!("Title: {typed}\na: b"), format!("a:\n- title:  {typed}")] {
                assert_eq!(remedies(&yaml), [format!("\"{typed}\"")], "{yaml}");
            }
        }
        assert_eq!(remedies("words:\n- cat\n- Dad #1\n- !Hola tu"), ["\"Dad #1\"", "\"!Hola tu\""]);
    }

    #[test]
    fn remarks_and_yaml_that_is_meant_are_left_alone() {
        let meant = [
            "title: Book  # the first of 2",
            "title: # to come\ncount: 2 #two",
            "title: 'Book #2' #sic",
            "title: C# for fun!",
            "title: !!str 2027",
            "title: &name Book\nauthor: *name",
            "words: [a, b] #two",
            "words: #two\n- a\n#b",
        ];
        for yaml in meant {
            assert_eq!(remedies(yaml), [""; 0], "{yaml}");
        }
    }
}
