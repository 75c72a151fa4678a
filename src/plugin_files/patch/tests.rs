use proptest::prelude::{Just, any, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{select, subsequence};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed};

use super::{Edit, Unsafe, check, patch};

/// What a careless search would take for the keys, or would damage.
const BYSTANDERS: [&str; 9] = [
    "# level: 99",
    "",
    "name: '&cRoi Noyé level: 3'",
    "nested:\n  level: 7\n  healthMultiplier: 7",
    "lore: |\n  level: 8\n  damageMultiplier: 8",
    "list:\n- level: 9\n- {healthMultiplier: 9}",
    "Level:   4   # another key",
    "base: &base {damageMultiplier: 6}\n<<: *base",
    "spaces: \"kept\"  ",
];
/// Of one key: `KEY` and `VALUE` stand for it and its value.
const FORMS: [&str; 5] = [
    "KEY: VALUE",
    "KEY:    VALUE   # was 2",
    "\"KEY\" : VALUE",
    "KEY:\n  VALUE",
    "KEY: 1\nKEY: VALUE",
];

#[derive(Clone, Copy, Debug)]
enum Saved {
    Utf8,
    Utf8WithMark,
    Windows1252,
    Utf16(fn(u16) -> [u8; 2]),
}

fn encode(text: &str, saved: Saved) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match saved {
        Saved::Utf8 => text.into(),
        Saved::Utf8WithMark => marked.into(),
        Saved::Windows1252 => encoding_rs::WINDOWS_1252.encode(text).0.into(),
        Saved::Utf16(unit) => marked.encode_utf16().flat_map(unit).collect(),
    }
}

fn encodings() -> impl Strategy<Value = Saved> {
    prop_oneof![
        Just(Saved::Utf8),
        Just(Saved::Utf8WithMark),
        Just(Saved::Windows1252),
        Just(Saved::Utf16(u16::to_le_bytes)),
        Just(Saved::Utf16(u16::to_be_bytes)),
    ]
}

fn edits() -> impl Strategy<Value = Edit> {
    let multiplier = || (1..2_000_000).prop_map(|n| f64::from(n) / 1000.0);
    prop_oneof![
        (1..1000).prop_map(Edit::Level),
        multiplier().prop_map(Edit::HealthMultiplier),
        multiplier().prop_map(Edit::DamageMultiplier),
    ]
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..Config::with_cases(500)
    })]

    /// The expected file is written from the same parts, with the new value in place of the old.
    #[test]
    fn patching_changes_only_the_value_meant(
        others in subsequence(&BYSTANDERS[..], 0..9).prop_shuffle(),
        form in proptest::option::of(select(&FORMS[..])),
        place in 0..9_usize,
        line_end in select(&["\n", "\r\n"][..]),
        has_last_line_end in any::<bool>(),
        saved in encodings(),
        edit in edits(),
    ) {
        let file = |form: Option<&str>, place: usize, value: &str| {
            let own = form.map(|form| form.replace("KEY", edit.key()).replace("VALUE", value));
            let mut lines = [&["isEnabled: true"], &others[..], &["scale: 1"]].concat();
            lines.splice(place..place, own.as_deref());
            let text = lines.join("\n") + if has_last_line_end { "\n" } else { "" };
            encode(&text.replace('\n', line_end), saved)
        };
        let (end, value) = (others.len() + 2, edit.value());
        let place = place.min(end);
        let expected = match form {
            Some(_) => file(form, place, &value),
            None => file(Some(FORMS[0]), end, &value),
        };
        prop_assert_eq!(patch(&file(form, place, "12"), &[edit]), Ok(expected));
    }
}

#[test]
fn unusual_files_are_patched_where_that_is_safe() {
    for (before, after) in [
        ("level: \"5\" # five", Ok("level: \"30\" # five")),
        ("level:\nname: a\n", Ok("level: 30\nname: a\n")),
        ("a: &n 5\nlevel: *n\n", Ok("a: &n 5\nlevel: 30\n")),
        ("level: &unused 5\n", Ok("level: &unused 30\n")),
        ("  a: 1\n  b: 2\n", Ok("  a: 1\n  b: 2\n  level: 30\n")),
        ("---\na: 1\n...\n", Ok("---\nlevel: 30\na: 1\n...\n")),
        ("a: |\n  text\rb: 1", Ok("a: |\n  text\rb: 1\nlevel: 30")),
        ("{a: 1, level: 5}", Ok("{a: 1, level: 30}")),
        ("{a: 1}\n", Ok("{level: 30, a: 1}\n")),
        ("# Empty\n", Ok("# Empty\nlevel: 30\n")),
        ("level: &n 5\nother: *n\n", Err(Unsafe::Shape)),
        ("level: !!str 5\n", Err(Unsafe::Tagged)),
        ("level: [5]\n", Err(Unsafe::Shape)),
        ("level: |\n  5\n", Err(Unsafe::Shape)),
    ] {
        let patched = patch(before.as_bytes(), &[Edit::Level(30)]);
        assert_eq!(
            check(before.as_bytes(), &[Edit::Level(30)]),
            after.map(drop)
        );
        let patched = patched.map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(patched, after.map(str::to_owned), "{before}");
    }
}
