#include "tests/render/assets/graph/nodes/node_case.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sheen::test::nodes {
namespace {

constexpr vec4 signedNumbers{-1.7f, -0.3f, 0.6f, 2.35f}, positiveNumbers{0.2f, 0.9f, 1.6f, 3.1f};
constexpr vec4 smallNumbers{-0.8f, -0.25f, 0.1f, 0.7f};

/// Tries a node that treats each component alike on a vector and on a scalar.
void addUnary(Cases& cases, const QString& type, vec4 x, float (*formula)(float), const Settings& settings = {}) {
    const vec4 result(formula(x.x), formula(x.y), formula(x.z), formula(x.w));
    cases.push_back({type, "~In ~Out", {x}, result, settings});
    cases.push_back({type, "~In ~Out", {x.y}, result.y, settings});
}

/// Tries all vectors, and each input in turn as the only scalar and as the only vector.
void addComponentwise(Cases& cases, const QString& type, const QString& ports, const std::vector<vec4>& given,
                      float (*formula)(float, float, float)) {
    for (unsigned scalars = 0; scalars < 1u << given.size(); ++scalars) {
        std::vector<Input> inputs;
        std::array<vec3, 3> x{};
        for (std::size_t index = 0; index < given.size(); ++index) {
            const bool isScalar = (scalars >> index & 1) != 0;
            x.at(index) = isScalar ? vec3(given[index].w) : vec3(given[index]);
            inputs.push_back(isScalar ? Input(given[index].w) : Input(x.at(index)));
        }
        const auto at = [&](int part) { return formula(x[0][part], x[1][part], x[2][part]); };
        const bool isScalar = scalars + 1 == 1u << given.size();
        cases.push_back({type, ports, inputs, isScalar ? Expected(at(0)) : Expected(vec3(at(0), at(1), at(2)))});
    }
}

void addFunctionsOfOne(Cases& cases) {
    const auto add = [&](const char* type, vec4 x, float (*formula)(float), const Settings& settings = {}) {
        addUnary(cases, type, x, formula, settings);
    };
    const vec4 any = signedNumbers, positive = positiveNumbers;
    add("Absolute", any, std::abs);
    add("Exponential", any, std::exp);
    add("Exponential", any, std::exp2, {{"m_ExponentialBase", 1}});
    add("Log", positive, std::log);
    add("Log", positive, std::log2, {{"m_LogBase", 1}});
    add("Log", positive, std::log10, {{"m_LogBase", 2}});
    add("Negate", any, [](float x) { return -x; });
    add("Reciprocal", any, [](float x) { return 1 / x; });
    add("Reciprocal", any, [](float x) { return 1 / x; }, {{"m_ReciprocalMethod", 1}});
    add("ReciprocalSquareRoot", positive, glm::inversesqrt);
    add("SquareRoot", positive, std::sqrt);
    add("Fraction", any, glm::fract);
    add("OneMinus", any, [](float x) { return 1 - x; });
    add("Saturate", any, saturate);
    add("Ceiling", any, std::ceil);
    add("Floor", any, std::floor);
    add("Round", any, std::round);
    add("Sign", {0, -0.3f, 2, 0.1f}, glm::sign);
    add("Truncate", any, std::trunc);
    add("Arccosine", smallNumbers, std::acos);
    add("Arcsine", smallNumbers, std::asin);
    add("Arctangent", any, std::atan);
    add("Cosine", any, std::cos);
    add("DegreesToRadians", any * 90.0f, glm::radians);
    add("HyperbolicCosine", any, std::cosh);
    add("HyperbolicSine", any, std::sinh);
    add("HyperbolicTangent", any, std::tanh);
    add("RadiansToDegrees", any, glm::degrees);
    add("Sine", any, std::sin);
    add("Tangent", smallNumbers, std::tan);
    add("SawtoothWave", any, [](float x) { return 2 * (x - std::floor(0.5f + x)); });
    add("SquareWave", any, [](float x) { return 1 - 2 * std::round(glm::fract(x)); });
    add("TriangleWave", any, [](float x) { return 2 * std::abs(2 * (x - std::floor(0.5f + x))) - 1; });
}

void addFunctionsOfSeveral(Cases& cases) {
    const auto add = [&](const char* type, const char* ports, const std::vector<vec4>& given,
                         float (*formula)(float, float, float)) {
        addComponentwise(cases, type, ports, given, formula);
    };
    const vec4 any = signedNumbers, positive = positiveNumbers, low = smallNumbers, high = positive + 1.0f;
    const char* two = "~A ~B ~Out";
    add("Add", two, {any, positive}, [](float a, float b, float) { return a + b; });
    add("Subtract", two, {any, positive}, [](float a, float b, float) { return a - b; });
    add("Multiply", "*A *B *Out", {any, positive}, [](float a, float b, float) { return a * b; });
    add("Divide", two, {any, positive}, [](float a, float b, float) { return a / b; });
    add("Power", two, {positive, any}, [](float a, float b, float) { return std::pow(a, b); });
    add("Modulo", two, {any, positive}, [](float a, float b, float) { return std::fmod(a, b); });
    add("Maximum", two, {any, low}, [](float a, float b, float) { return std::max(a, b); });
    add("Minimum", two, {any, low}, [](float a, float b, float) { return std::min(a, b); });
    add("Arctangent2", two, {any, low}, [](float a, float b, float) { return std::atan2(a, b); });
    add("Step", "~Edge ~In ~Out", {any, low}, [](float edge, float x, float) { return x < edge ? 0.0f : 1.0f; });
    add("Posterize", "~In ~Steps ~Out", {any, {3, 4, 7, 6}},
        [](float x, float steps, float) { return std::floor(x / (1 / steps)) * (1 / steps); });
    add("InverseLerp", "~A ~B ~T ~Out", {low, high, any}, [](float a, float b, float t) { return (t - a) / (b - a); });
    add("Lerp", "~A ~B ~T ~Out", {low, high, any}, [](float a, float b, float t) { return a + t * (b - a); });
    add("Smoothstep", "~Edge1 ~Edge2 ~In ~Out", {low, high, any}, glm::smoothstep);
    add("Clamp", "~In ~Min ~Max ~Out", {any, low, high}, glm::clamp);
}

void addMatrixMaths(Cases& cases) {
    const mat4 m(1, 2, 3, 4, -5, 6, 7, 8, 9, 0.5, -2, 1, 3, -1, 0.25, 2);
    const mat3 other(0, 1, 2, -1, 0.5, 3, 2, 2, -4);
    const vec3 v(0.3f, -0.6f, 1.2f);
    const Cases more{{"Multiply", "*A *B *Out", {mat3(m), v}, mat3(m) * v},
                     {"Multiply", "*A *B *Out", {v, mat3(m)}, v * mat3(m)},
                     {"Multiply", "*A *B *Out", {mat3(m), other}, mat3(m) * other},
                     {"MatrixDeterminant", "#In Out", {m}, glm::determinant(m)},
                     {"MatrixDeterminant", "#In Out", {mat3(m)}, glm::determinant(mat3(m))},
                     {"MatrixDeterminant", "#In Out", {mat2(m)}, glm::determinant(mat2(m))},
                     {"MatrixTranspose", "#In #Out", {other}, glm::transpose(other)},
                     {"MatrixSplit", "#In ~M2", {mat2(m)}, vec2(0)},
                     {"MatrixSplit", "#In ~M3", {other}, vec3(0)}};
    cases.insert(cases.end(), more.begin(), more.end());
    for (const bool byColumn : {false, true}) {
        const Settings settings{{"m_Axis", byColumn ? 1 : 0}};
        const mat4 built = byColumn ? m : glm::transpose(m);
        const std::vector<Input> vectors{m[0], m[1], m[2], m[3]};
        cases.push_back({"MatrixConstruction", "M0 M1 M2 M3 4x4", vectors, built, settings});
        cases.push_back({"MatrixConstruction", "M0 M1 M2 M3 3x3", vectors, mat3(built), settings});
        cases.push_back({"MatrixConstruction", "M0 M1 M2 M3 2x2", vectors, mat2(built), settings});
        for (int index = 0; index < 4; ++index)
            cases.push_back({"MatrixSplit", "#In ~M" + QString::number(index), {built}, m[index], settings});
    }
}

/// Fresnel's equations, in the form with sines and tangents.
float transmittance(float angle, float ratio) {
    const float refracted = std::asin(ratio * std::sin(angle));
    const vec2 reflected(std::sin(angle - refracted) / std::sin(angle + refracted),
                         std::tan(angle - refracted) / std::tan(angle + refracted));
    return 1 - glm::dot(reflected, reflected) / 2;
}

void addVectorMaths(Cases& cases) {
    const vec3 a(0.3f, -0.6f, 1.2f), b(0.8f, 0.5f, 0.4f), up(0, 1, 0), ray(std::sin(1.0f), -std::cos(1.0f), 0);
    const vec3 along = b * glm::dot(a, b) / glm::dot(b, b);
    const vec3 turned = mat3(glm::rotate(mat4(1), 0.7f, b)) * a;
    const QString refraction = "Incident Normal IORSource IORMedium ";
    const Cases more{
        {"Length", "~In Out", {a}, glm::length(a)},
        {"Length", "~In Out", {-2.0f}, 2.0f},
        {"Normalize", "~In ~Out", {a}, glm::normalize(a)},
        {"Normalize", "~In ~Out", {-2.0f}, -1.0f},
        {"Remap", "~In InMinMax OutMinMax ~Out", {a, vec2(-1, 3), vec2(2, 10)}, 2.0f + (a + 1.0f) * 8.0f / 4.0f},
        {"Remap", "~In InMinMax OutMinMax ~Out", {5.0f, vec2(0, 2), vec2(1, 0)}, -1.5f},
        {"CrossProduct", "A B Out", {a, b}, glm::cross(a, b)},
        {"Distance", "~A ~B Out", {a, b}, glm::distance(a, b)},
        {"Distance", "~A ~B Out", {1.0f, 3.5f}, 2.5f},
        {"DotProduct", "~A ~B Out", {a, b}, glm::dot(a, b)},
        {"DotProduct", "~A ~B Out", {a, 2.0f}, glm::dot(a, vec3(2))},
        {"Fresnel",
         "Normal ViewDir Power Out",
         {a, b, 2.5f},
         std::pow(1 - glm::dot(glm::normalize(a), glm::normalize(b)), 2.5f)},
        {"Fresnel", "Normal ViewDir Power Out", {a, -b, 2.5f}, 1.0f},
        {"Projection", "~A ~B ~Out", {a, b}, along},
        {"Rejection", "~A ~B ~Out", {a, b}, a - along},
        {"Reflection", "~In ~Normal ~Out", {a, b}, glm::reflect(a, b)},
        {"Refract", refraction + "Refracted", {ray, up, 1.0f, 1.5f}, glm::refract(ray, up, 1 / 1.5f)},
        {"Refract", refraction + "Refracted", {ray, up, 1.5f, 1.0f}, vec3(0), {{"m_RefractMode", 1}}},
        {"Refract", refraction + "Intensity", {ray, up, 1.0f, 1.5f}, transmittance(1, 1 / 1.5f)},
        {"Refract", refraction + "Intensity", {ray, up, 1.5f, 1.0f}, 0.0f},
        {"RotateAboutAxis", "In Axis Rotation Out", {a, b, 0.7f}, turned},
        {"RotateAboutAxis", "In Axis Rotation Out", {a, b, glm::degrees(0.7f)}, turned, {{"m_Unit", 1}}},
        {"SphereMask",
         "~Coords ~Center Radius Hardness ~Out",
         {a, b, 1.2f, 0.4f},
         vec3(1 - (glm::distance(a, b) - 1.2f) / 0.6f)}};
    cases.insert(cases.end(), more.begin(), more.end());

    const Input position = Input::from("Position", "Vector3", {{"m_Space", World}});
    const auto place = [](const Fragment& f) { return f.position; };
    cases.push_back({"DDX", "~In ~Out", {position}, [=](const Fragment& f) { return f.ddx(place); }});
    cases.push_back({"DDY", "~In ~Out", {position}, [=](const Fragment& f) { return f.ddy(place); }});
    cases.push_back({"DDXY", "~In ~Out", {position}, [=](const Fragment& f) { return f.fwidth(place); }});
}

enum Conversion { OfPosition, OfDirection, OfNormal };

struct Transform {
    Space from;
    Space to;
    Conversion type;
    int version;
    bool normalizes;

