const int GLYPH = 1, STRIP = 4, ARC = 5, TRIANGLE = 8;

layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 edge; // radius, softness, outline, angle
layout(location = 2) in vec4 cel;  // offset, width, height, kind
layout(location = 3) in vec4 form; // halo, shine, an arc's sweep or a triangle's apex, taper
layout(location = 4) in vec4 colour;

uniform vec3 surface[3]; // where pixel 0, 0 is, and the steps right and down: in the world for a decal, else in clip space

#ifdef DECAL
out vec3 vPosition;
#endif
out vec2 vFromCentre;
flat out vec2 vHalf;
flat out vec3 vEdge;
flat out ivec4 vCel;
flat out vec4 vForm;
flat out vec4 vColour;

void main() {
    vHalf = rect.zw / 2.0;
    vEdge = edge.xyz;
    vCel = ivec4(cel);
    vForm = form;
    vColour = colour;

    // Pixels are what a mark costs, so it covers no more of them than it can colour.
    vec2 high = vHalf + max(edge.y, form.x) + (vCel.w == TRIANGLE ? edge.x : 0.0);
    high.x = vCel.w == STRIP ? vHalf.x + 0.5 : high.x;
#ifdef DECAL
    high += vCel.w == GLYPH ? -max(edge.y, form.x) : 3.0; // seen from afar or aslant, an edge fades over more of its pixels
#endif
    vec2 low = -high;
    float mirror = 1.0;
    if (vCel.w == ARC) {
        float sweep = abs(form.z);
        low = vec2(sweep <= 90.0 ? -0.5 : low.x, sweep <= 180.0 ? -0.5 : low.y);
        mirror = sign(form.z);
        vForm.z = radians(sweep);
    }
    vFromCentre = mix(low, high, vec2(gl_VertexID & 1, gl_VertexID >> 1));

    float angle = radians(edge.w);
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 pixel = rect.xy + vHalf + turn * (vFromCentre * vec2(1.0, mirror));
    vec3 position = surface[0] + surface[1] * pixel.x + surface[2] * pixel.y;
#ifdef DECAL
    vPosition = position;
    // It slides toward the eye, which changes only its depth, to stay clear of what it lies on.
    gl_Position = toClip * vec4(position + mix(cameraBack.xyz * 0.01, (eye.xyz - position) * 0.002, eye.w), 1.0);
#else
    gl_Position = vec4(position, 1.0);
#endif
}
