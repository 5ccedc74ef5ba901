//! Panels drawn as text. Letters and brackets say everything; colour only repeats it.

use anstyle::{AnsiColor, Style};
use puyo_core::{Board, COLUMNS, Cell, Color, ROWS};
use textwrap::core::display_width;

use crate::panel::top_row;
use crate::{Panel, outcome};
use puyo_words::Lang;

/// Room for six cells of three characters, and for the longest caption.
const fn panel_width(lang: Lang) -> usize {
    match lang {
        Lang::English => 20,
        Lang::Korean => 22,
    }
}

/// Where text will be read.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// The reader's language.
    pub lang: Lang,
    /// The columns that a line may take.
    pub width: usize,
    /// Whether to use ANSI styles.
    pub styled: bool,
}

impl Canvas {
    /// The rounds of a board side by side, and then the totals.
    pub fn chain(self, board: &Board) -> String {
        let mut text = self.panels(&Panel::chain(board, self.lang), top_row(board));
        text.push('\n');
        text += &outcome(board, self.lang);
        text + "\n"
    }

    /// Panels side by side from `top_row` down, in as many bands as the width demands.
    pub fn panels(self, panels: &[Panel], top_row: usize) -> String {
        let captions = panels.iter().map(|panel| panel.caption.len()).max().unwrap_or(0);
        let mut text = String::with_capacity(512 * panels.len());
        for band in panels.chunks((self.width / panel_width(self.lang)).max(1)) {
            if !text.is_empty() {
                text.push('\n');
            }
            self.line(&mut text, band, |text, panel| {
                self.label(text, &panel.title, Style::new().bold())
            });
            for row in top_row..ROWS {
                self.line(&mut text, band, |text, panel| self.row(text, panel, row));
            }
            for index in 0..captions {
                self.line(&mut text, band, |text, panel| {
                    self.label(text, panel.caption.get(index).map_or("", |it| it), Style::new())
                });
            }
        }
        text
    }

    /// Some text in a style, if styles are wanted.
    pub fn paint(self, text: &str, style: Style) -> String {
        if self.styled { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// One line across a band. `part` appends a panel's share, and returns its width.
    fn line(self, text: &mut String, band: &[Panel], part: impl Fn(&mut String, &Panel) -> usize) {
        const SPACES: &str = "                      ";
        for panel in band {
            let width = part(text, panel);
            text.push_str(&SPACES[..panel_width(self.lang).saturating_sub(width)]);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }

    fn label(self, text: &mut String, label: &str, style: Style) -> usize {
        text.push(' ');
        if self.styled {
            text.push_str(&self.paint(label, style));
        } else {
            text.push_str(label);
        }
        1 + display_width(label)
    }

    fn row(self, text: &mut String, panel: &Panel, row: usize) -> usize {
        for cell in (0..COLUMNS).filter_map(|column| Cell::new(row, column)) {
            let (color, marked) = (panel.board.get(cell), panel.marked.contains(cell));
            let letter = panel.letter(cell);
            let letters = if marked { ['[', letter, ']'] } else { [' ', letter, ' '] };
            if self.styled {
                let style = color.map_or(Style::new().dimmed(), |it| ansi(it).on_default().bold());
                let style = if marked { style.invert() } else { style };
                text.push_str(&self.paint(&String::from_iter(letters), style));
            } else {
                text.extend(letters);
            }
        }
        3 * COLUMNS
    }
}

fn ansi(color: Color) -> AnsiColor {
    match color {
        Color::Red => AnsiColor::Red,
        Color::Green => AnsiColor::Green,
        Color::Blue => AnsiColor::BrightBlue,
        Color::Purple => AnsiColor::Magenta,
        Color::Yellow => AnsiColor::Yellow,
    }
}
