//! A running editor, spoken to as its page would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::sandbox::{BINARY, Sandbox};

pub struct Editor {
    process: Child,
    pub host: String,
    /// With a slash on either side.
    pub token: String,
}

impl Editor {
    pub fn start(sandbox: &Sandbox, spec: &str) -> Self {
        let mut command = Command::new(BINARY);
        command
            .current_dir(sandbox.path(""))
            .args(["edit", "--no-open"])
            .args(spec.split_whitespace());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, token) =
            address.trim().strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { process, host: host.to_owned(), token: format!("/{token}") }
    }

    /// The status and the body of the answer to a request that has this `head`.
    pub fn send(&self, head: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        stream
            .write_all(&[head.as_bytes(), b"\r\nConnection: close\r\n\r\n", body].concat())
            .unwrap();
        stream.read_to_end(&mut answer).unwrap();
        let start = answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&answer[9..12]).parse().unwrap(), answer.split_off(start))
    }

    pub fn head(&self, name: &str, length: usize) -> String {
        let Self { host, token, .. } = self;
        format!("POST {token}api/{name} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}")
    }

    pub fn post(&self, name: &str, body: &[u8]) -> Vec<u8> {
        self.send(&self.head(name, body.len()), body).1
    }

    pub fn ask(&self, name: &str, question: Value) -> Value {
        serde_json::from_slice(&self.post(name, question.to_string().as_bytes())).unwrap()
    }

    pub fn draft(&self) -> Value {
        self.ask("status", json!({}))["draft"].take()
    }

    pub fn preview(&self) -> Value {
        self.ask("preview", json!({"volume": 1}))
    }

    /// Gives the preview that follows.
    pub fn set(&self, path: Value, value: &str) -> Value {
        assert!(
            self.ask("edit", json!({"edits": [{"path": path, "set": value}]}))["text"].is_string()
        );
        self.preview()
    }

    /// Of the puzzles on the first page.
    pub fn ids(&self) -> Vec<Value> {
        self.preview();
        let page = self.ask("page", json!({"document": "interior", "page": 1}));
        page["spots"].as_array().unwrap().iter().map(|spot| spot["id"].clone()).collect()
    }

    pub fn pdf(&self, file: &str) -> Vec<u8> {
        self.post("pdf", json!({"file": file}).to_string().as_bytes())
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
