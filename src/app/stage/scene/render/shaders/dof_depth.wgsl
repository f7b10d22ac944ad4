// Bevy's depth of field imports this from bevy_pbr, which is not built.
#define_import_path bevy_pbr::view_transformations

#import bevy_pbr::mesh_view_bindings as view_bindings

// For a perspective projection with reversed depth and no far plane, as all our cameras have.
fn depth_ndc_to_view_z(ndc_depth: f32) -> f32 {
    return -view_bindings::view.clip_from_view[3][2] / ndc_depth;
}
