// Blended objects normally cast no shadow, because their
// usual fallback has no caster. This one falls back to
// the opaque VertexLit instead and borrows its caster.
// The shadow is solid, however clear the object is.
Shader "Sheen/Alpha Blend Shadow" {
  Properties {
    _Color ("Color and Opacity", Color) =
        (0.25, 0.7, 1, 0.5)
    _MainTex ("Texture", 2D) = "white" {}
  }
  SubShader {
    Tags {
      "Queue" = "Transparent"
      "RenderType" = "Transparent"
    }
    Blend SrcAlpha OneMinusSrcAlpha
    ZWrite Off

    CGINCLUDE
    #include "UnityCG.cginc"
    #include "Lighting.cginc"

    sampler2D _MainTex;
    float4 _MainTex_ST;
    fixed4 _Color;

    struct v2f {
      float4 pos : SV_POSITION;
      float2 uv : TEXCOORD0;
      float3 normal : TEXCOORD1;
    };

    v2f vert(appdata_base v) {
      v2f o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
      o.normal = UnityObjectToWorldNormal(v.normal);
      return o;
    }

    half4 frag(v2f i) : SV_Target {
      fixed4 albedo = tex2D(_MainTex, i.uv) * _Color;
      float3 normal = normalize(i.normal);
      // Light passes through, so either side will do.
      half sun =
          abs(dot(normal, _WorldSpaceLightPos0.xyz));
      return half4(albedo.rgb
                       * (_LightColor0.rgb * sun
                          + ShadeSH9(half4(normal, 1))),
                   albedo.a);
    }
    ENDCG

    // Blending depends on order: the far faces first,
    // then the near ones.
    Pass {
      Tags { "LightMode" = "ForwardBase" }
      Cull Front

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ENDCG
    }
    Pass {
      Tags { "LightMode" = "ForwardBase" }
      Cull Back

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ENDCG
    }
  }
  // With "Transparent/VertexLit" the shadow goes.
  Fallback "VertexLit"
}
