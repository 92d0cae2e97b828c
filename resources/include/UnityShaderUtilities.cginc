// The one transform that every CGPROGRAM has without including anything.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

// Takes a position from object space to clip space, as a vertex function must.
float4 UnityObjectToClipPos(float3 position) {
    return mul(unity_MatrixVP, mul(unity_ObjectToWorld, float4(position, 1)));
}

// Takes a position from object space to clip space, as a vertex function must. Its w is taken to be 1.
float4 UnityObjectToClipPos(float4 position) {
    return UnityObjectToClipPos(position.xyz);
}

#endif
