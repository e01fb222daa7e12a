//! The numbers and dates of a table. How it writes them shows only across its rows.

use csv::StringRecord;
use jiff::civil::{Date, Time};

use super::Layout;
use crate::Game;
use crate::label::Column;

const DECIMALS: [Column; 7] = {
    use Column::*;
    [Amount, Payout, Profit, Multiplier, Value, Target, Result]
};

/// Spreadsheets count days from the end of 1899, which is this many before 1970.
const DAYS_BEFORE_1970: f64 = 25_569.0;

pub(super) struct Conventions<'a> {
    layout: &'a Layout<'a>,
    /// The game of the rows that name none.
    game: &'a str,
    /// The sign before the decimals, if the figures that can be read in only one way agree on it.
    point: Option<char>,
    /// Whether `03/04/2026` is in April, if any date shows it.
    is_day_first: Option<bool>,
}

impl<'a> Conventions<'a> {
    pub(super) fn of(layout: &'a Layout<'a>, game: &'a str) -> Self {
        let mut conventions = Self { layout, game, point: None, is_day_first: None };
        let mut points = Vec::new();
        for row in layout.rows() {
            for column in DECIMALS.into_iter().filter(|&c| conventions.is_decimal(&row, c)) {
                let point = figure_in(conventions.cell(&row, column)).and_then(certain_point);
                points.extend(point.filter(|point| !points.contains(point)));
            }
            match date_parts(conventions.cell(&row, Column::Time)) {
                Some([13..=31, _, _]) => conventions.is_day_first = Some(true),
                Some([..=12, 13..=31, _]) => conventions.is_day_first = Some(false),
                _ => {}
            }
        }
        conventions.point = match points[..] {
            [only] => Some(only),
            // Where a comma is the decimal sign, spreadsheets part cells by something else.
            [] if layout.separator == b',' => Some('.'),
            _ => None,
        };
        conventions
    }

    /// A cell without what keeps a spreadsheet from changing it: `'007` or `="007"`.
    fn cell<'r>(&self, row: &'r StringRecord, column: Column) -> &'r str {
        let cell = self.layout.places.get(&column).and_then(|&place| row.get(place)).unwrap_or("");
        let unquoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        let is_guarded = |rest: &&str| rest.starts_with(|c: char| "0123456789=+-@".contains(c));
        unquoted.or(cell.strip_prefix('\'').filter(is_guarded)).unwrap_or(cell)
    }

    fn game<'r>(&'r self, row: &'r StringRecord) -> &'r str {
        Some(self.cell(row, Column::Game)).filter(|name| !name.is_empty()).unwrap_or(self.game)
    }

    fn is_decimal(&self, row: &StringRecord, column: Column) -> bool {
        use Game::*;
        DECIMALS.contains(&column)
            && (column != Column::Result
                || matches!(self.game(row).parse(), Ok(Dice | Limbo | Crash | Slide | Aviator)))
    }

    /// A cell in the one spelling that the audit reads, or else the ambiguous figure in it.
    pub(super) fn respelled<'r>(
        &self,
        row: &'r StringRecord,
        column: Column,
    ) -> Result<String, &'r str> {
        let payout = self.cell(row, Column::Payout);
        let is_multiplier = is_multiplier(payout);
        let cell = match column {
            Column::Multiplier if is_multiplier => payout,
            Column::Payout if is_multiplier => "",
            _ => self.cell(row, column),
        };
        Ok(match column {
            Column::Game => self.game(row).to_owned(),
            Column::Currency if cell.is_empty() => self.currency(row),
            Column::Time => self.time(cell).unwrap_or_else(|| cell.to_owned()),
            Column::Nonce | Column::Rows | Column::Mines => whole(cell),
            // A spreadsheet has cut this id short, and others look the same.
            Column::Id if cell.contains("E+") => String::new(),
            _ if self.is_decimal(row, column) => self.decimal(cell).ok_or(cell)?,
            Column::Result if cell.ends_with(".0") => whole(cell),
            _ => cell.to_owned(),
        })
    }

    /// An amount with more beside its figure than a currency, such as `about 5`, `<0.01` or `1.2k`.
    pub(super) fn vague_amount<'r>(&self, row: &'r StringRecord) -> Option<&'r str> {
        let payout = Some(self.cell(row, Column::Payout)).filter(|cell| !is_multiplier(cell));
        let others = [Column::Amount, Column::Profit, Column::Value].map(|c| self.cell(row, c));
        others.into_iter().chain(payout).find(|cell| {
            let Some([before, after]) = beside_figure(cell) else { return false };
            // A code in small letters is usual after a figure. Before one, it is a word.
            let is_code = before.len() > 1 && before.bytes().all(|sign| sign.is_ascii_uppercase());
            let is_name = after.chars().count() > 1 && is_word(after) && !is_magnitude(after);
            !(is_code || is_sign_or_blank(before)) || !(is_name || is_sign_or_blank(after))
        })
    }

    fn decimal(&self, cell: &str) -> Option<String> {
        let Some(figure) = figure_in(cell) else {
            // Accountants write zero as a dash.
            return Some(if cell == "-" { "0" } else { cell }.to_owned());
        };
        let is_bare = !figure.contains(['.', ',']);
        let point = certain_point(figure).or(self.point).or(is_bare.then_some('.'))?;
        let is_grouping = |c: char| c != point && ".,' ’".contains(c);
        let number = figure.replace(is_grouping, "").replace(point, ".").parse::<f64>();
        let (before, _) = cell.split_once(figure)?;
        let sign = if before.contains(['-', '−', '(']) { -1.0 } else { 1.0 };
        Some(number.map_or_else(|_| cell.to_owned(), |number| (sign * number + 0.0).to_string()))
    }

    /// From `0.01 USDT` or `$5`, or from the heading `Amount (USDT)`.
    fn currency(&self, row: &StringRecord) -> String {
        let [before, after] = beside_figure(self.cell(row, Column::Amount)).unwrap_or_default();
        let heading = self.cell(&self.layout.headings, Column::Amount);
        let in_heading = heading.split(['(', ')']).nth(1).unwrap_or("");
        match [after, before].into_iter().find(|name| !name.is_empty()).unwrap_or(in_heading) {
            "$" => "usd",
            "€" => "eur",
            "₺" | "TL" => "try",
            other => other,
        }
        .to_owned()
    }

    /// Times that [`Time::read`](crate::audit::Time) knows already are left to it.
    fn time(&self, cell: &str) -> Option<String> {
        if let Ok(days @ 20_000.0..80_000.0) = cell.replace(',', ".").parse::<f64>() {
            return Some(((days - DAYS_BEFORE_1970) * 86_400.0).round().to_string());
        }
        let [year, month, day] = match date_parts(cell)? {
            [year @ 1000..=9999, month, day] if !cell.contains('-') => [year, month, day],
            [1000..=9999, ..] => return None,
            [first, second, year] => {
                let year = if year < 100 { year + 2000 } else { year };
                let is_dotted = cell.split(' ').next()?.contains('.');
                let is_day_first = is_dotted || first == second || self.is_day_first?;
                if is_day_first { [year, second, first] } else { [year, first, second] }
            }
        };
        let date = Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?;
        let clock = cell.split_once(' ').map_or("", |(_, clock)| clock.trim());
        let formats = ["%I:%M:%S %p", "%I:%M %p", "%H:%M:%S", "%H:%M"];
        let time = formats.into_iter().find_map(|format| Time::strptime(format, clock).ok());
        Some(date.to_datetime(time.unwrap_or_default()).to_string())
    }
}

