//! The files of `src/` as tokens, so that comments and line breaks do not count.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct SourceFile {
    /// Its module's path from the crate's root.
    pub module: Vec<String>,
    /// Without the items that only tests compile.
    pub tokens: Vec<TokenTree>,
}

impl SourceFile {
    pub fn new(module: &str, text: &str) -> Self {
        let tokens = without_tests(text.parse::<TokenStream>().unwrap());
        Self { module: module.split_terminator("::").map(str::to_owned).collect(), tokens }
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }
}

/// Every file of the library that is compiled without tests.
pub fn library() -> Vec<SourceFile> {
    let mut files = Vec::new();
    add_module(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib"), "", &mut files);
    files
}

fn add_module(stem: &Path, module: &str, files: &mut Vec<SourceFile>) {
    let path = if stem.is_dir() { stem.join("mod.rs") } else { stem.with_extension("rs") };
    let file = SourceFile::new(module, &std::fs::read_to_string(&path).unwrap());
    for tokens in file.tokens.windows(3) {
        if is(&tokens[0], "mod") && is(&tokens[2], ";") {
            let child = tokens[1].to_string();
            add_module(&path.with_file_name(&child), &format!("{module}{child}::"), files);
        }
    }
    files.push(file);
}

fn without_tests(stream: TokenStream) -> Vec<TokenTree> {
    let (mut kept, mut tokens) = (Vec::new(), stream.into_iter());
    while let Some(token) = tokens.next() {
        if matches!(&token, TokenTree::Group(group) if group.stream().to_string() == "cfg (test)") {
            tokens.find(|token| is(token, ";") || inside(token, Delimiter::Brace).is_some());
        } else {
            kept.push(token);
        }
    }
    kept
}

/// Whether `token` is this word or mark.
pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(mark) => text.chars().eq([mark.as_char()]),
        _ => false,
    }
}

pub fn inside(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => {
            Some(group.stream().into_iter().collect())
        }
        _ => None,
    }
}

/// Visits `tokens`, and the tokens inside each pair of brackets, however deep.
pub fn each_run(tokens: &[TokenTree], visit: &mut dyn FnMut(&[TokenTree])) {
    visit(tokens);
    for token in tokens {
        if let TokenTree::Group(group) = token {
            each_run(&without_tests(group.stream()), visit);
        }
    }
}
