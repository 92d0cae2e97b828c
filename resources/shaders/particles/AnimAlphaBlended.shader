// A blended particle. A mesh has no second frame to fade to.
Shader "Legacy Shaders/Particles/Anim Alpha Blended" {
    Properties {
        _TintColor ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
        _MainTex ("Texture", 2D) = "white" {}
    }
    Fallback "Legacy Shaders/Particles/Alpha Blended"
}
