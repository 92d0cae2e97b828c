// A tinted sprite.
Shader "Sprites/Default" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" "PreviewType" = "Plane" }
        Pass {
            Blend One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            fixed4 _Color;

            fixed4 paint(fixed4 texel, fixed4 vertexColor) {
                fixed4 color = _Color * vertexColor * texel;
                return fixed4(color.a * color.rgb, color.a);
            }

            #include "../unlit/Unlit.cginc"
            ENDCG
        }
    }
}
