//! Numbers as each language writes them.

use super::language::{Conventions, Language};

const NO_BREAK_SPACE: char = '\u{a0}';

/// At most `places` decimals: fewer for large numbers, and more where a small one would read as 0.
pub fn decimal(number: f64, places: usize, language: Language) -> String {
    let size = number.abs();
    let digits = match size {
        f64::INFINITY => "∞".to_owned(),
        0.0 => "0".to_owned(),
        1e13.. | ..1e-6 => format!("{size:.2e}").replace(".00e", "e"),
        1e5.. => format!("{size:.0}"),
        _ => {
            let places = places.max((1.0 - size.log10()) as usize);
            // Halves go up, as people round, rather than to even.
            let fixed = format!("{:.places$}", size * (1.0 + 1e-14));
            if places == 0 {
                fixed
            } else {
                fixed.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
        }
    };
    let Conventions { decimal_mark: point, group_mark: group, .. } = *language.conventions();
    let whole_digits = digits.bytes().take_while(u8::is_ascii_digit).count();
    let mut text = String::with_capacity(digits.len() + 8);
    if number < 0.0 {
        text.push('−');
    }
    for (index, c) in digits.chars().enumerate() {
        if index > 0 && index < whole_digits && (whole_digits - index) % 3 == 0 {
            text.push(group);
        }
        text.push(if c == '.' { point } else { c });
    }
    text
}

/// A multiplier close to 1 gets a third decimal, since that is where it differs.
pub fn factor(factor: f64, language: Language) -> String {
    decimal(factor, if (factor - 1.0).abs() < 0.2 { 3 } else { 2 }, language)
}

pub fn percent(share: f64, language: Language) -> String {
    // A share just under 100 % must not be rounded up to it.
    let places = if (0.999..1.0).contains(&share) { 3 } else { 1 };
    let number = decimal(if share.abs() < 1e-12 { 0.0 } else { share * 100.0 }, places, language);
    number + language.conventions().percent_sign
}

pub fn duration(seconds: f64, language: Language) -> String {
    let two_units = |total: f64, large: &str, small: &str| {
        let (many, rest) = ((total / 60.0).floor(), total % 60.0);
        let many = format!("{}{NO_BREAK_SPACE}{large}", decimal(many, 0, language));
        if rest == 0.0 || total >= 6000.0 && large == "h" {
            many
        } else {
            format!("{many} {rest}{NO_BREAK_SPACE}{small}")
        }
    };
    match seconds {
        f64::INFINITY => "∞".to_owned(),
        ..119.95 => {
            format!(
                "{}{NO_BREAK_SPACE}s",
                decimal(seconds, if seconds < 10.0 { 2 } else { 1 }, language)
            )
        }
        ..3599.5 => two_units(seconds.round(), "min", "s"),
        _ => two_units((seconds / 60.0).round(), "h", "min"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        for (number, english, french) in [
            (1960.0, "1,960", "1\u{a0}960"),
            (43.99, "43.99", "43,99"),
            (0.125, "0.13", "0,13"),
            (-2.5, "−2.5", "−2,5"),
            (0.004, "0.004", "0,004"),
            (2_293_760.4, "2,293,760", "2\u{a0}293\u{a0}760"),
            (1.5e20, "1.50e20", "1,50e20"),
        ] {
            assert_eq!(decimal(number, 2, Language::English), english);
            assert_eq!(decimal(number, 2, Language::French), french);
        }
    }

    #[test]
    fn long_times_use_larger_units() {
        let shown = |seconds| duration(seconds, Language::English).replace('\u{a0}', " ");
        assert_eq!(
            [16.9, 125.0, 300.0, 5400.0].map(shown),
            ["16.9 s", "2 min 5 s", "5 min", "1 h 30 min"]
        );
    }
}
