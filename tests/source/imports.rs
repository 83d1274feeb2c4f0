//! Imports point one way: between the folders of `src/`, and between any two files.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenTree};

use crate::tokens::{SourceFile, each_run, inside, is, library};

/// A folder may import only those before it. docs/architecture.md lists them in this order.
const LAYERS: [&str; 15] = [
    "base", "input", "text", "drawing", "solve", "genres", "puzzle", "spec", "select", "layout",
    "render", "book", "editor", "disk", "cli",
];

type Path = Vec<String>;

/// The paths that start at the head of `tokens`, with `{a, b}` multiplied out.
fn paths(tokens: &[TokenTree]) -> Vec<Path> {
    if let Some(list) = tokens.first().and_then(|first| inside(first, Delimiter::Brace)) {
        return list.split(|token| is(token, ",")).flat_map(paths).collect();
    }
    let Some(TokenTree::Ident(head)) = tokens.first() else { return vec![Path::new()] };
    let rests = if starts_with_colons(&tokens[1..]) { paths(&tokens[3..]) } else { paths(&[]) };
    rests.into_iter().map(|rest| [vec![head.to_string()], rest].concat()).collect()
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is(first, ":") && is(second, ":"))
}

struct Crate<'a> {
    files: BTreeMap<&'a [String], &'a SourceFile>,
}

impl<'a> Crate<'a> {
    /// The file that defines what `path` names in `module`, if it is one of ours.
    fn home(&self, module: &[String], path: &[String]) -> Option<&'a SourceFile> {
        let file = *self.files.get(module)?;
        let Some((head, rest)) = path.split_first() else { return Some(file) };
        let child = [module, &path[..1]].concat();
        match head.as_str() {
            "crate" => self.home(&[], rest),
            "self" => self.home(module, rest),
            "super" => self.home(module.split_last()?.1, rest),
            _ if self.files.contains_key(&child[..]) => self.home(&child, rest),
            _ => match used(file).find(|used| used.len() > 1 && used.last() == Some(head)) {
                Some(used) => self.home(module, &[&used, rest].concat()),
                None => Some(file),
            },
        }
    }

    /// The other files in which the things that `file` names are defined.
    fn imports(&self, file: &SourceFile) -> BTreeSet<String> {
        let named = named(file);
        let homes = named.iter().filter_map(|path| self.home(&file.module, path));
        homes.map(SourceFile::name).filter(|name| *name != file.name()).collect()
    }
}

/// Every path in a file, in `use` declarations and in code.
fn named(file: &SourceFile) -> Vec<Path> {
    let mut named = Vec::new();
    each_run(&file.tokens, &mut |run| {
        for at in 0..run.len() {
            let is_head = at < 2 || !starts_with_colons(&run[at - 2..]);
            if is_head && starts_with_colons(&run[at + 1..]) {
                named.extend(paths(&run[at..]));
            }
        }
    });
    named
}

/// What a file's `use` declarations bring in.
fn used(file: &SourceFile) -> impl Iterator<Item = Path> {
    let starts = (0..file.tokens.len()).filter(|&at| is(&file.tokens[at], "use"));
    starts.flat_map(|at| paths(&file.tokens[at + 1..]))
}

fn graph(files: &[SourceFile]) -> BTreeMap<String, BTreeSet<String>> {
    let whole = Crate { files: files.iter().map(|file| (&file.module[..], file)).collect() };
    files.iter().map(|file| (file.name(), whole.imports(file))).collect()
}

fn upward_imports(files: &[SourceFile]) -> Vec<String> {
    let layer = |file: &str| {
        let folder = file.split("::").next().unwrap();
        let layer = LAYERS.iter().position(|&layer| layer == folder);
        layer.unwrap_or_else(|| panic!("`{folder}` has no place among the layers"))
    };
    let mut faults = Vec::new();
    for (file, imports) in graph(files).iter().filter(|(file, _)| !file.is_empty()) {
        let upward = imports.iter().filter(|to| to.is_empty() || layer(to) > layer(file));
        faults.extend(upward.map(|to| format!("{file} imports {to}")));
    }
    faults
}

