// A band across the whole view, whose colour blends from its foot to its top.
#include "view.glsl"
VARYING vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec2 heights;
layout(location = 1) in vec4 foot;
layout(location = 2) in vec4 top;

void main() {
    vec2 place = in_sight(corner_of(vec4(-1e9, heights.x, 1e9, heights.y)));
    colour = mix(foot, top, unit((place.y - heights.x) / max(heights.y - heights.x, 1e-6)));
    gl_Position = project(place);
}
#else
void main() { result = colour; }
#endif
