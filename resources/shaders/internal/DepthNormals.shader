// Fills _CameraDepthNormalsTexture. The first two passes stand in for an object's own, by its RenderType.
Shader "Hidden/Sheen/DepthNormals" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha cutoff", Range(0, 1)) = 0.5
    }

    CGINCLUDE
    #include "Screen.cginc"

    float4 _MainTex_ST;

    struct Fragment {
        float4 pos : SV_POSITION;
        float4 normalAndDepth : TEXCOORD0;
        float2 uv : TEXCOORD1;
    };

    Fragment vert(appdata_base v) {
        Fragment result;
        result.pos = UnityObjectToClipPos(v.vertex);
        result.normalAndDepth = float4(COMPUTE_VIEW_NORMAL, COMPUTE_DEPTH_01);
        result.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        return result;
    }

    float4 Solid(Fragment input) : SV_Target {
        return EncodeDepthNormal(input.normalAndDepth.w, normalize(input.normalAndDepth.xyz));
    }
    ENDCG

    SubShader {
        Pass {
            Name "DepthNormals"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment Solid
            ENDCG
        }

        Pass {
            Name "DepthNormalsCutout"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment Cutout

            sampler2D _MainTex;
            float4 _Color;
            float _Cutoff;

            float4 Cutout(Fragment input) : SV_Target {
                clip(tex2D(_MainTex, input.uv).a * _Color.a - _Cutoff);
                return Solid(input);
            }
            ENDCG
        }

        Pass {
            Name "DepthNormalsFromGBuffer"

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex CoverScreen
            #pragma fragment FromGBuffer

            Texture2D _MainTex; // World normals.

            float4 FromGBuffer(float4 pixel : SV_POSITION) : SV_Target {
                if (IsBackground(pixel))
                    discard;
                float3 normal = normalize(mul((float3x3)UNITY_MATRIX_V, 2 * TexelAt(_MainTex, pixel).xyz - 1));
                return EncodeDepthNormal(-ViewPositionAt(pixel).z * _ProjectionParams.w, normal);
            }
            ENDCG
        }
    }
}
