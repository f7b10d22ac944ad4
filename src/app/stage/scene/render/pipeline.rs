//! The pipeline of each [`ShaderKey`]. All share one layout, which `bindings.wgsl` declares.

use bevy::asset::load_embedded_asset;
use bevy::core_pipeline::core_3d::CORE_3D_DEPTH_FORMAT;
use bevy::mesh::{MeshVertexBufferLayoutRef, VertexBufferLayout};
use bevy::prelude::*;
use bevy::render::globals::GlobalsUniform;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::{
    BindGroupLayoutDescriptor, BindGroupLayoutEntries, BlendComponent, BlendFactor, BlendOperation,
    BlendState, ColorTargetState, ColorWrites, CompareFunction, DepthStencilState, Face,
    FragmentState, MultisampleState, PrimitiveState, RenderPipelineDescriptor, SamplerBindingType,
    ShaderStages, SpecializedMeshPipeline, SpecializedMeshPipelineError, TextureFormat,
    TextureSampleType, VertexFormat, VertexState, VertexStepMode,
};
use bevy::render::view::ViewUniform;
use bevy::render::{GpuResourceAppExt, RenderApp};
use bevy::shader::{ShaderDefVal, load_shader_library};

use super::material::{ATTRIBUTE_BONES, HandShape, PALM_REACH, ShaderKey, SurfaceKind};
use crate::app::animation::hand::{BONES, Skeleton};
use crate::app::common::layout;
use crate::app::stage::scene::bake::{ATTRIBUTES, Light};

pub fn plugin(app: &mut App) {
    // All are loaded now, so that none is missing in the frame that first needs it.
    load_shader_library!(app, "shaders/bindings.wgsl");
    load_shader_library!(app, "shaders/light.wgsl");
    load_shader_library!(app, "shaders/board.wgsl");
    load_shader_library!(app, "shaders/dof_view.wgsl");
    load_shader_library!(app, "shaders/dof_depth.wgsl");
    load_shader_library!(app, "shaders/baked.wgsl");
    load_shader_library!(app, "shaders/physical.wgsl");
    load_shader_library!(app, "shaders/panorama.wgsl");
    load_shader_library!(app, "shaders/foliage.wgsl");
    load_shader_library!(app, "shaders/particles.wgsl");
    load_shader_library!(app, "shaders/shadow.wgsl");
    load_shader_library!(app, "shaders/seed.wgsl");
    load_shader_library!(app, "shaders/hand.wgsl");
    load_shader_library!(app, "shaders/overlay.wgsl");
    load_shader_library!(app, "shaders/upscale.wgsl");
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_gpu_resource::<ScenePipeline>();
    }
}

/// The vertex data of one instance. It must agree with `Instance` in `bindings.wgsl`.
pub type Instance = [Vec4; 3];
const FIRST_INSTANCE_LOCATION: u32 = 7;

#[derive(Resource)]
pub struct ScenePipeline {
    /// The view, the time, the light and a hand.
    pub uniforms: BindGroupLayoutDescriptor,
    /// A material's textures.
    pub textures: BindGroupLayoutDescriptor,
    assets: AssetServer,
}

