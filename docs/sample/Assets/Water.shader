// Water that is tinted by its depth, and foams where it meets anything opaque.
Shader "Sample/Water" {
    Properties {
        _Shallow ("Shallow", Color) = (0.15, 0.62, 0.6, 1)
        _Deep ("Deep", Color) = (0.02, 0.2, 0.3, 1)
        _FoamWidth ("Foam Width", Range(0, 2)) = 0.3
        _Ripples ("Ripples", Range(0, 0.5)) = 0.08
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        CGPROGRAM
        #pragma surface surf Standard alpha:fade
        #pragma target 3.0

        struct Input {
            float3 worldPos;
            float4 screenPos;
        };

        sampler2D_float _CameraDepthTexture;
        fixed4 _Shallow, _Deep;
        float _FoamWidth, _Ripples;

        void surf(Input IN, inout SurfaceOutputStandard o) {
            float2 at = IN.worldPos.xz;
            float2 wave = sin(at * 3 + 2 * sin(at.yx * 1.7 + _Time.y) + sin(at * 0.6));
            float raw = SAMPLE_DEPTH_TEXTURE_PROJ(_CameraDepthTexture, IN.screenPos);
            float depth = abs(LinearEyeDepth(raw) - IN.screenPos.w);
            float foam = smoothstep(1, 0.7, depth / _FoamWidth + 0.2 * wave.x * wave.y);

            o.Albedo = lerp(lerp(_Shallow, _Deep, saturate(depth / 3)), 1, foam);
            o.Normal = normalize(float3(wave * _Ripples / (1 + IN.screenPos.w / 20), 1));
            o.Smoothness = 0.9 * (1 - foam);
            o.Alpha = max(saturate(0.5 + depth / 3), foam);
        }
        ENDCG
    }
}
