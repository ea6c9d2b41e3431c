// Twice DrawState::Shape, plus one if the draw is blended.
layout(constant_id = 0) const int variant = 0;
const int shape = variant >> 1;
const bool opaque = (variant & 1) == 0;
const int surface = 0, wire = 1, points = 2, edges = 3, grid = 4, surfaceLitByVertex = 5, cap = 6, hiddenEdges = 7,
          glow = 8;

const vec3 keyLight = vec3(-0.35, 0.60, 0.72);

// Lights that move with the camera. The three faces of a box seen cornerwise get three clearly different tones.
vec3 lit(vec3 colour, vec3 normal) {
    float key = max(dot(normal, keyLight), 0.0);
    float fill = max(dot(normal, vec3(0.80, -0.25, 0.55)), 0.0);
    float gloss = max(dot(normal, vec3(-0.19, 0.32, 0.928)), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    // Black would show no shape at all.
    float darkness = 1.0 - max(colour.r, max(colour.g, colour.b));
    colour += 0.24 * darkness * darkness * darkness;
    // Bare metal is grey, and mirrors the room: a dark band beside the light, and a bright one towards the rim.
    float metal = clamp(1.5 - 4.0 * (1.0 - darkness - min(colour.r, min(colour.g, colour.b))), 0.0, 1.0);
    float across = dot(normal, vec3(0.80, -0.60, 0.0));
    float band = max(1.0 - 4.0 * abs(across - 0.28), 0.0);
    float rim = max(1.0 - 8.0 * abs(across - 0.66), 0.0);
    float mirrored = metal * (0.07 * rim * rim - 0.13 * band * band * (3.0 - 2.0 * band));
    return colour * (0.40 + 0.42 * key + 0.08 * fill + 0.23 * abs(normal.z) + mirrored) + (0.10 + 0.07 * metal) * gloss;
}

const vec3 selectionBlue = vec3(0.08, 0.46, 1.15);

vec3 highlighted(vec3 colour, float highlight) {
    return mix(colour, selectionBlue, 0.9 * highlight);
}
