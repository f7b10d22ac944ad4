//! The graphics adapter.

use anyhow::Context;
use bevy::app::PluginGroupBuilder;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapter;
use bevy::tasks::block_on;
use wgpu::{DownlevelFlags, Instance, InstanceDescriptor, RequestAdapterOptions};

/// What the adapter can do, in the main world or the render world.
#[derive(SystemParam)]
pub struct Graphics<'w> {
    adapter: Res<'w, RenderAdapter>,
}

impl Graphics<'_> {
    /// Whether a depth texture can be copied. In WebGL2 it cannot.
    pub fn copies_depth(&self) -> bool {
        self.has(DownlevelFlags::DEPTH_TEXTURE_AND_BUFFER_COPIES)
    }

    /// Whether an sRGB texture's bytes can be taken as linear ones. In WebGL2 they cannot.
    pub fn reinterprets_srgb(&self) -> bool {
        self.has(DownlevelFlags::VIEW_FORMATS)
    }

    fn has(&self, flag: DownlevelFlags) -> bool {
        (self.adapter.get_downlevel_capabilities().flags).contains(flag)
    }
}

/// Looks for one before Bevy does, because Bevy panics when there is none.
pub fn check_adapter() -> anyhow::Result<()> {
    let instance = Instance::new(InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.request_adapter(&RequestAdapterOptions::default()))
        .map(drop)
        .ok()
        .context(
            "no graphics adapter was found. Install your graphics card's driver or, on Debian and \
             Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers, which need no card",
        )
}

/// Has each frame drawn before the next begins, as it always is in a browser.
pub fn drawing_in_step(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}
