// The sky. With PAPER, graph paper ruled in metres.
#include "view.glsl"
VARYING vec2 place;
VARYING vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec4 strip;  // left, bottom, right and top, in clip space

void main() {
    screen = corner_of(strip);
    place = view.xy + screen / view.zw;
    gl_Position = vec4(screen, 0.0, 1.0);
}
#else
uniform vec3 horizon, middle, zenith, glow;
uniform vec4 sun;  // its place, how tight its glow is, and how strong its rays are
uniform float sun_size;

#ifdef PAPER
uniform float spacing;

float ruled(float every) {
    vec2 off = abs(fract(place / every + 0.5) - 0.5) * every / pixel;
    return unit(1.0 - min(off.x, off.y));
}

void main() {
    float ink = max(ruled(spacing) * 0.3, ruled(spacing * 5.0) * 0.6);
    result = vec4(vignetted(mix(mix(horizon, zenith, screen.y * 0.5 + 0.5), glow, ink), screen), 1.0);
}
#else
void main() {
    float up = unit((place.y - 0.34) / 0.7);
    vec3 colour = mix(mix(horizon, middle, unit(up * 1.7)), zenith, up * up);
    vec2 away = place - sun.xy;
    float far = dot(away, away);
    float bearing = away.x / (abs(away.x) + abs(away.y) + 1e-4);
    float rays = swell(bearing * 2.1 + 0.3) * swell(bearing * 3.4 + 0.2);
    float shine = 1.0 / (1.0 + far * sun.z) + rays * sun.w * unit(far * 30.0) / (1.0 + far * 3.0);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548, 0.5698))) / 255.0;
    colour = vignetted(mix(colour, glow, unit(shine)), screen);
    float disc = sun_size * sun_size / (far + 1e-6);
    colour = mix(colour, vec3(1.0, 1.0, 0.94), unit(max(disc * 0.5, disc * 5.0 - 4.0)));
    result = vec4(colour + dither, 1.0);
}
#endif
#endif
