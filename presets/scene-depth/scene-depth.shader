// The camera can keep each pixel's depth in a texture:
// the raw material of fog, focus and outlines. Most of
// its precision lies close to the camera, and
// LinearEyeDepth turns it back into a distance.
Shader "Sheen/Effects/Scene Depth" {
  Properties {
    [HideInInspector]
    _MainTex ("Picture", 2D) = "white" {}
    _Near ("Near Distance", Range(0, 20)) = 3
    _Far ("Far Distance", Range(1, 100)) = 24
    [PowerSlider(2)]
    _Power ("Power", Range(0.1, 4)) = 0.5
    _NearColor ("Near Color", Color) = (1, 1, 1, 1)
    _FarColor ("Far Color", Color) =
        (0.02, 0.03, 0.08, 1)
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

      // In Unity, set the camera's depthTextureMode.
      UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);
      float _Near, _Far, _Power;
      fixed4 _NearColor, _FarColor;

      half4 frag(v2f_img i) : SV_Target {
        float depth =
            LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(
                _CameraDepthTexture, i.uv));
        float farness = saturate(
            (depth - _Near) / max(_Far - _Near, 0.001));
        return lerp(_NearColor, _FarColor,
                    pow(farness, _Power));
      }
      ENDCG
    }
  }
}
