//! `cargo new-problem --listen`, with this test in the place of the browser.

use super::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, ChildStdout, Stdio};

const DIVISION: &str = r#"{"name": "A/B", "group": "Baekjoon Online Judge",
    "url": "https://www.acmicpc.net/problem/1008", "timeLimit": 45000, "memoryLimit": 128,
    "tests": [{"input": "1 3\n", "output": "4\n"}, {"input": "4 5\n", "output": "9\n"}],
    "input": {"type": "stdin"}, "output": {"type": "stdout"}, "batch": {"id": "a", "size": 1}}"#;

struct Listening {
    child: Child,
    stdout: BufReader<ChildStdout>,
    port: u16,
}

impl Listening {
    fn start(sandbox: &Sandbox, name: &[&str]) -> Self {
        let mut command = sandbox.command(&[&["new-problem", "--listen"], name].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let port = line.split_once("on port ").unwrap().1.split_once(':').unwrap().0;
        Listening { child, stdout, port: port.parse().unwrap() }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Returns whether the request was taken.
    fn send(&self, request: &str) -> bool {
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        // A refusal may reset the connection.
        let _ = stream.shutdown(Shutdown::Write);
        let mut reply = [0; 12];
        stream.read_exact(&mut reply).is_ok() && &reply == b"HTTP/1.1 200"
    }

    fn post(mut self, json: &str) -> Outcome {
        assert!(self.send(&request(json)));
        let stdout = std::io::read_to_string(&mut self.stdout).unwrap();
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Outcome { code: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn request(json: &str) -> String {
    let length = json.len();
    format!("POST / HTTP/1.1\r\nContent-Type: application/json\r\ncontent-length: {length}\r\n\r\n{json}")
}

#[test]
fn waits_past_bad_connections_for_a_problem() {
    let sandbox = full_workspace("listen", "baekjoon");
    let listening = Listening::start(&sandbox, &[]);
    assert_ne!(Listening::start(&sandbox, &[]).port, listening.port);
    let _silent = listening.connect();
    let good = request(DIVISION);
    for bad in [
        "",
        "\0\r\n\r\n",
        &good.replace("POST", "PUT"),
        &good.replace("application/json", "text/plain"),
        &good.replace("length: ", "length: 99999"),
        &good[..good.len() - 9],
        &request("{}"),
        &request(r#"{"name": "a", "tests": [{"input": "1"}]}"#),
    ] {
        assert!(!listening.send(bad), "{bad}");
    }
    let added = listening.post(DIVISION);
    assert!(!added.is(0, &["Added boj_1008", "2 samples"]).stderr.contains("warning"));
    let manifest = sandbox.read("boj_1008/Cargo.toml").unwrap();
    assert!(manifest.contains("time-limit-ms = 45000\nmemory-limit-mb = 128"));
    sandbox.run(&["inline", "1008"]).is(0, &["passes all 2 cases", "1008: https://acmicpc.net/"]);
    Listening::start(&sandbox, &[]).post(DIVISION).is(2, &["\"boj_1008\" is taken"]);

    // A link with `www.`, as earlier releases stored it, is the same link.
    sandbox.write("boj_1008/Cargo.toml", manifest.replace("//acmicpc", "//www.acmicpc"));
    let again = Listening::start(&sandbox, &["again", "--plain"]).post(DIVISION);
    again.is(0, &["Added again", "link is also that of boj_1008"]);
    assert!(!sandbox.read("again/src/main.rs").unwrap().contains("common"));
}

#[test]
fn another_problem_than_the_one_asked_for_is_refused() {
    let sandbox = full_workspace("other number", "baekjoon");
    Listening::start(&sandbox, &["2000"]).post(DIVISION).is(2, &["2000", "sent problem 1008"]);
    assert!(!sandbox.root.join("boj_2000").exists() && !sandbox.root.join("boj_1008").exists());

    let post = DIVISION.replace("45000", "2500.5").replace("128", "null");
    let added = Listening::start(&sandbox, &["1008"]).post(&post);
    added.is(0, &["The time limit is 2501 ms", "512 MB is assumed"]);
    let manifest = sandbox.read("boj_1008/Cargo.toml").unwrap();
    assert!(manifest.contains("time-limit-ms = 2501\nmemory-limit-mb = 512"));
}

#[test]
fn an_odd_problem_stays_text_and_is_warned_of() {
    let sandbox = full_workspace("odd post", "baekjoon");
    let post = r#"{"name": "../B. \"뱀\\\n[x]\u202e\u007f", "group": "Codeforces - Round 1",
        "url": "a\"\rfn main", "timeLimit": 0, "interactive": true, "batch": {"size": 6},
        "tests": [{"input": "1\n", "output": "? 1\n"}], "input": {"type": "file"}}"#;
    let warnings = ["is interactive", "a file for the input", "contest's 6 problems"];
    Listening::start(&sandbox, &[])
        .post(post)
        .is(0, &["Added b_x.", "2000 ms is assumed"])
        .is(0, &warnings);
    sandbox.run(&["inline", "b_x"]).is(0, &["has no cases", "to Codeforces: a\"\\rfn main"]);
    let header = r#"//! ../B. "뱀\\n[x]\u{202e}\u{7f}"#;
    assert_eq!(sandbox.read("b_x/src/main.rs").unwrap().lines().next(), Some(header));
    Listening::start(&sandbox, &[]).post(post).is(2, &["link is already that of b_x;"]);
    let namesake = post.replace("fn main", "another link");
    Listening::start(&sandbox, &[]).post(&namesake).is(0, &["Added b_x_2."]);
}
