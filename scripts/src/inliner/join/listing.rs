//! The text of a submission, and where each of its tokens came from.

use crate::inliner::syntax::tokens::{Origin, Token};
use crate::runner::{SourceLine, SourceMap};
use std::ops::Range;

#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// Sorted by offset in `text`. The text that the inliner adds has no origin.
    origins: Vec<(usize, Option<Origin>)>,
}

impl Listing {
    pub fn write(&mut self, text: &str) {
        self.origins.push((self.text.len(), None));
        self.text += text;
    }

    pub fn copy(&mut self, token: &Token) {
        self.text += &token.lead;
        if !token.is_file() {
            self.origins.push((self.text.len(), Some(token.origin.clone())));
        }
        self.text += &token.text;
        for inner in &token.inner {
            self.copy(inner);
        }
        self.text += &token.tail;
        self.text += token.close;
    }

    pub fn ids(&self, bytes: Range<usize>) -> Vec<usize> {
        let first = self.origins.partition_point(|(at, _)| *at <= bytes.start).saturating_sub(1);
        let inside = self.origins[first..].iter().take_while(|(at, _)| *at < bytes.end);
        inside.filter_map(|(_, origin)| Some(origin.as_ref()?.id)).collect()
    }

    /// Maps each line to the user's file and line. It allows for the stamp's line above the text.
    pub fn source_map(&self) -> SourceMap {
        let mut origins = self.origins.iter().peekable();
        let mut lines = vec![None];
        let mut current: Option<SourceLine> = None;
        let mut end = 0;
        for line in self.text.split_inclusive('\n') {
            end += line.len();
            // A line without a token follows the one before it.
            if let Some(source) = &mut current {
                source.number += 1;
            }
            while let Some((_, origin)) = origins.next_if(|(at, _)| *at < end) {
                current = origin.as_ref().map(|origin| SourceLine {
                    file: origin.file.to_string(),
                    number: origin.line,
                });
            }
            lines.push(current.clone());
        }
        SourceMap(lines)
    }
}
