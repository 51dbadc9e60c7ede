// Lays the glow over the scene.

in vec2 vUv;

uniform sampler2D picture;
uniform sampler2D halo;

out vec4 result;

void main() {
    vec4 scene = texture(picture, vUv);
    // It spills onto what is around the neon, and only warms the neon itself.
    vec3 glow = min(texture(halo, vUv).rgb * (1.5 - 1.25 * scene.a), 1.0);
    // Light added to something already bright would not show, so that is tinted as well.
    vec3 tinted = scene.rgb * (1.0 - 0.45 * (max(glow.r, max(glow.g, glow.b)) - glow));
    result = vec4(tinted + glow * (1.0 - tinted) * 0.8, 1.0);
}
