//! Discord's documented limits, which the real service enforces with a 400.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::Delivery;

#[derive(Default)]
struct Check(Vec<String>);

fn items<'v>(node: &'v Value, key: &str) -> &'v [Value] {
    node[key].as_array().map_or(&[], Vec::as_slice)
}

impl Check {
    fn that(&mut self, holds: bool, rule: &str, node: &Value) {
        if !holds {
            self.0.push(format!("{rule}: {node}"));
        }
    }

    /// Checks the text and its translations, and gives the length of the longest.
    fn text(&mut self, node: &Value, key: &str, allowed: RangeInclusive<usize>) -> usize {
        let translations = node[format!("{key}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|texts| texts.values());
        let lengths: Vec<usize> = translations
            .chain([&node[key]])
            .map(|text| text.as_str().map_or(0, |text| text.chars().count()))
            .collect();
        self.that(
            lengths.iter().all(|length| allowed.contains(length)),
            &format!("length of {key}"),
            node,
        );
        lengths.into_iter().max().unwrap_or(0)
    }

    fn distinct(&mut self, nodes: &[&Value], key: &str, most: usize) {
        let values: HashSet<String> = nodes.iter().map(|node| node[key].to_string()).collect();
        self.that(
            values.len() == nodes.len() && nodes.len() <= most,
            &format!("count or uniqueness of {key}"),
            &Value::from_iter(values),
        );
    }

    fn choices(&mut self, node: &Value) -> usize {
        self.distinct(&items(node, "choices").iter().collect::<Vec<_>>(), "value", 25);
        items(node, "choices")
            .iter()
            .map(|choice| self.text(choice, "name", 1..=100) + self.text(choice, "value", 0..=100))
            .sum()
    }

    /// Gives its size towards the 8,000 characters of a command.
    fn definition(&mut self, node: &Value) -> usize {
        let name = node["name"].as_str().unwrap_or_default();
        self.that(
            name.bytes().all(|byte| {
                byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-_".contains(&byte)
            }),
            "name",
            &node["name"],
        );
        let options = items(node, "options");
        self.distinct(&options.iter().collect::<Vec<_>>(), "name", 25);
        self.that(
            options.is_sorted_by_key(|option| option["required"] != true),
            "required options come first",
            &node["name"],
        );
        self.that(
            node["autocomplete"] != true || items(node, "choices").is_empty(),
            "choices with autocomplete",
            node,
        );
        let own = self.text(node, "name", 1..=32)
            + self.text(node, "description", 1..=100)
            + self.choices(node);
        own + options.iter().map(|option| self.definition(option)).sum::<usize>()
    }

    fn embeds(&mut self, data: &Value, files: &[(String, Vec<u8>)]) {
        let mut total = 0;
        for embed in items(data, "embeds") {
            total += self.text(embed, "title", 0..=256)
                + self.text(embed, "description", 0..=4096)
                + self.text(&embed["footer"], "text", 0..=2048);
            let image = embed["image"]["url"].as_str();
            self.that(
                image.is_none_or(|url| {
                    files.iter().any(|(name, _)| url == format!("attachment://{name}"))
                }),
                "image not attached",
                embed,
            );
        }
        let least = usize::from(self.text(data, "content", 0..=2000) == 0);
        self.that(
            total <= 6000 && (least..=10).contains(&items(data, "embeds").len()),
            "size of the embeds",
            data,
        );
    }

    fn form(&mut self, data: &Value) {
        self.text(data, "custom_id", 1..=100);
        self.text(data, "title", 1..=45);
        let rows = items(data, "components");
        let has_one_each = rows.iter().all(|row| items(row, "components").len() == 1);
        self.that(has_one_each && !rows.is_empty(), "rows of a form", data);
        let inputs: Vec<&Value> = rows.iter().map(|row| &row["components"][0]).collect();
        self.distinct(&inputs, "custom_id", 5);
        for input in inputs {
            self.that(input["type"] == 4, "not a text input", input);
            self.text(input, "custom_id", 1..=100);
            self.text(input, "label", 1..=45);
            self.text(input, "placeholder", 0..=100);
            let most = input["max_length"].as_u64().unwrap_or(4000);
            self.text(input, "value", 0..=most as usize);
        }
    }

    fn components(&mut self, data: &Value) {
        let rows = items(data, "components");
        self.that(
            rows.len() <= 5
                && rows.iter().all(|row| (1..=5).contains(&items(row, "components").len())),
            "rows",
            data,
        );
        for row in rows {
            let buttons = items(row, "components").iter();
            let primary = buttons.filter(|button| button["type"] == 2 && button["style"] == 1);
            self.that(primary.count() <= 1, "primary buttons in a row", row);
        }
        let components: Vec<&Value> =
            rows.iter().flat_map(|row| items(row, "components")).collect();
        self.distinct(&components, "custom_id", 25);
        for component in components {
            self.text(component, "custom_id", 1..=100);
            self.text(component, "label", 0..=80);
            self.distinct(&items(component, "options").iter().collect::<Vec<_>>(), "value", 25);
        }
    }
}

pub fn of_commands(commands: &[Value]) -> Vec<String> {
    let mut check = Check::default();
    check.distinct(&commands.iter().collect::<Vec<_>>(), "name", 100);
    for command in commands {
        let size = check.definition(command);
        check.that(size <= 8000, "size of a command", &command["name"]);
    }
    check.0
}

pub fn of_delivery(Delivery { kind, data, files, .. }: &Delivery) -> Vec<String> {
    let mut check = Check::default();
    let is_late = kind.is_none() || files.is_empty();
    check.that(is_late, "a file is sent without a deferral", data);
    match kind {
        Some(8) => _ = check.choices(data),
        Some(5 | 6) => {}
        Some(9) => check.form(data),
        _ => {
            check.embeds(data, files);
            check.components(data);
            check.that(
                data["allowed_mentions"]["parse"].as_array().is_some_and(Vec::is_empty),
                "mentions are allowed",
                data,
            );
            check.that(
                items(data, "attachments").len() == files.len()
                    && files.iter().all(|(_, bytes)| bytes.len() <= 10 << 20),
                "files",
                data,
            );
        }
    }
    check.0
}
