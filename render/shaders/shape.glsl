// Twice DrawState::Shape, plus one if the draw is blended.
layout(constant_id = 0) const int variant = 0;
const int shape = variant >> 1;
const bool opaque = (variant & 1) == 0;
const int surface = 0, wire = 1, points = 2, edges = 3, grid = 4, surfaceLitByVertex = 5, cap = 6;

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
    return colour * (0.40 + 0.42 * key + 0.08 * fill + 0.23 * abs(normal.z)) + 0.10 * gloss;
}

vec3 highlighted(vec3 colour, float highlight) {
    return mix(colour, vec3(1.15, 0.60, 0.03), 0.93 * highlight);
}