/// Some sites head the multiplier "Payout", and only its sign tells.
fn is_multiplier(payout: &str) -> bool {
    payout.ends_with(['x', 'X', '×']) && !payout.ends_with("TRX")
}

/// What stands before and after a cell's figure, without the signs that belong to a number.
fn beside_figure(cell: &str) -> Option<[&str; 2]> {
    let (before, after) = cell.split_once(figure_in(cell)?)?;
    Some([before, after].map(|text| text.trim_matches([' ', '-', '−', '+', '(', ')', '.', ','])))
}

/// `btc`, `zł` or `USDC.e`.
fn is_word(text: &str) -> bool {
    text.chars().all(|sign| sign.is_alphabetic() || sign == '.')
}

/// Taken for a currency, such a word would leave the amount a thousand times too small.
fn is_magnitude(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = ["thousand", "tausend", "mil", "bil"].iter().any(|start| word.starts_with(start));
    starts || ["bin", "tys", "mii", "mio", "mln", "mn", "bn", "kk"].contains(&word.as_str())
}

/// `$`, `₺`, `R$` or `Rp`.
fn is_sign_or_blank(text: &str) -> bool {
    let is_sign = |sign: char| matches!(sign, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20c0}' | '฿' | 'Ξ' | '円' | '元' | '원');
    ["", "Rp", "Rs", "kr", "zł"].contains(&text)
        || text.trim_start_matches(|sign: char| sign.is_ascii_uppercase()).starts_with(is_sign)
}

/// From a cell's first digit to its last, with a decimal sign that comes just before.
fn figure_in(cell: &str) -> Option<&str> {
    let first = cell.find(|c: char| c.is_ascii_digit())?;
    let last = cell.rfind(|c: char| c.is_ascii_digit())?;
    Some(&cell[first - usize::from(cell[..first].ends_with(['.', ',']))..=last])
}

/// The decimal sign of a figure, unless it has no sign, or is like `1,250` or `1.250`.
fn certain_point(figure: &str) -> Option<char> {
    let at = figure.rfind(['.', ','])?;
    let (before, after) = (&figure[..at], &figure[at + 1..]);
    let sign = char::from(figure.as_bytes()[at]);
    if before.contains(sign) {
        return Some(if sign == '.' { ',' } else { '.' });
    }
    let could_be_group = after.len() == 3 && after.bytes().all(|byte| byte.is_ascii_digit());
    let could_lead = (1..=3).contains(&before.len()) && !before.starts_with('0');
    (!(could_be_group && could_lead)).then_some(sign)
}

/// Reads `1,234`, `1.234` and `12.0` as whole numbers.
fn whole(cell: &str) -> String {
    let groups: Vec<&str> = cell.split(['.', ',', ' ', '\'']).collect();
    let is_zeros = |group: &&str| group.len() != 3 && group.bytes().all(|byte| byte == b'0');
    let length =
        groups.len() - usize::from(groups.len() > 1 && groups.last().is_some_and(is_zeros));
    let is_grouped = groups[1..length].iter().all(|group| group.len() == 3);
    if is_grouped { groups[..length].concat() } else { cell.to_owned() }
}

fn date_parts(cell: &str) -> Option<[i16; 3]> {
    let date = cell.split([' ', 'T']).next()?.trim_end_matches(',');
    let parts: Option<Vec<i16>> = date.split(['.', '/', '-']).map(|p| p.parse().ok()).collect();
    parts?.try_into().ok()
}
