// A shape made of light. It is added to the picture, so
// it can only brighten, and it is strongest at the rim,
// where you look along the surface. A first pass writes
// depth alone, which hides the shape's own far side.
Shader "Sheen/Hologram" {
  Properties {
    [HDR] _Color ("Color", Color) = (0.25, 1.1, 1.7, 1)
    _RimPower ("Rim Power", Range(0.2, 8)) = 2
    _Fill ("Fill", Range(0, 1)) = 0.14
    [Header(Scan Lines)]
    _Lines ("Lines per Unit", Range(0, 100)) = 40
    _Speed ("Speed", Range(-1, 1)) = 0.2
  }
  SubShader {
    Tags {
      "Queue" = "Transparent"
      "RenderType" = "Transparent"
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    half4 _Color;
    float _RimPower, _Fill, _Lines, _Speed;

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

    half4 frag(v2f i) : SV_Target {
      float3 viewDir =
          normalize(UnityWorldSpaceViewDir(i.worldPos));
      half rim =
          pow(1
                  - saturate(
                      dot(normalize(i.normal), viewDir)),
              _RimPower);

      float height = i.worldPos.y - _Time.y * _Speed;
      half lines =
          0.7
          + 0.3 * sin(height * _Lines * UNITY_TWO_PI);
      // One bright band that climbs the shape.
      half sweep = pow(frac(height), 16) * 0.4;
      return half4(
          _Color.rgb * (rim + _Fill + sweep) * lines, 0);
    }
    ENDCG

    Pass {
      ColorMask 0

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ENDCG
    }
    Pass {
      Blend One One
      ZWrite Off

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ENDCG
    }
  }
}
