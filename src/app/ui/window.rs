//! Joins egui to the real window.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    PrimaryEguiContext, egui,
};

use super::widgets::Canvas;
use crate::app::stage::scene::MainCamera;

pub fn plugin(app: &mut App) {
    app.insert_resource(EguiGlobalSettings {
        auto_create_primary_context: false,
        ..default()
    })
    .add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    // Or a new glyph, and the whole interface when its atlas grows, would be missing for a frame.
    .configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    )
    .add_systems(Startup, spawn_camera)
    .add_systems(
        PreUpdate,
        drop_repeated_modifiers.after(EguiPreUpdateSet::ProcessInput),
    );
    let source = include_str!("interface.wgsl");
    (app.world_mut().resource_mut::<Assets<Shader>>())
        .insert(
            &EGUI_SHADER_HANDLE,
            Shader::from_wgsl(source, "interface.wgsl"),
        )
        .expect("a UUID is never stale");
}

fn spawn_camera(mut commands: Commands, canvas: Res<Canvas>) {
    let mut context = EguiContext::default();
    *context.get_mut() = canvas.ctx.clone();
    commands.spawn((MainCamera, context, PrimaryEguiContext));
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any event with a new frame.
fn drop_repeated_modifiers(canvas: Res<Canvas>, mut input: Single<&mut EguiInput>) {
    let known = egui::Event::ModifiersChanged(canvas.ctx.input(|input| input.modifiers));
    input.events.retain(|event| *event != known);
}
