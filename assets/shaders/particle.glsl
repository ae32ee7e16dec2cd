// Particles. Each one's whole flight is a formula of its age, so nothing is stepped or uploaded while it flies.
#include "view.glsl"
#include "stroke_shape.glsl"

#ifdef VERTEX
layout(location = 0) in vec4 launch;  // place and velocity
layout(location = 1) in vec4 flight;  // birth, life, gravity, drag
layout(location = 2) in vec4 size;    // the radius at birth and at death, softness, the seconds of travel in its tail,
                                      // which a flame has in front
layout(location = 3) in vec4 finish;  // flutter, hollowness, gloss, the share of its life spent fading in
layout(location = 4) in vec4 young;
layout(location = 5) in vec4 old;
layout(location = 6) in vec2 solid;   // its shading, and for a chip with corners the speed at which it tumbles
uniform float repeats;   // 1 if each is born again when it dies
uniform float strength;
uniform vec2 wrap;       // above zero, space repeats with this period about the view

void main() {
    float age = time - flight.x;
    age = repeats > 0.5 ? mod(age, flight.y) : age;
    float share = age / flight.y;
    float drag = max(flight.w, 0.01), left = exp(-drag * age), gone = (1.0 - left) / drag;
    vec2 settled = vec2(0.0, -flight.z / drag);
    float phase = age * 3.0 + flight.x * 17.0 + launch.z * 40.0;
    vec2 at = launch.xy + settled * age + (launch.zw - settled) * gone + finish.x * vec2(sin(phase), cos(phase * 0.7));
    vec2 velocity = mix(settled, launch.zw, left) + finish.x * vec2(3.0 * cos(phase), -2.1 * sin(phase * 0.7));
    if (wrap.x > 0.0) at = view.xy + mod(at - view.xy + wrap / 2.0, wrap) - wrap / 2.0;

    float radius = mix(size.x, size.y, size.y > size.x ? 1.0 - pow(1.0 - unit(share), 3.0) : share * share);
    first = mix(young, old, share) * strength * unit(share / max(finish.w, 1e-4) + step(finish.w, 0.0));
    last = first;
    float chip = float(solid.y != 0.0);
    vec2 half_chip = chip * radius * 1.4 * heading(phase + age * solid.y);
    float tail = radius * (size.w == 0.0 ? 1.0 : size.w > 0.0 ? 0.3 : 0.0);
    lay(at + half_chip, at - half_chip - velocity * size.w, vec4(radius, tail * (1.0 - 0.25 * chip), 0.0, size.z),
        vec4(chip, finish.y, solid.x, finish.z));
    if (share < 0.0 || share >= 1.0) gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
}
#else
void main() { result = stroke(0.0); }
#endif
