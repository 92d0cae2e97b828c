// Fills the light buffer of the prepass path: diffuse light in RGB, and the brightness of the highlight in alpha.
Shader "Hidden/Sheen/PrePassLighting" {
    SubShader {
        // The volume's far side, wherever a surface is in front of it. The engine chooses the blending.
        Pass {
            Name "PrePassLight"
            Cull Front
            ZTest GEqual
            ZWrite Off
            ZClip False
            Stencil { Ref 128 ReadMask 128 Comp Equal }

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex PlaceVolume
            #pragma fragment frag
            #pragma multi_compile_lightpass
            #pragma multi_compile _ UNITY_HDR_ON
            #include "LightVolume.cginc"

            Texture2D _CameraNormalsTexture;

            float4 frag(float4 pixel : SV_POSITION) : SV_Target {
                LitPoint lit = LitPointAt(pixel);
                float4 surface = TexelAt(_CameraNormalsTexture, pixel);
                float3 normal = normalize(2 * surface.xyz - 1);
                float3 halfway = normalize(lit.toLight + lit.toCamera);
                float highlight = pow(max(dot(normal, halfway), 1e-6), 128 * surface.a);
                return EncodeLight(float4(_LightColor0.rgb * lit.attenuation * max(dot(normal, lit.toLight), 0),
                                          highlight * saturate(lit.attenuation) * Luminance(_LightColor0.rgb)));
            }
            ENDCG
        }
    }
}
