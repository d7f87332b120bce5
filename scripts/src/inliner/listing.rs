//! The text of a submission, and where each of its tokens came from.

use super::tokens::{Origin, Token};
use std::ops::Range;

#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// By rising offset in `text`. What we wrote ourselves has no origin.
    origins: Vec<(usize, Option<Origin>)>,
}

impl Listing {
    pub fn write(&mut self, text: &str) {
        self.origins.push((self.text.len(), None));
        self.text += text;
    }

    pub fn copy(&mut self, token: &Token) {
        self.text += &token.lead;
        if !token.text.is_empty() {
            self.origins.push((self.text.len(), Some(token.origin.clone())));
        }
        self.text += &token.text;
        token.inner.iter().for_each(|inner| self.copy(inner));
        self.text += &token.tail;
        self.text += token.close;
    }

    /// The ids of the tokens that overlap these bytes.
    pub fn ids(&self, bytes: Range<usize>) -> Vec<usize> {
        let first = self.origins.partition_point(|(at, _)| *at <= bytes.start).saturating_sub(1);
        let inside = self.origins[first..].iter().take_while(|(at, _)| *at < bytes.end);
        inside.filter_map(|(_, origin)| Some(origin.as_ref()?.id)).collect()
    }

    /// The user's file and line for each line of the text.
    pub fn sources(&self) -> Vec<Option<(String, usize)>> {
        let mut origins = self.origins.iter().peekable();
        let (mut end, mut current) = (0, None);
        let source_of = |line: &str| {
            end += line.len();
            // A line without a token follows the one before it.
            current = current.take().map(|(file, line)| (file, line + 1));
            while let Some((_, origin)) = origins.next_if(|(at, _)| *at < end) {
                current = origin.as_ref().map(|it| (it.file.to_string(), it.line));
            }
            current.clone()
        };
        self.text.split_inclusive('\n').map(source_of).collect()
    }
}
