// The camera, in whose own frame everything is drawn.
layout(push_constant) uniform View {
    vec2 scale;
    // Clip z is depth * x + y. Nearer is greater.
    vec2 depthToClip;
    vec2 size;
    // 1 or 0.
    float perspective;
    // At depth 1, if in perspective.
    float pixelLength;
    float pixelRatio;
} view;