    /// Takes homogeneous coordinates from that space to the world.
    mat4 toWorld(Space space, const Fragment& f) const {
        if (space == Screen)
            return glm::inverse(room::projection() * room::view()) *
                   glm::scale(glm::translate(mat4(1), vec3(-1)), vec3(2));
        const mat3 axes = glm::inverse(f.toSpace(space));
        mat4 matrix = type == OfNormal ? glm::transpose(glm::inverse(axes)) : axes;
        const vec3 origins[] = {room::origin, room::camera, vec3(0), version == 2 ? f.position : vec3(0), vec3(0)};
        matrix[3] = vec4(type == OfPosition ? origins[space] : vec3(0), 1);
        return matrix;
    }

    vec3 operator()(vec3 v, const Fragment& f) const {
        const auto through = [&](Space space, const mat4& matrix, vec3 given) {
            const vec4 result = matrix * vec4(given, 1);
            const bool isTurned = space == Object || (version == 2 && (space == View || space == Tangent));
            return type != OfPosition && normalizes && isTurned ? glm::normalize(vec3(result))
                                                                : vec3(result) / result.w;
        };
        return from == to ? v : through(to, glm::inverse(toWorld(to, f)), through(from, toWorld(from, f), v));
    }
};

} // namespace

Cases mathCases() {
    Cases cases;
    for (const auto add : {addFunctionsOfOne, addFunctionsOfSeveral, addMatrixMaths, addVectorMaths})
        add(cases);
    return cases;
}

