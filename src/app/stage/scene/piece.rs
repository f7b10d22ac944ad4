//! The material of what moves over the board: the seeds, the hands and their shadows.

use bevy::asset::uuid_handle;
use bevy::mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef};
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    ShaderType, SpecializedMeshPipelineError, VertexFormat,
};
use bevy::shader::ShaderDefVal;

use super::bake::Light;
use super::tier::Tier;
use crate::app::animation::hand::{BONES, Skeleton};
use crate::app::common::layout;

pub fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Piece>::default());
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, name, source) in [
        (
            SHARED,
            "piece.wgsl",
            include_str!("../../../../assets/shaders/piece.wgsl"),
        ),
        (
            SEED,
            "seed.wgsl",
            include_str!("../../../../assets/shaders/seed.wgsl"),
        ),
        (
            HAND,
            "hand.wgsl",
            include_str!("../../../../assets/shaders/hand.wgsl"),
        ),
        (
            SHADOW,
            "shadow.wgsl",
            include_str!("../../../../assets/shaders/shadow.wgsl"),
        ),
    ] {
        shaders
            .insert(&handle, Shader::from_wgsl(source, name))
            .expect("a UUID is never stale");
    }
}

const SHARED: Handle<Shader> = uuid_handle!("b7e2c5a4-31d8-4c6e-8f27-5a90d41c6e01");
const SEED: Handle<Shader> = uuid_handle!("b7e2c5a4-31d8-4c6e-8f27-5a90d41c6e02");
const HAND: Handle<Shader> = uuid_handle!("b7e2c5a4-31d8-4c6e-8f27-5a90d41c6e03");
const SHADOW: Handle<Shader> = uuid_handle!("b7e2c5a4-31d8-4c6e-8f27-5a90d41c6e04");

/// Up to four bones that move a vertex: each is a bone's number plus half of its weight.
pub const ATTRIBUTE_BONES: MeshVertexAttribute =
    MeshVertexAttribute::new("Bones", 0x4c61_6d48_616e, VertexFormat::Float32x4);
/// How far from under the palm a hand dims the sky.
pub const PALM_REACH: f32 = 0.85;

/// In the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    SeedShadow,
    Seed,
    HandShadow,
    /// A hand that leaves only its depth, so that one which is seen through shows no inner faces.
    HandDepth,
    Hand,
}

/// What chooses the shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Finish {
    part: Part,
    is_fine: bool,
}

/// A hand as the shaders need it.
#[derive(Clone, Copy, Debug, ShaderType)]
pub struct HandShape {
    /// From where each bone was sculpted to where it is, as a dual quaternion.
    pub bones: [Vec4; 2 * BONES],
    /// Both ends of each limb, in the sun's frame.
    pub limbs: [Vec4; 2 * Skeleton::LIMBS],
    /// Its Z is towards the sun.
    pub sun_frame: Mat3,
    /// The least and the most X and Z of its shadow on the slab, and on the board.
    pub shaded: [Vec4; 2],
    pub palm: Vec3,
    pub opacity: f32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[bind_group_data(Finish)]
pub struct Piece {
    pub part: Part,
    tier: Tier,
    #[uniform(0)]
    pub light: Light,
    #[uniform(20)]
    pub hand: HandShape,
}

impl Piece {
    pub fn new(part: Part, light: Light, tier: Tier) -> Self {
        let hand = HandShape {
            bones: [Vec4::W; 2 * BONES],
            limbs: [Vec4::ONE; 2 * Skeleton::LIMBS],
            sun_frame: Mat3::IDENTITY,
            shaded: default(),
            palm: Vec3::ZERO,
            opacity: 0.0,
        };
        Self {
            part,
            tier,
            light,
            hand,
        }
    }
}

impl From<&Piece> for Finish {
    fn from(piece: &Piece) -> Self {
        Self {
            part: match piece.part {
                Part::HandDepth => Part::Hand,
                part => part,
            },
            is_fine: piece.tier == Tier::High,
        }
    }
}

impl Material for Piece {
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn depth_bias(&self) -> f32 {
        /// More than the depth of the table, and so much less than from one layer to the next.
        const BETWEEN_PARTS: f32 = 100.0;
        300_000.0 + f32::from(self.part as u8) * BETWEEN_PARTS
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        const ATTRIBUTES: [MeshVertexAttribute; 4] = [
            Mesh::ATTRIBUTE_POSITION,
            Mesh::ATTRIBUTE_NORMAL,
            Mesh::ATTRIBUTE_UV_0,
            ATTRIBUTE_BONES,
        ];
        const DARKEN: BlendState = BlendState {
            color: BlendComponent {
                src_factor: BlendFactor::Dst,
                dst_factor: BlendFactor::Zero,
                operation: BlendOperation::Add,
            },
            alpha: BlendComponent::OVER,
        };
        let Finish { part, is_fine } = key.bind_group_data;
        let (shader, attributes, is_shadow) = match part {
            Part::SeedShadow | Part::HandShadow => (SHADOW, 1, true),
            Part::Seed => (SEED, 2, false),
            Part::HandDepth | Part::Hand => (HAND, 4, false),
        };
        let located = (ATTRIBUTES[..attributes].iter().zip(0..))
            .map(|(attribute, at)| attribute.at_shader_location(at));
        descriptor.vertex.buffers = vec![layout.0.get_layout(&located.collect::<Vec<_>>())?];

        let mut definitions = measures();
        definitions.extend((part == Part::HandShadow).then(|| "HAND".into()));
        definitions.extend(is_fine.then(|| "FINE".into()));
        descriptor.vertex.shader = shader.clone();
        descriptor.vertex.shader_defs.extend(definitions.clone());
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(!is_shadow);
        }
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader;
            fragment.shader_defs.extend(definitions);
            for target in fragment.targets.iter_mut().flatten().filter(|_| is_shadow) {
                target.blend = Some(DARKEN);
            }
        }
        Ok(())
    }
}

fn measures() -> Vec<ShaderDefVal> {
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
    const { assert!(Skeleton::LIMBS == 20, "piece.wgsl writes the limbs out") };
    let counts = [("BONES", BONES as u32), ("LIMBS", Skeleton::LIMBS as u32)];
    let all = thousandths.into_iter().chain(counts);
    all.map(|(name, value)| ShaderDefVal::UInt(name.into(), value))
        .collect()
}

/// The panes on which a shadow is drawn: the slab's, and then the board's.
pub fn panes(count: u8) -> Mesh {
    let pane = |level: u8| {
        Plane3d::new(Vec3::Y, Vec2::ONE)
            .mesh()
            .build()
            .translated_by(Vec3::Y * f32::from(level))
    };
    (1..count).fold(pane(0), |mut panes, level| {
        panes.merge(&pane(level)).expect("all panes are made alike");
        panes
    })
}
