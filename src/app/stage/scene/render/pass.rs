//! Lists what each camera sees, in order, and draws the list in one render pass.

use std::any::TypeId;
use std::mem;
use std::ops::Range;

use bevy::camera::primitives::Aabb;
use bevy::camera::visibility::VisibleEntities;
use bevy::core_pipeline::{Core3d, Core3dSystems};
use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::math::FloatOrd;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::globals::GlobalsBuffer;
use bevy::render::mesh::RenderMesh;
use bevy::render::mesh::allocator::MeshAllocator;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BindGroup, BindGroupEntries, BufferUsages, CachedRenderPipelineId, DynamicUniformBuffer,
    PipelineCache, RawBufferVec, RenderPassDescriptor, SpecializedMeshPipelines, StoreOp,
    TextureViewId, UniformBuffer,
};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::sync_world::RenderEntity;
use bevy::render::texture::GpuImage;
use bevy::render::view::{ViewDepthTexture, ViewTarget, ViewUniformOffset, ViewUniforms};
use bevy::render::{Extract, GpuResourceAppExt, Render, RenderApp, RenderSystems};

use super::material::{HandShape, Material, SceneLight, ShaderKey};
use super::pipeline::{Instance, PipelineKey, ScenePipeline};
use crate::app::common::layout::Seed;
use crate::app::stage::scene::bake::Light;

pub fn plugin(app: &mut App) {
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    // Bevy's own passes have nothing to draw, but would clear and resolve the target once more.
    let unused = (Core3dSystems::Prepass, Core3dSystems::MainPass).run_if(|| false);
    let in_their_place = ScenePass
        .after(Core3dSystems::MainPass)
        .before(Core3dSystems::EarlyPostProcess);
    render_app
        .init_gpu_resource::<DrawList>()
        .init_gpu_resource::<SpecializedMeshPipelines<ScenePipeline>>()
        .configure_sets(Core3d, (unused, in_their_place))
        .add_systems(ExtractSchedule, extract)
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareBindGroups))
        .add_systems(Core3d, draw.in_set(ScenePass));
}

/// The pass, in [`Core3d`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScenePass;

/// One frame's draws for all cameras, and their data.
#[derive(Resource)]
struct DrawList {
    draws: Vec<Draw>,
    instances: RawBufferVec<Instance>,
    light: UniformBuffer<Light>,
    hands: DynamicUniformBuffer<HandShape>,
    uniforms: Option<BindGroup>,
    /// Kept from frame to frame, for as long as they are used.
    textures: HashMap<[TextureViewId; 3], BindGroup>,
}

impl Default for DrawList {
    fn default() -> Self {
        Self {
            draws: Vec::new(),
            instances: RawBufferVec::new(BufferUsages::VERTEX),
            light: default(),
            hands: default(),
            uniforms: None,
            textures: default(),
        }
    }
}

struct Draw {
    batch: Batch,
    instances: Range<u32>,
    /// The pipeline and the textures. There are none until the mesh and images are uploaded.
    prepared: Option<(CachedRenderPipelineId, BindGroup)>,
}

/// Neighbours in the order that agree in all this are instances of one draw, as the seeds are.
#[derive(PartialEq)]
struct Batch {
    view: Entity,
    mesh: AssetId<Mesh>,
    shader: ShaderKey,
    images: [AssetId<Image>; 3],
    hand_offset: u32,
}

#[derive(QueryData)]
struct Drawn {
    mesh: &'static Mesh3d,
    material: &'static Material,
    transform: &'static GlobalTransform,
    bounds: Option<&'static Aabb>,
    seed: Option<&'static Seed>,
    hand: Option<&'static HandShape>,
}

impl DrawnItem<'_, '_> {
    fn distance_along(&self, forward: Dir3) -> f32 {
        let centre = self.bounds.map_or(Vec3::ZERO, |it| it.center.into());
        self.transform.transform_point(centre).dot(*forward)
    }

    fn instance(&self) -> Instance {
        let placed = self.transform.affine();
        let number = self.seed.map_or(0.0, |seed| seed.0.into());
        [
            placed.translation.extend(self.material.strength),
            placed.matrix3.y_axis.extend(number),
            placed.matrix3.z_axis.extend(0.0),
        ]
    }
}

