// Unity's built-in BlinnPhong model. The surface
// function only describes the material, and the engine
// writes the passes for every render path. Switch the
// path in the toolbar, and look at the generated code.
Shader "Sheen/Blinn-Phong" {
  Properties {
    _Color ("Color", Color) = (0.8, 0.1, 0.12, 1)
    _MainTex ("Texture", 2D) = "white" {}
    // BlinnPhong reads this property by name, so it is
    // not declared again below.
    _SpecColor ("Highlight Color", Color) =
        (1, 0.95, 0.9, 1)
    _Shininess ("Highlight Tightness", Range(0.02, 1)) =
        0.6
    _Gloss ("Highlight Strength", Range(0, 1)) = 0.85
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf BlinnPhong

    sampler2D _MainTex;
    fixed4 _Color;
    half _Shininess, _Gloss;

    struct Input {
      // "uv" and a texture's name: its UVs, with tiling
      // and offset applied.
      float2 uv_MainTex;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb
                 * _Color.rgb;
      // Times 128, this is the highlight's exponent.
      o.Specular = _Shininess;
      o.Gloss = _Gloss;
    }
    ENDCG
  }
  Fallback "Specular"
}
