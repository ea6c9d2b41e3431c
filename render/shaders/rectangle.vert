#version 450
// Fills the viewport with a strip of four vertices.

layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
