// Foliage with soft edges: the solid part writes depth, and the fringe is blended round it.
Shader "Legacy Shaders/Transparent/Cutout/Soft Edge Unlit" {
    Properties {
        _Color ("Main Color", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Cutoff ("Alpha Cutoff", Range(0, 0.9)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        Cull Off
        Pass {
            AlphaTest Greater [_Cutoff]
            SetTexture [_MainTex] {
                ConstantColor [_Color]
                Combine texture * constant
            }
        }
        Pass {
            AlphaTest LEqual [_Cutoff]
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            SetTexture [_MainTex] {
                ConstantColor [_Color]
                Combine texture * constant
            }
        }
    }
}
