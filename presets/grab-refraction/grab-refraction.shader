// Glass without tracing rays. GrabPass copies what has
// been drawn so far, and the glass shows that copy,
// shifted along its normal. Red, green and blue are
// shifted by slightly different amounts, as a prism
// would.
Shader "Sheen/Grab Refraction" {
  Properties {
    _Color ("Tint", Color) = (0.88, 0.97, 1, 1)
    _Refraction ("Refraction", Range(0, 1)) = 0.3
    _Dispersion ("Dispersion", Range(0, 0.5)) = 0.06
    [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
    _Reflectivity ("Reflectivity Head On", Range(0, 1)) =
        0.12
  }
  SubShader {
    // After the opaque objects and the sky, so that they
    // are in the copy.
    Tags {
      "Queue" = "Transparent"
      "RenderType" = "Opaque"
    }

    GrabPass { }

    Pass {
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma target 3.0
      #include "UnityCG.cginc"

      sampler2D _GrabTexture;
      samplerCUBE _Cube;
      fixed4 _Color;
      half _Refraction, _Dispersion, _Reflectivity;

      struct v2f {
        float4 pos : SV_POSITION;
        float3 worldPos : TEXCOORD0;
        float3 normal : TEXCOORD1;
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.worldPos =
            mul(unity_ObjectToWorld, v.vertex).xyz;
        o.normal = UnityObjectToWorldNormal(v.normal);
        return o;
      }

      // What the picture shows behind a point in the
      // world.
      half3 behind(float3 worldPos) {
        return tex2Dproj(
                   _GrabTexture,
                   ComputeGrabScreenPos(
                       UnityWorldToClipPos(worldPos)))
            .rgb;
      }

      half4 frag(v2f i) : SV_Target {
        float3 normal = normalize(i.normal);
        float3 viewDir = normalize(
            UnityWorldSpaceViewDir(i.worldPos));
        half glancing =
            1 - saturate(dot(normal, viewDir));

        float3 shift =
            -normal * _Refraction * (0.5 + glancing);
        half3 through =
            half3(behind(i.worldPos
                         + shift * (1 - _Dispersion))
                      .r,
                  behind(i.worldPos + shift).g,
                  behind(i.worldPos
                         + shift * (1 + _Dispersion))
                      .b);

        half3 mirror =
            texCUBE(_Cube, reflect(-viewDir, normal))
                .rgb;
        return half4(lerp(through * _Color.rgb, mirror,
                          lerp(_Reflectivity, 1,
                               pow(glancing, 3))),
                     1);
      }
      ENDCG
    }
  }
}
