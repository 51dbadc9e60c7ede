layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;
layout(location = 3) in vec2 repeat;
layout(location = 4) in vec3 cel; // offset, width, height
layout(location = 5) in vec4 colour;
layout(location = 6) in float flags;

out vec3 vPosition;
out vec2 vUv; // in tiles, from the top left
flat out vec3 vNormal;
flat out vec2 vRepeat;
flat out ivec4 vCel; // and the flags
flat out vec3 vColour;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vPosition = centre + right * (2.0 * corner.x - 1.0) + up * (2.0 * corner.y - 1.0);
    vUv = vec2(corner.x, 1.0 - corner.y) * repeat;
    vNormal = normalize(cross(right, up));
    vRepeat = repeat;
    vCel = ivec4(cel, flags);
    vColour = colour.rgb;
#ifdef DEPTH_ONLY
    gl_Position = toShadow * vec4(vPosition, 1.0);
#else
    gl_Position = toClip * vec4(vPosition, 1.0);
#endif
}
