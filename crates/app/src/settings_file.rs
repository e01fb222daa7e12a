//! What rules and thresholds files have in common.

use std::fmt::Display;

/// Why a TOML file was refused. The parser does not name a decimal comma, which is how most
/// players write numbers.
pub fn cause_of_refusal(text: &str, error: &impl Display) -> String {
    let cause = error.to_string().trim_end().to_owned();
    match (1..).zip(text.lines()).find_map(|(number, line)| Some((number, comma_number(line)?))) {
        Some((line, value)) => format!(
            "{cause}\nLine {line} has `{value}`. Write numbers without a comma, such as 2.5 or 30000."
        ),
        None => cause,
    }
}

fn comma_number(line: &str) -> Option<&str> {
    let value = line.split('#').next()?.split_once('=')?.1.trim();
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    (value.contains(',') && value.split([',', '.']).all(is_digits)).then_some(value)
}
