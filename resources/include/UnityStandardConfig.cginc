// Constants of the Standard lighting model. Define one before including this file to change it.
#ifndef UNITY_STANDARD_CONFIG_INCLUDED
#define UNITY_STANDARD_CONFIG_INCLUDED

#ifndef UNITY_SPECCUBE_LOD_STEPS
// The level of a reflection cubemap that a wholly rough surface reads.
#define UNITY_SPECCUBE_LOD_STEPS 6
#endif
#ifndef UNITY_CONSERVE_ENERGY
#define UNITY_CONSERVE_ENERGY 1
#endif
#ifndef UNITY_REQUIRE_FRAG_WORLDPOS
#define UNITY_REQUIRE_FRAG_WORLDPOS 1
#endif
#ifndef UNITY_BRDF_GGX
#define UNITY_BRDF_GGX 1
#endif

#endif
