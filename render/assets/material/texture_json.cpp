#include "render/assets/material/texture_json.h"

#include "render/compiler/source/files.h"
#include "render/compiler/source/overloaded.h"

#include <nlohmann/json.hpp>

#include <QByteArray>

namespace sheen::assets {
namespace {

constexpr EnumName<Filter> filterNames[] = {
    {Filter::Point, "point"}, {Filter::Bilinear, "bilinear"}, {Filter::Trilinear, "trilinear"}};
constexpr EnumName<Wrap> wrapNames[] = {
    {Wrap::Repeat, "repeat"}, {Wrap::Clamp, "clamp"}, {Wrap::Mirror, "mirror"}, {Wrap::MirrorOnce, "mirrorOnce"}};
constexpr EnumName<Ramp::Blend> rampBlendNames[] = {
    {Ramp::Blend::Linear, "linear"}, {Ramp::Blend::Smooth, "smooth"}, {Ramp::Blend::Steps, "steps"}};

FaceFiles readFaceFiles(const Json& json) {
    FaceFiles faces;
    if (json.items().size() != faces.paths.size())
        json.fail(phrase("'faces' must list six files, in the order +X, -X, +Y, -Y, +Z, -Z"));
    // A face may not have been chosen yet.
    for (std::size_t face = 0; face < faces.paths.size(); ++face) {
        const Json& item = json.items()[face];
        faces.paths[face] = item.text().empty() ? "" : item.path();
    }
    return faces;
}

/// Text, since many programs read no more than 53 bits of a JSON number.
std::int64_t readFileId(const Json* json) {
    if (!json)
        return 0;
    bool isNumber = false;
    const std::int64_t id = QByteArray::fromStdString(json->text()).toLongLong(&isNumber);
    if (!isNumber)
        json->fail(phrase("'fileID' must be a whole number in quotes"));
    return id;
}

Generated readGenerated(const Json& json) {
    Generated generated{json.at("generator").text()};
    if (const Json* image = json.find("image"))
        generated.image = image->path();
    if (const Json* parameters = json.find("parameters")) {
        for (const Json& parameter : parameters->members()) {
            glm::vec4& value = generated.parameters[parameter.key()] = glm::vec4(0);
            if (parameter.kind() == Json::Kind::Array)
                value = parameter.vec4();
            else if (parameter.kind() == Json::Kind::Boolean)
                value.x = parameter.boolean() ? 1 : 0;
            else
                value.x = parameter.number();
        }
    }
    return generated;
}

std::vector<Ramp::Stop> readRampStops(const Json& json) {
    if (json.items().empty())
        json.fail(phrase("a ramp needs at least one stop"));
    std::vector<Ramp::Stop> stops;
    for (const Json& stop : json.items())
        stops.push_back({stop.at("position").number(), stop.at("color").vec4()});
    return stops;
}

Ramp readRamp(const Json& json) {
    Ramp ramp;
    json.read("blend", ramp.blend, rampBlendNames);
    const Json& list = json.at("ramp");
    if (list.items().empty() || !list.items().front().find("stops")) {
        ramp.rows.push_back({0, readRampStops(list)});
        return ramp;
    }
    for (const Json& row : list.items())
        ramp.rows.push_back({row.at("position").number(), readRampStops(row.at("stops"))});
    return ramp;
}

JsonOutput rampStopsJson(const std::vector<Ramp::Stop>& stops) {
    JsonOutput json = JsonOutput::array();
    for (const Ramp::Stop& stop : stops)
        json.push_back({{"position", stop.position}, {"color", toJson(stop.color)}});
    return json;
}

void writeRamp(JsonOutput& json, const Ramp& ramp) {
    if (ramp.rows.size() == 1 && ramp.rows.front().position == 0) {
        json["ramp"] = rampStopsJson(ramp.rows.front().stops);
    } else {
        for (const Ramp::Row& row : ramp.rows)
            json["ramp"].push_back({{"position", row.position}, {"stops", rampStopsJson(row.stops)}});
    }
    if (ramp.blend != Ramp::Blend::Linear)
        json["blend"] = rowOf(rampBlendNames, ramp.blend).name;
}

void writeGenerated(JsonOutput& json, const Generated& generated, const std::string& folder) {
    json["generator"] = generated.generator;
    for (const auto& [name, value] : generated.parameters)
        json["parameters"][name] = value == glm::vec4(value.x, 0, 0, 0) ? JsonOutput(value.x) : toJson(value);
    if (!generated.image.empty())
        json["image"] = relativePath(folder, generated.image);
}

} // namespace

TextureSource readTextureSource(const Json& json, Diagnostics& warnings, std::span<const std::string_view> alsoKnown) {
    TextureSource source;
    if (json.kind() != Json::Kind::Object) {
        if (!json.text().empty())
            source.origin = ImageFile{json.path()};
        return source;
    }
    json.warnOfUnknownKeys(warnings,
                           {"path", "fileID", "faces", "generator", "parameters", "image", "ramp", "blend", "filter",
                            "wrap", "mipmaps", "srgb", "normalMap"},
                           alsoKnown);
    if (const Json* path = json.find("path"))
        source.origin = ImageFile{path->path(), readFileId(json.find("fileID"))};
    else if (const Json* faces = json.find("faces"))
        source.origin = readFaceFiles(*faces);
    else if (json.find("generator"))
        source.origin = readGenerated(json);
    else if (json.find("ramp"))
        source.origin = readRamp(json);

    if (const Json* filter = json.find("filter"))
        source.filter = filter->enumerator(filterNames);
    if (const Json* wrap = json.find("wrap"))
        source.wrap = wrap->enumerator(wrapNames);
    if (const Json* mipmaps = json.find("mipmaps"))
        source.mipmaps = mipmaps->boolean();
    if (const Json* srgb = json.find("srgb"))
        source.srgb = srgb->boolean();
    if (const Json* normalMap = json.find("normalMap"))
        source.normalMap = normalMap->boolean();
    return source;
}

JsonOutput toJson(const TextureSource& source, const std::string& folder) {
    JsonOutput json = JsonOutput::object();
    std::visit(Overloaded{[](std::monostate) {},
                          [&](const ImageFile& file) {
                              json["path"] = relativePath(folder, file.path);
                              if (file.fileId != 0)
                                  json["fileID"] = std::to_string(file.fileId);
                          },
                          [&](const FaceFiles& faces) {
                              for (const std::string& path : faces.paths)
                                  json["faces"].push_back(path.empty() ? "" : relativePath(folder, path));
                          },
                          [&](const Generated& generated) { writeGenerated(json, generated, folder); },
                          [&](const Ramp& ramp) { writeRamp(json, ramp); }},
               source.origin);
    if (source.filter)
        json["filter"] = rowOf(filterNames, *source.filter).name;
    if (source.wrap)
        json["wrap"] = rowOf(wrapNames, *source.wrap).name;
    if (source.mipmaps)
        json["mipmaps"] = *source.mipmaps;
    if (source.srgb)
        json["srgb"] = *source.srgb;
    if (source.normalMap)
        json["normalMap"] = *source.normalMap;
    if (json.size() == 1 && json.contains("path"))
        return json["path"];
    return json;
}

} // namespace sheen::assets
