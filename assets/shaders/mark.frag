const int BOX = 0, GLYPH = 1;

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

void main() {
    result = vColour;
    if (vCel.w == BOX) {
        result.a *= boxCoverage();
        return;
    }
    ivec2 pixel = clamp(ivec2((vFromCentre / vHalf + 1.0) / 2.0 * vec2(vCel.yz)), ivec2(0), vCel.yz - 1);
    if (vCel.w == GLYPH) {
        result.a *= texelFetch(picture, ivec2(vCel.x % FONT_SIDE, vCel.x / FONT_SIDE) + pixel, 0).r;
    } else {
        int index = vCel.x + pixel.y * vCel.y + pixel.x;
        result *= texelFetch(cels, ivec2(index % CELS_WIDTH, index / CELS_WIDTH), 0);
    }
}
