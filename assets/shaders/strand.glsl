// A strand: goo drawn out between two nodes, or a rope, a rod or a muscle. With HALO, only the light around it.
// With TINY, a plain line, for crowds seen from afar. With PICTURES, stripes of a depth below 0 stand for a picture.
#include "view.glsl"
VARYING vec2 local;  // along it from its first node, and across
flat VARYING vec4 form;   // length, waist, the radius of each node
flat VARYING vec4 bend;   // sag, tremor, belly, how much it flares into its nodes
flat VARYING vec4 weave;  // the stripes' depth, frequency and slant, and the side that the light is on
flat VARYING vec4 tint;
flat VARYING vec4 start_tint;  // a node's colour, and how far fire has come from it
flat VARYING vec4 end_tint;

#ifdef HALO
const float AROUND = 0.11;
#else
const float AROUND = 0.0;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 ends;
layout(location = 1) in vec4 start_node;  // colour, radius
layout(location = 2) in vec4 end_node;
layout(location = 3) in vec4 paint;       // colour, opacity
layout(location = 4) in vec4 style;       // waist, flare, belly, 1 for a rope
layout(location = 5) in vec3 stripes;
layout(location = 6) in vec3 strain;      // rest length, load, age
layout(location = 7) in vec2 burn;
uniform float lively;

void main() {
    float span = max(distance(ends.xy, ends.zw), 1e-4);
    vec2 axis = (ends.zw - ends.xy) / span;
    float danger = smoothstep(0.5, 1.0, abs(strain.y));
    float thinning = clamp(pow(strain.x / span, 2.2), 0.4, 1.5);
    float waist = max(style.x * (style.w > 0.5 ? min(thinning, 1.0) : thinning), 0.7 * pixel);
    float slack = style.w * sqrt(0.375 * span * max(strain.x - span, 0.0));
    float sag = -min(slack, 0.6) * (axis.x + (axis.x < 0.0 ? -0.3 : 0.3)) / 1.3;
    sag += lively * style.y * 0.13 * exp(-strain.z * 5.0) * sin(strain.z * 28.0);
    float tremor = lively * danger * 0.035 * sin(time * 57.0 + strain.x * 300.0 + ends.x);
    float belly = style.z * clamp(pow(1.2 / span, 2.0), 0.3, 1.6);

    float side = max(max(start_node.w, end_node.w) * 0.8 * style.y, waist * 2.0 + belly) + abs(tremor) + pixel + AROUND;
#ifdef TINY
    side = waist + 0.5 * pixel;
    sag = 0.0;
#endif
    local = mix(vec2(0.0, min(sag, 0.0) - side), vec2(span, max(sag, 0.0) + side), corner());
    gl_Position = project(ends.xy + turned(local, axis));
    form = vec4(span, waist, start_node.w, end_node.w);
    bend = vec4(sag, tremor, belly, style.y);
    weave = vec4(stripes.x * unit(0.25 / (stripes.y * pixel + 1e-4) - 0.4), stripes.y * strain.x, stripes.z, clamp(unturned(LIGHT, axis).y * 3.0, -1.0, 1.0));
    if (stripes.x < 0.0) weave.xy = vec2(stripes.x, danger * 0.7);
    tint = vec4(mix(paint.rgb, vec3(1.0, 0.3, 0.2), danger * (0.75 + 0.15 * lively * sin(time * 19.0))), paint.a);
    start_tint = vec4(start_node.rgb, burn.x);
    end_tint = vec4(end_node.rgb, burn.y);
}
#elif defined(TINY)
void main() { result = vec4(tint.rgb, 1.0) * tint.a * unit((form.y - abs(local.y)) / pixel + 0.5); }
#else
#include "goo_picture.glsl"
uniform vec4 aura;

void main() {
    float share = local.x / form.x, middle = 4.0 * share * (1.0 - share);
    bool first = share < 0.5;
    float node = first ? form.z : form.w;
    float from_node = min(local.x, form.x - local.x) / node;
    vec4 near = first ? start_tint : end_tint;
    // The flare leaves a node along its tangent, and dies away toward the waist.
    float fall = 1.0 / (1.0 + 0.42 * max(from_node - 0.62, 0.0));
    float flare = fall * fall * fall * bend.w * (1.0 - 0.8 * middle * middle * middle);
    float width = mix(form.y * (1.0 + 1.0 * bend.w * (1.0 - middle)), node * 0.8, flare) + bend.z * middle * middle;
    float across = local.y - middle * (bend.x + bend.y * (1.0 - 2.0 * swell(share * 1.5)));
    float charred = unit(max(start_tint.w - share, share - 1.0 + end_tint.w) * 30.0);
    width *= 1.0 - 0.45 * charred;
#ifdef HALO
    float glow = unit(1.0 - (abs(across) - width) / AROUND);
    result = vec4(aura.rgb, 0.6) * aura.a * tint.a * glow * glow * unit(from_node - 0.5) * 0.8 * darkness_of(tint.rgb);
#else
#ifdef PICTURES
    if (weave.x < 0.0) {
        vec2 within = vec2(clamp(share, 0.02, 0.98), clamp(0.5 + across / width * 0.25, 0.1, 0.9));
        vec4 own = picture(-1.0 - weave.x, within, 48.0 * pixel / width);
        result = vec4(mix(own.rgb, vec3(1.0, 0.3, 0.2) * own.a, weave.y) * (1.0 - 0.8 * charred), own.a) * tint.a;
        return;
    }
#endif
    float normal = across / width, facing = normal * weave.w;
    vec3 colour = mix(tint.rgb, near.rgb, unit(2.0 - from_node * 0.8) * bend.w);
    float darkness = darkness_of(colour);
    float clear = unit(from_node * 1.2 - 1.0);
    colour *= 1.0 - weave.x * clear * smoothstep(0.35, 0.65, zigzag(share * weave.y + normal * weave.z));
    colour *= 0.98 + 0.16 * facing - 0.36 * normal * normal;
    float streak = unit(1.0 - abs(facing - 0.42) * 3.6);
    colour += (1.0 - colour) * streak * clear * (0.4 - 0.2 * middle * bend.w);
    colour += aura.rgb * darkness * clear * normal * normal * (0.06 + 0.4 * aura.a);
    colour *= 1.0 - 0.55 * (1.0 - darkness) * unit((abs(across) - width * 0.85) / pixel + 0.9) * unit(width / pixel - 1.0);
    colour = mix(colour, vec3(0.13, 0.09, 0.09) + vec3(0.9, 0.3, 0.0) * swell(share * 7.0 + time * 2.0) * 0.5, charred);
    result = vec4(colour, 1.0) * tint.a * unit((width - abs(across)) / pixel + 0.5);
#endif
}
#endif
