// Another name for the legacy particle that is lit per vertex.
Shader "Mobile/Particles/VertexLit Blended" {
    Properties {
        _EmisColor ("Emissive Color", Color) = (0.2, 0.2, 0.2, 0)
        _MainTex ("Texture", 2D) = "white" {}
    }
    Fallback "Legacy Shaders/Particles/VertexLit Blended"
}
