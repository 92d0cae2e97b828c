// Three adjustments, one idea: choose a dull version of
// the picture, and move away from it. Brightness moves
// away from black, saturation from grey and contrast
// from flat mid grey. At 1 nothing changes, and lerp()
// is happy to go past.
Shader "Sheen/Effects/Brightness Saturation Contrast" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Brightness ("Brightness", Range(0, 3)) = 1.05
    _Saturation ("Saturation", Range(0, 3)) = 1.7
    _Contrast ("Contrast", Range(0, 3)) = 1.25
  }
  SubShader {
    Cull Off
    ZWrite Off
    ZTest Always

    Pass {
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #include "UnityCG.cginc"

      sampler2D _MainTex;
      half _Brightness, _Saturation, _Contrast;

      half4 frag(v2f_img i) : SV_Target {
        half4 picture = tex2D(_MainTex, i.uv);
        half3 color = picture.rgb * _Brightness;
        color =
            lerp(dot(color, half3(0.299, 0.587, 0.114)),
                 color, _Saturation);
        // Mid grey is 0.5 only in gamma space.
        color = lerp(unity_ColorSpaceGrey.rgb, color,
                     _Contrast);
        return half4(max(color, 0), picture.a);
      }
      ENDCG
    }
  }
}
