//! The one material, and the brushes that choose its shader.

use bevy::asset::uuid_handle;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::pbr::{MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendFactor, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderDefVal;

use super::bake::{ATTRIBUTES, Light};
use crate::files::disk::IN_BROWSER;

pub fn plugin(app: &mut App) {
    app.add_plugins(MaterialPlugin::<Paint>::default());
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    macro_rules! shader {
        ($handle:ident, $name:literal) => {
            let source = include_str!(concat!("../../../../assets/shaders/", $name));
            shaders
                .insert(&$handle, Shader::from_wgsl(source, $name))
                .expect("a UUID is never stale");
        };
    }
    shader!(LIGHT, "light.wgsl");
    shader!(BAKED, "baked.wgsl");
    shader!(PHYSICAL, "physical.wgsl");
    shader!(DRIFT, "drift.wgsl");
    shader!(OVERLAY, "overlay.wgsl");
    shader!(FOLIAGE, "foliage.wgsl");
    shader!(PANORAMA, "panorama.wgsl");
}

const LIGHT: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a01");
const BAKED: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a02");
const PHYSICAL: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a03");
const DRIFT: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a05");
const OVERLAY: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a06");
const FOLIAGE: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a21");
const PANORAMA: Handle<Shader> = uuid_handle!("6c1d0f0e-52a7-4f0b-9a51-0d6a3e1b7a22");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Brush {
    /// Shows light that was baked.
    Baked(Surface),
    /// Lights every pixel.
    Physical(Surface),
    Panorama,
    Foliage,
    /// Rain, smoke and birds.
    Air,
    /// Brightens what lies under it.
    Flecks,
    Overlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// Coloured at its vertices, with a tiled texture.
    Tinted,
    Painted,
    Wood,
    /// Painted too coarsely for a close look, and so overlaid with grain.
    Gritty,
}

/// The order of drawing. What hides most comes first, since hidden pixels then cost nothing.
#[derive(Clone, Copy, Debug)]
pub enum Layer {
    Board,
    Slab,
    Ground,
    Things {
        ring: u8,
    },
    Land,
    Sky,
    /// What moves behind the table, the furthest first.
    Air,
    Foliage,
    Overlay,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[bind_group_data(Brush)]
pub struct Paint {
    pub brush: Brush,
    pub layer: Layer,
    #[uniform(0)]
    pub light: Light,
    /// Only X is used.
    #[uniform(1)]
    pub opacity: Vec4,
    #[texture(2)]
    #[sampler(3)]
    pub colours: Handle<Image>,
    #[texture(4)]
    pub reliefs: Option<Handle<Image>>,
    #[texture(5)]
    #[sampler(6)]
    pub grain: Handle<Image>,
}

impl Paint {
    /// The same light and textures, put on with another brush.
    pub fn with(&self, brush: Brush, layer: Layer) -> Self {
        Self {
            brush,
            layer,
            ..self.clone()
        }
    }
}

impl From<&Paint> for Brush {
    fn from(paint: &Paint) -> Self {
        paint.brush
    }
}

impl Material for Paint {
    /// Bevy sorts only what it blends. So all is declared as blended, and `specialize` makes the
    /// solid things solid again.
    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Blend
    }

    fn depth_bias(&self) -> f32 {
        /// More than the depth of the whole scene.
        const BETWEEN_LAYERS: f32 = 20_000.0;
        let rank = match self.layer {
            Layer::Board => 1,
            Layer::Slab => 2,
            Layer::Things { ring: 0 } => 3,
            Layer::Ground => 4,
            Layer::Things { ring } => 4 + ring,
            Layer::Land => 8,
            Layer::Sky => 9,
            Layer::Air => 10,
            Layer::Foliage => 11,

            Layer::Overlay => 20,
        };
        f32::from(rank) * BETWEEN_LAYERS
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
        let present = ATTRIBUTES
            .into_iter()
            .zip(0..)
            .filter(|(attribute, _)| layout.0.contains(attribute.id));
        let located: Vec<_> = present
            .map(|(attribute, at)| attribute.at_shader_location(at))
            .collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&located)?];

        let brush = key.bind_group_data;
        let (shader, definitions) = brush.shader();
        descriptor.vertex.shader = shader.clone();
        descriptor.vertex.shader_defs.extend(definitions.clone());
        let (blends, hides) = match brush {
            Brush::Baked(_) | Brush::Physical(_) => (false, true),
            Brush::Panorama => (false, false),

            Brush::Foliage | Brush::Air | Brush::Flecks | Brush::Overlay => (true, false),
        };
        if matches!(brush, Brush::Foliage | Brush::Air) {
            descriptor.primitive.cull_mode = None;
        }
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(hides);
        }
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader;
            fragment.shader_defs.extend(definitions);
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = target.blend.filter(|_| blends);
                if let (Brush::Flecks, Some(blend)) = (brush, &mut target.blend) {
                    blend.color.src_factor = BlendFactor::Dst;
                    blend.color.dst_factor = BlendFactor::One;
                }
            }
        }
        Ok(())
    }
}

impl Brush {
    fn shader(self) -> (Handle<Shader>, Vec<ShaderDefVal>) {
        let switches = |surface| {
            let names: &[&str] = match surface {
                Surface::Tinted => &["TINTED"],
                Surface::Painted => &[],
                Surface::Wood => &["SHEEN", "FIBROUS"],
                Surface::Gritty => &["GRITTY"],
            };
            names.iter().map(|&name| name.into()).collect()
        };
        match self {
            Self::Baked(surface) => (BAKED, switches(surface)),
            Self::Physical(surface) => (PHYSICAL, switches(surface)),

            Self::Panorama if IN_BROWSER => (PANORAMA, vec!["DECODED".into()]),
            Self::Panorama => (PANORAMA, Vec::new()),
            Self::Foliage => (FOLIAGE, Vec::new()),
            Self::Air => (DRIFT, Vec::new()),
            Self::Flecks => (DRIFT, vec!["FLECKS".into()]),
            Self::Overlay => (OVERLAY, Vec::new()),
        }
    }
}
