#version 450
#include "shape.glsl"

layout(location = 0) in vec4 paint;
layout(location = 1) in vec3 facing;
layout(location = 0) out vec4 premultiplied;

#ifdef VARIANT_TEXTURED
layout(location = 2) in vec3 uvAndHighlight;
layout(binding = 0) uniform sampler2D image;
#endif

void main() {
    vec4 colour = paint;
#ifdef VARIANT_TEXTURED
    colour *= texture(image, uvAndHighlight.xy);
    // Enough of the texture stays to be recognised.
    colour.rgb = highlighted(colour.rgb, 0.75 * uvAndHighlight.z);
#endif
    if (shape == surface) {
        float toUnit = inversesqrt(max(dot(facing, facing), 1e-12));
        colour.rgb = lit(colour.rgb, facing * (gl_FrontFacing ? toUnit : -toUnit));
    }
    premultiplied = opaque ? vec4(colour.rgb, 1.0) : vec4(colour.rgb * colour.a, colour.a);
}
