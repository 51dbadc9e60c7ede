const int BOX = 0, GLYPH = 1, PHOTO = 3;

in vec2 vFromCentre;
flat in vec2 vHalf;
flat in vec3 vEdge;
flat in ivec4 vCel;
flat in vec4 vColour;

uniform sampler2D cels;
uniform sampler2D picture; // the font's atlas

out vec4 result;

float boxCoverage() {
    float radius = min(vEdge.x, min(vHalf.x, vHalf.y));
    vec2 past = abs(vFromCentre) - vHalf + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    outside = vEdge.z > 0.0 ? abs(outside + vEdge.z / 2.0) - vEdge.z / 2.0 : outside;
    return clamp(0.5 - outside / vEdge.y, 0.0, 1.0);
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

void main() {
    result = vColour;
    if (vCel.w == BOX) {
        result.a *= boxCoverage();
        return;
    }
    vec2 at = (vFromCentre / vHalf + 1.0) / 2.0 * vec2(vCel.yz);
    if (vCel.w == GLYPH) {
        ivec2 pixel = clamp(ivec2(at), ivec2(0), vCel.yz - 1);
        result.a *= texelFetch(picture, ivec2(vCel.x % FONT_SIDE, vCel.x / FONT_SIDE) + pixel, 0).r;
    } else if (vCel.w == PHOTO) {
        result *= vec4(smoothCelAt(at).rgb, boxCoverage());
    } else {
        result *= celAt(ivec2(at));
    }
}
