// The viewport's grid, wireframe and normals.
Shader "Hidden/Sheen/Guides" {
    SubShader {
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha

        Pass {
            Name "Grid"
            CGPROGRAM
            #pragma vertex CoverScreen
            #pragma fragment frag
            #include "Screen.cginc"

            float3 Unproject(float2 pixel, float depth) {
                float4 view = mul(unity_CameraInvProjection, float4(2 * pixel / _ScreenParams.xy - 1, depth, 1));
                return WorldPositionOf(view.xyz / view.w);
            }

            // Lines a pixel wide, which fade before they crowd.
            float Lines(float2 cells) {
                float2 width = fwidth(cells);
                float2 lines = saturate(1 - abs(frac(cells + 0.5) - 0.5) / width) * saturate(1.5 - 10 * width);
                return max(lines.x, lines.y);
            }

            float4 frag(float4 pixel : SV_POSITION, out float depth : SV_Depth) : SV_Target {
                float3 near = Unproject(pixel.xy, -1);
                float3 ray = Unproject(pixel.xy, 0) - near;
                float along = -near.y / ray.y;
                // A little in front, so that it shows on a floor.
                float4 projected = mul(unity_MatrixVP, float4(near + ray * along * 0.998, 1));
                depth = saturate(0.5 + 0.5 * projected.z / projected.w);

                float2 ground = (near + ray * along).xz;
                float2 axes = saturate(1.25 - abs(ground) / fwidth(ground));
                float strength = max(max(0.12 * Lines(ground * 10), 0.35 * Lines(ground)), 0.5 * Lines(ground / 10));
                float4 color = float4(0.75, 0.77, 0.82, strength);
                color = lerp(color, float4(0.3, 0.6, 1, 0.8), axes.x);
                color = lerp(color, float4(0.95, 0.33, 0.37, 0.8), axes.y);
                clip(along);
                return color;
            }
            ENDCG
        }

        // Fills the pixels that the objects' own programs have marked in the stencil buffer.
        Pass {
            Name "Edges"
            CGPROGRAM
            #pragma vertex CoverScreen
            #pragma fragment frag
            #include "Screen.cginc"

            float4 frag() : SV_Target {
                return float4(1, 0.62, 0.15, 0.7);
            }
            ENDCG
        }

        Pass {
            Name "Normals"
            CGPROGRAM
            #pragma vertex vert
            #pragma geometry geom
            #pragma fragment frag
            #include "UnityCG.cginc"

            struct Hair {
                float4 root : SV_POSITION;
                float4 tip : TEXCOORD0;
                float3 normal : TEXCOORD1;
            };

            Hair vert(float4 position : POSITION, float3 normal : NORMAL) {
                float3 world = mul(unity_ObjectToWorld, position).xyz;
                Hair hair;
                hair.normal = UnityObjectToWorldNormal(normal);
                hair.root = mul(unity_MatrixVP, float4(world, 1));
                // As long on the screen wherever it is.
                float reach = 0.07 * hair.root.w / unity_CameraProjection[1][1];
                hair.tip = mul(unity_MatrixVP, float4(world + hair.normal * reach, 1));
                return hair;
            }

            [maxvertexcount(6)]
            void geom(triangle Hair corners[3], inout LineStream<Hair> stream) {
                for (int i = 0; i < 3; i++) {
                    Hair hair = corners[i];
                    stream.Append(hair);
                    hair.root = hair.tip;
                    stream.Append(hair);
                    stream.RestartStrip();
                }
            }

            float4 frag(Hair hair) : SV_Target {
                return float4(0.5 + 0.5 * hair.normal, 1);
            }
            ENDCG
        }
    }
}
