#pragma once

#include "render/gl/uniforms.h"

// The names that are set for every object or light, interned once.
namespace sheen::pipeline::names {

inline const gl::UniformName objectToWorld{"unity_ObjectToWorld"};
inline const gl::UniformName worldToObject{"unity_WorldToObject"};
inline const gl::UniformName worldTransformParams{"unity_WorldTransformParams"};

inline const gl::UniformName lightPosition{"_WorldSpaceLightPos0"};
inline const gl::UniformName lightColor{"_LightColor0"};
inline const gl::UniformName lightPositionRange{"_LightPositionRange"};
inline const gl::UniformName worldToLight{"unity_WorldToLight"};
inline const gl::UniformName lightTexture{"_LightTexture0"};
inline const gl::UniformName lightFalloff{"_LightTextureB0"};

inline const gl::UniformName vertexLightX{"unity_4LightPosX0"};
inline const gl::UniformName vertexLightY{"unity_4LightPosY0"};
inline const gl::UniformName vertexLightZ{"unity_4LightPosZ0"};
inline const gl::UniformName vertexLightFalloff{"unity_4LightAtten0"};
inline const gl::UniformName vertexLightColors{"unity_LightColor"};
inline const gl::UniformName vertexLightPositions{"unity_LightPosition"};
inline const gl::UniformName vertexLightAttenuations{"unity_LightAtten"};
inline const gl::UniformName vertexLightAxes{"unity_SpotDirection"};
inline const gl::UniformName vertexLightParams{"unity_VertexLightParams"};

inline const gl::UniformName harmonicsA[] = {gl::UniformName{"unity_SHAr"}, gl::UniformName{"unity_SHAg"},
                                             gl::UniformName{"unity_SHAb"}};
inline const gl::UniformName harmonicsB[] = {gl::UniformName{"unity_SHBr"}, gl::UniformName{"unity_SHBg"},
                                             gl::UniformName{"unity_SHBb"}};
inline const gl::UniformName harmonicsC{"unity_SHC"};

inline const gl::UniformName mainTexture{"_MainTex"};
inline const gl::UniformName shadowMap{"_ShadowMapTexture"};
inline const gl::UniformName cameraDepth{"_CameraDepthTexture"};

} // namespace sheen::pipeline::names
