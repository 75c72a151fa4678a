//! `/privacy`: what is stored about someone, and erasing it.

use std::collections::BTreeMap;

use crate::answer::{Answer, Attachment, Problem, Tone};
use crate::i18n::{Arg, Phrase, say};
use crate::question::options::{Opt, Text};
use crate::question::{Access, Layers, Question, Spec};
use crate::store::{GuildData, Scope, Store};

const CONFIRM: Opt<bool> = Opt::flag("confirm", false);
const SERVER: Opt<bool> = Opt::flag("server", false);
const USER: Opt<Text> = Opt::text("user");
const FILE_NAME: &str = "bossmath-my-data.yml";

pub static SHOW: Spec = Spec {
    groups: &[&[&USER]],
    access: Access::Lists,
    layers: Layers::None,
    has_file: true,
    is_private: true,
    ..Spec::new("privacy show", show)
};
pub static ERASE: Spec = Spec {
    shown: &[&CONFIRM, &SERVER],
    groups: &[&[&USER]],
    access: Access::Erases,
    layers: Layers::None,
    is_private: true,
    ..Spec::new("privacy erase", erase)
};

/// Whose data, and the files to look in.
struct Subject {
    user: u64,
    scopes: Vec<Scope>,
}

fn subject(question: &Question) -> Result<Subject, Problem> {
    let caller = &question.caller;
    let Some(text) = question.args().text(&USER) else {
        return Ok(Subject { user: caller.actor, scopes: vec![caller.scope] });
    };
    if !caller.in_terminal {
        return Err(Problem::input(&USER, say!("privacy-user-in-terminal")));
    }
    let user = text
        .trim_matches(['<', '@', '!', '>'])
        .parse()
        .map_err(|_| Problem::input(&USER, say!("privacy-bad-user", text = Arg::typed(text))))?;
    let scopes = match caller.scope {
        Scope::Terminal => question.store.scopes()?,
        one => vec![one],
    };
    Ok(Subject { user, scopes })
}

/// What is about `user` in one file: all of their own, and their entry in anyone else's.
fn part_about(store: &Store, scope: Scope, user: u64) -> Result<Option<GuildData>, Problem> {
    let guild_data = store.read(scope)?;
    if scope == Scope::User(user) {
        return Ok((store.file_bytes(scope) > 0).then(|| GuildData::clone(&guild_data)));
    }
    Ok(guild_data.members.get(&user).map(|member| GuildData {
        members: BTreeMap::from([(user, member.clone())]),
        ..GuildData::default()
    }))
}

/// A count of what is stored, or of what was erased.
#[derive(Clone, Copy, Default)]
struct Tally {
    files: usize,
    loadouts: usize,
    bosses: usize,
    places: usize,
    settings: usize,
    has_unreadable: bool,
}

impl Tally {
    fn add(&mut self, part: &GuildData) {
        let members = part.members.values();
        self.files += 1;
        self.loadouts += members.map(|member| member.loadouts.len()).sum::<usize>();
        self.bosses += part.server.bosses.len();
        self.places += part.server.places.len();
        self.settings += part.settings.len();
    }

    /// Counts a whole file, which can be removed whatever state it is in.
    fn add_file(&mut self, store: &Store, scope: Scope) {
        match store.read(scope) {
            Ok(_) if store.file_bytes(scope) == 0 => {}
            Ok(guild_data) => self.add(&guild_data),
            Err(_) => (self.files, self.has_unreadable) = (self.files + 1, true),
        }
    }

    /// Lists the counts, as in "2 loadouts, 1 boss".
    fn in_words(self) -> Arg {
        let count = |number: usize| Arg::Count(number as f64);
        let mut parts = Vec::new();
        if self.has_unreadable {
            parts.push(say!("privacy-unreadable"));
        }
        if self.loadouts > 0 || !self.has_unreadable {
            parts.push(say!("privacy-loadouts", count = count(self.loadouts)));
        }
        if self.bosses > 0 {
            parts.push(say!("privacy-bosses", count = count(self.bosses)));
        }
        if self.places > 0 {
            parts.push(say!("privacy-places", count = count(self.places)));
        }
        if self.settings > 0 {
            parts.push(say!("privacy-settings", count = count(self.settings)));
        }
        Arg::list(parts)
    }

    fn answer(self, title: Phrase) -> Answer {
        let mut answer = Answer::new(title);
        answer.add_figures([("files", self.files as f64), ("loadouts", self.loadouts as f64)]);
        answer
    }
}

