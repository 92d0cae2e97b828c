// A Vertex pass gets up to eight lights at once, and
// adds them up for each vertex. One draw does it all,
// but there are no shadows, and the light is only as
// fine as the mesh: see the floor's coarse grid in the
// pools of colour.
Shader "Sheen/Vertex Lit" {
  Properties {
    _Color ("Color", Color) = (0.9, 0.9, 0.9, 1)
    [IntRange] _LightCount ("Lights", Range(0, 8)) = 8
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }

    Pass {
      Tags { "LightMode" = "Vertex" }

      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma target 3.0
      #include "UnityCG.cginc"

      fixed4 _Color;
      float _LightCount;

      struct v2f {
        float4 pos : SV_POSITION;
        half3 color : COLOR;
      };

      v2f vert(appdata_base v) {
        // These lights come in view space, brightest
        // first. Unused ones are black.
        float3 position = UnityObjectToViewPos(v.vertex);
        float3 normal = normalize(
            mul((float3x3)UNITY_MATRIX_IT_MV, v.normal));

        half3 light = UNITY_LIGHTMODEL_AMBIENT.rgb;
        for (int n = 0; n < _LightCount; n++) {
          // w is 0 for a directional light, whose xyz is
          // then a direction.
          float3 toLight =
              unity_LightPosition[n].xyz
              - position * unity_LightPosition[n].w;
          float distanceSquared =
              max(dot(toLight, toLight), 0.0001);
          toLight *= rsqrt(distanceSquared);

          half4 shape = unity_LightAtten[n];
          half falloff =
              1 / (1 + shape.z * distanceSquared);
          half cone = saturate(
              (max(0, dot(toLight,
                          unity_SpotDirection[n].xyz))
               - shape.x)
              * shape.y);
          light += unity_LightColor[n].rgb
                   * max(0, dot(normal, toLight))
                   * falloff * cone;
        }

        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.color = _Color.rgb * light;
        return o;
      }

      half4 frag(v2f i) : SV_Target {
        return half4(i.color, 1);
      }
      ENDCG
    }
  }
}
