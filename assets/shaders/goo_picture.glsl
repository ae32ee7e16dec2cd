// A level's own pictures of goo; see goo_pictures.py.
uniform sampler2D pictures;
uniform vec2 cells;  // across and up

// `texels` is how many of a cell's go to a pixel.
vec4 picture(float cell, vec2 within, float texels) {
    vec2 corner = vec2(mod(cell, cells.x), floor((cell + 0.5) / cells.x));
    return textureLod(pictures, (corner + within) / cells, clamp(log2(texels) - 0.3, 0.0, 5.0));
}