fn extract(
    cameras: Extract<Query<(RenderEntity, &Camera, &GlobalTransform, &VisibleEntities)>>,
    meshes: Extract<Query<Drawn>>,
    light: Extract<Res<SceneLight>>,
    mut list: ResMut<DrawList>,
) {
    list.draws.clear();
    list.instances.clear();
    list.light.set(light.0);
    list.hands.clear();
    let no_hand = list.hands.push(&HandShape::INVISIBLE);
    for (view, _, eye, visible) in cameras.iter().filter(|(_, camera, ..)| camera.is_active) {
        let visible = visible.iter(TypeId::of::<Mesh3d>());
        let mut visible: Vec<_> = meshes.iter_many(visible).collect();
        visible.sort_by_cached_key(|drawn| {
            let Material { shader, order, .. } = drawn.material;
            let distance = drawn.distance_along(eye.forward());
            let sign = if shader.is_opaque() { 1.0 } else { -1.0 };
            (*order, FloatOrd(sign * distance))
        });
        for drawn in visible {
            let material = drawn.material;
            let batch = Batch {
                view,
                mesh: drawn.mesh.id(),
                shader: material.shader,
                images: [&material.colours, &material.reliefs, &material.grain].map(Handle::id),
                hand_offset: drawn.hand.map_or(no_hand, |hand| list.hands.push(hand)),
            };
            let index = list.instances.push(drawn.instance()) as u32;
            match list.draws.last_mut() {
                Some(last) if last.batch == batch => last.instances.end += 1,
                _ => list.draws.push(Draw {
                    batch,
                    instances: index..index + 1,
                    prepared: None,
                }),
            }
        }
    }
}

#[derive(SystemParam)]
struct Gpu<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    cache: ResMut<'w, PipelineCache>,
    meshes: Res<'w, RenderAssets<RenderMesh>>,
    images: Res<'w, RenderAssets<GpuImage>>,
    views: Res<'w, ViewUniforms>,
    globals: Res<'w, GlobalsBuffer>,
}

fn prepare(
    mut gpu: Gpu,
    targets: Query<(&ViewTarget, &Msaa)>,
    pipeline: Res<ScenePipeline>,
    mut pipelines: ResMut<SpecializedMeshPipelines<ScenePipeline>>,
    list: ResMut<DrawList>,
) -> Result {
    let list = list.into_inner();
    list.instances.write_buffer(&gpu.device, &gpu.queue);
    list.light.write_buffer(&gpu.device, &gpu.queue);
    list.hands.write_buffer(&gpu.device, &gpu.queue);
    list.uniforms = gpu.views.uniforms.binding().map(|view| {
        let layout = gpu.cache.get_bind_group_layout(&pipeline.uniforms);
        let entries = (view, &gpu.globals.buffer, &list.light, &list.hands);
        (gpu.device).create_bind_group(None, &layout, &BindGroupEntries::sequential(entries))
    });

    let mut last_frame = mem::take(&mut list.textures);
    for Draw {
        batch, prepared, ..
    } in &mut list.draws
    {
        let (Ok((target, &msaa)), Some(mesh), [Some(colours), Some(reliefs), Some(grain)]) = (
            targets.get(batch.view),
            gpu.meshes.get(batch.mesh),
            batch.images.map(|image| gpu.images.get(image)),
        ) else {
            continue;
        };
        let bind = || {
            let layout = gpu.cache.get_bind_group_layout(&pipeline.textures);
            let entries = BindGroupEntries::sequential((
                &colours.texture_view,
                &colours.sampler,
                &reliefs.texture_view,
                &grain.texture_view,
                &grain.sampler,
            ));
            gpu.device.create_bind_group(None, &layout, &entries)
        };
        let ids = [colours, reliefs, grain].map(|image| image.texture_view.id());
        let textures = (list.textures.entry(ids))
            .or_insert_with(|| last_frame.remove(&ids).unwrap_or_else(bind));
        let key = PipelineKey {
            shader: batch.shader,
            format: target.main_texture_format(),
            msaa,
        };
        let id = pipelines.specialize(&gpu.cache, &pipeline, key, &mesh.layout)?;
        // A long frame is better than one with holes in it, as when the tier changes.
        gpu.cache.block_on_render_pipeline(id);
        *prepared = Some((id, textures.clone()));
    }
    Ok(())
}

fn draw(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &ViewUniformOffset)>,
    list: Res<DrawList>,
    cache: Res<PipelineCache>,
    meshes: Res<RenderAssets<RenderMesh>>,
    buffers: Res<MeshAllocator>,
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (target, depth, view) = view.into_inner();
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("scene"),
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Store)),
        ..default()
    });
    let (Some(uniforms), Some(instances)) = (&list.uniforms, list.instances.buffer()) else {
        return;
    };
    pass.set_vertex_buffer(1, instances.slice(..));
    for draw in list.draws.iter().filter(|draw| draw.batch.view == entity) {
        let mesh = &draw.batch.mesh;
        if let Some((pipeline, textures)) = &draw.prepared
            && let Some(pipeline) = cache.get_render_pipeline(*pipeline)
            && let Some(format) = meshes.get(*mesh).and_then(RenderMesh::index_format)
            && let Some(vertices) = buffers.mesh_vertex_slice(mesh)
            && let Some(indices) = buffers.mesh_index_slice(mesh)
        {
            pass.set_render_pipeline(pipeline);
            pass.set_bind_group(0, uniforms, &[view.offset, draw.batch.hand_offset]);
            pass.set_bind_group(1, textures, &[]);
            pass.set_vertex_buffer(0, vertices.buffer.slice(..));
            pass.set_index_buffer(indices.buffer.slice(..), format);
            let first_vertex = vertices.range.start as i32;
            pass.draw_indexed(indices.range, first_vertex, draw.instances.clone());
        }
    }
}
