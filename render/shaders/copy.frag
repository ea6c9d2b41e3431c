#version 450

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D image;
layout(push_constant) uniform Image {
    vec2 size;
};

void main() {
    colour = texelFetch(image, ivec2(uv * size), 0);
}
