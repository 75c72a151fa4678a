//! What an unquoted value means in YAML 1.1, which is what the plugin's parser speaks.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Null,
    Flag(bool),
    Integer(f64),
    Float(f64),
    Text,
}

pub fn resolve(text: &str) -> Scalar {
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Scalar::Null,
        "true" | "True" | "TRUE" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Scalar::Flag(true),
        "false" | "False" | "FALSE" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => {
            Scalar::Flag(false)
        }
        ".nan" | ".NaN" | ".NAN" => Scalar::Float(f64::NAN),
        _ => number(text).unwrap_or(Scalar::Text),
    }
}

fn number(text: &str) -> Option<Scalar> {
    let (sign, text) = match text.strip_prefix('-') {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    if !text.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let digits = text.replace('_', "");
    let integer = |digits: &str, radix: u32| {
        let value = digits.chars().try_fold(0.0, |value, digit| {
            Some(value * f64::from(radix) + f64::from(digit.to_digit(radix)?))
        });
        value.filter(|_| !digits.is_empty())
    };
    let sixtieths = |value: f64, part: &str| {
        Some(value * 60.0 + integer(part, 10).filter(|part| *part < 60.0)?)
    };
    let whole = match digits.split_at_checked(2) {
        _ if matches!(text, ".inf" | ".Inf" | ".INF") => {
            return Some(Scalar::Float(sign * f64::INFINITY));
        }
        Some(("0x", hex)) => integer(hex, 16)?,
        Some(("0b", binary)) => integer(binary, 2)?,
        _ if digits.contains(['.', 'e', 'E']) => {
            return Some(Scalar::Float(sign * digits.parse::<f64>().ok()?));
        }
        _ if digits.starts_with('0') => integer(&digits, 8)?,
        _ => {
            let mut parts = digits.split(':');
            let first = integer(parts.next()?, 10)?;
            parts.try_fold(first, sixtieths)?
        }
    };
    Some(Scalar::Integer(sign * whole))
}

#[cfg(test)]
mod tests {
    use super::{Scalar::*, *};

    #[test]
    fn scalars_follow_yaml_1_1() {
        for (text, scalar) in [
            ("on", Flag(true)),
            ("No", Flag(false)),
            ("y", Text),
            ("tRue", Text),
            (".5", Float(0.5)),
            ("5.", Float(5.0)),
            ("1e3", Float(1000.0)),
            ("1_000", Integer(1000.0)),
            ("0x10", Integer(16.0)),
            ("010", Integer(8.0)),
            ("08", Text),
            ("0", Integer(0.0)),
            ("-1", Integer(-1.0)),
            ("1:30", Integer(90.0)),
            ("1,5", Text),
            ("2x", Text),
            ("1.2.3", Text),
            ("~", Null),
        ] {
            assert_eq!(resolve(text), scalar, "{text}");
        }
    }
}
