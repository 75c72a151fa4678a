//! The JSON of a message's parts. serenity's builders are larger and copy every label.

use std::borrow::Cow;

use serde::Serialize;

type Text = Cow<'static, str>;

#[derive(Debug, Default, Serialize)]
pub struct Embed {
    pub color: u32,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub title: Text,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Image>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub footer: Option<Footer>,
}

#[derive(Debug, Serialize)]
pub struct Image {
    url: String,
}

impl Image {
    pub fn attached(file_name: &str) -> Self {
        Self { url: format!("attachment://{file_name}") }
    }
}

#[derive(Debug, Serialize)]
pub struct Footer {
    pub text: String,
}

#[derive(Clone, Copy)]
pub enum ButtonStyle {
    Primary = 1,
    Secondary = 2,
}

#[derive(Debug, Serialize)]
pub struct Choice {
    pub label: Text,
    pub value: String,
    pub default: bool,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Component {
    Row { r#type: u8, components: Vec<Component> },
    Button { r#type: u8, style: u8, custom_id: String, label: Text, disabled: bool },
    Menu { r#type: u8, custom_id: String, placeholder: Text, options: Vec<Choice> },
}

impl Component {
    pub fn row(components: Vec<Self>) -> Self {
        Self::Row { r#type: 1, components }
    }

    pub fn button(style: ButtonStyle, custom_id: String, label: Text, disabled: bool) -> Self {
        Self::Button { r#type: 2, style: style as u8, custom_id, label, disabled }
    }

    pub fn menu(custom_id: String, placeholder: Text, options: Vec<Choice>) -> Self {
        Self::Menu { r#type: 3, custom_id, placeholder, options }
    }
}

/// Empty, so that nobody is ever pinged.
#[derive(Debug, Default, Serialize)]
pub struct AllowedMentions {
    parse: [&'static str; 0],
}
