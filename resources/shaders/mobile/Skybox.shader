// A sky from six pictures, with no tint.
Shader "Mobile/Skybox" {
    Properties {
        [NoScaleOffset] _FrontTex ("Front", 2D) = "white" {}
        [NoScaleOffset] _BackTex ("Back", 2D) = "white" {}
        [NoScaleOffset] _LeftTex ("Left", 2D) = "white" {}
        [NoScaleOffset] _RightTex ("Right", 2D) = "white" {}
        [NoScaleOffset] _UpTex ("Up", 2D) = "white" {}
        [NoScaleOffset] _DownTex ("Down", 2D) = "white" {}
        [HideInInspector] _Tint ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        [HideInInspector] _Exposure ("Exposure", Float) = 1
    }
    Fallback "Skybox/6 Sided"
}