impl FromWorld for ScenePipeline {
    fn from_world(world: &mut World) -> Self {
        let uniforms = BindGroupLayoutEntries::sequential(
            ShaderStages::VERTEX_FRAGMENT,
            (
                uniform_buffer::<ViewUniform>(true),
                uniform_buffer::<GlobalsUniform>(false),
                uniform_buffer::<Light>(false),
                uniform_buffer::<HandShape>(true),
            ),
        );
        let texture = texture_2d(TextureSampleType::Float { filterable: true });
        let sampler = sampler(SamplerBindingType::Filtering);
        let textures = BindGroupLayoutEntries::sequential(
            ShaderStages::FRAGMENT,
            (texture, sampler, texture, texture, sampler),
        );
        Self {
            uniforms: BindGroupLayoutDescriptor::new("scene uniforms", &uniforms),
            textures: BindGroupLayoutDescriptor::new("scene textures", &textures),
            assets: world.resource::<AssetServer>().clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PipelineKey {
    pub shader: ShaderKey,
    pub format: TextureFormat,
    pub msaa: Msaa,
}

impl SpecializedMeshPipeline for ScenePipeline {
    type Key = PipelineKey;

    fn specialize(
        &self,
        key: PipelineKey,
        mesh: &MeshVertexBufferLayoutRef,
    ) -> Result<RenderPipelineDescriptor, SpecializedMeshPipelineError> {
        let attributes: Vec<_> = (ATTRIBUTES.into_iter().chain([ATTRIBUTE_BONES]).zip(0..))
            .filter(|(attribute, _)| mesh.0.contains(attribute.id))
            .map(|(attribute, location)| attribute.at_shader_location(location))
            .collect();
        let instances = VertexBufferLayout::from_vertex_formats(
            VertexStepMode::Instance,
            [VertexFormat::Float32x4; 3],
        );
        let (shader, flags) = self.source(key.shader);
        let flags = flags.iter().map(|&flag| flag.into());
        let shader_defs: Vec<_> = flags.chain(dimensions()).collect();
        let is_two_sided = matches!(key.shader, ShaderKey::Foliage | ShaderKey::Particles);
        let writes_depth = key.shader.is_opaque()
            || matches!(key.shader, ShaderKey::Seed | ShaderKey::Hand { .. });
        Ok(RenderPipelineDescriptor {
            label: Some(format!("{:?}", key.shader).into()),
            layout: vec![self.uniforms.clone(), self.textures.clone()],
            vertex: VertexState {
                shader: shader.clone(),
                shader_defs: shader_defs.clone(),
                entry_point: None,
                buffers: vec![
                    mesh.0.get_layout(&attributes)?,
                    instances.offset_locations_by(FIRST_INSTANCE_LOCATION),
                ],
            },
            fragment: Some(FragmentState {
                shader,
                shader_defs,
                entry_point: None,
                targets: vec![Some(ColorTargetState {
                    format: key.format,
                    blend: blending(key.shader),
                    write_mask: ColorWrites::ALL,
                })],
            }),
            primitive: PrimitiveState {
                cull_mode: (!is_two_sided).then_some(Face::Back),
                ..default()
            },
            depth_stencil: Some(DepthStencilState {
                format: CORE_3D_DEPTH_FORMAT,
                depth_write_enabled: Some(writes_depth),
                // Bevy's depth is reversed: 1 is the nearest.
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState {
                count: key.msaa.samples(),
                ..default()
            },
            ..default()
        })
    }
}

impl ScenePipeline {
    fn source(&self, key: ShaderKey) -> (Handle<Shader>, &'static [&'static str]) {
        use ShaderKey::*;
        let assets = &self.assets;
        let shader = match key {
            Baked(_) => load_embedded_asset!(assets, "shaders/baked.wgsl"),
            Physical(_) => load_embedded_asset!(assets, "shaders/physical.wgsl"),
            Panorama { .. } => load_embedded_asset!(assets, "shaders/panorama.wgsl"),
            Foliage => load_embedded_asset!(assets, "shaders/foliage.wgsl"),
            Particles | Flecks => load_embedded_asset!(assets, "shaders/particles.wgsl"),
            SeedShadow | HandShadow => load_embedded_asset!(assets, "shaders/shadow.wgsl"),
            Seed => load_embedded_asset!(assets, "shaders/seed.wgsl"),
            Hand { .. } => load_embedded_asset!(assets, "shaders/hand.wgsl"),
            Overlay => load_embedded_asset!(assets, "shaders/overlay.wgsl"),
            Upscale => load_embedded_asset!(assets, "shaders/upscale.wgsl"),
        };
        let flags: &[&str] = match key {
            Baked(surface) | Physical(surface) => match surface {
                SurfaceKind::Tinted => &["TINTED"],
                SurfaceKind::Textured => &[],
                SurfaceKind::Wood => &["WOOD"],
                SurfaceKind::Gritty => &["GRITTY"],
            },
            Panorama { srgb_texture: true } => &["SRGB_TEXTURE"],
            Flecks => &["FLECKS"],
            HandShadow => &["HAND"],
            Hand { per_pixel: true } => &["PER_PIXEL"],
            _ => &[],
        };
        (shader, flags)
    }
}

fn blending(key: ShaderKey) -> Option<BlendState> {
    use ShaderKey::*;
    let times_destination = |dst_factor| BlendState {
        color: BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor,
            operation: BlendOperation::Add,
        },
        alpha: BlendComponent::OVER,
    };
    match key {
        Baked(_) | Physical(_) | Panorama { .. } | Upscale => None,
        Flecks => Some(times_destination(BlendFactor::One)),
        SeedShadow | HandShadow => Some(times_destination(BlendFactor::Zero)),
        Foliage | Particles | Seed | Hand { .. } | Overlay => Some(BlendState::ALPHA_BLENDING),
    }
}

/// The constants that the shaders share with Rust. A definition is an integer, so lengths are in
/// thousandths.
fn dimensions() -> impl Iterator<Item = ShaderDefVal> {
    let lengths = [
        ("BOARD_X", layout::BOARD_SIZE.x),
        ("BOARD_Y", layout::BOARD_SIZE.y),
        ("BOARD_Z", layout::BOARD_SIZE.z),
        ("TABLE_X", layout::TABLE_HALF_SIZE.x),
        ("TABLE_Z", layout::TABLE_HALF_SIZE.y),
        ("AWA_PITCH", layout::AWA_PITCH),
        ("ROW_OFFSET", layout::ROW_OFFSET),
        ("BOWL_RADIUS", layout::BOWL_RADIUS),
        ("BOWL_DEPTH", layout::BOWL_DEPTH),
        ("SEED_RADIUS", layout::SEED_RADIUS),
        ("PALM_REACH", PALM_REACH),
    ];
    let thousandths = lengths.map(|(name, units)| (name, (units * 1000.0).round() as u32));
    const { assert!(Skeleton::LIMBS == 20, "board.wgsl unrolls the limbs") };
    let counts = [("BONES", BONES as u32), ("LIMBS", Skeleton::LIMBS as u32)];
    let all = thousandths.into_iter().chain(counts);
    all.map(|(name, value)| ShaderDefVal::UInt(name.into(), value))
}
