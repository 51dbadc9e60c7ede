// One step of the blur that makes neon glow: four samples, each of which the hardware averages from four more.

in vec2 vUv;

uniform sampler2D picture;

out vec4 result;

vec3 sampleAt(vec2 offset) {
    vec4 colour = texture(picture, vUv + offset / vec2(textureSize(picture, 0)));
#ifdef FROM_SCENE
    return colour.rgb * colour.a;
#else
    return colour.rgb;
#endif
}

void main() {
    vec3 sum = sampleAt(vec2(-1.0, -1.0)) + sampleAt(vec2(1.0, -1.0)) + sampleAt(vec2(-1.0, 1.0)) + sampleAt(vec2(1.0, 1.0));
    // On the way back up, each size is blended over the next by this alpha.
    result = vec4(sum / 4.0, 0.6);
}
