// Scenery. With BAKED it goes into a texture, where there is time for the grain of a brush and for haze.
#include "view.glsl"
#include "stroke_shape.glsl"

#ifdef VERTEX
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 size;
layout(location = 2) in vec4 finish;
layout(location = 3) in vec4 start_colour;
layout(location = 4) in vec4 end_colour;
layout(location = 5) in vec4 motion;  // a pivot, the spin about it, and the angle by which it sways

void main() {
    float breeze = sin(time * 1.3 + motion.x * 0.7) + 0.5 * sin(time * 2.9 + motion.x * 1.9);
    vec2 turn = heading(motion.z * time + motion.w * breeze);
    first = start_colour;
    last = end_colour;
    lay(motion.xy + turned(ends.xy - motion.xy, turn), motion.xy + turned(ends.zw - motion.xy, turn), size, finish);
}
#else
#ifdef BAKED
#include "grain.glsl"
void main() {
    vec4 grain = grain_here();
    result = hazed(stroke(min(grain.g - 0.55, 0.0) * min(edge.x * pixel * 2.0 + 0.15, 1.1)), grain);
}
#else
void main() { result = stroke(0.0); }
#endif
#endif
