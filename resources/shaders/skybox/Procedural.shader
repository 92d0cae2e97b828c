// A clear sky that follows the sun, by O'Neil's single scattering (GPU Gems 2, chapter 16), with Unity's constants.
// As in Unity it is worked out at the vertices, so the dome's rows set the width of the horizon.
Shader "Skybox/Procedural" {
    Properties {
        [Enum(None, 0, Simple, 1, High Quality, 2)] _SunDisk ("Sun", Int) = 2
        _SunSize ("Sun Size", Range(0, 1)) = 0.04
        _SunSizeConvergence ("Sun Size Convergence", Range(1, 10)) = 5
        _AtmosphereThickness ("Atmosphere Thickness", Range(0, 5)) = 1
        _SkyTint ("Sky Tint", Color) = (0.5, 0.5, 0.5, 1)
        _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
        _Exposure ("Exposure", Range(0, 8)) = 1.3
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "UnityCG.cginc"
            #include "UnityLightingCommon.cginc"

            half _SunDisk, _SunSize, _SunSizeConvergence, _AtmosphereThickness, _Exposure;
            half3 _SkyTint, _GroundColor;

            // Lengths are in radii of the planet.
            static const float airHeight = 0.025;
            static const float eyeHeight = 0.0001;
            static const float scaleHeight = 0.25; // The share of the air's height at which it has thinned by e.
            static const float mie = 0.001;
            static const float sunlight = 20;

            struct Varyings {
                float4 pos : SV_POSITION;
                float3 ray : TEXCOORD0;
                float3 sky : TEXCOORD1;
                float3 ground : TEXCOORD2;
                float3 haze : TEXCOORD3;
            };

            // O'Neil's fit to the optical depth of a ray that leaves the ground at this cosine from the zenith.
            float opticalDepth(float cosine) {
                float x = 1 - cosine;
                return scaleHeight * exp((((5.25 * x - 6.8) * x + 3.83) * x + 0.459) * x - 0.00287);
            }

            float densityAt(float3 place) {
                return exp((1 - length(place)) / (airHeight * scaleHeight));
            }

            float3 transmittance(float depth, float3 rayleigh) {
                return exp(-4 * UNITY_PI * (rayleigh + mie) * clamp(depth, 0, 50));
            }

            Varyings vert(float4 position : POSITION) {
                float3 ray = normalize(mul((float3x3)unity_ObjectToWorld, position.xyz));
                float3 sun = _WorldSpaceLightPos0.xyz;
                float3 eye = float3(0, 1 + eyeHeight, 0);
                // The tint shifts each channel's wavelength, in micrometres.
                float3 tint = IsGammaSpace() ? _SkyTint : pow(_SkyTint, 1 / 2.2);
                float3 wavelength = float3(0.65, 0.57, 0.475) + 0.3 * (0.5 - tint);
                float3 rayleigh = 0.0025 * pow(_AtmosphereThickness, 2.5) / pow(wavelength, 4);

                // The ray is taken in two steps, of which one that meets the ground needs only the first.
                float3 scattered = 0;
                float3 haze;
                if (ray.y >= 0) {
                    float stride = (sqrt(airHeight * (airHeight + 2) + ray.y * ray.y) - ray.y) / 2;
                    for (int index = 0; index < 2; ++index) {
                        float3 place = eye + ray * stride * (index + 0.5);
                        float3 up = normalize(place);
                        float depth = densityAt(eye) * opticalDepth(ray.y) +
                                      densityAt(place) * (opticalDepth(dot(sun, up)) - opticalDepth(dot(ray, up)));
                        scattered += transmittance(depth, rayleigh) * densityAt(place) * stride / airHeight * sunlight;
                    }
                    haze = scattered * mie;
                    scattered *= rayleigh;
                } else {
                    float stride = eyeHeight / max(-ray.y, 0.001) / 2;
                    float3 landing = eye + ray * stride * 2;
                    float density = densityAt(eye + ray * stride / 2);
                    float back = opticalDepth(dot(-ray, landing));
                    float depth = density * (opticalDepth(dot(sun, landing)) + back) - exp(-eyeHeight / scaleHeight) * back;
                    haze = transmittance(depth, rayleigh);
                    scattered = haze * density * stride / airHeight * sunlight * (rayleigh + mie);
                }

                float alignment = dot(sun, ray);
                float3 ground = IsGammaSpace() ? _GroundColor * _GroundColor : _GroundColor;
                Varyings o = {UnityObjectToClipPos(position), ray, _Exposure * scattered * 0.75 * (1 + alignment * alignment),
                              _Exposure * (scattered + ground * haze), haze};
                return o;
            }

            float3 sunDisk(float3 ray, float3 haze) {
                float3 sun = _WorldSpaceLightPos0.xyz;
                // A dim light still makes a bright disk.
                float3 color = _LightColor0.rgb / clamp(length(_LightColor0.rgb), 0.25, 1);
                if (_SunDisk < 1.5) {
                    float spot = 1 - smoothstep(0, _SunSize, distance(sun, ray));
                    return 27 * color * saturate(400 * sunlight * haze) * spot * spot;
                }
                // Cornette and Shanks' phase function, with the sun's size in its exponent.
                const float g = 0.99;
                float cosine = pow(saturate(dot(sun, normalize(ray))), _SunSizeConvergence);
                float spread = max(pow(1 + g * g - 2 * g * cosine, 10 * pow(_SunSize, 0.65)), 1e-4);
                return 15 * color * saturate(haze) * 1.5 * (1 - g * g) / (2 + g * g) * (1 + cosine * cosine) / spread;
            }

            half4 frag(Varyings i) : SV_Target {
                float height = normalize(i.ray).y;
                float3 color = lerp(i.sky, i.ground, saturate(-50 * height));
                if (_SunDisk > 0.5 && height > 0)
                    color += sunDisk(i.ray, i.haze);
                return half4(IsGammaSpace() ? sqrt(color) : color, 1);
            }
            ENDCG
        }
    }
}
