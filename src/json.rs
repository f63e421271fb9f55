//! Reads JSON a part at a time, and builds no tree, which could be 60 times the size of its text.

use crate::{Cause, Error};
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, SliceLexer};

/// Lists and objects are read by recursion, so their depth must have a limit.
const DEEPEST: usize = 128;

/// One sound JSON value, still as text.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

/// It is given each part of a list or an object, with its name. In a list, that is empty.
type Visitor<'a, 'b> = &'b mut dyn FnMut(&str, Json<'a>);

impl<'a> Json<'a> {
    /// Reads a text that is one value.
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        match Self::parse_first(text)? {
            (value, "") => Ok(value),
            _ => Err(Error::new(Cause::BadJson)),
        }
    }

    /// Reads the first of several values that stand end to end, and returns the rest of the text too.
    pub fn parse_first(text: &'a str) -> Result<(Self, &'a str), Error> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let value = take_value(text, &mut lexer, DEEPEST, &mut |_, _| {});
        let value = value.map_err(|_| Error::new(Cause::BadJson))?;
        Ok((value, &text[next_place(text, &mut lexer)..]))
    }

    /// The value as it was written.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// Whether it is `null`.
    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    /// Its value, if it is a whole number.
    pub fn number(self) -> Option<u64> {
        self.0.parse().ok()
    }

    /// Its value, if it is a string.
    pub fn string(self) -> Option<String> {
        let mut lexer = SliceLexer::new(self.0.strip_prefix('"')?.as_bytes());
        Some(lexer.str_string().ok()?.into_owned())
    }

    /// Its items, if it is a list.
    pub fn items(self) -> Option<Vec<Self>> {
        let mut items = Vec::new();
        self.visit(&mut |_, item| items.push(item));
        self.0.starts_with('[').then_some(items)
    }

    /// Its fields and their names, if it is an object.
    pub fn fields(self) -> Option<Vec<(String, Self)>> {
        if !self.0.starts_with('{') {
            return None;
        }
        let mut fields = Vec::new();
        self.visit(&mut |name, field| fields.push((name.to_owned(), field)));
        Some(fields)
    }

    /// The field that has that name. It is `null` unless this is an object with just one such.
    pub fn field(self, wanted: &str) -> Self {
        let mut found = self;
        let mut count = 0;
        self.visit(&mut |name, field| {
            if name == wanted {
                found = field;
                count += 1;
            }
        });
        if count == 1 { found } else { Self("null") }
    }

    fn visit(self, visitor: Visitor<'a, '_>) {
        let mut lexer = SliceLexer::new(self.0.as_bytes());
        // It was found sound when it was first read.
        let _ = take_value(self.0, &mut lexer, DEEPEST, visitor);
    }
}

/// Skips any white space, and says how far the lexer has got in `text`.
fn next_place(text: &str, lexer: &mut SliceLexer) -> usize {
    lexer.eat_whitespace();
    text.len() - lexer.as_slice().len()
}

fn take_value<'a>(
    text: &'a str,
    lexer: &mut SliceLexer<'a>,
    depth: usize,
    visitor: Visitor<'a, '_>,
) -> Result<Json<'a>, hifijson::Error> {
    let depth = depth.checked_sub(1).ok_or(hifijson::Error::Depth)?;
    let start = next_place(text, lexer);
    match lexer.ws_peek().ok_or(Expect::Value)? {
        b'[' => lexer
            .discarded()
            .seq(b']', SliceLexer::ws_peek, |_, lexer| {
                visitor("", take_value(text, lexer, depth, &mut |_, _| {})?);
                Ok::<_, hifijson::Error>(())
            })?,
        b'{' => lexer
            .discarded()
            .seq(b'}', SliceLexer::ws_peek, |_, lexer| {
                lexer
                    .expect(SliceLexer::ws_peek, b'"')
                    .ok_or(Expect::String)?;
                let name = lexer.str_string()?;
                lexer
                    .expect(SliceLexer::ws_peek, b':')
                    .ok_or(Expect::Colon)?;
                visitor(&name, take_value(text, lexer, depth, &mut |_, _| {})?);
                Ok::<_, hifijson::Error>(())
            })?,
        first => hifijson::ignore::parse(first, lexer)?,
    }
    Ok(Json(&text[start..text.len() - lexer.as_slice().len()]))
}
