//! What of a server its members may see. The rest is staff's, however it came to be saved.

use std::collections::BTreeSet;

use super::{Route, Server, ServerBoss, ServerPlace};

impl ServerPlace {
    /// A place behind a `permission` may be unreleased, so it is hidden until a manager shows it.
    pub fn is_hidden(&self) -> bool {
        is_switched_off(self.closed) || !self.shown.unwrap_or(self.entrance.permission.is_none())
    }
}

impl Server {
    /// The server without its hidden places and bosses, or `None` when it has none.
    pub fn for_members(&self) -> Option<Self> {
        let hidden = self.hidden_bosses();
        if hidden.is_empty() && !self.places.values().any(ServerPlace::is_hidden) {
            return None;
        }
        let mut shown = self.clone();
        shown.places.retain(|_, place| !place.is_hidden());
        shown.bosses.retain(|key, _| !hidden.contains(key.as_str()));
        shown.tidy_places();
        Some(shown)
    }

    /// The bosses that are switched off, and those that are met only in a hidden place or in a
    /// fight with a hidden boss.
    fn hidden_bosses(&self) -> BTreeSet<&str> {
        let those = |is_one: &dyn Fn(&str, &ServerBoss) -> bool| -> Vec<&str> {
            let bosses = self.bosses.iter().filter(|(key, boss)| is_one(key, boss));
            bosses.map(|(key, _)| key.as_str()).collect()
        };
        let spawned_where = |is_hidden: bool| {
            let places = self.places.values().filter(move |place| place.is_hidden() == is_hidden);
            places.flat_map(ServerPlace::bosses)
        };
        let has_hidden_home = |boss: &ServerBoss| {
            let home = boss.place.as_ref().and_then(|name| self.places.get(name));
            home.is_some_and(ServerPlace::is_hidden)
        };
        let switched_off = those(&|_, boss| is_switched_off(boss.route));
        let behind_a_door = those(&|_, boss| has_hidden_home(boss)).into_iter();
        let suspects =
            self.with_company(behind_a_door.chain(spawned_where(true)).chain(switched_off.clone()));

        let in_the_open = those(&|key, boss| {
            !suspects.contains(key)
                || matches!(boss.route, Some(Route::Hub | Route::Event | Route::Mimic))
        });
        let seen = self.with_company(in_the_open.into_iter().chain(spawned_where(false)));
        suspects.difference(&seen).copied().chain(switched_off).collect()
    }
}

fn is_switched_off(route: Option<Route>) -> bool {
    matches!(route, Some(Route::Disabled | Route::NotInstalled))
}
