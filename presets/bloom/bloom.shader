// A screen cannot show anything brighter than white, but
// it can show the glow that such a light leaves in a
// lens. Keep what passes a threshold, blur it at ever
// smaller sizes, and add those halos back. The scene
// needs HDR for it.
Shader "Sheen/Effects/Bloom" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Threshold ("Threshold", Range(0, 4)) = 0.8
    _Intensity ("Intensity", Range(0, 4)) = 1
    _Reach ("Reach", Range(0, 1)) = 0.6
    _Tint ("Tint", Color) = (1, 1, 1, 1)
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    // The material's blits say which picture this is.
    sampler2D _Halo;
    float4 _MainTex_TexelSize;
    half _Threshold, _Intensity, _Reach;
    fixed4 _Tint;

    // Each sample lands between four texels, so these
    // four average sixteen.
    half4 soften(v2f_img i) : SV_Target {
      float4 offset =
          _MainTex_TexelSize.xyxy * float4(-1, -1, 1, 1);
      return (tex2D(_MainTex, i.uv + offset.xy)
              + tex2D(_MainTex, i.uv + offset.zy)
              + tex2D(_MainTex, i.uv + offset.xw)
              + tex2D(_MainTex, i.uv + offset.zw))
             / 4;
    }

    half4 keepBright(v2f_img i) : SV_Target {
      half4 color = soften(i);
      half brightness =
          max(color.r, max(color.g, color.b));
      return color * max(brightness - _Threshold, 0)
             / max(brightness, 0.0001);
    }

    // On the way back up, each size takes in the wider
    // halo from the size below.
    half4 widen(v2f_img i) : SV_Target {
      return lerp(tex2D(_Halo, i.uv), soften(i), _Reach);
    }

    half4 combine(v2f_img i) : SV_Target {
      return tex2D(_MainTex, i.uv)
             + half4(tex2D(_Halo, i.uv).rgb * _Tint.rgb
                         * _Intensity,
                     0);
    }
    ENDCG

    Pass {
      Name "BRIGHT"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment keepBright
      ENDCG
    }
    Pass {
      Name "SOFTEN"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment soften
      ENDCG
    }
    Pass {
      Name "WIDEN"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment widen
      ENDCG
    }
    Pass {
      Name "COMBINE"
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment combine
      ENDCG
    }
  }
}
