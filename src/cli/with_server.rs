//! `--with FOLDER`: answering as if a server had just been synced, while saving nothing.

use std::path::Path;

use tempfile::TempDir;

use crate::answer::Problem;
use crate::calculator::{Calculator, Error};
use crate::commands;
use crate::i18n::{Arg, say};
use crate::question::Request;
use crate::question::common_options::{FILE, LANGUAGE};
use crate::store;

pub const FLAG: &str = "with";

/// Gives a temporary state folder that holds a copy of the caller's file, with `folder` synced
/// into it.
pub fn synced_copy(folder: &Path, request: &Request) -> Result<TempDir, Error> {
    let caller = &request.caller;
    let blaming_the_flag = |problem| Problem { option: Some(FLAG), ..problem };
    if request.spec.access.saves() {
        let problem = Problem::refused(say!("bad-with-save", option = Arg::Flag(FLAG)));
        return Err(Error((blaming_the_flag(problem), caller.language)));
    }
    let state = copy_of(&caller.scope.file_name()).map_err(|error| {
        let file = Arg::typed(&std::env::temp_dir().to_string_lossy());
        let message = say!("cannot-write", file = file, cause = Arg::typed(&error.to_string()));
        Error((Problem::fault(message), caller.language))
    })?;
    let mut typed = request.typed.clone();
    typed.retain(|(name, _)| name == LANGUAGE.name);
    typed.push((FILE.name.to_owned(), folder.to_string_lossy().into_owned()));
    // Nothing real can be lost, so there is nothing to ask about.
    typed.push(("confirm".to_owned(), "true".to_owned()));
    let spec = commands::named("settings sync").expect("the command exists");
    let sync = Request { spec, typed, caller: caller.clone(), typed_in: None };
    match Calculator::new(state.path()).answer(sync) {
        Ok(_) => Ok(state),
        Err(Error((problem, language))) => Err(Error((blaming_the_flag(problem), language))),
    }
}

fn copy_of(file_name: &str) -> std::io::Result<TempDir> {
    let (state, saved) = (TempDir::new()?, store::dir_from_env().join(file_name));
    if saved.exists() {
        std::fs::copy(saved, state.path().join(file_name))?;
    }
    Ok(state)
}