fn show(question: &Question) -> Result<Answer, Problem> {
    let Subject { user, scopes } = subject(question)?;
    let (mut tally, mut parts) = (Tally::default(), BTreeMap::new());
    for scope in scopes {
        if let Some(part) = part_about(&question.store, scope, user)? {
            tally.add(&part);
            parts.insert(scope.file_name(), part);
        }
    }
    let is_own = !question.args().has(&USER);
    let mut answer = tally.answer(match (is_own, tally.files) {
        (true, 0) => say!("privacy-nothing"),
        (true, _) => say!("privacy-stored", what = tally.in_words()),
        (false, files) => {
            say!("privacy-stored-user", what = tally.in_words(), files = Arg::Count(files as f64))
        }
    });
    if is_own && !question.caller.in_terminal {
        if let Some(member) = question.guild_data.members.get(&user) {
            answer.lines.push(say!("privacy-identity", name = Arg::typed(&member.name)));
        }
        if tally.files > 0 {
            answer.lines.push(say!("privacy-in-file"));
        }
        answer.lines.push(say!("privacy-elsewhere"));
    }
    if let Some(url) = &question.privacy_policy {
        answer.lines.push(say!("privacy-policy", url = Arg::Plain(url.to_string().into())));
    }
    if tally.files > 0 {
        let text = serde_yaml::to_string(&parts).map_err(|_| Problem::fault(say!("fault")))?;
        answer.attachments.push(Attachment::Bytes(FILE_NAME, text.into_bytes()));
    }
    Ok(answer)
}

fn erase(question: &Question) -> Result<Answer, Problem> {
    let args = question.args();
    let answer = match (args.get(&SERVER), args.has(&USER)) {
        (true, true) => return Err(Problem::input(&SERVER, say!("privacy-user-or-server"))),
        (true, false) => erase_server(question)?,
        (false, _) => erase_user(question)?,
    };
    Ok(Answer { tone: Tone::Good, ..answer })
}

fn needs_confirming(target: Phrase) -> Problem {
    let option = Arg::Flag(CONFIRM.name);
    Problem::input(&CONFIRM, say!("privacy-confirm", target = target, option = option))
}

fn erase_server(question: &Question) -> Result<Answer, Problem> {
    if !question.caller.can_manage {
        return Err(Problem::input(&SERVER, say!("bad-permission")));
    }
    let mut tally = Tally::default();
    tally.add_file(&question.store, question.caller.scope);
    if !question.args().get(&CONFIRM) {
        return Err(needs_confirming(say!("privacy-would-erase-server", what = tally.in_words())));
    }
    question.store.remove(question.caller.scope)?;
    Ok(tally.answer(say!("privacy-erased-server", what = tally.in_words())))
}

fn erase_user(question: &Question) -> Result<Answer, Problem> {
    let Subject { user, scopes } = subject(question)?;
    let is_own = !question.args().has(&USER);
    if !question.args().get(&CONFIRM) {
        let what = preview(&question.store, &scopes, user, is_own)?.in_words();
        let key = if is_own { "privacy-would-erase" } else { "privacy-would-erase-user" };
        return Err(needs_confirming(say!(key, what = what)));
    }
    // One damaged file must not stop the user being erased from the files after it.
    let (mut tally, mut failures) = (Tally::default(), Vec::new());
    for scope in scopes {
        match erase_from(&question.store, scope, user, &mut tally) {
            Ok(()) => {}
            Err(problem) if is_own => return Err(problem),
            Err(problem) => failures.push(problem.message),
        }
    }
    let (what, files) = (tally.in_words(), Arg::Count(tally.files as f64));
    if !failures.is_empty() {
        let failures = Arg::list(failures);
        return Err(Problem::fault(say!("privacy-incomplete", files = files, failures = failures)));
    }
    let mut answer = tally.answer(match (is_own, tally.files) {
        (true, 0) => say!("privacy-nothing"),
        (true, _) => say!("privacy-erased", what = what),
        (false, _) => say!("privacy-erased-user", what = what, files = files),
    });
    if is_own && !question.caller.in_terminal {
        answer.lines.push(say!("privacy-elsewhere"));
    }
    Ok(answer)
}

/// Counts what erasing would remove. For the host, a damaged file is left for the erasure to name.
fn preview(store: &Store, scopes: &[Scope], user: u64, is_own: bool) -> Result<Tally, Problem> {
    let mut tally = Tally::default();
    for &scope in scopes {
        match with_part_of(store, scope, user, tally) {
            Ok(more) => tally = more,
            Err(problem) if is_own => return Err(problem),
            Err(_) => {}
        }
    }
    Ok(tally)
}

/// Adds to `tally` what one file holds about the user.
fn with_part_of(
    store: &Store,
    scope: Scope,
    user: u64,
    mut tally: Tally,
) -> Result<Tally, Problem> {
    if scope == Scope::User(user) {
        tally.add_file(store, scope);
        return Ok(tally);
    }
    let part = part_about(store, scope, user).map_err(|problem| {
        let (cause, option) = (problem.message, Arg::Flag(SERVER.name));
        Problem::fault(say!("privacy-shared-file", cause = cause, option = option))
    })?;
    if let Some(part) = part {
        tally.add(&part);
    }
    Ok(tally)
}

/// Counts what was erased, and rewrites no file that does not hold the user.
fn erase_from(store: &Store, scope: Scope, user: u64, tally: &mut Tally) -> Result<(), Problem> {
    store.remove_leftover(scope)?;
    let erased = with_part_of(store, scope, user, *tally)?;
    if scope == Scope::User(user) {
        store.remove(scope)?;
    } else if erased.files > tally.files {
        store.update(scope, |guild_data| Ok(guild_data.members.remove(&user)))?;
    }
    *tally = erased;
    Ok(())
}
