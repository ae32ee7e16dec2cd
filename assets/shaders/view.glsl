// What every part of the renderer knows about the frame that it is drawn in.
uniform vec4 view;    // the centre of the view, and the factors from there to clip space
uniform float pixel;  // the size of one, in the units that are drawn in
uniform float time;
uniform vec3 dusk;    // what the vignette leaves of a colour in the corners

const vec2 LIGHT = vec2(-0.5, 0.866);
const float TAU = 6.2831853;

vec2 turned(vec2 point, vec2 axis) { return vec2(point.x * axis.x - point.y * axis.y, point.x * axis.y + point.y * axis.x); }
vec2 unturned(vec2 point, vec2 axis) { return turned(point, vec2(axis.x, -axis.y)); }
vec2 heading(float angle) { return vec2(cos(angle), sin(angle)); }
float unit(float value) { return clamp(value, 0.0, 1.0); }
float darkness_of(vec3 colour) { return unit(1.6 - 3.2 * dot(colour, vec3(0.3, 0.55, 0.15))); }
float zigzag(float x) { return abs(fract(x) * 2.0 - 1.0); }
// A wave like a sine, from 0 to 1 with period 1, at a third of the cost in software.
float swell(float x) { float z = zigzag(x); return z * z * (3.0 - 2.0 * z); }

vec3 vignetted(vec3 colour, vec2 screen) {
    float reach = dot(screen, screen);
    return colour + colour * (dusk - 1.0) * (reach * (reach * 0.15 + 0.2));
}

#ifdef VERTEX
#define VARYING out
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }
// Chosen and not mixed, so that rectangles which share a side meet exactly.
vec2 corner_of(vec4 area) { return mix(area.xy, area.zw, greaterThan(corner(), vec2(0.5))); }
vec2 in_sight(vec2 point) { return clamp(point, view.xy - 1.01 / view.zw, view.xy + 1.01 / view.zw); }
vec4 project(vec2 point) { return vec4((point - view.xy) * view.zw, 0.0, 1.0); }
#else
#define VARYING in
out vec4 result;
#endif
