#pragma once

#include "tests/editor/window_fixture.h"

namespace sheen::test {

/// Opens two white Lambert quads, "Left" and "Right", under a red sun, a green lamp and a dimmer blue one.
inline void openTwoObjectsUnderThreeLights(WindowFixture& app) {
    app.folder.write("lambert.shader", R"(Shader "Lambert" {
        Properties { _Color ("Tint", Color) = (1, 1, 1, 1) }
        SubShader {
            CGPROGRAM
            #pragma surface surf Lambert
            float4 _Color;
            struct Input { float3 worldPos; };
            void surf(Input IN, inout SurfaceOutput o) { o.Albedo = _Color.rgb; }
            ENDCG
        }
    })");
    app.open(app.folder.write("scene.json", R"({"version": 1, "msaa": 1,
        "camera": {"position": [0, 0, -1], "fov": 90},
        "lights": [{"name": "Sun", "type": "directional", "color": [0.6, 0, 0]},
                   {"name": "Green", "type": "point", "position": [0, 0, -2], "range": 20, "color": [0, 1, 0]},
                   {"name": "Blue", "type": "point", "position": [0, 0, -2], "range": 20, "color": [0, 0, 0.5]}],
        "objects": [{"name": "Left", "position": [-2, 0, 0], "scale": [4, 4, 1], "material": "lambert.shader"},
                    {"name": "Right", "position": [2.1, 0, 0], "scale": [4.2, 4, 1], "material": "lambert.shader"}]})"));
}

} // namespace sheen::test
