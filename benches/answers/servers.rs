//! Made-up uploads, of any size.

use std::fmt::Write as _;
use std::io::Write as _;

use tempfile::NamedTempFile;

fn zip(files: impl IntoIterator<Item = (String, String)>) -> NamedTempFile {
    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    let mut archive = zip::ZipWriter::new(std::io::BufWriter::new(file.as_file()));
    for (path, text) in files {
        let options = zip::write::SimpleFileOptions::default();
        archive.start_file(path, options).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().flush().unwrap();
    file
}

fn locations(world: &str) -> String {
    let line = |spot| format!("- {world},{spot}12.5,64.0,-{spot}30.5,0.0,0.0:1700000000000\n");
    (0..12).map(line).collect()
}

/// `later` are the numbers of its later phases' files.
fn phases(later: std::ops::Range<usize>) -> String {
    let (mut text, count) = ("phases:\n".to_owned(), later.len());
    for (index, number) in later.enumerate() {
        let threshold = 1.0 - (index + 1) as f64 / (count + 1) as f64;
        writeln!(text, "- boss_{number}.yml:{threshold:.3}").unwrap();
    }
    text
}

fn boss(number: usize, level: &str, rest: &str) -> (String, String) {
    let text = format!(
        "name: $bossLevel &5Boss {number}\nentityType: ZOMBIE\nlevel: {level}\n\
         isRegionalBoss: true\nhealthMultiplier: {}\ndamageMultiplier: 1.2\n{rest}",
        1 + number % 9
    );
    (format!("custombosses/boss_{number}.yml"), text)
}

/// Boss files of about 1 KB, the size of real ones, in fights of four phases in one world.
pub fn dungeon(bosses: usize) -> NamedTempFile {
    zip((0..bosses).map(|number| {
        let level = match number % 3 {
            0 => "dynamic".to_owned(),
            _ => (10 + number % 60).to_string(),
        };
        let later = if number % 4 == 0 { 3 } else { 0 };
        let rest = format!(
            "{}powers:\n- attack_fire.yml\n- filename: boss_1.yml\n  summonType: ON_HIT\n\
             spawnLocations:\n{}",
            phases(number + 1..number + 1 + later),
            locations("dungeon_world")
        );
        boss(number, &level, &rest)
    }))
}

/// Dungeons of 25 bosses, from level 10 to 110, that each drop an item. The first boss has 32 later phases.
pub fn server(bosses: usize) -> NamedTempFile {
    let files = (0..bosses).map(|number| {
        let (place, rank) = (number / 25, number % 25);
        let mut rest = "spawnCooldown: 5\nspawnLocations:\n".to_owned();
        rest += &locations(&format!("world_{place}"));
        if number == 0 {
            rest += &phases(1..33);
        }
        writeln!(rest, "uniqueLootList:\n- item_{number}.yml:0.1").unwrap();
        boss(number, &(10 + place * 37 % 90 + rank / 2).to_string(), &rest)
    });
    let settings = "normalizedDamageToEliteMultiplier: 1.0\n".to_owned();
    let items = (0..bosses).map(item);
    zip(files.chain(items).chain([("MobCombatSettings.yml".to_owned(), settings)]))
}

/// One in ten has a continuous Strength.
fn item(number: usize) -> (String, String) {
    let material = ["DIAMOND_SWORD", "IRON_HELMET", "IRON_BOOTS", "SHIELD"][number % 4];
    let effect = if number.is_multiple_of(10) { "STRENGTH" } else { "SPEED" };
    let text = format!(
        "material: {material}\nenchantments: ['PROTECTION,4']\npotionEffects: ['{effect},0']\n"
    );
    (format!("customitems/item_{number}.yml"), text)
}
