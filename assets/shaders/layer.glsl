// One painted layer of the backdrop.
#include "view.glsl"
VARYING vec2 texel;
VARYING vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec4 strip;   // left, bottom, right and top, in clip space
layout(location = 1) in vec4 window;  // the same in the painting

void main() {
    screen = corner_of(strip);
    texel = corner_of(window);
    gl_Position = vec4(screen, 0.0, 1.0);
}
#else
uniform sampler2D painting;
uniform vec3 light;

void main() {
    vec4 colour = texture(painting, texel);
    result = vec4(vignetted(colour.rgb * light, screen), colour.a);
}
#endif