/// A shortest circle through each file that is in one.
fn circles(files: &[SourceFile]) -> BTreeSet<String> {
    let graph = graph(files);
    let circle = |start: &String| {
        let (mut routes, mut seen) = (vec![vec![start.as_str()]], BTreeSet::new());
        for index in 0.. {
            let mut route = routes.get(index)?.clone();
            let next = &graph[*route.last().unwrap()];
            if next.contains(start) {
                let least = (0..route.len()).min_by_key(|&at| route[at]).unwrap();
                route.rotate_left(least);
                return Some(route.join(" → "));
            }
            let unseen = next.iter().filter(|file| seen.insert(*file));
            routes.extend(unseen.map(|file| [&route[..], &[file]].concat()));
        }
        None
    };
    graph.keys().filter_map(circle).collect()
}

#[test]
fn folders_import_only_those_before_them() {
    let faults = upward_imports(&library());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let faults = circles(&library());
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Both may also make diagnostics of their own, from `base`, and the editor reads YAML with `input`.
#[test]
fn the_command_line_and_the_editor_name_only_what_is_public() {
    let files = library();
    let public: Vec<Path> =
        used(files.iter().find(|file| file.module.is_empty()).unwrap()).collect();
    for (folder, also) in
        [("cli", ["base", "cli", "editor"]), ("editor", ["base", "editor", "input"])]
    {
        for file in files.iter().filter(|file| file.name().starts_with(folder)) {
            for path in named(file).iter().filter(|it| it[0] == "crate" && !also.contains(&&*it[1]))
            {
                let is_public = public.iter().any(|export| export.last() == Some(&path[1]));
                assert!(is_public, "{} names {}", file.name(), path.join("::"));
            }
        }
    }
}

#[test]
fn only_the_front_ends_touch_the_disk() {
    let is_front_end =
        |file: &SourceFile| file.module.first().is_some_and(|m| m == "disk" || m == "cli");
    let methods = ["exists", "is_dir", "is_symlink", "metadata", "canonicalize", "read_dir"];
    for file in library().iter().filter(|file| !is_front_end(file)) {
        for path in named(file).iter().filter(|path| path.len() > 1 && path[0] == "std") {
            let is_outward = ["fs", "env", "process", "time"].contains(&path[1].as_str());
            assert!(!is_outward, "{} names {}", file.name(), path.join("::"));
        }
        each_run(&file.tokens, &mut |run| {
            let asks =
                |call: &[TokenTree]| is(&call[0], ".") && methods.iter().any(|m| is(&call[1], m));
            assert!(
                !run.windows(3)
                    .any(|call| asks(call) && inside(&call[2], Delimiter::Parenthesis).is_some()),
                "{}",
                file.name()
            );
        });
    }
}

#[test]
fn faults_are_found_through_re_exports_and_inline_paths() {
    let files = [
        ("", "pub use spec::Spec;"),
        ("base", "pub use one::One; pub use two::Two;"),
        ("base::one", "use super::{self, Two}; pub struct One(crate::Spec);"),
        ("base::two", "pub struct Two(super::One); #[cfg(test)] use crate::spec::Spec;"),
        ("spec", "pub struct Spec;"),
    ];
    let files = files.map(|(module, text)| SourceFile::new(module, text));
    assert_eq!(upward_imports(&files), ["base::one imports spec"]);
    assert!(circles(&files).contains("base::one → base::two"));
}

#[test]
fn the_manual_lists_the_folders_in_this_order() {
    let rows = include_str!("../../docs/architecture.md").lines();
    let folders = rows.filter_map(|row| row.strip_prefix("| `")?.split_once("/` |"));
    assert_eq!(folders.map(|folder| folder.0).collect::<Vec<_>>(), LAYERS);
}
