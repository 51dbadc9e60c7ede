layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 edge; // radius, softness, outline, angle
layout(location = 2) in vec4 cel;  // offset, width, height, kind
layout(location = 3) in vec4 colour;

uniform vec2 window;

out vec2 vFromCentre;
flat out vec2 vHalf;
flat out vec3 vEdge;
flat out ivec4 vCel;
flat out vec4 vColour;

void main() {
    vHalf = rect.zw / 2.0;
    vFromCentre = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (vHalf + edge.y);
    vEdge = edge.xyz;
    vCel = ivec4(cel);
    vColour = colour;
    float angle = radians(edge.w);
    vec2 pixel = rect.xy + vHalf + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * vFromCentre;
    gl_Position = vec4((pixel / window * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
