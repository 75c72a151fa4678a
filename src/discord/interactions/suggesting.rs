//! Working out suggestions off the scheduler thread, within the time that a keystroke has.

use serenity::all::AutocompleteChoice;

use super::exchange::Exchange;
use crate::discord::reply::autocomplete;
use crate::question::options::AnyOpt;
use crate::question::{Caller, Spec, Typed, for_suggestions, language_for, names_boss_or_place};
use crate::store::Extent;

/// Gives fewer or none, rather than come late.
pub async fn choices(
    exchange: &Exchange<'_>,
    spec: &'static Spec,
    opt: &'static AnyOpt,
    typed: Typed,
    caller: Caller,
) -> Vec<AutocompleteChoice> {
    let extent = if names_boss_or_place(opt) { Extent::Whole } else { Extent::WithoutServer };
    let guild_data = exchange.guild_data(&caller, extent).await;
    let (has_file, guild_data) = (guild_data.is_ok(), guild_data.unwrap_or_default());
    let (asker, store) = (caller.clone(), exchange.bot.store.clone());
    let suggest = move || {
        let guild_data = for_suggestions(&store, &caller, guild_data);
        let language = language_for(&caller, Some(&guild_data));
        autocomplete::suggestions(spec, opt, &typed, &caller, &guild_data, language)
    };
    // The time may all have gone on the file, and without one there is nothing to search.
    let found = if has_file {
        let found = exchange.bot.look_up(&asker, suggest);
        exchange.before_deadline(found).await.unwrap_or_default()
    } else {
        suggest()
    };
    found.into_iter().map(AutocompleteChoice::from).collect()
}
