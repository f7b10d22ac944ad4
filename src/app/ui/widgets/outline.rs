//! The interface as AccessKit's tree has it. A screen reader gets the tree, and the narration its outline.

use std::collections::HashMap;

use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled};
use bevy_egui::egui::{self, Context, Id, Ui};

/// What a pass has drawn, in words.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// The text of the dialog, or else of the screen, in the order of drawing.
    pub texts: Vec<String>,
    pub focused: Option<Focused>,
    /// The button that Enter presses while nothing has the focus.
    pub default_button: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Focused {
    pub name: String,
    pub setting: Setting,
}

/// What a button shows besides its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    None,
    /// One of several, and whether it is the chosen one.
    Choice(bool),
    Switch(bool),
}

type Nodes<'a> = HashMap<NodeId, &'a Node>;

impl Outline {
    pub(super) fn of(ctx: &Context, is_modal: bool, default_button: Option<Id>) -> Self {
        let focus = ctx.memory(|memory| memory.focused());
        ctx.viewport(|viewport| {
            let tree = viewport.this_pass.accesskit_state.iter();
            let nodes = tree.flat_map(|tree| &tree.nodes);
            let nodes: Nodes = nodes.map(|(id, node)| (id.accesskit_id(), node)).collect();
            let top = match is_modal {
                true => nodes.values().find(|node| node.role() == Role::Dialog),
                false => nodes.get(&egui::accesskit_root_id().accesskit_id()),
            };
            let mut texts = Vec::new();
            top.inspect(|top| gather_texts(top, &nodes, &mut texts));
            let named = |id: Option<Id>| Focused::of(nodes.get(&id?.accesskit_id())?);
            Self {
                texts,
                focused: named(focus),
                default_button: named(default_button).map(|button| button.name),
            }
        })
    }
}

fn gather_texts(node: &Node, nodes: &Nodes, texts: &mut Vec<String>) {
    let text = match node.role() {
        Role::Label => node.value(),
        Role::Group => node.description(),
        _ => None,
    };
    match text {
        Some("") => {}
        Some(text) => texts.push(text.to_owned()),
        None => (node.children().iter())
            .filter_map(|child| nodes.get(child))
            .for_each(|child| gather_texts(child, nodes, texts)),
    }
}

impl Focused {
    fn of(node: &Node) -> Option<Self> {
        let is_on = node.toggled() == Some(Toggled::True);
        Some(Self {
            name: node.label().or(node.value())?.to_owned(),
            setting: match node.role() {
                Role::RadioButton => Setting::Choice(is_on),
                Role::CheckBox => Setting::Switch(is_on),
                _ => Setting::None,
            },
        })
    }
}

/// Takes the focus from a control that has just gone, because AccessKit panics at such a tree.
pub(super) fn checked_focus(ctx: &Context) -> Option<Id> {
    let focus = ctx.memory(|memory| memory.focused())?;
    let is_drawn = ctx.viewport(|viewport| {
        let tree = viewport.this_pass.accesskit_state.as_ref();
        tree.is_none_or(|tree| tree.nodes.contains_key(&focus))
    });
    if !is_drawn {
        ctx.memory_mut(|memory| memory.surrender_focus(focus));
    }
    is_drawn.then_some(focus)
}

pub fn name_dialog(ui: &Ui, heading: &str) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_modal();
        node.set_label(heading);
    });
}

/// For a table, whose cells make no sense one after another.
pub fn read_as(ui: &Ui, summary: String) {
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Group);
        node.set_description(summary);
    });
}

/// Lets a screen reader find a text that is only painted. The narration passes it over.
pub fn note(ctx: &Context, text: &str) {
    ctx.accesskit_node_builder(Id::new(("note", text)), |node| {
        node.set_role(Role::Note);
        node.set_label(text);
    });
}
