//! The harness that runs the binary in a terminal and reads its answers.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bossmath");

pub struct Terminal {
    pub dir: TempDir,
    is_by_the_guide: bool,
}

impl Terminal {
    pub fn new() -> Self {
        Self { dir: TempDir::new().unwrap(), is_by_the_guide: false }
    }

    /// Its questions get the rules of [`crate::guide`].
    pub fn by_the_guide() -> Self {
        Self { is_by_the_guide: true, ..Self::new() }
    }

    pub fn state(&self) -> PathBuf {
        self.dir.path().join("state")
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .current_dir(&self.dir)
            .env_clear()
            .env("TMPDIR", self.dir.path())
            .env("DISCORD_API_BASE", "http://127.0.0.1:1");
        command
    }

    pub fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// `question` is `hits boss_level:25`.
    pub fn ask(&self, question: &str) -> Value {
        let question = if self.is_by_the_guide {
            crate::guide::with_its_rules(question)
        } else {
            question.to_owned()
        };
        let words: Vec<&str> = question.split(' ').collect();
        let (command, options) =
            words.split_at(words.iter().position(|word| word.contains(':')).unwrap_or(words.len()));
        let output = self.run(&[command, &["--json", "--more", &options.join(" ")]].concat());
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{question}: {output:?}"))
    }

    #[track_caller]
    pub fn ok(&self, question: &str) -> Value {
        let answer = self.ask(question);
        assert!(answer["error"].is_null(), "{question}: {answer}");
        answer
    }

    /// The message of a refusal that names `option`.
    #[track_caller]
    pub fn refusal(&self, question: &str, option: &str) -> String {
        let answer = self.ask(question);
        assert_eq!(answer["error"]["option"], option, "{question}: {answer}");
        answer["error"]["message"].as_str().unwrap().to_owned()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.dir.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    /// Syncs the folder `server`, once it has the settings file that a sync asks for.
    pub fn sync(&self) {
        self.write("server/MobCombatSettings.yml", "damageToPlayerMultiplierV2: 1\n");
        self.ok("settings sync file:server");
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        std::fs::read(self.dir.path().join(path)).unwrap()
    }
}

pub fn ask(question: &str) -> Value {
    Terminal::new().ok(question)
}

#[track_caller]
pub fn gives(question: &str, figures: &[(&str, f64)]) {
    assert_figures(&ask(question), figures);
}

/// `of` is an answer or one of its rows.
#[track_caller]
pub fn assert_figures(of: &Value, expected: &[(&str, f64)]) {
    for (name, expected) in expected {
        let figure = of["figures"].get(name).unwrap_or_else(|| panic!("no {name} in {of}"));
        // Only `null` is "never". A debug build panics sooner than write a NaN as one.
        let agrees = match figure.as_f64() {
            Some(figure) => {
                expected.is_finite() && (figure - expected).abs() <= 1e-9 * expected.abs().max(1.0)
            }
            None => figure.is_null() && *expected == f64::INFINITY,
        };
        assert!(agrees, "{name} is {figure}, not {expected}");
    }
}

/// The texts of the warnings with this code, which must be there.
#[track_caller]
pub fn warning(of: &Value, code: &str) -> String {
    let texts: Vec<_> = of["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|warning| warning["code"] == code)
        .map(|warning| warning["text"].as_str().unwrap())
        .collect();
    assert!(!texts.is_empty(), "no {code} in {}", of["warnings"]);
    texts.join("\n")
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, parts: &[&str]) {
    let text = text.as_ref().replace('\u{a0}', " ");
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

pub fn text(answer: &Value) -> &str {
    answer["text"].as_str().unwrap()
}
