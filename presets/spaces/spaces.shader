// A vertex passes through six coordinate systems on its
// way to a pixel. Choose one, and X, Y and Z show as
// red, green and blue, with a grid. Then orbit the
// camera or move the object, and see which of them the
// colours stick to.
Shader "Sheen/Spaces" {
  Properties {
    [KeywordEnum(Object, World, View, Clip, Device, Window)]
    _Space ("Space", Float) = 0
    _Grid ("Grid Lines per Unit", Range(0, 20)) = 5
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    Pass {
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma shader_feature_local _SPACE_OBJECT _SPACE_WORLD _SPACE_VIEW _SPACE_CLIP _SPACE_DEVICE _SPACE_WINDOW
      #pragma target 3.0
      #include "UnityCG.cginc"

      float _Grid;

      struct v2f {
        float4 pos : SV_POSITION;
        float3 objectPos : TEXCOORD0;
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.objectPos = v.vertex.xyz;
        return o;
      }

      float3 coordinates(v2f i) {
        float4 worldPos = mul(unity_ObjectToWorld,
                              float4(i.objectPos, 1));
        // The camera is the origin, and looks down -Z.
        float4 viewPos = mul(UNITY_MATRIX_V, worldPos);
        // In view where X and Y lie between -W and W.
        float4 clipPos = mul(UNITY_MATRIX_P, viewPos);
      #if defined(_SPACE_WORLD)
        return worldPos.xyz;
      #elif defined(_SPACE_VIEW)
        return viewPos.xyz;
      #elif defined(_SPACE_CLIP)
        return clipPos.xyz;
      #elif defined(_SPACE_DEVICE)
        // The division that makes far things small.
        return clipPos.xyz / clipPos.w;
      #elif defined(_SPACE_WINDOW)
        // By now SV_POSITION counts pixels.
        return float3(i.pos.xy / _ScreenParams.xy,
                      i.pos.z);
      #else
        return i.objectPos;
      #endif
      }

      half4 frag(v2f i) : SV_Target {
        float3 p = coordinates(i);
        // The distance to the nearest grid line in
        // pixels, so that lines stay thin at any angle.
        float3 pixels = abs(frac(p * _Grid + 0.5) - 0.5)
                        / max(fwidth(p * _Grid), 0.0001);
        half between = saturate(
            min(pixels.x, min(pixels.y, pixels.z)));
        return half4(saturate(p * 0.8 + 0.5)
                         * lerp(0.35, 1, between),
                     1);
      }
      ENDCG
    }
  }
  Fallback "VertexLit"
}
