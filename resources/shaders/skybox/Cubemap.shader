// A sky from a cubemap.
Shader "Skybox/Cubemap" {
    Properties {
        _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
        _Rotation ("Rotation", Range(0, 360)) = 0
        [NoScaleOffset] _Tex ("Cubemap", Cube) = "grey" {}
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Sky.cginc"

            samplerCUBE _Tex;
            half4 _Tex_HDR;

            half4 frag(Varyings i) : SV_Target {
                return expose(texCUBE(_Tex, i.direction), _Tex_HDR);
            }
            ENDCG
        }
    }
}
