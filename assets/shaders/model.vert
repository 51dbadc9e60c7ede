layout(location = 0) in vec3 axisX;
layout(location = 1) in vec3 axisY;
layout(location = 2) in vec3 axisZ;
layout(location = 3) in vec3 centre;
layout(location = 4) in vec3 repeatAndForm;
layout(location = 5) in vec4 colour;
layout(location = 6) in vec4 style; // finish, pattern, flags

// See Vertex in meshes.c.
layout(location = 7) in vec3 corner;
layout(location = 8) in vec3 slide;
layout(location = 9) in vec3 normal;
layout(location = 10) in vec3 across;
layout(location = 11) in vec3 upward;
layout(location = 12) in vec3 wrap;

// Depth is laid down first, and must come out the same when the colour follows.
invariant gl_Position;

#ifndef DEPTH_ONLY
out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
flat out vec4 vFace; // its size in units, and the texture's repeats
flat out vec3 vColour;
flat out vec4 vStyle; // w is 1 on a face that wraps around
#endif

void main() {
    float form = repeatAndForm.z;
    vec3 local = corner + slide * form;
    mat3 shape = mat3(axisX, axisY, axisZ);
    vec3 position = centre + shape * local;
#ifdef FROM_SUN
    gl_Position = toShadow * vec4(position, 1.0);
#else
    gl_Position = toClip * vec4(position, 1.0);
#endif
#ifndef DEPTH_ONLY
    vPosition = position;

    bool wraps = wrap.z > 0.0;
    vec3 leaning = normal + vec3(0.0, wraps ? 0.5 * form * (2.0 - wrap.z) : 0.0, 0.0);
    vec3 facing = normalize(mat3(cross(axisY, axisZ), cross(axisZ, axisX), cross(axisX, axisY)) * leaning);
    // A cone's tip has no normal of its own. Giving it none keeps the shading smooth right up to it.
    vNormal = facing * (wraps && slide != vec3(0.0) ? 1.0 - 0.999 * form : 1.0);

    vUv = wraps ? wrap.xy : 0.5 + vec2(dot(local, across) / dot(across, across), dot(local, upward) / dot(upward, upward));
    vec2 size = vec2(length(shape * across), length(shape * upward));
    // A pattern that wraps needs an even count of cells to meet itself.
    size.x = wraps ? 2.0 * max(round(size.x / 2.0), 1.0) : size.x;
    vFace = vec4(size, repeatAndForm.xy);
    vColour = toLinear(colour.rgb);
    vStyle = vec4(style.xyz, wraps);
#endif
}
