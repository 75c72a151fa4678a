use proptest::prelude::{Just, any, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{select, subsequence};
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed};

use super::place::{Shift, moved};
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

/// Of a package or an arena: `RANGE`, `LOW` and `HIGH` move, and `OLD` stays.
const PLACE_LINES: [&str; 8] = [
    "name: '&2[lvl RANGE] &8L''Égout [OLD]' # OLD",
    "arenaName: \"[RANGE] Arène\"",
    "contentLevel:   LOW",
    "# contentLevel: OLD\nnested:\n  contentLevel: OLD\n  levelSync: OLD",
    "difficulties:\n- {name: é, id: OLD, levelSync: HIGH}\n- levelsync: 'LOW' # it's OLD\n- levelSync: +LOW\n- levelSync: '+5'\n- levelSync: -5\n- levelSync: 0",
    "rawArenaReward:\n- filename=é1.yml:itemlevel=LOW:wave=OLD\n- 'itemLevel=HIGH:level=OLD'\n- {itemLevel: LOW, wave: OLD}\n- currencyAmount=OLD",
    "bossList:\n- wave=1:boss=a.yml:level=OLD:itemLevel=OLD",
    "playerInfo: |\n  [lvl OLD]",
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

    /// Likewise for a package or an arena, whose levels all move by as much.
    #[test]
    fn moving_a_place_changes_only_its_levels(
        lines in subsequence(&PLACE_LINES[..], 1..PLACE_LINES.len()).prop_shuffle(),
        line_end in select(&["\n", "\r\n"][..]),
        saved in encodings(),
        (lowest, more, by) in (20..200_i32, 0..40_i32, -19..300_i32),
    ) {
        let file = |by: i32| {
            let (low, high) = (lowest + by, lowest + more + by);
            let text = (lines.join("\n").replace("RANGE", &format!("{low:03}-{high:03}")))
                .replace("LOW", &low.to_string())
                .replace("HIGH", &high.to_string())
                .replace("OLD", &lowest.to_string());
            encode(&text.replace('\n', line_end), saved)
        };
        let shift = Shift { by, lowest, highest: lowest + more };
        prop_assert_eq!(moved(&file(0), shift), Ok(file(by)));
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
        assert_eq!(check(before.as_bytes(), &[Edit::Level(30)]), after.map(drop), "{before}");
        let patched = patched.map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(patched, after.map(str::to_owned), "{before}");
    }
}

#[test]
fn a_places_level_moves_only_where_that_is_certain() {
    let shift = Shift { by: 30, lowest: 20, highest: 35 };
    let unchanged = ["name: '[lvl 050] Pit'", "name: '[Floor 20] Pit'", "contentLevel: 50"];
    for (before, after) in unchanged.map(|text| (text, Ok(text))).into_iter().chain([
        ("name: '[Niveau &620] Puits'", Ok("name: '[Niveau &650] Puits'")),
        ("contentLevel: &n 20\nother: *n", Err(Unsafe::Shape)),
        ("other: &n 20\ncontentLevel: *n", Err(Unsafe::Shape)),
        ("contentLevel: !!str 20", Err(Unsafe::Tagged)),
    ]) {
        let patched = moved(before.as_bytes(), shift);
        let patched = patched.map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(patched, after.map(str::to_owned), "{before}");
    }
}
