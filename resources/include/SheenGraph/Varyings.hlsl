// What the passes that draw a mesh share: they run `vertex`, interpolate its result, and run `surface`.
#pragma target 3.5
#pragma multi_compile_instancing

struct GraphAttributes {
    float3 position : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float4 color : COLOR;
    float4 uv0 : TEXCOORD0;
    float4 uv1 : TEXCOORD1;
    float4 uv2 : TEXCOORD2;
    float4 uv3 : TEXCOORD3;
#ifdef GRAPH_VERTEX_ID
    uint vertexID : SV_VertexID;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct GraphVaryings {
    float4 pos : SV_POSITION;
    float3 positionWS : TEXCOORD0;
    float3 normalWS : TEXCOORD1;
    float4 tangentWS : TEXCOORD2; // w is the bitangent's sign.
    float4 uv0 : TEXCOORD3;
#ifdef GRAPH_UV1
    float4 uv1 : TEXCOORD4;
#endif
#ifdef GRAPH_UV2
    float4 uv2 : TEXCOORD5;
#endif
#ifdef GRAPH_UV3
    float4 uv3 : TEXCOORD6;
#endif
#ifdef GRAPH_COLOR
    float4 color : COLOR;
#endif
#ifdef LIGHTMAP_ON
    float2 lightmapUV : TEXCOORD7;
#endif
#ifdef GRAPH_VERTEX_ID
    nointerpolation uint vertexID : TEXCOORD8;
#endif
#ifdef GRAPH_PASS_VARYINGS
    GRAPH_PASS_VARYINGS // A pass's own, in TEXCOORD9 to 11.
#endif
#ifdef GRAPH_CUSTOM
    GraphCustom custom;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
    UNITY_VERTEX_OUTPUT_STEREO
};

// A fragment function's parameters, and how it hands them to GraphRunSurface.
#ifdef GRAPH_FACE
#define GRAPH_PIXEL_PARAM(v) GraphVaryings v, bool isFrontFace : SV_IsFrontFace
#define GRAPH_PIXEL_ARGS(v) v, isFrontFace
#else
#define GRAPH_PIXEL_PARAM(v) GraphVaryings v
#define GRAPH_PIXEL_ARGS(v) v, true
#endif

uint GraphInstanceID() {
#if defined(UNITY_INSTANCING_ENABLED) || defined(UNITY_PROCEDURAL_INSTANCING_ENABLED)
    return unity_InstanceID;
#else
    return 0;
#endif
}

void GraphPlace(GraphVertex o, float handedness, inout GraphVaryings v) {
    v.positionWS = TransformObjectToWorld(o.position);
    v.normalWS = SafeNormalize(mul(o.normal, (float3x3)UNITY_MATRIX_I_M));
    v.tangentWS.xyz = SafeNormalize(mul((float3x3)UNITY_MATRIX_M, o.tangent));
    v.tangentWS.w = handedness * unity_WorldTransformParams.w < 0 ? -1 : 1;
    v.pos = TransformWorldToHClip(v.positionWS);
}

GraphVaryings GraphRunVertex(GraphAttributes a) {
    GraphVaryings v = (GraphVaryings)0;
    UNITY_SETUP_INSTANCE_ID(a);
    UNITY_TRANSFER_INSTANCE_ID(a, v);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(v);
    v.uv0 = a.uv0;
#ifdef GRAPH_UV1
    v.uv1 = a.uv1;
#endif
#ifdef GRAPH_UV2
    v.uv2 = a.uv2;
#endif
#ifdef GRAPH_UV3
    v.uv3 = a.uv3;
#endif
#ifdef GRAPH_COLOR
    v.color = a.color;
#endif
#ifdef LIGHTMAP_ON
    v.lightmapUV = a.uv1.xy * unity_LightmapST.xy + unity_LightmapST.zw;
#endif
#ifdef GRAPH_VERTEX_ID
    v.vertexID = a.vertexID;
#endif

    GraphVertex o = (GraphVertex)0;
    o.position = a.position;
    o.normal = a.normal;
    o.tangent = a.tangent.xyz;
    GraphPlace(o, a.tangent.w, v);
#ifdef GRAPH_VERTEX
    GraphInput i = GraphInputAt(v.positionWS, v.normalWS, v.tangentWS);
    i.positionOS = a.position;
    i.normalOS = a.normal;
    i.tangentOS = a.tangent.xyz;
    i.bitangentOS = SafeNormalize(cross(a.normal, a.tangent.xyz)) * v.tangentWS.w;
    i.uv0 = a.uv0;
    i.uv1 = a.uv1;
    i.uv2 = a.uv2;
    i.uv3 = a.uv3;
    i.color = a.color;
#ifdef LIGHTMAP_ON
    i.lightmapUV = v.lightmapUV;
#endif
#ifdef GRAPH_VERTEX_ID
    i.vertexID = a.vertexID;
#endif
    i.instanceID = GraphInstanceID();
    vertex(i, o);
    GraphPlace(o, a.tangent.w, v);
#ifdef GRAPH_CUSTOM
    v.custom = o.custom;
#endif
#endif
    return v;
}

// Clips under _ALPHATEST_ON. The result has its normal in normalWS, and an alpha of 1 unless it is transparent.
GraphSurface GraphRunSurface(GraphVaryings v, bool isFrontFace) {
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(v);
    GraphInput i = GraphInputAt(v.positionWS, v.normalWS, v.tangentWS);
    i.uv0 = v.uv0;
#ifdef GRAPH_UV1
    i.uv1 = v.uv1;
#endif
#ifdef GRAPH_UV2
    i.uv2 = v.uv2;
#endif
#ifdef GRAPH_UV3
    i.uv3 = v.uv3;
#endif
#ifdef GRAPH_COLOR
    i.color = v.color;
#endif
#ifdef LIGHTMAP_ON
    i.lightmapUV = v.lightmapUV;
#endif
#ifdef GRAPH_VERTEX_ID
    i.vertexID = v.vertexID;
#endif
#ifdef GRAPH_CUSTOM
    i.custom = v.custom;
#endif
    i.isFrontFace = isFrontFace;
    i.instanceID = GraphInstanceID();

    GraphSurface o = GraphDefaultSurface(i);
    surface(i, o);
#ifdef _ALPHATEST_ON
    clip(o.alpha - o.alphaClipThreshold);
#endif
#ifndef _SURFACE_TYPE_TRANSPARENT
    o.alpha = 1;
#endif
#if defined(GRAPH_NORMAL_OS)
    o.normalWS = mul(o.normalOS, (float3x3)UNITY_MATRIX_I_M);
#elif !defined(GRAPH_NORMAL_WS)
    // Normal maps are baked against the frame as it is interpolated, without normalising.
    float3 bitangent = cross(v.normalWS, v.tangentWS.xyz) * v.tangentWS.w;
    o.normalWS = mul(o.normalTS, float3x3(v.tangentWS.xyz, bitangent, v.normalWS));
#endif
    o.normalWS = SafeNormalize(o.normalWS);
    return o;
}
