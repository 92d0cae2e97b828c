// Draws a sprite under the 2D renderer's lights.
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_0
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_1
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_2
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_3
#define GRAPH_SPRITE_LIGHTS
#include_with_pragmas "UniversalSpritePass.hlsl"
