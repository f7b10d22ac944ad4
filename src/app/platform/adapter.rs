//! Looks for a graphics adapter before Bevy does, because Bevy panics when there is none.

use anyhow::Context;
use bevy::tasks::block_on;
use wgpu::{Instance, InstanceDescriptor, RequestAdapterOptions};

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
