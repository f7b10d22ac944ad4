//! The graphics adapter, and what it can do.

use anyhow::Context;
use bevy::app::PluginGroupBuilder;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderDevice};
use bevy::tasks::block_on;
use wgpu::{
    DeviceType, DownlevelFlags, Instance, InstanceDescriptor, RequestAdapterOptions, TextureFormat,
    TextureUsages,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AdapterKind {
    Software,
    Discrete,
    /// Built-in graphics, or any card in a browser, which does not tell them apart.
    Other,
}

/// What the adapter can do, in the main world or the render world.
#[derive(SystemParam)]
pub struct Graphics<'w> {
    adapter: Res<'w, RenderAdapter>,
    info: Res<'w, RenderAdapterInfo>,
    device: Res<'w, RenderDevice>,
}

impl Graphics<'_> {
    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn kind(&self) -> AdapterKind {
        /// WebGL2 gives only a name, and wgpu does not know these.
        const SOFTWARE: [&str; 3] = ["basic render", "software", "softpipe"];
        let name = self.name().to_lowercase();
        match self.info.device_type {
            _ if SOFTWARE.iter().any(|it| name.contains(it)) => AdapterKind::Software,
            DeviceType::Cpu => AdapterKind::Software,
            DeviceType::DiscreteGpu => AdapterKind::Discrete,
            _ => AdapterKind::Other,
        }
    }

    /// The longest side that a texture may have.
    pub fn max_texture_size(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// Whether it draws to the formats of Bevy's HDR and bloom. In WebGL2 they are an extension.
    pub fn renders_hdr(&self) -> bool {
        let [hdr, bloom] = [TextureFormat::Rgba16Float, TextureFormat::Rg11b10Ufloat]
            .map(|format| self.adapter.get_texture_format_features(format));
        hdr.flags.sample_count_supported(4)
            && (hdr.allowed_usages & bloom.allowed_usages)
                .contains(TextureUsages::RENDER_ATTACHMENT)
    }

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
