// Runs `surface` for each pixel of the screen. The UV is the screen's, and the position and the normal are those of
// the opaque scene, under GRAPH_SCENE_POSITION and GRAPH_SCENE_NORMAL.
#pragma target 3.5

struct GraphAttributes {
    uint vertexID : SV_VertexID;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct GraphVaryings {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
    UNITY_VERTEX_OUTPUT_STEREO
};

struct GraphFragment {
    float4 color : SV_Target;
#ifdef GRAPH_RAW_DEPTH
    float depth : SV_Depth;
#endif
};

GraphVaryings vert(GraphAttributes a) {
    GraphVaryings v = (GraphVaryings)0;
    UNITY_SETUP_INSTANCE_ID(a);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(v);
    v.pos = GetFullScreenTriangleVertexPosition(a.vertexID);
    v.uv = GetFullScreenTriangleTexCoord(a.vertexID);
    return v;
}

// The inverses of Linear01Depth and LinearEyeDepth, for GRAPH_RAW_DEPTH to name.
float GraphRawFrom01Depth(float depth) { return (1 / depth - _ZBufferParams.y) / _ZBufferParams.x; }
float GraphRawFromEyeDepth(float depth) { return (1 / depth - _ZBufferParams.w) / _ZBufferParams.z; }

float3 GraphScenePosition(float2 uv) {
#ifdef GRAPH_SCENE_POSITION
    float depth = GraphSceneDepth(uv);
#else
    float depth = UNITY_RAW_FAR_CLIP_VALUE;
#endif
#if !UNITY_REVERSED_Z
    depth = lerp(UNITY_NEAR_CLIP_VALUE, 1, depth);
#endif
    return ComputeWorldSpacePosition(uv, depth, UNITY_MATRIX_I_VP);
}

GraphFragment frag(GraphVaryings v) {
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(v);
#ifdef GRAPH_SCENE_NORMAL
    float3 normal = GraphSceneNormal(v.uv);
#else
    float3 normal = UNITY_MATRIX_V[2].xyz;
#endif
    GraphInput i = GraphInputAt(GraphScenePosition(v.uv), normal, float4(UNITY_MATRIX_V[0].xyz, -1));
    i.uv0 = i.screenPosition = float4(v.uv, 0, 1);
    i.screenUV = v.uv;
    i.pixel = v.uv * GRAPH_SCREEN_SIZE;
    i.color = 1;

    GraphSurface o = GraphDefaultSurface(i);
    surface(i, o);
    GraphFragment result;
    result.color = float4(o.baseColor, o.alpha);
#ifdef GRAPH_RAW_DEPTH
    result.depth = GRAPH_RAW_DEPTH(o.depth);
#endif
    return result;
}
