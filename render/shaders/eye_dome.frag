#version 450
// Eye-dome lighting (Boucheny, 2009): a pixel darkens by how far it lies behind its neighbours. That shows the shape
// of a cloud too sparse or too rough to have normals.
#include "view.glsl"

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 shade;

#ifdef VARIANT_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS depths;
#else
layout(binding = 0) uniform sampler2D depths;
#endif

// The depth buffer, which grows towards the eye and is zero where nothing was drawn.
float nearness(vec2 offset) {
    return texelFetch(depths, ivec2(clamp(uv * view.size + offset, vec2(0.0), view.size - 1.0)), 0).r;
}

void main() {
    float reach = 2.0 * view.pixelRatio;
    float here = nearness(vec2(0.0));
    vec4 around = vec4(nearness(vec2(reach, 0.0)), nearness(vec2(-reach, 0.0)), nearness(vec2(0.0, reach)),
                       nearness(vec2(0.0, -reach)));
    // What nearness changes by over one pixel's length of depth.
    float unit = view.pixelLength * (view.perspective * here - view.depthToClip.x);
    float behind = dot(clamp((around - here) / (unit * reach), 0.0, 8.0), vec4(0.25));
    shade = vec4(vec3(here > 0.0 ? 0.35 + 0.65 / (1.0 + 0.9 * behind) : 1.0), 1.0);
}
