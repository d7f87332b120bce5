//! Waits on loopback for the browser extension Competitive Companion to post a problem.

use super::companion;
use super::draft::Draft;
use crate::error::{Error, Result};
use crate::json::Value;
use crate::terminal::{note, say};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

/// The extension posts to all of these ports. An editor's plugin may hold some of them.
const PORTS: [u16; 7] = [10043, 10045, 27121, 1327, 4244, 6174, 10042];
const MAX_HEAD_BYTES: u64 = 64 << 10;
const MAX_BODY_BYTES: u64 = 16 << 20;
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

pub fn wait_for_problem() -> Result<Draft> {
    let (listener, port) = listen()?;
    say(format_args!(
        "Waiting for Competitive Companion on port {port}: click its button on the problem's page. \
         On Baekjoon, right-click it and choose \"Parse with\". Press Ctrl-C to stop."
    ));
    let (sender, problems) = mpsc::channel();
    // With a thread for each connection, a silent one holds up no other.
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            let _ = thread::Builder::new().spawn(move || serve(&stream, &sender));
        }
    });
    problems.recv().map_err(|_| Error::Failed("the listener has stopped".into()))
}

fn listen() -> Result<(TcpListener, u16)> {
    for port in PORTS {
        if let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            return Ok((listener, port));
        }
    }
    Err(format!("none of Competitive Companion's ports is free: {PORTS:?}").into())
}

fn serve(stream: &TcpStream, problems: &Sender<Draft>) {
    match read_problem(stream) {
        Ok(draft) => {
            reply(stream, "200 OK");
            let _ = problems.send(draft);
        }
        Err(cause) => {
            note(format_args!("ignored a connection: {cause}"));
            reply(stream, "400 Bad Request");
        }
    }
}

fn reply(mut stream: &TcpStream, status: &str) {
    let text = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(text.as_bytes());
}

fn read_problem(stream: &TcpStream) -> io::Result<Draft> {
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    let mut request = BufReader::new(stream);
    let length = body_length(&read_head(&mut request)?)?;
    let body = io::read_to_string(request.take(length))?;
    let post = Value::parse(&body).ok_or_else(|| refusal("its JSON is broken"))?;
    companion::draft(&post).ok_or_else(|| refusal("its JSON does not describe a problem"))
}

/// The lines before the body, in lower case.
fn read_head(request: &mut impl BufRead) -> io::Result<Vec<String>> {
    let mut head = Vec::new();
    for line in request.take(MAX_HEAD_BYTES).lines() {
        let line = line?;
        if line.is_empty() {
            return Ok(head);
        }
        head.push(line.to_ascii_lowercase());
    }
    Err(refusal("it sent no whole request"))
}

/// Only a POST of JSON is taken, which a browser lets no web page send here without our consent.
fn body_length(head: &[String]) -> io::Result<u64> {
    let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name)).unwrap_or("");
    let is_post = head.first().is_some_and(|line| line.starts_with("post "));
    let media_type = header("content-type:").split(';').next().unwrap_or("");
    if !is_post || media_type.trim() != "application/json" {
        return Err(refusal("it is not a POST of JSON"));
    }
    match header("content-length:").trim().parse() {
        Ok(length @ 0..=MAX_BODY_BYTES) => Ok(length),
        _ => Err(refusal("it gives no length of at most 16 MiB")),
    }
}

fn refusal(cause: &str) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}
