// A billow of fire or smoke. `place.xy` runs to 1 at its rim and `place.z` is its age, from 0 to 1.
// `detail` is where its noise lies, how hot it is, and how fine its noise is. `tint` is its flames' colour.
void main() {
    float age = place.z;
    float is_fire = step(0.01, detail.z);
    vec4 noise = texture2D(Noise, detail.xy + place.xy * detail.w * (1.0 - 0.25 * age));
    float dome = 1.0 - dot(place.xy, place.xy);
    float body = dome + 0.5 * (noise.g - 0.85) + 0.9 * (noise.r - 0.66);
    float worn = 0.08 + 0.85 * age * age;
    float cover = smoothstep(worn, worn + mix(0.5, 0.05 + 0.25 * age * age, is_fire), body);

    // It cools from the creases between its billows, and from its edge.
    float crease = noise.b * noise.b * noise.b;
    float heat = detail.z * (0.34 + body * (0.72 + 0.36 * noise.g)) * (1.2 - 1.42 * age)
        - 0.3 * age * crease + 0.55 * (noise.r - 0.5);
    heat *= is_fire;
    vec3 flame = tint.rgb / max(tint.a, 0.004);
    float lit = 0.3 + 0.85 * noise.g - 0.25 * (place.x + place.y);
    vec3 colour = lit * mix(flame, vec3(0.13, 0.115, 0.125), is_fire);
    colour = mix(colour, flame * flame * flame * 0.82, smoothstep(0.33, 0.43, heat));
    colour = mix(colour, flame * sqrt(flame), smoothstep(0.45, 0.6, heat));
    colour = mix(colour, min(flame * 1.5, 1.0), smoothstep(0.66, 0.86, heat));
    colour = mix(colour, vec3(1.0, 0.99, 0.92), smoothstep(0.94, 1.12, heat));
    // Flames let a little of the floor through, and soot more.
    cover *= mix(0.78, 0.95, smoothstep(0.3, 0.7, heat));
    gl_FragColor = vec4(colour, 1.0) * cover * tint.a * smoothstep(0.0, 0.08, dome);
}
