//! Makes resources of types from `files/`, which cannot derive `Resource` without importing Bevy.

use bevy::ecs::component::{ComponentId, Mutable, RequiredComponentsRegistrator, StorageType};
use bevy::ecs::resource::IsResource;
use bevy::prelude::*;

use crate::files::language::Words;
use crate::files::settings::Settings;

/// The `Component` that `#[derive(Resource)]` would implement.
macro_rules! impl_component {
    ($type:ty) => {
        impl Component for $type {
            const STORAGE_TYPE: StorageType = StorageType::SparseSet;
            type Mutability = Mutable;

            fn register_required_components(
                id: ComponentId,
                required: &mut RequiredComponentsRegistrator,
            ) {
                required.register_required(move || IsResource::new(id));
            }
        }
    };
}

impl_component!(Settings);
impl Resource for Settings {}

impl_component!(Words);
impl Resource for Words {}
