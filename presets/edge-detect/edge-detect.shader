// Ink lines wherever the surface breaks. A jump in depth
// is one thing passing in front of another, and a jump
// in the normal is a crease. Colours play no part, so
// shadows and textures draw no lines.
Shader "Sheen/Effects/Edge Detect" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _InkColor ("Ink", Color) = (0.09, 0.08, 0.14, 1)
    _Width ("Line Width", Range(0.5, 5)) = 1.2
    _DepthThreshold ("Depth Threshold",
        Range(0.005, 1)) = 0.04
    _NormalThreshold ("Normal Threshold",
        Range(0.05, 2)) = 0.5
    [Header(Paper)]
    _PaperColor ("Color", Color) = (0.98, 0.95, 0.88, 1)
    _Paper ("Amount", Range(0, 1)) = 0.55
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    Pass {
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #pragma target 3.0
      #include "UnityCG.cginc"

      sampler2D _MainTex;
      // In Unity, set the camera's depthTextureMode.
      sampler2D _CameraDepthNormalsTexture;
      float4 _MainTex_TexelSize;
      fixed4 _InkColor, _PaperColor;
      half _Width, _DepthThreshold, _NormalThreshold,
          _Paper;

      // The view-space normal, and 1 / depth, which
      // changes evenly across any flat surface.
      float4 surfaceAt(float2 uv) {
        float depth;
        float3 normal;
        DecodeDepthNormal(
            tex2D(_CameraDepthNormalsTexture, uv), depth,
            normal);
        return float4(normal, 1 / max(depth, 0.0001));
      }

      // Compares a pixel with its two neighbours along
      // one direction.
      half edge(float2 uv, float2 direction) {
        float2 offset = direction * _Width
                        * abs(_MainTex_TexelSize.xy);
        float4 before = surfaceAt(uv - offset),
               here = surfaceAt(uv),
               after = surfaceAt(uv + offset);
        half gap = abs(before.w + after.w - 2 * here.w)
                   / here.w;
        half crease = distance(before.xyz, after.xyz);
        return smoothstep(
            1, 1.5,
            max(gap / _DepthThreshold,
                crease / _NormalThreshold));
      }

      half4 frag(v2f_img i) : SV_Target {
        // Four directions, averaged, leave the lines
        // less jagged than two.
        half ink = edge(i.uv, float2(1, 0))
                   + edge(i.uv, float2(0, 1))
                   + edge(i.uv, float2(0.7, 0.7))
                   + edge(i.uv, float2(0.7, -0.7));
        half4 wash = lerp(tex2D(_MainTex, i.uv),
                          _PaperColor, _Paper);
        return lerp(wash, _InkColor, saturate(ink / 3));
      }
      ENDCG
    }
  }
}
