//! The graphics adapter.

use anyhow::Context;
use bevy::app::PluginGroupBuilder;
use bevy::tasks::block_on;
use wgpu::{Instance, InstanceDescriptor, RequestAdapterOptions};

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
