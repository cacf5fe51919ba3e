//! A widget's role, name and state for screen readers.

use accesskit::{Action, Live, Node, Role};
use bevy::ui::OverflowAxis;

use super::Widget;

#[derive(Clone, PartialEq)]
pub struct Meaning {
    pub role: Role,
    pub name: String,
    /// The text in a field.
    pub value: Option<String>,
    pub is_checked: Option<bool>,
    /// The text's language, if it differs from the game's.
    pub language: Option<&'static str>,
    /// Keeps the game's own speech from saying the name, which everyone nearby would hear.
    pub is_secret: bool,
    is_news: bool,
}

impl Meaning {
    pub fn new(role: Role, name: impl Into<String>) -> Self {
        Self {
            role,
            name: name.into(),
            value: None,
            is_checked: None,
            language: None,
            is_secret: false,
            is_news: false,
        }
    }

    /// Makes the widget a polite live region, so that a screen reader reads it out when it appears.
    pub fn news(mut self) -> Self {
        self.is_news = true;
        self
    }

    /// Builds the AccessKit node. A disabled control gets `unavailable` as its description, because
    /// the Linux adapter reports such a control as enabled.
    pub(super) fn node(&self, widget: &Widget, unavailable: &str) -> Node {
        let mut node = Node::new(self.role);
        if !self.name.is_empty() {
            node.set_label(self.name.as_str());
        }
        // AccessKit's adapters read the text of these roles from the value, not from the label.
        if matches!(self.role, Role::Status | Role::Label) {
            node.set_value(self.name.as_str());
        }
        if let Some(value) = &self.value {
            node.set_value(value.as_str());
            node.add_action(Action::SetValue);
        }
        if let Some(is_checked) = self.is_checked {
            node.set_toggled(is_checked.into());
        }
        if let Some(language) = self.language {
            node.set_language(language);
        }
        match self.role {
            _ if self.is_news => node.set_live(Live::Polite),
            Role::Alert => node.set_live(Live::Assertive),
            Role::Status | Role::Log => node.set_live(Live::Polite),
            Role::Dialog => node.set_modal(),
            _ => {}
        }
        if widget.node.overflow.y == OverflowAxis::Scroll {
            node.add_action(Action::ScrollUp);
            node.add_action(Action::ScrollDown);
        }
        if self.role == Role::GenericContainer {
            return node;
        }
        node.add_action(Action::ScrollIntoView);
        match &widget.control {
            Some(control) if control.enabled => {
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            }
            Some(_) => {
                node.set_disabled();
                node.set_description(unavailable);
            }
            None => {}
        }
        node
    }
}
