// Turns a target into the picture that is read back, and puts a picture into the camera's target.
Shader "Hidden/Sheen/Present" {
    CGINCLUDE
    #include "UnityCG.cginc"

    float _EncodeSrgb;
    // The near and far planes of a perspective depth target, else zeros; w is 1 for any depth target.
    float4 _Depth;

    v2f_img vert(float4 corner : POSITION) {
        v2f_img result;
        result.pos = float4(2 * corner.xy - 1, 0, 1);
        result.uv = corner.xy;
        return result;
    }

    float3 Encoded(float3 color) {
        if (_EncodeSrgb == 0)
            return color;
        return float3(LinearToGammaSpaceExact(color.r), LinearToGammaSpaceExact(color.g),
                      LinearToGammaSpaceExact(color.b));
    }

    // Depth runs from white to black; in perspective, each doubling of distance is the same step of grey.
    float4 Legible(float4 texel) {
        if (_Depth.w == 0)
            return float4(Encoded(texel.rgb), 1);
        float depth = texel.r;
        if (_Depth.x > 0)
            depth = log(lerp(1, _Depth.x / _Depth.y, depth)) / log(_Depth.x / _Depth.y);
        return float4((float3)(1 - depth), 1);
    }
    ENDCG

    SubShader {
        Pass {
            Name "Color"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;

            float4 frag(v2f_img input) : SV_Target {
                float4 color = tex2D(_MainTex, input.uv);
                return float4(Encoded(color.rgb), color.a);
            }
            ENDCG
        }

        // The scene was drawn over black, so its colours are premultiplied. A glow covers nothing, and is given the
        // least alpha that can carry its colour.
        Pass {
            Name "Transparent"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;
            sampler2D _Transmittance;

            float4 frag(v2f_img input) : SV_Target {
                float3 color = tex2D(_MainTex, input.uv).rgb;
                float glow = max(color.r, max(color.g, color.b));
                float alpha = saturate(max(1 - tex2D(_Transmittance, input.uv).a, glow));
                return float4(Encoded(color / max(alpha, 1e-6)), alpha);
            }
            ENDCG
        }

        Pass {
            Name "Inspect"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _MainTex;

            float4 frag(v2f_img input) : SV_Target {
                return Legible(tex2Dlod(_MainTex, float4(input.uv, 0, 0)));
            }
            ENDCG
        }

        // As a panorama, with +Z in the middle.
        Pass {
            Name "InspectCube"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            samplerCUBE _MainTex;

            float4 frag(v2f_img input) : SV_Target {
                float2 angle = (input.uv - 0.5) * float2(2 * UNITY_PI, UNITY_PI);
                float3 direction = float3(sin(angle.x) * cos(angle.y), sin(angle.y), cos(angle.x) * cos(angle.y));
                return Legible(texCUBElod(_MainTex, float4(direction, 0)));
            }
            ENDCG
        }
    }
}
