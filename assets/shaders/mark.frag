const int GLYPH = 1, PHOTO = 3, STRIP = 4, ARC = 5, LIGHT = 6, ELLIPSE = 7;
const int DOTS = 0, ZIGZAG = 1, CHECKS = 2, STRIPES = 3;
const float TURN = 6.2831853;

#ifdef DECAL
in vec3 vPosition;
#endif
in vec2 vFromCentre;
flat in vec2 vHalf;
flat in vec3 vEdge;
flat in ivec4 vCel;
flat in vec4 vForm;
flat in vec4 vColour;

uniform sampler2D cels;
uniform sampler2D picture; // the font's atlas

out vec4 result;

// Each of these gives the distance in pixels, which is negative inside.
float outsideBox() {
    float radius = min(vEdge.x, min(vHalf.x, vHalf.y));
    vec2 past = abs(vFromCentre) - vHalf + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    return vEdge.z > 0.0 ? abs(outside + vEdge.z / 2.0) - vEdge.z / 2.0 : outside;
}

// Exact for a circle, and close enough near any other's edge.
float outsideEllipse() {
    vec2 at = (abs(vFromCentre) + 0.001) / vHalf;
    return length(at) * (length(at) - 1.0) / length(at / vHalf);
}

// The distance to a side, and on which side of it the pixel lies.
vec2 fromSide(vec2 from, vec2 to) {
    vec2 side = to - from;
    vec2 at = vFromCentre - from;
    return vec2(length(at - side * clamp(dot(at, side) / dot(side, side), 0.0, 1.0)), at.x * side.y - at.y * side.x);
}

float outsideTriangle() {
    vec2 left = vec2(-vHalf.x, vHalf.y);
    vec2 apex = vec2(vForm.z, -vHalf.y);
    vec2 least = min(fromSide(left, vHalf), min(fromSide(vHalf, apex), fromSide(apex, left)));
    return (least.y > 0.0 ? -least.x : least.x) - vEdge.x;
}

// The distance, and the share of the pixel that lies between the two ends.
vec2 outsideArc() {
    float radius = length(vFromCentre);
    float sweep = vForm.z;
    float angle = sweep / 2.0 + mod(atan(vFromCentre.y, vFromCentre.x + 0.0001) - sweep / 2.0 + TURN / 2.0, TURN) - TURN / 2.0;
    float thickness = vEdge.z * (1.0 - vForm.w * clamp(angle / sweep, 0.0, 1.0));
    float middle = vHalf.x - vEdge.z / 2.0;
    float within = sweep > TURN - 0.001 ? 1.0 : clamp(0.5 + min(angle, sweep - angle) * radius, 0.0, 1.0);
    // A slice of a pie has no inner edge.
    float across = middle > thickness / 2.0 + 0.01 ? abs(radius - middle) : radius - middle;
    return vec2(across - thickness / 2.0, within);
}

float coverage(float outside) {
#ifdef DECAL
    vec2 pixel = fwidth(vFromCentre);
    return clamp(0.5 - outside / max(vEdge.y - 1.0, min((pixel.x + pixel.y) / 2.0, 6.0)), 0.0, 1.0);
#else
    return clamp(0.5 - outside / vEdge.y, 0.0, 1.0);
#endif
}

vec4 celAt(ivec2 pixel) {
    pixel = clamp(pixel, ivec2(0), vCel.yz - 1);
    int index = vCel.x + pixel.y * vCel.y + pixel.x;
    return texelFetch(cels, ivec2(index % CELS_WIDTH, index / CELS_WIDTH), 0);
}

// A cel's rows are not the texture's, so the sampler cannot blend them.
vec4 smoothCelAt(vec2 at) {
    ivec2 first = ivec2(floor(at - 0.5));
    vec2 share = fract(at - 0.5);
    return mix(mix(celAt(first), celAt(first + ivec2(1, 0)), share.x),
               mix(celAt(first + ivec2(0, 1)), celAt(first + 1), share.x), share.y);
}

