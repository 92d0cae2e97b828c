#include "render/compiler/glsl/resources.h"

#include "render/compiler/cg/intrinsic_traits.h"
#include "render/compiler/glsl/codes.h"
#include "render/compiler/glsl/operators.h"

#include <algorithm>

namespace sheen::glsl {
namespace {

using cg::Method;
using cg::Scalar;
using cg::Shape;

// Unity has no one-dimensional textures, so those are read from the middle of a flat one.
bool isLine(Shape shape) {
    return shape == Shape::Line || shape == Shape::LineArray;
}

TextureShape textureShapeOf(Shape shape) {
    switch (shape) {
    case Shape::Line:
    case Shape::Flat: return TextureShape::Flat;
    case Shape::LineArray:
    case Shape::FlatArray: return TextureShape::FlatArray;
    case Shape::Multisampled:
    case Shape::MultisampledArray: return TextureShape::Multisampled;
    case Shape::Volume: return TextureShape::Volume;
    case Shape::Cube: return TextureShape::Cube;
    case Shape::CubeArray: break;
    }
    return TextureShape::CubeArray;
}

cg::Type texelType(const Resource& object) {
    return object.type.element ? *object.type.element : float4Type;
}

Component componentOf(const cg::Type& texel) {
    return texel.scalar == Scalar::Int    ? Component::Int
           : texel.scalar == Scalar::Uint ? Component::Uint
                                          : Component::Float;
}

/// What GLSL's texture functions return for the object.
cg::Type fetchedType(const Resource& object) {
    const Scalar scalar = texelType(object).scalar;
    return cg::vectorType(scalar == Scalar::Bool ? Scalar::Float : scalar, 4);
}

std::string opaqueTypeName(Component component, std::string_view stem, TextureShape shape) {
    constexpr const char* prefixes[] = {"", "i", "u"};
    constexpr const char* shapes[] = {"2D", "3D", "Cube", "2DArray", "CubeArray", "2DMS"};
    return fmt::format("{}{}{}", prefixes[static_cast<int>(component)], stem, shapes[static_cast<int>(shape)]);
}

std::string declareSampler(Prelude& prelude, const Resource& texture, std::string stateName, bool comparesDepth) {
    if (stateName == "sampler" + texture.name || stateName == texture.name)
        stateName.clear();
    const TextureShape shape = textureShapeOf(texture.type.shape);
    std::vector<Sampler>& samplers = prelude.draft().program.samplers;
    auto sampler = std::find_if(samplers.begin(), samplers.end(), [&](const Sampler& known) {
        return known.textureName == texture.name && known.samplerName == stateName && known.shape == shape &&
               known.comparesDepth == comparesDepth;
    });
    if (sampler == samplers.end()) {
        const std::string name =
            prelude.draft().names.global(stateName.empty() ? texture.name : texture.name + "_" + stateName);
        sampler = samplers.insert(
            sampler, {texture.name, stateName, name, shape, componentOf(texelType(texture)), comparesDepth});
    }
    prelude.declare(declarationOf(*sampler));
    return sampler->glslName;
}

std::string declareStorage(Prelude& prelude, const Resource& object) {
    const bool isImage = object.type.kind == cg::TypeKind::RWTexture;
    const Storage::Kind kind = isImage ? Storage::Kind::Image : Storage::Kind::Buffer;
    prelude.draft().requireVersion430();
    std::vector<Storage>& all = prelude.draft().program.storage;
    auto storage =
        std::find_if(all.begin(), all.end(), [&](const Storage& known) { return known.name == object.name; });
    if (storage == all.end()) {
        auto binding =
            static_cast<int>(std::count_if(all.begin(), all.end(), [&](const Storage& s) { return s.kind == kind; }));
        binding += !isImage && binding >= LoopGuardState::binding;
        storage =
            all.insert(storage, {object.name, kind, textureShapeOf(object.type.shape), componentOf(texelType(object)),
                                 binding, prelude.draft().names.global(object.name)});
    }
    constexpr const char* formats[] = {"rgba32f", "r32i", "r32ui"};
    if (isImage)
        prelude.declare(fmt::format("layout({}, binding = {}) uniform {} {};",
                                    formats[static_cast<int>(storage->component)], storage->binding,
                                    opaqueTypeName(storage->component, "image", storage->shape), storage->glslName));
    else
        prelude.declare(fmt::format("layout(std430, binding = {0}) {1}buffer sheen_Buffer{0} {{ {2} {3}[]; }};",
                                    storage->binding, object.type.kind == cg::TypeKind::Buffer ? "readonly " : "",
                                    prelude.typeName(texelType(object)), storage->glslName));
    return storage->glslName;
}

/// A position, offset or gradient with the second coordinate that a one-dimensional texture lacks.
Value flattened(Prelude& prelude, Shape shape, const Value& position, double y) {
    if (!isLine(shape))
        return position;
    const Value middle = number(y, position.type.scalar);
    const cg::Type wider = cg::vectorType(position.type.scalar, position.type.size() + 1);
    if (position.type.size() == 1)
        return prelude.construct(wider, {position, middle});
    return prelude.construct(wider, {position.component(0), middle, position.component(1)});
}

Value compareDepth(Prelude& prelude, Method method, Shape shape, const Value& sampler,
                   std::span<const Value> arguments) {
    const Value position = flattened(prelude, shape, arguments[0], 0.5);
    if (position.type.size() == 4)
        return call("texture", floatType, {sampler, position, arguments[1]});
    std::vector list{
        sampler, prelude.construct(cg::vectorType(Scalar::Float, position.type.size() + 1), {position, arguments[1]})};
    std::string function = "texture";
    if (method == Method::SampleCmpLevelZero && position.type.size() == 2) {
        function += "Lod";
        list.push_back(number(0, Scalar::Float));
    } else if (cg::isLayered(shape)) { // The one form that takes an offset here.
        function += "Grad";
        list.insert(list.end(), 2, prelude.zero(cg::vectorType(Scalar::Float, 2)));
    }
    if (arguments.size() > 2) {
        function += "Offset";
        list.push_back(flattened(prelude, shape, arguments[2], 0));
    }
    return call(function, floatType, list);
}

Value sampleTexture(Prelude& prelude, Method method, const Resource& texture, const Value& sampler,
                    std::span<const Value> arguments) {
    const Shape shape = texture.type.shape;
    std::vector list{sampler, flattened(prelude, shape, arguments[0], 0.5)};
    std::string function = "texture";
    std::size_t used = 1;
    if (method == Method::SampleGrad) {
        function += "Grad";
        for (; used < 3; ++used)
            list.push_back(flattened(prelude, shape, arguments[used], 0));
    } else if (method == Method::SampleLevel || method == Method::GatherCmp) {
        function += method == Method::SampleLevel ? "Lod" : "Gather";
        list.push_back(arguments[used++]);
    } else if (method == Method::SampleBias) {
        ++used;
    } else if (method != Method::Sample) {
        function += "Gather";
    }
    if (used < arguments.size()) {
        function += "Offset";
        list.push_back(flattened(prelude, shape, arguments[used], 0));
    }
    if (method == Method::SampleBias && prelude.stage() == Stage::Fragment)
        list.push_back(arguments[1]);
    if (method >= Method::GatherRed && method <= Method::GatherAlpha)
        list.push_back(number(static_cast<int>(method) - static_cast<int>(Method::GatherRed), Scalar::Int));
    return call(function, fetchedType(texture), list);
}

/// The position moved by the texel offset that is the last argument, which GLSL takes only as a constant.
Value offsetPosition(Prelude& prelude, Method method, const Resource& texture, const Value& sampler,
                     std::span<const Value> arguments) {
    const Value& position = arguments.front();
    const int sides = arguments.back().type.size();
    Value level = number(0, Scalar::Float);
    if (method == Method::SampleLevel) {
        level = arguments[1];
    } else if ((method == Method::Sample || method == Method::SampleBias) && prelude.stage() == Stage::Fragment) {
        const Value place = flattened(prelude, texture.type.shape, position.leading(sides), 0.5);
        level = call("textureQueryLod", cg::vectorType(Scalar::Float, 2), {sampler, place}).component(0);
    }
    const Value size = call("textureSize", cg::vectorType(Scalar::Int, 4), {sampler, number(0, Scalar::Int)});
    const Value texels{fmt::format("max({} >> int(max({}, 0.0) + 0.5), 1)", size.leading(sides).text, level.text),
                       arguments.back().type};
    Value shift = binary(prelude, cg::BinaryOp::Divide, convertScalars(prelude, arguments.back(), Scalar::Float),
                         convertScalars(prelude, texels, Scalar::Float));
    if (cg::isLayered(texture.type.shape))
        shift = prelude.construct(position.type, {shift, number(0, Scalar::Float)});
    return binary(prelude, cg::BinaryOp::Add, position, shift);
}

Value loadTexel(Prelude& prelude, const Resource& texture, const Value& position, const Value& levelOrSample) {
    const Value sampler{declareSampler(prelude, texture, {}, false), texture.type};
    const bool multisampled = textureShapeOf(texture.type.shape) == TextureShape::Multisampled;
    const Value at = multisampled ? position.leading(2) : flattened(prelude, texture.type.shape, position, 0);
    return fitTo(prelude, call("texelFetch", fetchedType(texture), {sampler, at, levelOrSample}), texelType(texture));
}

Value load(Prelude& prelude, const Resource& object, std::span<const Value> arguments) {
    if (object.type.kind != cg::TypeKind::Texture)
        return resourceElement(prelude, object, arguments[0]);
    return prelude.viaFunction("load", arguments, [&](std::span<const Value> p) {
        const bool multisampled = textureShapeOf(object.type.shape) == TextureShape::Multisampled;
        const int size = p[0].type.size() - !multisampled;
        Value position = p[0].leading(size);
        if (p.size() > (multisampled ? 2U : 1U)) {
            const Value offset = p.back().type.size() == size ? p.back() : fitTo(prelude, p.back(), position.type);
            position = binary(prelude, cg::BinaryOp::Add, position, offset);
        }
        return loadTexel(prelude, object, position, multisampled ? p[1] : p[0].component(size));
    });
}

/// What GetDimensions() reports, in order.
std::vector<Value> dimensionsOf(Prelude& prelude, const Resource& object, const Value& level) {
    if (object.type.kind == cg::TypeKind::Buffer || object.type.kind == cg::TypeKind::RWBuffer)
        return {{declareStorage(prelude, object) + ".length()", intType},
                number(4.0 * static_cast<double>(cg::flatSize(texelType(object))), Scalar::Int)};

    const TextureShape shape = textureShapeOf(object.type.shape);
    const bool flat = shape == TextureShape::Flat || shape == TextureShape::Cube || shape == TextureShape::Multisampled;
    const cg::Type type = cg::vectorType(Scalar::Int, flat ? 2 : 3);
    const bool isImage = object.type.kind == cg::TypeKind::RWTexture;
    const Value name{isImage ? declareStorage(prelude, object) : declareSampler(prelude, object, {}, false),
                     object.type};
    const bool hasLevels = !isImage && shape != TextureShape::Multisampled;
    const Value size = hasLevels ? call("textureSize", type, {name, level})
                                 : call(isImage ? "imageSize" : "textureSize", type, {name});
    std::vector<Value> sizes;
    for (int i = 0; i < type.size(); ++i)
        if (i != 1 || !isLine(object.type.shape))
            sizes.push_back(size.component(i));
    if (hasLevels) // OpenGL 4.1 cannot ask for the count, so this assumes a whole chain.
        sizes.push_back({fmt::format("1 + findMSB(textureSize({0}, 0).x | textureSize({0}, 0).y)", name.text), intType,
                         Precedence::Sum});
    return sizes;
}

Value getDimensions(Prelude& prelude, const Resource& object, bool takesLevel, std::span<const Value> arguments) {
    const std::vector<Value> sizes = dimensionsOf(prelude, object, {takesLevel ? "int(a)" : "0", intType});
    std::string parameters = takesLevel ? prelude.typeName(arguments[0].type) + " a" : "";
    std::string body;
    for (std::size_t i = takesLevel; i < arguments.size(); ++i) {
        const std::size_t which = i - takesLevel;
        const Value size = which < sizes.size() ? sizes[which] : number(1, Scalar::Int);
        parameters += fmt::format("{}out {} {}", i ? ", " : "", prelude.typeName(arguments[i].type), "abcdef"[i]);
        body += fmt::format("{}{} = {};", which ? "\n" : "", "abcdef"[i],
                            convertScalars(prelude, size, arguments[i].type.scalar).text);
    }
    return call(prelude.function("dimensions", cg::voidType, parameters, body), cg::voidType, arguments);
}

Value moveCounter(Prelude& prelude, const Resource& buffer, bool up) {
    static constexpr cg::Type count = cg::scalarType(Scalar::Uint);
    const std::string counter =
        declareStorage(prelude, {buffer.name + "_counter", {.kind = cg::TypeKind::RWBuffer, .element = &count}});
    if (up)
        return {fmt::format("atomicAdd({}[0], 1u)", counter), count};
    return {fmt::format("(atomicAdd({}[0], 0xffffffffu) - 1u)", counter), count};
}

Value accessWords(Prelude& prelude, const Resource& buffer, const cg::Type& result, std::span<const Value> arguments) {
    return prelude.viaFunction(result.isVoid() ? "storeWords" : "loadWords", arguments, [&](std::span<const Value> p) {
        const cg::Type& words = result.isVoid() ? p[1].type : result;
        std::vector<Value> parts;
        for (int i = 0; i < words.size(); ++i) {
            const Value word =
                resourceElement(prelude, buffer, {fmt::format("a / 4 + {}", i), intType, Precedence::Sum});
            parts.push_back(result.isVoid() ? infix(word, "=", p[1].component(i), Precedence::Assignment, word.type)
                                            : word);
        }
        return prelude.construct(words, parts);
    });
}

} // namespace

std::string declarationOf(const Sampler& sampler) {
    return fmt::format("uniform {}{} {};", opaqueTypeName(sampler.component, "sampler", sampler.shape),
                       sampler.comparesDepth ? "Shadow" : "", sampler.glslName);
}

Value samplerIntrinsic(Prelude& prelude, cg::Intrinsic intrinsic, const Resource& sampler,
                       std::span<const Value> arguments) {
    const Value name{declareSampler(prelude, sampler, {}, false), sampler.type};
    if (intrinsic == cg::Intrinsic::Tex || intrinsic == cg::Intrinsic::TexGrad)
        return sampleTexture(prelude, arguments.size() > 1 ? Method::SampleGrad : Method::Sample, sampler, name,
                             arguments);
    const bool projects = intrinsic == cg::Intrinsic::TexProj;
    const bool biases = intrinsic == cg::Intrinsic::TexBias;
    return prelude.viaFunction(
        projects ? "texProj"
        : biases ? "texBias"
                 : "texLod",
        arguments, [&](std::span<const Value> p) {
            const Value position = p[0].leading(cg::dimensions(sampler.type.shape) + cg::isLayered(sampler.type.shape));
            const Value last = p[0].component(3);
            if (projects)
                return sampleTexture(prelude, Method::Sample, sampler, name,
                                     std::array{binary(prelude, cg::BinaryOp::Divide, position, last)});
            return sampleTexture(prelude, biases ? Method::SampleBias : Method::SampleLevel, sampler, name,
                                 std::array{position, last});
        });
}

Value resourceMethod(Prelude& prelude, Method method, const cg::Type& result, const Resource& object,
                     const std::optional<Resource>& state, const MethodArguments& given, const Span& span) {
    const auto sampler = [&](bool comparesDepth) {
        return Value{declareSampler(prelude, object, state ? state->name : "", comparesDepth), object.type};
    };
    const std::span<const Value> arguments = given.values;
    const bool isGather = method == Method::GatherCmp || (method >= Method::GatherRed && method <= Method::GatherAlpha);
    if (given.hasVaryingOffset && !isGather) {
        const bool comparesDepth = method == Method::SampleCmp || method == Method::SampleCmpLevelZero;
        return prelude.viaFunction("sampleWithOffset", arguments, [&](std::span<const Value> p) {
            MethodArguments moved{{p.begin(), p.end() - 1}};
            moved.values[0] = offsetPosition(prelude, method, object, sampler(comparesDepth), p);
            return resourceMethod(prelude, method, result, object, state, moved, span);
        });
    }
    const bool isStream = object.type.isStream();
    switch (method) {
    case Method::SampleCmp:
    case Method::SampleCmpLevelZero: return compareDepth(prelude, method, object.type.shape, sampler(true), arguments);
    case Method::LevelOfDetail:
    case Method::LevelOfDetailUnclamped: {
        if (prelude.stage() != Stage::Fragment)
            return prelude.zero(result);
        const Value levels = call("textureQueryLod", cg::vectorType(Scalar::Float, 2),
                                  {sampler(false), flattened(prelude, object.type.shape, arguments[0], 0.5)});
        return levels.component(method == Method::LevelOfDetailUnclamped);
    }
    case Method::Load: return load(prelude, object, arguments);
    case Method::GetDimensions:
    case Method::GetLevelDimensions:
        return getDimensions(prelude, object, method == Method::GetLevelDimensions, arguments);
    case Method::GetSamplePosition:
        prelude.draft().warning(code::approximatedIntrinsic, span, phrase("sample positions are all (0, 0) here"));
        return prelude.zero(result);
    case Method::LoadWords:
    case Method::StoreWords: return accessWords(prelude, object, result, arguments);
    case Method::RestartStrip: return {"EndPrimitive()", result};
    case Method::IncrementCounter:
    case Method::DecrementCounter: return moveCounter(prelude, object, method == Method::IncrementCounter);
    case Method::Consume: return resourceElement(prelude, object, moveCounter(prelude, object, false));
    case Method::Append:
        if (isStream)
            return call(appendVertexName, result, arguments);
        return infix(resourceElement(prelude, object, moveCounter(prelude, object, true)), "=", arguments[0],
                     Precedence::Assignment, arguments[0].type);
    default:
        return fitTo(prelude, sampleTexture(prelude, method, object, sampler(method == Method::GatherCmp), arguments),
                     result);
    }
}

Value resourceElement(Prelude& prelude, const Resource& object, const Value& index) {
    if (object.type.kind == cg::TypeKind::Texture)
        return loadTexel(prelude, object, index, number(0, Scalar::Int));
    const std::string name = declareStorage(prelude, object);
    if (object.type.kind == cg::TypeKind::RWTexture) {
        const Value texel =
            call("imageLoad", fetchedType(object), {{name}, flattened(prelude, object.type.shape, index, 0)});
        return fitTo(prelude, texel, texelType(object));
    }
    // Direct3D forgives an index past the end; in OpenGL it may end the program.
    return {fmt::format("{0}[clamp({1}, 0, {0}.length() - 1)]", name,
                        convertScalars(prelude, index, Scalar::Int).within(Precedence::Assignment)),
            texelType(object)};
}

Value storeTexel(Prelude& prelude, const Resource& image, const Value& position, const Value& value) {
    const Value store = call("imageStore", cg::voidType,
                             {{declareStorage(prelude, image)},
                              flattened(prelude, image.type.shape, {"a", position.type}, 0),
                              fitTo(prelude, {"b", value.type}, fetchedType(image))});
    const std::string parameters =
        fmt::format("{} a, {} b", prelude.typeName(position.type), prelude.typeName(value.type));
    return call(prelude.function("store", value.type, parameters, store.text + ";\nreturn b;"), value.type,
                {position, value});
}

Value interlocked(Prelude& prelude, cg::Intrinsic intrinsic, const std::optional<Resource>& image, const Value& place,
                  std::span<const Value> arguments) {
    // GLSL names its atomics as HLSL does, but for the two that compare first.
    const bool compares =
        intrinsic == cg::Intrinsic::InterlockedCompareExchange || intrinsic == cg::Intrinsic::InterlockedCompareStore;
    const std::string_view operation =
        compares ? "CompSwap" : cg::traitsOf(intrinsic).name.substr(std::string_view("Interlocked").size());
    const std::size_t inputs = compares ? 2 : 1;
    std::vector list{place};
    if (image)
        list = {{declareStorage(prelude, *image)}, flattened(prelude, image->type.shape, place, 0)};
    list.insert(list.end(), arguments.begin(), arguments.begin() + static_cast<std::ptrdiff_t>(inputs));
    const Value original =
        call(fmt::format("{}{}", image ? "imageAtomic" : "atomic", operation), arguments[0].type, list);
    if (arguments.size() == inputs)
        return original;
    return infix(arguments.back(), "=", convertScalars(prelude, original, arguments.back().type.scalar),
                 Precedence::Assignment, arguments.back().type);
}

} // namespace sheen::glsl
