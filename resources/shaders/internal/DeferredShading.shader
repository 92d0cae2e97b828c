// Lights the G-buffer of the deferred path. The engine chooses how lights and reflections blend.
Shader "Hidden/Sheen/DeferredShading" {
    CGINCLUDE
    #include "LightVolume.cginc"
    #include "UnityStandardUtils.cginc"
    #include "UnityPBSLighting.cginc"

    Texture2D _CameraGBufferTexture0;
    Texture2D _CameraGBufferTexture1;
    Texture2D _CameraGBufferTexture2;

    UnityStandardData SurfaceAt(float4 pixel) {
        return UnityStandardDataFromGbuffer(TexelAt(_CameraGBufferTexture0, pixel),
                                            TexelAt(_CameraGBufferTexture1, pixel),
                                            TexelAt(_CameraGBufferTexture2, pixel));
    }

    // Alpha is left as it is: in a transparent picture it holds coverage.
    float4 Shade(UnityStandardData surface, float3 toCamera, UnityLight light, UnityIndirect around) {
        float diffuseShare = 1 - SpecularStrength(surface.specularColor);
        float4 color = BRDF1_Unity_PBS(surface.diffuseColor, surface.specularColor, diffuseShare, surface.smoothness,
                                       surface.normalWorld, toCamera, light, around);
        return float4(color.rgb, 0);
    }
    ENDCG

    SubShader {
        ZWrite Off
        Stencil { Ref 128 ReadMask 128 Comp Equal }

        // The volume's far side, wherever a surface is in front of it. That also works from inside the volume.
        Pass {
            Name "DeferredLight"
            Cull Front
            ZTest GEqual
            ZClip False

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex PlaceVolume
            #pragma fragment frag
            #pragma multi_compile_lightpass
            #pragma multi_compile _ UNITY_HDR_ON

            float4 frag(float4 pixel : SV_POSITION) : SV_Target {
                LitPoint lit = LitPointAt(pixel);
                if (lit.attenuation <= 0)
                    return EncodeLight(0);
                UnityLight light = (UnityLight)0;
                light.color = _LightColor0.rgb * lit.attenuation;
                light.dir = lit.toLight;
                return EncodeLight(Shade(SurfaceAt(pixel), lit.toCamera, light, (UnityIndirect)0));
            }
            ENDCG
        }

        // Many point lights at once. merged_lights.cpp describes the two tables.
        Pass {
            Name "MergedLights"

            CGPROGRAM
            #pragma target 4.5
            #pragma kernel sum
            #pragma multi_compile _ UNITY_HDR_ON

            #define SCREEN_STRIPS 64
            #define LIGHTS_IN_WORD 24

            Texture2D _MainTex; // The target itself. Each pixel is read and then written by one invocation.
            Texture2D _Lamps;
            Texture2D _Strips;
            float4 _Strips_TexelSize;

            float4 sum(float4 pixel : SV_POSITION) : SV_Target {
                UnityStandardData surface = SurfaceAt(pixel);
                float3 worldPos = WorldPositionOf(ViewPositionAt(pixel));
                float3 toCamera = normalize(_WorldSpaceCameraPos - worldPos);
                int2 strip = pixel.xy / _ScreenParams.xy * SCREEN_STRIPS;
                int words = IsBackground(pixel) ? 0 : _Strips_TexelSize.z;
                float4 total = 0;
                for (int word = 0; word < words; ++word) {
                    uint near = (uint)_Strips[int2(word, strip.x)].r & (uint)_Strips[int2(word, strip.y)].g;
                    for (; near != 0; near &= near - 1) {
                        int index = word * LIGHTS_IN_WORD + firstbitlow(near);
                        float4 lamp = _Lamps[int2(index, 0)];
                        float3 toLight = lamp.xyz - worldPos;
                        float share = dot(toLight, toLight) * lamp.w;
                        if (share >= 1)
                            continue;
                        UnityLight light = (UnityLight)0;
                        light.color = _Lamps[int2(index, 1)].rgb * Falloff(share);
                        light.dir = normalize(toLight);
                        total += Shade(surface, toCamera, light, (UnityIndirect)0);
                    }
                }
            #ifdef UNITY_HDR_ON
                return TexelAt(_MainTex, pixel) + total;
            #else
                return TexelAt(_MainTex, pixel) * EncodeLight(total);
            #endif
            }
            ENDCG
        }

        Pass {
            Name "DeferredReflections"

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex CoverScreen
            #pragma fragment frag
            #pragma multi_compile _ UNITY_HDR_ON

            float4 frag(float4 pixel : SV_POSITION) : SV_Target {
                UnityStandardData surface = SurfaceAt(pixel);
                float3 toCamera = normalize(_WorldSpaceCameraPos - WorldPositionOf(ViewPositionAt(pixel)));
                Unity_GlossyEnvironmentData lookup =
                    UnityGlossyEnvironmentSetup(surface.smoothness, toCamera, surface.normalWorld, surface.specularColor);
                UnityIndirect around = (UnityIndirect)0;
                around.specular = surface.occlusion
                                * Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(unity_SpecCube0), unity_SpecCube0_HDR, lookup);
                UnityLight none = (UnityLight)0;
                none.dir = surface.normalWorld;
                return EncodeLight(Shade(surface, toCamera, none, around));
            }
            ENDCG
        }

        Pass {
            Name "DecodeLight"

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex CoverScreen
            #pragma fragment frag

            Texture2D _MainTex;

            float4 frag(float4 pixel : SV_POSITION) : SV_Target {
                return float4(-log2(max(TexelAt(_MainTex, pixel).rgb, 1e-4)), 1);
            }
            ENDCG
        }

        // Unity leaves this to an image effect. With it, a foggy scene looks the same on every path.
        Pass {
            Name "DeferredFog"
            Blend SrcAlpha OneMinusSrcAlpha, Zero One

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex CoverScreen
            #pragma fragment frag
            #pragma multi_compile_fog

            float4 frag(float4 pixel : SV_POSITION) : SV_Target {
                float clipDepth = mul(unity_CameraProjection, float4(ViewPositionAt(pixel), 1)).z;
                UNITY_CALC_FOG_FACTOR_RAW(clipDepth);
                return float4(unity_FogColor.rgb, 1 - saturate(unityFogFactor));
            }
            ENDCG
        }
    }
}
