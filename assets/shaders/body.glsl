// A rigid body, from a field of its outline and the pattern of its material. With PICTURE, its author's picture.
#include "view.glsl"
VARYING vec2 local;
flat VARYING vec2 light;

uniform vec4 region;  // the corner and the size of the field, or the picture, in the body's frame

#ifdef VERTEX
layout(location = 0) in vec3 pose;

void main() {
    local = region.xy + corner() * region.zw;
    light = unturned(LIGHT, heading(pose.z));
    gl_Position = project(pose.xy + turned(local, heading(pose.z)));
}
#else
uniform sampler2D field, pattern;
uniform vec3 shape;  // the metres that the field's distance spans, the width of the frame, the pattern's frequency

void main() {
    vec4 sampled = texture(field, (local - region.xy) / region.zw);
#ifdef PICTURE
    result = sampled;
#else
    float inside = (sampled.r - 0.5) * shape.x;
    float facing = dot(sampled.gb * 2.0 - 1.0, light);
    vec3 colour = texture(pattern, local * shape.z + 0.37).rgb;
    float framed = unit((shape.y - inside) / pixel + 0.5);
    float groove = unit(1.0 - (inside - shape.y) * 14.0) * (1.0 - framed) * step(0.001, shape.y);
    colour *= 0.92 + 0.2 * framed - groove * (0.34 + 0.14 * facing);
    colour *= 1.0 + 0.42 * facing * unit((0.085 - inside) * 30.0);
    colour = mix(colour, colour * vec3(0.26, 0.2, 0.26), unit((0.026 - inside) / pixel + 0.5));
    result = vec4(colour, 1.0) * unit((inside + 0.008) / pixel + 0.5) * unit(sampled.r * 30.0);
#endif
}
#endif