// From 0 to the size of the cel.
vec2 withinCel() {
    return (vFromCentre / vHalf + 1.0) / 2.0 * vec2(vCel.yz);
}

float glyphCoverage() {
#ifdef DECAL
    vec2 at = clamp(withinCel(), vec2(0.5), vec2(vCel.yz) - 0.5);
    return textureLod(picture, (vec2(vCel.x % FONT_SIDE, vCel.x / FONT_SIDE) + at) / float(FONT_SIDE), 0.0).r;
#else
    ivec2 pixel = clamp(ivec2(withinCel()), ivec2(0), vCel.yz - 1);
    return texelFetch(picture, ivec2(vCel.x % FONT_SIDE, vCel.x / FONT_SIDE) + pixel, 0).r;
#endif
}

// To the nearest figure of a cloth.
float outsideWeave() {
    float repeat = float(vCel.y);
    vec2 at = (vFromCentre + vForm.zw) / repeat;
    vec2 tile = abs(fract(at) - 0.5);
    float dots = min(length(tile), length(tile - 0.5)) - 0.19;
    float band = (abs(fract(at.y + (vCel.x == ZIGZAG ? tile.x : at.x)) - 0.5) - 0.2) * 0.707;
    float checks = (tile.x - 0.25) * (tile.y - 0.25) > 0.0 ? 1.0 : -1.0;
    checks *= min(abs(tile.x - 0.25), abs(tile.y - 0.25));
    float grid = min(abs(fract(at.x - 0.5 / repeat + 0.5) - 0.5), abs(fract(at.y - 0.5 / repeat + 0.5) - 0.5)) - 0.5 / repeat;
    return repeat * (vCel.x == DOTS ? dots : vCel.x == CHECKS ? checks : vCel.x <= STRIPES ? band : grid);
}

// A shape and its glow, of which `share` is kept.
vec4 inked(float outside, float share) {
    float covered = coverage(outside);
    float near = clamp(1.0 - outside / max(vForm.x, 0.001), 0.0, 1.0);
    float glow = vForm.y * near * near * (0.4 + 0.6 * near);
    return vec4(vColour.rgb * mix(glow, 1.0, covered), covered) * vColour.a * share;
}

void main() {
#if defined(PICTURED)
    vec4 colour = vCel.w == PHOTO ? vec4(smoothCelAt(withinCel()).rgb, coverage(outsideBox())) : celAt(ivec2(withinCel()));
    result = vec4(vColour.rgb * colour.rgb, 1.0) * vColour.a * colour.a;
#elif defined(WOVEN)
    result = vec4(vColour.rgb * mix(1.0 - vForm.y, 1.0, coverage(outsideWeave())), 1.0) * vColour.a * coverage(outsideBox());
#elif defined(CURVED)
    vec2 shape = vCel.w == ARC ? outsideArc() : vec2(vCel.w == ELLIPSE ? outsideEllipse() : outsideTriangle(), 1.0);
    result = inked(shape.x, shape.y);
#else
    // A light is a box of no size, moved out of its own way.
    vec2 shape = vec2(outsideBox() + (vCel.w == LIGHT ? 0.5 : 0.0), 1.0);
    if (vCel.w == STRIP) {
        shape = vec2(abs(vFromCentre.y) - vHalf.y, coverage(abs(vFromCentre.x) - vHalf.x));
    }
    result = vCel.w == GLYPH ? vec4(vColour.rgb, 1.0) * vColour.a * glyphCoverage() : inked(shape.x, shape.y);
#endif
#ifdef DECAL
    // The colour is already multiplied by its alpha, so the fog must be too.
    vec3 haze = throughFog(vec4(0.0), vPosition).rgb;
    result.rgb = result.rgb * throughFog(vec4(1.0), vPosition).a + haze * result.a;
#endif
}
