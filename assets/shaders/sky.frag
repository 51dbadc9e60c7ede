in vec2 vUv;

out vec4 result;

float scatter(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return float((bits ^ bits >> 12) * 0x297a2d39u >> 8) / 16777216.0;
}

float noise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(scatter(cell), scatter(cell + ivec2(1, 0)), t.x), mix(scatter(cell + ivec2(0, 1)), scatter(cell + 1), t.x), t.y);
}

// Two sheets, one overhead and one far below, which gives floating worlds something to float over.
float cloudsAt(vec3 direction) {
    vec2 at = direction.xz / (abs(direction.y) + 0.16) * 1.3 + cameraBack.w * 0.012 + (direction.y < 0.0 ? 31.0 : 0.0);
    float density = 0.58 * noise(at) + 0.28 * noise(at * 2.3 + 7.0) + 0.14 * noise(at * 5.1);
    return smoothstep(0.5, 0.74, density) * smoothstep(0.0, 0.14, abs(direction.y));
}

float starsAt(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    float luck = scatter(cell);
    vec2 place = 0.2 + 0.6 * vec2(scatter(cell + 101), scatter(cell + 211));
    float twinkle = 0.75 + 0.25 * sin(cameraBack.w * 2.0 + luck * 900.0);
    return (1.0 - smoothstep(0.02, 0.1, distance(fract(at), place))) * smoothstep(0.86, 1.0, luck) * twinkle;
}

void main() {
    vec2 screen = vUv * 2.0 - 1.0;
    vec3 direction = normalize(cameraRight.xyz * cameraRight.w * screen.x + cameraUp.xyz * cameraUp.w * screen.y - cameraBack.xyz);
    // Without perspective every ray is the same, so the sky is a backcloth instead.
    vec3 colour = skyAt(eye.w > 0.0 ? direction.y : screen.y * 0.35);
    if (eye.w > 0.0) {
        float toward = max(dot(direction, toSun.xyz), 0.0);
        vec3 sun = toScreen(sunLight.rgb);
        colour += sun * (0.22 * pow(toward, 40.0) + smoothstep(0.9990, 0.9994, toward));
#ifdef CLOUDS
        if (skyTop.w > 0.0) {
            colour = mix(colour, mix(skyBottom.rgb, vec3(1.0), 0.75 * skyTop.w * skyTop.w), cloudsAt(direction) * 0.85 * skyTop.w);
        }
#endif
    }
    if (skyBottom.w > 0.0) {
        vec2 dome = direction.xz / (1.0 + abs(direction.y)) * 60.0;
        colour += skyBottom.w * starsAt(eye.w > 0.0 ? dome : screen * vec2(cameraRight.w / cameraUp.w, 1.0) * 22.0);
    }
    // Half a step of noise hides the bands in a slow gradient.
    result = vec4(colour + (scatter(ivec2(gl_FragCoord.xy)) - 0.5) / 255.0, 0.0);
}
