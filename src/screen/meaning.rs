//! What a widget is to a screen reader.

use accesskit::{Action, Live, Node, Role};

use super::Control;

#[derive(Clone, PartialEq)]
pub struct Meaning {
    pub role: Role,
    pub name: String,
}

impl Meaning {
    pub fn new(role: Role, name: impl Into<String>) -> Self {
        Self {
            role,
            name: name.into(),
        }
    }

    /// `unavailable` describes a disabled control, which the Linux adapter reports as enabled.
    pub(super) fn node(&self, control: Option<&Control>, unavailable: &str) -> Node {
        let mut node = Node::new(self.role);
        if !self.name.is_empty() {
            node.set_label(self.name.as_str());
        }
        // Adapters read these roles' words from the value.
        if matches!(self.role, Role::Status | Role::Label) {
            node.set_value(self.name.as_str());
        }
        match self.role {
            Role::Status | Role::Log => node.set_live(Live::Polite),
            Role::Dialog => node.set_modal(),
            _ => {}
        }
        match control {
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
