// One painted layer of the backdrop, in slices that cover only what is painted and not hidden.
#include "view.glsl"
VARYING vec2 texel;
VARYING vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec4 slice;  // left, bottom, right and top, in the painting's units
uniform vec4 sheet;   // where the painting's origin is, and its size
uniform float hidden;  // nearer land covers all below this height

void main() {
    vec2 at = sheet.xy + mix(slice.xy, slice.zw, corner());
    at.y = max(at.y, hidden);
    texel = (at - sheet.xy) / sheet.zw;
    gl_Position = project(at);
    screen = gl_Position.xy;
}
#else
uniform sampler2D painting;

void main() {
    vec4 colour = texture(painting, texel);
    result = vec4(vignetted(colour.rgb, screen), colour.a);
}
#endif
