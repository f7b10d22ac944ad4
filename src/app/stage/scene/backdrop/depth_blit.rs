//! Copies depth by drawing a triangle, for WebGL2, which cannot copy it.

use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::prelude::default;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{BindGroupEntries, BindGroupLayoutEntries};
use bevy::render::renderer::RenderContext;

#[derive(Default)]
pub struct DepthBlit(Option<(wgpu::RenderPipeline, wgpu::Sampler)>);

impl DepthBlit {
    pub fn run(&mut self, context: &mut RenderContext, from: &wgpu::Texture, to: &wgpu::Texture) {
        let device = context.render_device().wgpu_device();
        let (pipeline, nearest) = (self.0)
            .get_or_insert_with(|| (new_pipeline(device), device.create_sampler(&default())));
        let source = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &BindGroupEntries::sequential((
                wgpu::BindingResource::TextureView(&from.create_view(&default())),
                wgpu::BindingResource::Sampler(nearest),
            )),
        });
        let mut pass = context
            .command_encoder()
            .begin_render_pass(&wgpu::RenderPassDescriptor {
                depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                    view: &to.create_view(&default()),
                    depth_ops: Some(default()),
                    stencil_ops: None,
                }),
                ..default()
            });
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &source, &[]);
        pass.draw(0..3, 0..1);
    }
}

fn new_pipeline(device: &wgpu::Device) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("depth_blit.wgsl"));
    let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &BindGroupLayoutEntries::sequential(
            wgpu::ShaderStages::FRAGMENT,
            (
                texture_2d(wgpu::TextureSampleType::Float { filterable: false }),
                sampler(wgpu::SamplerBindingType::NonFiltering),
            ),
        ),
    });
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("depth blit"),
        layout: Some(
            &device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&bindings)],
                ..default()
            }),
        ),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: default(),
            targets: &[],
        }),
        depth_stencil: Some(wgpu::DepthStencilState {
            format: CORE_3D_DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Always),
            stencil: default(),
            bias: default(),
        }),
        primitive: default(),
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}
