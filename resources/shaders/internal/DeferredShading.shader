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
        return EncodeLight(float4(color.rgb, 0));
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
                return Shade(SurfaceAt(pixel), lit.toCamera, light, (UnityIndirect)0);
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
                return Shade(surface, toCamera, none, around);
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
