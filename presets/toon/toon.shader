// A cartoon in two passes. The first draws the mesh
// slightly fat and inside out, so only a dark outline
// shows round the second. That one cuts the light into
// flat steps, with a hard highlight and a rim.
Shader "Sheen/Toon" {
  Properties {
    _Color ("Lit Color", Color) = (1, 0.62, 0.2, 1)
    _ShadeColor ("Shade Color", Color) =
        (0.72, 0.24, 0.3, 1)
    _Threshold ("Shade Threshold", Range(-1, 1)) = 0.25
    _HighlightSize ("Highlight Size", Range(0, 0.2)) =
        0.025
    _RimWidth ("Rim Width", Range(0, 1)) = 0.38
    [Header(Outline)]
    _OutlineColor ("Color", Color) =
        (0.14, 0.07, 0.14, 1)
    _OutlineWidth ("Width", Range(0, 0.05)) = 0.014
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    Pass {
      Name "OUTLINE"
      Cull Front

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"

      fixed4 _OutlineColor;
      float _OutlineWidth;

      float4 vert(appdata_base v) : SV_POSITION {
        return UnityObjectToClipPos(
            v.vertex.xyz + v.normal * _OutlineWidth);
      }

      fixed4 frag() : SV_Target {
        return _OutlineColor;
      }
      ENDCG
    }

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile_fwdbase
      #pragma target 3.0
      #include "UnityCG.cginc"
      #include "Lighting.cginc"
      #include "AutoLight.cginc"

      fixed4 _Color, _ShadeColor;
      half _Threshold, _HighlightSize, _RimWidth;

      struct v2f {
        float4 pos : SV_POSITION;
        float3 normal : TEXCOORD0;
        float3 viewDir : TEXCOORD1;
        SHADOW_COORDS(2)
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.normal = UnityObjectToWorldNormal(v.normal);
        o.viewDir = WorldSpaceViewDir(v.vertex);
        TRANSFER_SHADOW(o);
        return o;
      }

      // step(), softened over one pixel so that the edge
      // has no jaggies.
      half crisp(half edge, half value) {
        return saturate((value - edge)
                            / max(fwidth(value), 0.0001)
                        + 0.5);
      }

      half4 frag(v2f i) : SV_Target {
        float3 normal = normalize(i.normal);
        float3 viewDir = normalize(i.viewDir);
        float3 lightDir = _WorldSpaceLightPos0.xyz;

        half lit =
            crisp(_Threshold, dot(normal, lightDir))
            * crisp(0.5, SHADOW_ATTENUATION(i));
        half highlight = crisp(
            1 - _HighlightSize,
            dot(normal, normalize(lightDir + viewDir)));
        half rim = crisp(1 - _RimWidth,
                         1 - dot(normal, viewDir));

        half3 sunny = lerp(_Color.rgb, 1,
                           max(highlight, rim * 0.5))
                      * _LightColor0.rgb;
        return half4(
            lerp(_ShadeColor.rgb * (1 + rim * 0.25),
                 sunny, lit),
            1);
      }
      ENDCG
    }
  }
  Fallback "Diffuse"
}
