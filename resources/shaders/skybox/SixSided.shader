// A sky from six pictures. The engine draws one face of a cube with each pass.
Shader "Skybox/6 Sided" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _FrontTex ("Front (+Z)", 2D) = "grey" {}
        [NoScaleOffset] _BackTex ("Back (-Z)", 2D) = "grey" {}
        [NoScaleOffset] _LeftTex ("Left (+X)", 2D) = "grey" {}
        [NoScaleOffset] _RightTex ("Right (-X)", 2D) = "grey" {}
        [NoScaleOffset] _UpTex ("Up (+Y)", 2D) = "grey" {}
        [NoScaleOffset] _DownTex ("Down (-Y)", 2D) = "grey" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off

        CGINCLUDE
        #pragma vertex vert
        #pragma fragment frag
        #include "Sky.cginc"
        #define FACE(name) sampler2D name; half4 name##_HDR; \
            half4 frag(Varyings i) : SV_Target { return expose(tex2D(name, i.uv), name##_HDR); }
        ENDCG

        Pass {
            CGPROGRAM
            FACE(_FrontTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            FACE(_BackTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            FACE(_LeftTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            FACE(_RightTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            FACE(_UpTex)
            ENDCG
        }
        Pass {
            CGPROGRAM
            FACE(_DownTex)
            ENDCG
        }
    }
}
