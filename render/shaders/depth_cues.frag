#version 450
#include "view.glsl"

// Shade in hollows, and lines along silhouettes. The depth buffer is linear across a plane, so both compare a pixel with
// the mean of two on opposite sides of it.

// Retouch, in render/draw_list.h.
layout(constant_id = 0) const int cues = 0;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 premultiplied;

#ifdef VARIANT_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS depths;
const int samples = 4;
#else
layout(binding = 0) uniform sampler2D depths;
const int samples = 1;
#endif

// It grows towards the eye, and is zero where nothing was drawn.
float nearness(vec2 offset, int which) {
    return texelFetch(depths, ivec2(clamp(uv * view.size + offset, vec2(0.0), view.size - 1.0)), which).r;
}

// What nearness changes by over one pixel's length of depth.
float unitAt(float here) {
    return view.pixelLength * (view.perspective * here - view.depthToClip.x);
}

float shadeAt(float here) {
    const int pairs = 16;
    float hollow = 0.0;
    for (int i = 0; i < pairs; ++i) {
        float reach = (0.003 + 0.0017 * float(i)) * view.size.y;
        vec2 offset = round(reach * vec2(cos(1.942 * float(i)), sin(1.942 * float(i))));
        float a = nearness(offset, 0);
        float b = nearness(-offset, 0);
        float rise = min(a, b) > 0.0 ? max(0.5 * (a + b) - here, 0.0) / (unitAt(here) * reach) : 0.0;
        // What is far in front casts less.
        hollow += smoothstep(0.06, 0.7, rise) / (1.0 + 0.08 * rise);
    }
    return 0.42 * hollow / float(pairs);
}

float silhouetteAt(int which) {
    float reach = round(view.pixelRatio);
    float here = nearness(vec2(0.0), which);
    vec2 before = vec2(nearness(vec2(-reach, 0.0), which), nearness(vec2(0.0, -reach), which));
    vec2 after = vec2(nearness(vec2(reach, 0.0), which), nearness(vec2(0.0, reach), which));
    vec2 drop = (2.0 * here - before - after) / (unitAt(here) * reach);
    return here > 0.0 ? smoothstep(6.0, 12.0, max(drop.x, drop.y)) : 0.0;
}

void main() {
    float here = nearness(vec2(0.0), 0);
    float shade = (cues & 1) != 0 && here > 0.0 ? shadeAt(here) : 0.0;
    float line = 0.0;
    for (int which = 0; (cues & 2) != 0 && which < samples; ++which) {
        line += 0.85 * silhouetteAt(which) / float(samples);
    }
    premultiplied = vec4(line * (vec3(0.10, 0.12, 0.16) + 0.7 * view.paleLines), line + (1.0 - line) * shade);
}
