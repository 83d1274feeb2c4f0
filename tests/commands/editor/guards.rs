use serde_json::json;

use super::SHEET;
use super::client::Editor;
use crate::sandbox::{Sandbox, project_file};

#[test]
fn only_the_page_is_let_in() {
    let sandbox = Sandbox::new();
    let (editor, other) = (Editor::start(&sandbox, ""), Editor::start(&sandbox, ""));
    let (head, host) = (editor.head("status", 2), &editor.host);
    assert!(host.starts_with("127.0.0.1:") && editor.token.len() == 34);
    assert_eq!(editor.send(&format!("{head}\r\nOrigin: http://{host}"), b"{}").0, 200);
    let strangers = [
        head.replace(&editor.token, "/"),
        head.replace(&editor.token, "//"),
        head.replace(&editor.token, &other.token),
        head.replace(host, "example.com"),
        format!("{head}\r\nHost: example.com"),
        format!("{head}\r\nOrigin: http://{}", other.host),
        format!("{head}\r\nOrigin: null"),
    ];
    for head in strangers {
        assert_eq!(editor.send(&head, b"{}").0, 403, "{head}");
    }
    assert_eq!(editor.send(&editor.head("type", 5 << 20), b"").0, 413);
    assert_eq!(editor.send(&editor.head("upload", 65 << 20), b"").0, 413);
    let port = host.split_once(':').unwrap().1;
    sandbox.run(&format!("edit --no-open --port {port}")).exits(2).says("another --port");
}

#[test]
fn it_serves_every_file_of_the_page_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", SHEET);
    let editor = Editor::start(&sandbox, "book.yaml");
    let get = |path: &str| {
        editor.send(&format!("GET {}{path} HTTP/1.1\r\nHost: {}", editor.token, editor.host), b"")
    };
    for folder in ["", "form/", "style/"] {
        let files =
            project_file("editor/page").join(folder).read_dir().unwrap().map(Result::unwrap);
        for file in files.filter(|file| file.path().is_file()) {
            let path = format!("{folder}{}", file.file_name().display());
            assert!(get(&path) == (200, std::fs::read(file.path()).unwrap()), "{path}");
        }
    }
    assert_eq!(["book.yaml", "../book.yaml", "api/save"].map(|path| get(path).0), [404; 3]);
}

#[test]
fn it_reads_outside_the_folder_only_what_the_opened_spec_names() {
    let sandbox = Sandbox::new();
    sandbox.write("named.txt", "cat\n");
    sandbox.write("private.txt", "dog\n");
    let section = "{genre: algebraic-linesweeper, difficulty: easy, words_from: ../named.txt}";
    sandbox.write("book/book.yaml", format!("page: nonsense\nsections: [{section}]"));
    let editor = Editor::start(&sandbox, "book/book.yaml");
    assert_eq!(editor.set(json!(["page"]), "a4")["isGood"], true);

    let (path, absolute) = (json!(["sections", 0, "words_from"]), sandbox.path("private.txt"));
    let mut ways = vec!["../private.txt", absolute.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, sandbox.path("book/link.txt")).unwrap();
        ways.push("link.txt");
    }
    for way in ways {
        editor.set(path.clone(), way);
        editor.ask("save", json!({}));
        editor.draft();
        let error = &editor.preview()["diagnostics"][0];
        assert!(error["message"].as_str().unwrap().contains("outside the spec's folder"), "{way}");
        assert_eq!(error["path"], path);
    }
    assert_eq!(
        editor.ask("open", json!({"name": "../named.txt"}))["diagnostics"][0]["code"],
        "bad-request"
    );
}

#[test]
fn a_dropped_file_stays_in_the_folder_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("book/book.yaml", SHEET);
    let editor = Editor::start(&sandbox, "book/book.yaml");
    let bodies = [
        "../../words.txt\ncat",
        "words.txt\ncat",
        "Words.txt\ndog",
        "book.yaml\n",
        "..\nx",
        ".bashrc\nx",
    ];
    let names =
        bodies.map(|body| String::from_utf8(editor.post("upload", body.as_bytes())).unwrap());
    let expected =
        ["words.txt", "words.txt", "Words-2.txt", "book-2.yaml", "file.txt", "file.bashrc"];
    assert_eq!(names, expected.map(|name| json!(name).to_string()));
    assert_eq!(
        (sandbox.list(""), sandbox.read("book/book.yaml")),
        (vec!["book".into()], SHEET.into())
    );
}
