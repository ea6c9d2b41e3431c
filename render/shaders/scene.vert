#version 450
#include "shape.glsl"
#include "view.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 ownColour;
layout(location = 3) in vec4 toViewX;
layout(location = 4) in vec4 toViewY;
layout(location = 5) in vec4 toViewZ;
// InstanceData's highlight, weight, section and opacity.
layout(location = 6) in vec4 marks;
layout(location = 7) in vec4 givenColour;

layout(location = 0) out vec4 paint;
#if defined(VARIANT_PAINTED) || defined(VARIANT_SLOPED)
vec3 facing;
#else
layout(location = 1) out vec3 facing;
#endif

#if defined(VARIANT_TEXTURED) || defined(VARIANT_PAINTED)
layout(location = 8) in vec2 uv;
#endif
#if defined(VARIANT_TEXTURED) || defined(VARIANT_PAINTED) || defined(VARIANT_SLOPED)
// Texture coordinates and the highlight; for slopes, the position.
layout(location = 2) out vec3 passed;
#endif
#ifdef VARIANT_CLIPPED
out float gl_ClipDistance[3];
#endif

// By the inverse transpose, so that stretched and mirrored parts are lit rightly.
vec3 normalInView() {
    float size = 1.0 / (length(toViewX.xyz) + length(toViewY.xyz) + length(toViewZ.xyz));
    vec3 x = toViewX.xyz * size, y = toViewY.xyz * size, z = toViewZ.xyz * size;
    vec3 turned = normal.xyz * mat3(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
    return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

void main() {
    vec4 colour = vec4(mix(ownColour.rgb, givenColour.rgb, givenColour.a), marks.w < 0.0 ? ownColour.a : marks.w);
    float highlight = marks.x;
    float weight = marks.y;
    vec3 seen = vec4(position, 1.0) * mat3x4(toViewX, toViewY, toViewZ);
    facing = vec3(0.0);
#ifdef VARIANT_CLIPPED
    for (int i = 0; i < 3; ++i) {
        gl_ClipDistance[i] = float(i) == marks.z ? 1.0 : dot(view.sections[i], vec4(seen, 1.0));
    }
#endif

    if (shape == surface) {
        facing = normalInView();
#ifdef VARIANT_TEXTURED
        paint = colour;
#else
        paint = vec4(highlighted(colour.rgb, highlight), colour.a);
#endif
    } else if (shape == surfaceLitByVertex) {
        vec3 turned = normalInView();
        bool seenFromBehind = dot(turned, view.perspective > 0.5 ? normalize(-seen) : vec3(0.0, 0.0, 1.0)) < -0.3;
        paint = vec4(lit(highlighted(colour.rgb, highlight), seenFromBehind ? -turned : turned), colour.a);
        paint.rgb = mix(paint.rgb, highlighted(view.paper.rgb, 0.5 * highlight), opaque ? view.paper.a : 0.0);
    } else if (shape == glow) {
        paint = vec4(min(selectionBlue * (0.7 + 0.3 * abs(normalInView().z)), 1.0), 0.38);
        seen += view.pixelLength * mix(vec3(0.0, 0.0, 1.0), -seen, view.perspective);
    } else if (shape == points) {
        vec3 turned = normalInView();
        vec3 plain = highlighted(colour.rgb, highlight);
        float side = dot(turned, mix(vec3(0.0, 0.0, 1.0), -seen, view.perspective));
        paint = vec4(turned == vec3(0.0) ? plain : lit(plain, side < 0.0 ? -turned : turned), 1.0);
        gl_PointSize = max(weight, normal.w * 127.0);
    } else if (shape == cap) {
        paint = vec4(mix(lit(colour.rgb, normal.z < 0.0 ? -normal.xyz : normal.xyz), vec3(1.0), 0.14), 1.0);
        facing.x = normal.w;
    } else if (shape == wire) {
        paint = vec4(mix(colour.rgb * 0.42 + 0.5 * view.paleLines, vec3(0.08, 0.46, 1.0), highlight), 1.0);
    } else {
        // Only a selected part has bright edges, so that a blue one is not taken for it.
        vec3 selected = view.paper.a > 0.0 ? vec3(0.08, 0.46, 1.0) : vec3(0.55, 1.0, 1.0);
        vec3 ink = mix(vec3(0.10, 0.12, 0.16) + 0.7 * view.paleLines, selected, highlight);
        paint = shape == grid ? colour : vec4(ink, (shape == edges ? 0.9 : 0.6) * weight);
        if (shape == hiddenEdges) {
            facing = normal.xyz * mat3(toViewX.xyz, toViewY.xyz, toViewZ.xyz);
            facing.xy -= view.perspective > 0.5 ? facing.z * seen.xy / seen.z : vec2(0.0);
        }
        // Edges win against the faces that they bound, and a face on the ground wins against the grid.
        float nearer = (shape == grid ? -3.0 : 2.0) * view.pixelRatio * view.pixelLength;
        seen += nearer * mix(vec3(0.0, 0.0, 1.0), -seen, view.perspective);
    }

#if defined(VARIANT_TEXTURED) || defined(VARIANT_PAINTED)
    passed = vec3(uv, highlight);
#elif defined(VARIANT_SLOPED)
    passed = seen;
#endif
#if defined(VARIANT_PAINTED) || defined(VARIANT_SLOPED)
    // Gentler light, so that the colours stay those of the legend.
    vec3 turned = normalInView();
    paint = vec4(turned == vec3(0.0) ? 1.0 : 0.66 + 0.24 * abs(dot(turned, keyLight)) + 0.14 * abs(turned.z));
#endif

    float depth = -seen.z;
    gl_Position = vec4(seen.xy * view.scale, depth * view.depthToClip.x + view.depthToClip.y,
                       view.perspective > 0.5 ? depth : 1.0);
}
