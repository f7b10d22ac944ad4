//! What the main world tells the renderer: how each mesh is shaded, and when.

use bevy::mesh::{MeshVertexAttribute, VertexFormat};
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;

use crate::app::animation::hand::{BONES, Skeleton};
use crate::app::stage::scene::bake::Light;

/// The light of the place that is shown.
#[derive(Resource, Default)]
pub struct SceneLight(pub Light);

#[derive(Component, Clone, Debug)]
pub struct Material {
    pub shader: ShaderKey,
    pub order: DrawOrder,
    /// From 0 to 1: how far foliage and particles are animated, or how opaque the overlay is.
    pub strength: f32,
    pub colours: Handle<Image>,
    /// Read with the sampler of `colours`.
    pub reliefs: Handle<Image>,
    pub grain: Handle<Image>,
}

impl Material {
    /// With no textures.
    pub fn new(shader: ShaderKey, order: DrawOrder) -> Self {
        Self {
            shader,
            order,
            strength: 1.0,
            colours: default(),
            reliefs: default(),
            grain: default(),
        }
    }
}

/// Chooses the shader, its definitions and its blending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShaderKey {
    /// Shows light that was baked.
    Baked(SurfaceKind),
    /// Lights every pixel.
    Physical(SurfaceKind),
    Panorama {
        /// Otherwise the shader decodes sRGB itself.
        srgb_texture: bool,
    },
    Foliage,
    /// Rain, smoke and birds.
    Particles,
    /// Patches of sunlight, which brighten what lies under them.
    Flecks,
    SeedShadow,
    Seed,
    HandShadow,
    Hand {
        per_pixel: bool,
    },
    /// A texture of the view's size, blended over it.
    Overlay,
    /// A smaller texture, stretched over the view.
    Upscale,
}

impl ShaderKey {
    /// Whether it hides all that is behind it.
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Baked(_) | Self::Physical(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SurfaceKind {
    /// Coloured at its vertices, with a tiled texture.
    Tinted,
    /// Coloured by a texture of its own.
    Textured,
    Wood,
    /// Its texture is too coarse for a close look, and so is overlaid with grain.
    Gritty,
}

/// The order of drawing. Within one of these, opaque meshes are drawn from near to far, and the
/// others from far to near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DrawOrder {
    // What hides most comes first, since hidden pixels then cost little.
    Board,
    Slab,
    NearScenery,
    Ground,
    FarScenery {
        ring: u8,
    },
    Land,
    Sky,
    Panorama,
    // From here on, all is blended.
    Flecks,
    Particles,
    Foliage,
    SeedShadow,
    Seed,
    HandShadow,
    /// A hand that leaves only its depth, so that a translucent one shows no inner faces.
    HandDepth,
    Hand,
    Overlay,
}

/// Up to four bones that move a vertex: each is a bone's number plus half of its weight.
pub const ATTRIBUTE_BONES: MeshVertexAttribute =
    MeshVertexAttribute::new("Bones", 0x4c61_6d48_616e, VertexFormat::Float32x4);
/// How far from under the palm a hand dims the sky.
pub const PALM_REACH: f32 = 0.85;

/// A hand as the shaders need it. It must agree with `Hand` in `board.wgsl`.
#[derive(Component, Clone, Copy, Debug, ShaderType)]
pub struct HandShape {
    /// From each bone's rest pose to its present one, as a dual quaternion.
    pub bones: [Vec4; 2 * BONES],
    /// Both ends of each limb, in the sun's frame.
    pub limbs: [Vec4; 2 * Skeleton::LIMBS],
    /// Its Z is towards the sun.
    pub sun_frame: Mat3,
    /// The least and the most X and Z of its shadow on the slab, and on the board.
    pub shaded: [Vec4; 2],
    pub palm: Vec3,
    pub opacity: f32,
    /// Its linear colour, and its roughness.
    pub finish: Vec4,
}

impl HandShape {
    pub const INVISIBLE: Self = Self {
        bones: [Vec4::W; 2 * BONES],
        limbs: [Vec4::ONE; 2 * Skeleton::LIMBS],
        sun_frame: Mat3::IDENTITY,
        shaded: [Vec4::ZERO; 2],
        palm: Vec3::ZERO,
        opacity: 0.0,
        finish: Vec4::ONE,
    };
}

/// In clip space, at the nearest depth.
pub fn fullscreen_triangle() -> Mesh {
    let [a, b, c] = [(-1.0, -1.0), (3.0, -1.0), (-1.0, 3.0)].map(|(x, y)| Vec3::new(x, y, 1.0));
    Triangle3d::new(a, b, c).into()
}

/// The quads on which `shadow.wgsl` draws a shadow: the slab's, and then the board's.
pub fn shadow_quads(count: u8) -> Mesh {
    let quad = |level: u8| {
        Plane3d::new(Vec3::Y, Vec2::ONE)
            .mesh()
            .build()
            .translated_by(Vec3::Y * f32::from(level))
    };
    (1..count).fold(quad(0), |mut quads, level| {
        quads.merge(&quad(level)).expect("all quads are made alike");
        quads
    })
}
