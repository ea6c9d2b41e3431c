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
    // A value lies at value * x + y in the colour scale's image.
    vec2 valueToTexture;
    float pixelRatio;
    // 1 for a line drawing on a dark background.
    float paleLines;
    // Negative for positions that are cut away.
    vec4 sections[3];
    // Against the direction that slopes are taken from; negative for positions on the floor.
    vec4 slope;
    // With an alpha of 1, the colour that surfaces have in a line drawing.
    vec4 paper;
} view;
