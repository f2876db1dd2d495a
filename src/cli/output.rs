//! Writing to the terminal: colour, tables, and pipes that close.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Result, anyhow};
use serde::Serialize;
use textwrap::core::display_width;

use crate::{
    api::{ServiceLevel, Status},
    text,
};

const MIN_TEXT_WIDTH: usize = 30;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Table,
    /// For scripts
    Json,
}

/// Prints to standard output, without colour unless it is a terminal that wants it. A reader
/// that has gone away is no error and does not change the exit code.
pub fn print(text: &str) -> Result<()> {
    print_while_read(text).map(drop)
}

/// Like [`print`], and tells whether anyone still reads.
pub fn print_while_read(text: &str) -> Result<bool> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow!("cannot write the output: {error}"))
        }
        result => Ok(result.is_ok()),
    }
}

pub fn json(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string_pretty(value).map_err(io::Error::from)?;
    // serde_json escapes only the C0 controls.
    let controls = |c: char| c != '\n' && text::steers_display(c);
    let escape = |c: char| if controls(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    let json = if json.contains(controls) { json.chars().map(escape).collect() } else { json };
    Ok(json + "\n")
}

/// Prints one line to standard error.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", text::line(message, 4096));
}

pub fn status_style(status: Status) -> Style {
    match status {
        Status::Current => AnsiColor::Green,
        Status::Failed => AnsiColor::Red,
        Status::Unknown => AnsiColor::Magenta,
        Status::InProgress | Status::NotFound | Status::Terminating => AnsiColor::Yellow,
    }
    .on_default()
}

/// Aligns rows under a header. Each row's style colours its first cell. In a narrow terminal the
/// last cell is wrapped, or else goes under the others.
pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = (Style, [String; N])>,
) -> String {
    let rows = [(Style::new(), header.map(String::from))].into_iter().chain(rows);
    let rows: Vec<_> =
        rows.map(|(style, cells)| (style, cells.map(|cell| text::line(&cell, 4096)))).collect();
    let widths: [usize; N] =
        std::array::from_fn(|n| rows.iter().map(|row| display_width(&row.1[n])).max().unwrap_or(0));
    let (width, lead) = (width(), widths[..N - 1].iter().map(|cell| cell + 2).sum::<usize>());
    let fits_beside = lead + widths[N - 1].min(MIN_TEXT_WIDTH) <= width;
    let mut out = String::new();
    for (n, (style, cells)) in rows.into_iter().enumerate() {
        let padded =
            cells.iter().zip(widths).take(N - 1).enumerate().map(|(column, (cell, room))| {
                let style = if column == 0 { style } else { Style::new() };
                let room =
                    if lead - 2 <= width || column == 0 { room - display_width(cell) } else { 0 };
                format!("{style}{cell}{style:#}{}", " ".repeat(room + 2))
            });
        let (start, last) = (String::from_iter(padded), &cells[N - 1]);
        let under = " ".repeat(widths[0] + 2);
        let line = match (fits_beside, n) {
            (true, _) => wrap(last, (&start, &" ".repeat(lead)), width),
            (false, 0) => start,
            (false, _) => format!(
                "{}\n{}",
                wrap(start.trim_end(), ("", &under), width),
                wrap(last, (&under, &under), width)
            ),
        };
        out.extend([line.trim_end(), "\n"]);
    }
    out
}

/// Fills lines after the first one's margin and the others'. A word longer than a line is broken.
pub fn wrap(text: &str, (first_margin, margin): (&str, &str), width: usize) -> String {
    let width = width.max(display_width(margin) + MIN_TEXT_WIDTH);
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(first_margin).subsequent_indent(margin))
}

/// As much as fits in one line.
pub fn cut(text: &str, width: usize) -> String {
    match &textwrap::wrap(text, width.saturating_sub(2).max(1))[..] {
        [first, _, ..] => format!("{first} …"),
        _ => text.into(),
    }
}

/// The terminal's columns; unlimited when the output goes elsewhere.
pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(usize::MAX, |(width, _)| width.0.into())
}

/// Moves the cursor or clears. Unlike colour, this is wanted under NO_COLOR too.
pub fn control(sequence: &str) {
    let _ = io::stdout().write_all(sequence.as_bytes());
}

pub fn level_style(level: Option<ServiceLevel>) -> Style {
    match level {
        Some(ServiceLevel::Down) => status_style(Status::Failed),
        Some(ServiceLevel::Degraded) => status_style(Status::InProgress),
        _ => Style::new(),
    }
}
