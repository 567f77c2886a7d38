//! A number as a spreadsheet shows it, as far as lists need: ids with zeros in front, and classes that became dates.

use calamine::ExcelDateTime;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// Excel's own limit.
const MAX_FORMAT_LENGTH: usize = 255;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Text(char),
    Code(char),
}

/// The section for positive numbers, without its colours, locales and padding.
fn parts(format: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut signs = format.chars().take(MAX_FORMAT_LENGTH);
    while let Some(sign) = signs.next() {
        match sign {
            ';' => break,
            '"' => parts.extend(signs.by_ref().take_while(|next| *next != '"').map(Part::Text)),
            '\\' => parts.extend(signs.next().map(Part::Text)),
            '[' => _ = signs.find(|next| *next == ']'),
            '_' | '*' => _ = signs.next(),
            _ if sign.is_ascii_alphabetic() || "0#?.,%@".contains(sign) => {
                parts.push(Part::Code(sign.to_ascii_lowercase()));
            }
            _ => parts.push(Part::Text(sign)),
        }
    }
    parts
}

/// A format of anything but whole digits and text leaves the number plain.
pub fn number(value: f64, format: &str) -> String {
    let parts = parts(format);
    let is_digit = |part: &Part| matches!(part, Part::Code('0' | '#'));
    let is_simple = parts.iter().all(|part| is_digit(part) || matches!(part, Part::Text(_)));
    let plain = value.to_string();
    let Some(first_digit) = parts.iter().position(is_digit) else { return plain };
    if !is_simple || value < 0.0 || value.fract() != 0.0 {
        return plain;
    }
    let mut digits = plain.chars().rev();
    let mut shown = Vec::new();
    for (at, part) in parts.iter().enumerate().rev() {
        match part {
            Part::Text(sign) => shown.push(*sign),
            Part::Code('0') => shown.push(digits.next().unwrap_or('0')),
            Part::Code(_) => shown.extend(digits.next()),
        }
        if at == first_digit {
            shown.extend(digits.by_ref());
        }
    }
    shown.into_iter().rev().collect()
}

/// A format that depends on the computer, or that has a time, gives the day first as Thai does.
pub fn date(value: &ExcelDateTime, format: &str) -> String {
    if !(0.0..3_000_000.0).contains(&value.as_f64()) {
        return value.as_f64().to_string();
    }
    let (year, month, day, ..) = value.to_ymd_hms_milli();
    let parts = parts(format);
    let has_time = parts.iter().any(|part| matches!(part, Part::Code(code) if !"dmyb.,@".contains(*code)));
    // This is how the file names the computer's own short date.
    if has_time || parts.is_empty() || format == "mm-dd-yy" {
        return format!("{day}/{month}/{year}");
    }
    let mut shown = String::new();
    for run in parts.chunk_by(|a, b| a == b && matches!(a, Part::Code(_))) {
        let width = run.len();
        shown += &match run[0] {
            Part::Code('d') if width <= 2 => format!("{day:0width$}"),
            Part::Code('m') if width <= 2 => format!("{month:0width$}"),
            Part::Code('m') => MONTHS.get(usize::from(month).wrapping_sub(1)).unwrap_or(&"").to_string(),
            Part::Code(era @ ('y' | 'b')) => {
                let year = u32::from(year) + if era == 'b' { 543 } else { 0 };
                if width <= 2 { format!("{:02}", year % 100) } else { year.to_string() }
            }
            Part::Code('d' | '@') => String::new(),
            Part::Code(sign) | Part::Text(sign) => sign.to_string(),
        };
    }
    shown
}

#[cfg(test)]
mod tests {
    use calamine::ExcelDateTimeType;

    use super::*;

    #[test]
    fn numbers_and_dates_read_as_they_are_shown() {
        for (value, format, shown) in [
            (412.0, "00000", "00412"),
            (123_456.0, "000", "123456"),
            (7.0, "\"ST-\"000", "ST-007"),
            (69_012.0, "00\\-000;[Red]0", "69-012"),
            (7_101.0, "#,##0.00", "7101"),
            (7_101.0, "General", "7101"),
            (4.1, "0", "4.1"),
        ] {
            assert_eq!(number(value, format), shown, "{format}");
        }
        let day = ExcelDateTime::new(46_026.0, ExcelDateTimeType::DateTime, false);
        for (format, shown) in
            [("d/m", "4/1"), ("m/d;@", "1/4"), ("[$-41E]dd\\-mmm", "04-Jan"), ("d/m/bb", "4/1/69"), ("", "4/1/2026")]
        {
            assert_eq!(date(&day, format), shown, "{format}");
        }
    }
}
