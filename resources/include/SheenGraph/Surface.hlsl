// What the functions `vertex` and `surface` are given, and what they fill in.
#ifndef GRAPH_SURFACE_INCLUDED
#define GRAPH_SURFACE_INCLUDED

// A vertex or a pixel, in object, world, view and tangent space. What a shader does not read costs nothing.
struct GraphInput {
    float3 positionOS, positionWS, positionVS, positionTS;
    float3 normalOS, normalWS, normalVS, normalTS;
    float3 tangentOS, tangentWS, tangentVS, tangentTS;
    float3 bitangentOS, bitangentWS, bitangentVS, bitangentTS;
    float3 viewVectorOS, viewVectorWS, viewVectorVS, viewVectorTS;             // From here to the camera.
    float3 viewDirectionOS, viewDirectionWS, viewDirectionVS, viewDirectionTS; // The same, of length 1.
    float4 uv0;
    float4 uv1, uv2, uv3;  // A pixel has them under GRAPH_UV1, GRAPH_UV2 and GRAPH_UV3.
    float4 color;          // A pixel has it under GRAPH_COLOR.
    float2 lightmapUV;     // Under LIGHTMAP_ON.
    float4 screenPosition; // Before the division by w.
    float2 screenUV;       // From 0 to 1, starting at the bottom left.
    float2 pixel;          // The same in pixels.
    bool isFrontFace;      // Under GRAPH_FACE.
    uint vertexID;         // Under GRAPH_VERTEX_ID.
    uint instanceID;       // Under GRAPH_INSTANCE_ID.
#ifdef GRAPH_CUSTOM
    GraphCustom custom; // What `vertex` handed on.
#endif
};

// A vertex in object space. The passes call `vertex` under GRAPH_VERTEX.
struct GraphVertex {
    float3 position, normal, tangent;
#ifdef GRAPH_CUSTOM
    GraphCustom custom;
#endif
};

// A pixel's material. Each pass reads the members that it needs.
struct GraphSurface {
    float3 baseColor;
    float alpha;
    float alphaClipThreshold; // Under _ALPHATEST_ON.
    float3 normalTS;
    float3 normalOS, normalWS; // In its place under GRAPH_NORMAL_OS or GRAPH_NORMAL_WS.
    float metallic;
    float3 specular; // In its place under _SPECULAR_SETUP.
    float smoothness;
    float occlusion;
    float3 emission;
    float coatMask, coatSmoothness; // Under _CLEARCOAT.
    float4 spriteMask;
    float depth; // Of a full-screen pass that writes it.
};

// From a point to the camera. An orthographic camera lies straight behind each point.
float3 GraphViewVector(float3 positionWS) {
    float3 toCamera = _WorldSpaceCameraPos - positionWS;
    float3 back = UNITY_MATRIX_V[2].xyz;
    return unity_OrthoParams.w == 0 ? toCamera : back * dot(back, toCamera);
}

// All that follows from a position and its frame in the world. tangentWS.w is the bitangent's sign.
GraphInput GraphInputAt(float3 positionWS, float3 normalWS, float4 tangentWS) {
    GraphInput i = (GraphInput)0;
    i.positionWS = positionWS;
    i.normalWS = SafeNormalize(normalWS);
    i.tangentWS = SafeNormalize(tangentWS.xyz);
    i.bitangentWS = SafeNormalize(cross(normalWS, tangentWS.xyz) * tangentWS.w);
    i.viewVectorWS = GraphViewVector(positionWS);
    i.viewDirectionWS = SafeNormalize(i.viewVectorWS);

    float3x3 toObject = (float3x3)UNITY_MATRIX_I_M;
    i.positionOS = TransformWorldToObject(positionWS);
    i.normalOS = SafeNormalize(mul(normalWS, (float3x3)UNITY_MATRIX_M));
    i.tangentOS = SafeNormalize(mul(toObject, i.tangentWS));
    i.bitangentOS = SafeNormalize(mul(toObject, i.bitangentWS));
    i.viewVectorOS = mul(toObject, i.viewVectorWS);
    i.viewDirectionOS = SafeNormalize(i.viewVectorOS);

    float3x3 toView = (float3x3)UNITY_MATRIX_V;
    i.positionVS = TransformWorldToView(positionWS);
    i.normalVS = mul(toView, i.normalWS);
    i.tangentVS = mul(toView, i.tangentWS);
    i.bitangentVS = mul(toView, i.bitangentWS);
    i.viewVectorVS = mul(toView, i.viewVectorWS);
    i.viewDirectionVS = mul(toView, i.viewDirectionWS);

    i.normalTS = float3(0, 0, 1);
    i.tangentTS = float3(1, 0, 0);
    i.bitangentTS = float3(0, 1, 0);
    i.viewVectorTS = mul(float3x3(i.tangentWS, i.bitangentWS, i.normalWS), i.viewVectorWS);
    i.viewDirectionTS = SafeNormalize(i.viewVectorTS);

    i.screenPosition = ComputeScreenPos(TransformWorldToHClip(positionWS));
    i.screenUV = i.screenPosition.xy / i.screenPosition.w;
    i.pixel = i.screenUV * GRAPH_SCREEN_SIZE;
    i.isFrontFace = true;
    return i;
}

// The surface as `surface` finds it.
GraphSurface GraphDefaultSurface(GraphInput i) {
    GraphSurface o = (GraphSurface)0;
    o.baseColor = o.specular = IsGammaSpace() ? 0.5 : 0.21404114; // Mid grey.
    o.alpha = o.occlusion = o.coatSmoothness = 1;
    o.alphaClipThreshold = o.smoothness = 0.5;
    o.normalTS = i.normalTS;
    o.normalOS = i.normalOS;
    o.normalWS = i.normalWS;
    o.spriteMask = 1;
    return o;
}

#endif
