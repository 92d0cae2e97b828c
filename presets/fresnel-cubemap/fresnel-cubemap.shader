// Car paint, glaze and still water all reflect little
// when you face them and nearly everything at a glancing
// angle. That is the Fresnel effect. Drag a slider or
// change a number below, and the picture follows.
Shader "Sheen/Fresnel Cubemap" {
  Properties {
    _Color ("Paint", Color) = (0.02, 0.3, 0.42, 1)
    [Header(Reflection)]
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _Reflectivity ("Amount", Range(0, 2)) = 1
    _FresnelPower ("Fresnel Power", Range(0.1, 8)) = 1.2
    [Header(Highlight)]
    _SpecColor ("Color", Color) = (1, 0.95, 0.85, 1)
    _Shininess ("Tightness", Range(0.02, 4)) = 2
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGPROGRAM
    #pragma surface surf BlinnPhong
    #pragma target 3.0

    samplerCUBE _Cube;
    fixed4 _Color;
    half _Reflectivity, _FresnelPower, _Shininess;

    struct Input {
      // The view ray after it bounces off the surface.
      float3 worldRefl;
      // From the surface to the camera.
      float3 viewDir;
    };

    void surf(Input IN, inout SurfaceOutput o) {
      // 0 where the surface faces the camera, and 1 at
      // its silhouette.
      half glancing = 1
                      - saturate(dot(normalize(o.Normal),
                                     IN.viewDir));
      half fresnel = pow(glancing, _FresnelPower);

      o.Albedo = _Color.rgb;
      o.Emission = texCUBE(_Cube, IN.worldRefl).rgb
                   * fresnel * _Reflectivity;
      o.Specular = _Shininess;
      o.Gloss = 1;
    }
    ENDCG
  }
  Fallback "Specular"
}
