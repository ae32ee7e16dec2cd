// The canvas's quads. With FLAT or PICTURE defined they are plain rectangles, which software rendering fills cheaply.
// Otherwise each is a rounded box or a cell of the lettering atlas: both are distances to an edge, inked alike.
uniform vec4 view;    // from canvas units to clip space: scale, then offset
uniform float scale;  // pixels to the unit
uniform float opacity;
uniform sampler2D image;

#ifdef VERTEX
layout(location = 0) in vec4 box;     // centre, half size
layout(location = 1) in vec4 window;  // left, top, right, bottom: of the texture, or of the part of a box to draw
layout(location = 2) in vec4 form;    // angle, corner radius (for a glyph, its field's range), blur, 1 for a glyph
layout(location = 3) in vec4 edge;    // rim width, wobble, the wobble's phase, growth
layout(location = 4) in vec4 top;
layout(location = 5) in vec4 bottom;
layout(location = 6) in vec4 rim;
out vec2 local;
out vec2 uv;
out vec4 ink;
flat out vec2 half_size;
flat out vec4 shape;
flat out vec4 outline;
flat out vec4 rim_ink;

vec4 premultiplied(vec4 color) {
    return vec4(color.rgb, 1.0) * color.a * opacity;
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    uv = mix(window.xy, window.zw, corner);
    local = form.w > 0.5 ? (corner * 2.0 - 1.0) * box.zw : uv;
    float c = cos(form.x), s = sin(form.x);
    vec2 at = box.xy + vec2(c * local.x - s * local.y, s * local.x + c * local.y);
    gl_Position = vec4(at * view.xy + view.zw, 0.0, 1.0);
    ink = mix(premultiplied(top), premultiplied(bottom), 0.5 + 0.5 * local.y / max(box.w, 0.01));
    half_size = box.zw;
    shape = form;
    outline = edge;
    rim_ink = premultiplied(rim);
}
#else
in vec2 local;
in vec2 uv;
in vec4 ink;
flat in vec2 half_size;
flat in vec4 shape;
flat in vec4 outline;
flat in vec4 rim_ink;
out vec4 color;

// Close to a sine of period 1, and much cheaper in software.
float wave(float x) {
    float t = fract(x) * 2.0 - 1.0;
    return 4.0 * t * (1.0 - abs(t));
}

void main() {
#if defined(FLAT)
    color = ink;
#elif defined(PICTURE)
    // A picture's corners may be rounded.
    vec2 q = abs(local) - half_size + shape.y;
    float d = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.y;
    color = texture(image, uv) * ink * clamp(0.5 - d * scale, 0.0, 1.0);
#else
    vec2 q = abs(local) - half_size + shape.y;
    float to_box = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.y;
    to_box += outline.y * (wave(dot(local, vec2(0.0052, 0.0071)) + outline.z)
                           + 0.6 * wave(dot(local, vec2(0.0093, -0.0108)) + outline.z * 1.7));
    float to_glyph = (0.5 - texture(image, uv * shape.w).r) * shape.y;
    float d = mix(to_box, to_glyph, shape.w) - outline.w;
    float sharpness = 1.0 / (1.0 / scale + shape.z);
    float cover = clamp(0.5 - d * sharpness, 0.0, 1.0);
    cover = mix(cover, cover * cover * (3.0 - 2.0 * cover), min(shape.z, 1.0));
    float on_rim = clamp(0.5 + (d + outline.x) * sharpness, 0.0, 1.0) * min(outline.x * 100.0, 1.0);
    color = max(mix(ink, rim_ink, on_rim), 0.0) * cover;
#endif
}
#endif
