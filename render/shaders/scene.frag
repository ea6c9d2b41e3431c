#version 450
#include "shape.glsl"
#include "view.glsl"

layout(location = 0) in vec4 paint;
#if !defined(VARIANT_PAINTED) && !defined(VARIANT_SLOPED)
layout(location = 1) in vec3 facing;
#endif
layout(location = 0) out vec4 premultiplied;

#if defined(VARIANT_TEXTURED) || defined(VARIANT_PAINTED) || defined(VARIANT_SLOPED)
layout(location = 2) in vec3 passed;
layout(binding = 0) uniform sampler2D image;

vec3 colourOf(float value, bool exists) {
    vec3 band = textureLod(image, vec2(value * view.valueToTexture.x + view.valueToTexture.y, 0.5), 0.0).rgb;
    return exists ? band : vec3(176.0, 178.0, 182.0) / 255.0;
}
#endif

#ifdef VARIANT_PEELED
#ifdef VARIANT_MULTISAMPLED
layout(binding = 0) uniform sampler2DMS layerBehind;
const int samples = 4;
#else
layout(binding = 0) uniform sampler2D layerBehind;
const int samples = 1;
#endif
#endif

void main() {
#ifdef VARIANT_PEELED
    // All samples get the middle's depth, so that the next layer can tell this surface again exactly.
    gl_FragDepth = gl_FragCoord.z;
    int nearer = 0;
    for (int i = 0; i < samples; ++i) {
        nearer |= gl_FragCoord.z > texelFetch(layerBehind, ivec2(gl_FragCoord.xy), i).r ? 1 << i : 0;
    }
    gl_SampleMask[0] = nearer;
#endif
    vec4 colour = paint;
#if defined(VARIANT_PAINTED)
    colour = vec4(paint.rgb * colourOf(passed.x / max(passed.y, 1e-6), passed.y >= 0.5), 1.0);
#elif defined(VARIANT_SLOPED)
    // The triangle's own normal, on the side that is seen: smoothed ones would be wrong by degrees.
    vec3 normal = normalize(cross(normalize(dFdy(passed)), normalize(dFdx(passed))));
    float angle = degrees(asin(clamp(-dot(normal, view.slope.xyz), -1.0, 1.0)));
    colour = vec4(paint.rgb * colourOf(angle, dot(view.slope, vec4(passed, 1.0)) > 0.0), 1.0);
#else
#ifdef VARIANT_TEXTURED
    colour *= texture(image, passed.xy);
    // Enough of the texture stays to be recognised.
    colour.rgb = highlighted(colour.rgb, 0.75 * passed.z);
#endif
    if (shape == surface) {
        float toUnit = inversesqrt(max(dot(facing, facing), 1e-12));
        colour.rgb = lit(colour.rgb, facing * (gl_FrontFacing ? toUnit : -toUnit));
    } else if (shape == cap) {
        float across = fract((gl_FragCoord.x + facing.x * gl_FragCoord.y) / (9.0 * view.pixelRatio));
        colour.rgb *= across < 0.14 ? 0.68 : 1.0;
    } else if (shape == hiddenEdges) {
        // By the screen's axis that the line runs along, so that dashes go on from one piece of a curve to the next.
        float along = abs(facing.x) > abs(facing.y) ? gl_FragCoord.x : gl_FragCoord.y;
        colour.a *= step(fract(along / (8.0 * view.pixelRatio)), 0.6);
    }
#endif
    premultiplied = opaque ? vec4(colour.rgb, 1.0) : vec4(colour.rgb * colour.a, colour.a);
}
