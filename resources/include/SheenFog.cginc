// Part of UnityCG.cginc: fog. A pass takes part with #pragma multi_compile_fog.

// Fog belongs to the finished picture, not to these passes' buffers.
#if defined(UNITY_PASS_PREPASSBASE) || defined(UNITY_PASS_DEFERRED) || defined(UNITY_PASS_SHADOWCASTER)
#undef FOG_LINEAR
#undef FOG_EXP
#undef FOG_EXP2
#endif

// How much of a surface shows through the fog at some depth. Not clamped.
float SheenFogVisibility(float depth) {
#if defined(FOG_LINEAR)
    return unity_FogParams.z * depth + unity_FogParams.w;
#elif defined(FOG_EXP)
    return exp2(-unity_FogParams.y * depth);
#elif defined(FOG_EXP2)
    float thickness = unity_FogParams.x * depth;
    return exp2(-thickness * thickness);
#else
    return 0;
#endif
}

// Declares unityFogFactor, which is 1 where there is no fog.
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = SheenFogVisibility(depth)
#define UNITY_CALC_FOG_FACTOR(clipZ) UNITY_CALC_FOG_FACTOR_RAW(clipZ)
#define UNITY_FOG_LERP_COLOR(color, fog, visibility) color.rgb = lerp((fog).rgb, (color).rgb, saturate(visibility))
#define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;

// Below target 3.0 the vertex stage works the fog out, and from there on the fragment stage does.
#if SHADER_TARGET < 30
#define SHEEN_FOG_IN_VERTEX(depth) SheenFogVisibility(depth)
#define SHEEN_FOG_IN_FRAGMENT(visibility) visibility
#else
#define SHEEN_FOG_IN_VERTEX(depth) depth
#define SHEEN_FOG_IN_FRAGMENT(depth) SheenFogVisibility(depth)
#endif

#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
// Declares the member fogCoord in TEXCOORDn.
#define UNITY_FOG_COORDS(index) UNITY_FOG_COORDS_PACKED(index, float1)
// Fills a vertex output's fogCoord from its clip position.
#define UNITY_TRANSFER_FOG(output, clipPos) output.fogCoord.x = SHEEN_FOG_IN_VERTEX((clipPos).z);
// Fades a colour towards a fog colour of your choice.
#define UNITY_APPLY_FOG_COLOR(coord, color, fog) UNITY_FOG_LERP_COLOR(color, fog, SHEEN_FOG_IN_FRAGMENT((coord).x));
#define UNITY_EXTRACT_FOG(input) float _unity_fogCoord = input.fogCoord;
#define SHEEN_PACK_FOG(spare, clipPos) spare = SHEEN_FOG_IN_VERTEX((clipPos).z);
#define SHEEN_UNPACK_FOG(spare) float _unity_fogCoord = spare;
#else
// Declares the member fogCoord in TEXCOORDn, when there is fog.
#define UNITY_FOG_COORDS(index)
// Fills a vertex output's fogCoord from its clip position, when there is fog.
#define UNITY_TRANSFER_FOG(output, clipPos)
// Fades a colour towards a fog colour of your choice, when there is fog.
#define UNITY_APPLY_FOG_COLOR(coord, color, fog)
#define UNITY_EXTRACT_FOG(input)
#define SHEEN_PACK_FOG(spare, clipPos)
#define SHEEN_UNPACK_FOG(spare)
#endif

// Code that is short of interpolators keeps the fog's coordinate in a spare component of another.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, clipPos) SHEEN_PACK_FOG(output.eyeVec.w, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(output, clipPos) SHEEN_PACK_FOG(output.worldPos.w, clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, clipPos) SHEEN_PACK_FOG(output.tSpace1.y, clipPos)
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(input) SHEEN_UNPACK_FOG(input.eyeVec.w)
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(input) SHEEN_UNPACK_FOG(input.worldPos.w)
#define UNITY_EXTRACT_FOG_FROM_TSPACE(input) SHEEN_UNPACK_FOG(input.tSpace1.y)

#ifdef UNITY_PASS_FORWARDADD
// Fades a colour to black, as the base pass has already added the fog's own colour.
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, fixed4(0, 0, 0, 0))
#else
// Fades a colour towards the scene's fog.
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, unity_FogColor)
#endif
