// The smallest image effect. The finished picture
// arrives as _MainTex, and the fragment function runs
// once for each of its pixels. Grey is a weighted sum,
// because the eye finds green far brighter than blue.
Shader "Sheen/Effects/Grayscale" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Amount ("Amount", Range(0, 1)) = 1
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
      half _Amount;

      half4 frag(v2f_img i) : SV_Target {
        half4 color = tex2D(_MainTex, i.uv);
        half luma =
            dot(color.rgb, half3(0.299, 0.587, 0.114));
        return half4(lerp(color.rgb, luma, _Amount),
                     color.a);
      }
      ENDCG
    }
  }
}
