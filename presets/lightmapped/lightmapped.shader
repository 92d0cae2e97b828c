// A lightmap holds the light that falls on a static
// object. Its second UV set, scaled and offset by
// unity_LightmapST, says where. An object with no
// lightmap gets the other variant, and light probes.
// The Meta pass goes the other way: it tells the bake
// what colour the light takes on when it bounces here.
Shader "Sheen/Lightmapped" {
  Properties {
    _MainTex ("Texture", 2D) = "white" {}
    _Color ("Tint", Color) = (1, 1, 1, 1)
    _Exposure ("Exposure", Range(0, 3)) = 1
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_ST;
    fixed4 _Color;

    struct v2f {
      float4 pos : SV_POSITION;
      float2 uv : TEXCOORD0;
      float2 lightmapUV : TEXCOORD1;
      half3 normal : TEXCOORD2;
    };

    v2f vert(appdata_full v) {
      v2f o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
      o.lightmapUV = v.texcoord1.xy * unity_LightmapST.xy
          + unity_LightmapST.zw;
      o.normal = UnityObjectToWorldNormal(v.normal);
      return o;
    }

    fixed3 albedo(v2f i) {
      return tex2D(_MainTex, i.uv).rgb * _Color.rgb;
    }
    ENDCG

    Pass {
      Tags { "LightMode" = "ForwardBase" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _ LIGHTMAP_ON

      half _Exposure;

      half4 frag(v2f i) : SV_Target {
        #ifdef LIGHTMAP_ON
        half3 light = DecodeLightmap(UNITY_SAMPLE_TEX2D(
            unity_Lightmap, i.lightmapUV));
        #else
        half3 light =
            ShadeSH9(half4(normalize(i.normal), 1));
        #endif
        return half4(albedo(i) * light * _Exposure, 1);
      }
      ENDCG
    }

    Pass {
      Tags { "LightMode" = "Meta" }
      Cull Off

      CGPROGRAM
      #pragma vertex vertMeta
      #pragma fragment fragMeta
      #include "UnityMetaPass.cginc"

      // The mesh is drawn flat, into the lightmap.
      v2f vertMeta(appdata_full v) {
        v2f o = vert(v);
        o.pos = UnityMetaVertexPosition(v.vertex,
            v.texcoord1.xy, v.texcoord2.xy,
            unity_LightmapST, unity_DynamicLightmapST);
        return o;
      }

      half4 fragMeta(v2f i) : SV_Target {
        UnityMetaInput meta = (UnityMetaInput)0;
        meta.Albedo = albedo(i);
        return UnityMetaFragment(meta);
      }
      ENDCG
    }
  }
  Fallback "Diffuse"
}
