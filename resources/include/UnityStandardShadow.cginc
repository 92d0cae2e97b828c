// The Standard shader's ShadowCaster pass.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityStandardInput.cginc"

// A 4 by 4 pattern for each of 16 opacities, in alpha.
sampler3D _DitherMaskLOD;

struct VertexOutputShadowCaster {
    float2 tex : TEXCOORD1;
};

void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION, out VertexOutputShadowCaster o) {
    TRANSFER_SHADOW_CASTER_NOPOS(o, clipPos)
    o.tex = TexCoords(v).xy;
}

half4 fragShadowCaster(float4 pixel : SV_POSITION, VertexOutputShadowCaster i) : SV_Target {
    half opacity = Alpha(i.tex);
#if defined(_ALPHATEST_ON)
    clip(opacity - _Cutoff);
#elif defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    // A partly clear surface fills part of the shadow map, which filtering turns into a paler shadow.
    PreMultiplyAlpha(0, opacity, OneMinusReflectivityFromMetallic(MetallicGloss(i.tex).x), opacity);
    clip(tex3D(_DitherMaskLOD, float3(pixel.xy / 4, opacity * 15 / 16)).a - 0.5);
#endif
    SHADOW_CASTER_FRAGMENT(i)
}

#endif