Cases transformCases() {
    Cases cases;
    const std::tuple<Conversion, int, bool> kinds[] = {
        {OfPosition, 1, true},  {OfPosition, 2, true}, {OfDirection, 1, true}, {OfDirection, 2, false},
        {OfDirection, 2, true}, {OfNormal, 2, false},  {OfNormal, 2, true}};
    for (const auto& [type, version, normalizes] : kinds) {
        const int spaces = version == 2 ? 6 : 5;
        for (int pair = 0; pair < spaces * spaces; ++pair) {
            const Transform transform{Space(pair / spaces), Space(pair % spaces), type, version, normalizes};
            const vec3 given(0.3f, 0.6f, 0.8f);
            Settings settings{{"m_Conversion", Settings{{"from", transform.from}, {"to", transform.to}}},
                              {"m_ConversionType", type},
                              {"m_SGVersion", version}};
            if (version == 2)
                settings["m_Normalize"] = normalizes;
            cases.push_back(
                {"Transform", "In Out", {given}, [=](const Fragment& f) { return transform(given, f); }, settings});
        }
    }
    return cases;
}

Cases utilityCases() {
    const Input infinite = Input::property("_Infinite"), undefined = Input::property("_Undefined");
    Cases cases{
        {"All", "~In Out", {vec3(1, -2, 3)}, true},
        {"All", "~In Out", {vec3(1, 0, 3)}, false},
        {"Any", "~In Out", {vec3(0, -2, 0)}, true},
        {"Any", "~In Out", {vec3(0)}, false},
        {"Branch", "Predicate ~True ~False ~Out", {true, vec2(1, 2), 3.0f}, vec2(1, 2)},
        {"Branch", "Predicate ~True ~False ~Out", {false, vec2(1, 2), 3.0f}, vec2(3)},
        {"Branch", "Predicate ~True ~False ~Out", {Input::from("IsFrontFace", "Boolean"), 3.0f, vec2(1, 2)}, vec2(3)},
        {"IsFrontFace", "Out", {}, true},
        {"IsInfinite", "In Out", {infinite}, true},
        {"IsInfinite", "In Out", {2.0f}, false},
        {"IsNan", "In Out", {undefined}, true},
        {"IsNan", "In Out", {infinite}, false},
        {"Not", "In Out", {true}, false},
        {"Not", "In Out", {false}, true},
        {"Preview", "~In ~Out", {vec3(1, 2, 3)}, vec3(1, 2, 3)}};
    for (const bool a : {false, true}) {
        for (const bool b : {false, true}) {
            cases.push_back({"And", "A B Out", {a, b}, a && b});
            cases.push_back({"Or", "A B Out", {a, b}, a || b});
            // Despite its name, the manual has it true only where both are false.
            cases.push_back({"Nand", "A B Out", {a, b}, !a && !b});
        }
    }
    for (const float a : {1.0f, 2.0f, 3.0f}) {
        const bool results[] = {a == 2, a != 2, a<2, a <= 2, a> 2, a >= 2};
        for (int type = 0; type < 6; ++type)
            cases.push_back({"Comparison", "A B Out", {a, 2.0f}, results[type], {{"m_ComparisonType", type}}});
    }
    return cases;
}

} // namespace sheen::test::nodes
