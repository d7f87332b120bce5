//! Where a picture goes: frame after frame into a pipe, or as a short animation on a terminal.

use crate::system;
use crate::terminal::{self, paint, Colour};
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

const MAX_FRAMES: usize = 80;
const ANIMATION_TIME: Duration = Duration::from_secs(4);
const LONGEST_PAUSE: Duration = Duration::from_millis(400);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const DEFAULT_WINDOW: (usize, usize) = (24, 80);
/// Rows for the legend, the caption, the note on what is cut off, the answer and the prompt.
const ROWS_OF_TEXT: usize = 5;

/// ASCII text, as other characters are twice as wide in Korean terminals.
pub struct Cell(pub String, pub Colour);

pub struct Screen {
    /// The terminal's rows and columns; `None` for a pipe.
    window: Option<(usize, usize)>,
    board_size: usize,
    cell_width: usize,
    animation: Vec<Vec<String>>,
    /// The animation keeps one frame in this many.
    stride: u64,
    frames_seen: u64,
    last_progress: Instant,
    /// For a test: what a pipe would have got.
    pub(crate) recording: Option<String>,
}

impl Screen {
    pub(crate) fn new() -> Self {
        let is_terminal = terminal::is_capable(io::stdout());
        Screen {
            window: is_terminal.then(|| system::window_size().unwrap_or(DEFAULT_WINDOW)),
            board_size: 0,
            cell_width: 1,
            animation: Vec::new(),
            stride: 1,
            frames_seen: 0,
            last_progress: Instant::now(),
            recording: None,
        }
    }

    pub(crate) fn recorder() -> Self {
        Screen { window: None, recording: Some(String::new()), ..Self::new() }
    }

    fn print(&mut self, text: &str) {
        match &mut self.recording {
            Some(recording) => *recording += text,
            None => print(text),
        }
    }

    pub fn begin(&mut self, legend: &str, board_size: usize, cell_width: usize) {
        self.board_size = board_size;
        self.cell_width = cell_width;
        self.print(&format!("{legend}\n"));
    }

    /// Whether frames replace each other. If not, a picture can skip frames that only show motion.
    pub fn is_animated(&self) -> bool {
        self.window.is_some()
    }

    /// Offers a frame; a long animation skips most, but never the last. `focus` is the row and
    /// column that stay in view, and `cell` is asked only for what is shown.
    pub fn frame(
        &mut self,
        caption: impl Display,
        is_last: bool,
        focus: (usize, usize),
        cell: impl Fn(usize, usize) -> Cell,
    ) {
        let is_kept = is_last || self.frames_seen % self.stride == 0;
        self.frames_seen += 1;
        if !is_kept {
            return;
        }
        let (rows, columns) = self.view(focus);
        let mut lines = vec![caption.to_string()];
        for row in rows.clone() {
            lines.push(self.row_text(columns.clone().map(|column| cell(row, column))));
        }
        if !self.is_animated() {
            self.print(&format!("\n{}\n", lines.join("\n")));
            return;
        }
        if rows.len() < self.board_size || columns.len() < self.board_size {
            let span = |range: Range<usize>| format!("{}-{}", range.start + 1, range.end);
            let (rows, columns, size) = (span(rows), span(columns), self.board_size);
            lines.push(self.fit(&format!("(rows {rows}, columns {columns} of {size})")));
        }
        // A caption that wraps would shift the next frame, so only the last may be long.
        if !is_last {
            lines[0] = self.fit(&lines[0]);
        }
        self.add_to_animation(lines);
    }

    fn row_text(&self, cells: impl Iterator<Item = Cell>) -> String {
        let mut texts = Vec::new();
        for Cell(text, colour) in cells {
            let text = format!("{text:>0$}", self.cell_width);
            texts.push(if self.is_animated() { paint(&text, colour) } else { text });
        }
        texts.join(" ").trim_end().into()
    }

    /// Cuts a line to less than the window's width.
    fn fit(&self, line: &str) -> String {
        let (_, width) = self.window.unwrap_or(DEFAULT_WINDOW);
        line.chars().take(width - 1).collect()
    }

    /// A full animation drops every other frame, and from then on keeps half as many new frames.
    fn add_to_animation(&mut self, lines: Vec<String>) {
        if self.last_progress.elapsed() > PROGRESS_INTERVAL {
            terminal::progress(self.fit(&lines[0]));
            self.last_progress = Instant::now();
        }
        if self.animation.len() == MAX_FRAMES {
            self.animation = std::mem::take(&mut self.animation).into_iter().step_by(2).collect();
            self.stride *= 2;
        }
        self.animation.push(lines);
    }

    fn view(&self, focus: (usize, usize)) -> (Range<usize>, Range<usize>) {
        let (height, width) = self.window.unwrap_or((usize::MAX, usize::MAX));
        let around = |centre: usize, room: usize| {
            let length = room.max(1).min(self.board_size);
            let start = centre.saturating_sub(length / 2).min(self.board_size - length);
            start..start + length
        };
        (
            around(focus.0, height.saturating_sub(ROWS_OF_TEXT)),
            around(focus.1, width / (self.cell_width + 1)),
        )
    }

    /// Plays the animation in place and prints the answer. No mode of the terminal is set, so none
    /// must be restored after Ctrl-C.
    pub(crate) fn finish(&mut self, answer: &str) {
        terminal::progress("");
        let animation = std::mem::take(&mut self.animation);
        let pause = LONGEST_PAUSE.min(ANIMATION_TIME / animation.len().max(1) as u32);
        let mut rows_drawn = 0;
        for lines in animation {
            let mut text = String::new();
            if rows_drawn > 0 {
                std::thread::sleep(pause);
                // The cursor goes back up over the previous frame.
                text = format!("\r\x1b[{rows_drawn}A");
            }
            text.extend(lines.iter().map(|line| format!("\x1b[K{line}\n")));
            // Ctrl-C must not cut a frame between a colour and its reset.
            let _signals = system::DeferredSignals::new();
            self.print(&text);
            if system::is_interrupted() {
                self.print(&paint("", Colour::Grey));
            }
            rows_drawn = lines.len();
        }
        self.print(&format!("answer: {answer}\n"));
    }
}

/// Prints, or ends the process once nobody reads, as the rest may be millions of frames.
fn print(text: &str) {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(cause) => {
            terminal::note(format_args!("error: cannot print the picture: {cause}"));
            std::process::exit(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_animation_is_short_follows_the_focus_and_draws_in_place() {
        let mut screen = Screen { window: Some((7, 40)), ..Screen::recorder() };
        screen.begin("legend", 30, 3);
        for step in 0..1000 {
            let cell = |row, column| Cell(format!("{}", 30 * row + column), Colour::Red);
            screen.frame(format!("step {step} {}", "x".repeat(99)), step == 999, (29, 0), cell);
        }
        screen.finish("42");
        let recording = screen.recording.unwrap();
        let frames: Vec<&str> = recording.split("\r\x1b[4A").collect();
        assert!((MAX_FRAMES / 2..=MAX_FRAMES).contains(&frames.len()), "{}", frames.len());
        assert!(frames[0].starts_with(&format!("legend\n\x1b[Kstep 0 {}\n", "x".repeat(32))));
        let last = frames[frames.len() - 1];
        assert!(last.starts_with("\x1b[Kstep 999 ") && last.contains("879"), "{last:?}");
        assert!(last.ends_with("(rows 29-30, columns 1-10 of 30)\nanswer: 42\n"), "{last:?}");
    }
}
