//! AccessKit has no browser back end, so its tree is sent to the page, which makes ARIA elements of it.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, Toggled};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, egui};
use serde::Serialize;

use super::widgets::Canvas;
use crate::app::events::BrowserRequested;
use crate::app::platform::abilities::Abilities;

pub(super) fn plugin(app: &mut App) {
    let is_needed = |abilities: Res<Abilities>| !abilities.use_accesskit;
    let send = send_the_tree.run_if(is_needed);
    app.add_systems(PostUpdate, send.after(EguiPostUpdateSet::ProcessOutput));
}

/// What `assets/web/app/mirror.js` takes.
#[derive(Serialize)]
struct Element<'a> {
    id: String,
    /// ARIA's.
    role: &'static str,
    name: Option<&'a str>,
    value: Option<&'a str>,
    checked: Option<bool>,
    disabled: bool,
    focused: bool,
    /// Left, top, width and height, in CSS pixels.
    place: Option<[i32; 4]>,
    children: Vec<Self>,
}

struct Tree<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    focus: NodeId,
    zoom: f64,
}

impl<'a> Tree<'a> {
    /// A mere container is replaced by its children.
    fn elements(&self, id: NodeId) -> Vec<Element<'a>> {
        let Some(node) = self.nodes.get(&id) else {
            return Vec::new();
        };
        let children = node
            .children()
            .iter()
            .flat_map(|&child| self.elements(child));
        let role = match node.role() {
            Role::Button => "button",
            Role::RadioButton => "radio",
            Role::CheckBox => "checkbox",
            Role::TextInput | Role::MultilineTextInput => "textbox",
            Role::Label | Role::Note => "paragraph",
            Role::Dialog => "dialog",
            Role::Group => "group",
            Role::Image => "img",
            Role::Status => "status",
            _ => return children.collect(),
        };
        let place = |it: egui::accesskit::Rect| [it.x0, it.y0, it.width(), it.height()];
        vec![Element {
            id: id.0.to_string(),
            role,
            name: node.label().or(node.description()),
            value: node.value(),
            checked: node.toggled().map(|state| state == Toggled::True),
            disabled: node.is_disabled(),
            focused: id == self.focus,
            place: node
                .bounds()
                .map(|it| place(it).map(|points| (points * self.zoom) as i32)),
            children: children.collect(),
        }]
    }
}

fn send_the_tree(
    output: Single<&EguiOutput>,
    canvas: Res<Canvas>,
    mut last: Local<String>,
    mut requests: MessageWriter<BrowserRequested>,
) -> Result {
    let Some(update) = &output.platform_output.accesskit_update else {
        return Ok(());
    };
    let tree = Tree {
        nodes: update.nodes.iter().map(|(id, node)| (*id, node)).collect(),
        focus: update.focus,
        zoom: canvas.ctx.zoom_factor().into(),
    };
    let json = serde_json::to_string(&tree.elements(egui::accesskit_root_id().accesskit_id()))?;
    if json != *last {
        last.clone_from(&json);
        requests.write(BrowserRequested::AccessibilityTree(json));
    }
    Ok(())
}
