#include "render/assets/export/mat_bundling.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/export/shader_bundling.h"
#include "render/assets/export/texture_bundling.h"
#include "render/assets/material/material_json.h"
#include "render/assets/material/universal_rules.h"
#include "render/assets/references/mat_loader.h"
#include "render/assets/references/shader_import.h"
#include "render/assets/references/texture_reference.h"
#include "render/assets/unity/binary_asset.h"
#include "render/assets/unity/builtin_shader_ids.h"
#include "render/assets/unity/mat_text.h"
#include "render/assets/unity/meta.h"
#include "render/assets/unity/universal_ids.h"
#include "render/compiler/source/files.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace sheen::assets {
namespace {

/// A .mat on disk, and the material that it gives if its shader can be found.
struct EarlierMat {
    MatFile file;
    std::optional<Material> material;
};

std::optional<EarlierMat> readEarlierMat(const std::string& path, AssetStore& store) {
    if (formatOf(path) != Format::Mat)
        return std::nullopt;
    Result<MatFile> file = readMatFile(path);
    if (!file)
        return std::nullopt;
    Diagnostics warnings;
    std::vector<std::string> parents;
    Result<Material> material = resolveMat(*file, store.shaders(), *store.guids(projectOf(path)), warnings, parents);
    if (material)
        applyImporterTextures(*material, store, warnings);
    return EarlierMat{std::move(*file), material ? std::optional(*material) : std::nullopt};
}

bool hasRecipe(const TextureSource& source) {
    return std::holds_alternative<Ramp>(source.origin) ||
           (std::holds_alternative<Generated>(source.origin) && !builtinTextureReference(source));
}

/// Turns a material into a MatRecord, starting from what an earlier file says so that nothing of that is lost.
class MatRecorder {
public:
    MatRecorder(const Material& material, const std::string& path, Bundle& bundle,
                const std::map<std::string, TexturePtr>& baked)
        : m_material(material), m_shader(bundle.store().shaders().load(material.shader)), m_name(stemOf(path)),
          m_owner(bundle.saves() ? path : material.origin), m_bundle(bundle), m_baked(baked), m_losses{{}, material} {}

    const MatLosses& losses() const { return m_losses; }

    /// With `onlyChanges`, what the earlier file already gives stays as it is written there.
    Result<MatRecord> record(const std::optional<EarlierMat>& earlier, bool onlyChanges) {
        // A graph for another pipeline has no code, but its materials are sound.
        if (!m_shader->source && !(isGraph(m_shader->path) && isFile(m_shader->path)))
            return failure(code::fileNotFound, {m_material.shader}, phrase("no such file"));
        if (earlier)
            m_record = earlier->file.record;
        if (earlier && earlier->material && earlier->material->shader == m_material.shader)
            m_earlier = &*earlier->material;
        m_onlyChanges = onlyChanges && m_earlier && !m_bundle.converts(m_shader->path);
        if (!m_onlyChanges) {
            m_record.name = m_name;
            m_record.parent = {};
            m_record.overriddenSettings = 0;
            if (const Result<void> recorded = recordShader(); !recorded)
                return tl::unexpected(recorded.error());
        }
        // Their files do not travel. Unity's own shaders may have more properties than ours of the same name.
        if (!onlyChanges && !isBuiltinShader(m_shader->path))
            std::erase_if(m_record.textures, [&](const auto& entry) {
                const lab::Property* property = m_shader->property(entry.first);
                return !property || isNonModifiable(*property);
            });
        for (const lab::Property& property : propertiesToWrite()) {
            if (m_bundle.isStopped())
                return cancelledJob();
            if (const Result<void> recorded = recordProperty(property); !recorded)
                return tl::unexpected(recorded.error());
        }
        recordSettings();
        if (!m_onlyChanges && isUniversalShader(m_shader->path) && m_shader->property("_Surface"))
            recordUniversalSettings();
        return std::move(m_record);
    }

private:
    void warn(std::string message) { m_bundle.warn(code::notExported, {m_material.origin}, std::move(message)); }

    void loseValue(const std::string& name) {
        warn(phrase("'{}' is not among the shader's Properties, so a .mat cannot hold it; set it from a script", name));
        m_losses.descriptions.push_back(phrase("the value of {}, which is not among the shader's Properties", name));
        m_losses.held.values.erase(name);
    }

    void loseDriver(const std::string& name) {
        warn(phrase("the driver of '{}' cannot travel in a .mat, which holds one fixed value; animate it from a script",
                    name));
        m_losses.descriptions.push_back(phrase("the driver of {}", name));
        m_losses.held.drivers.erase(name);
    }

    /// The look stays, so this is no warning; but what made the pixels can no longer be edited.
    void loseRecipe(const std::string& name) {
        m_losses.descriptions.push_back(phrase("the settings that generate {}, which is saved as a picture", name));
        m_losses.held.values.erase(name);
    }

    Result<void> recordShader() {
        // Ours may only stand in for the one that the file names.
        if (m_earlier && (m_record.shader.isBuiltin() || !universalShaderName(m_record.shader.guid).empty()))
            return {};
        if (const std::string_view guid = universalShaderGuid(m_shader->name);
            !guid.empty() && isUniversalShader(m_shader->path)) {
            m_record.shader = {shaderFileId, std::string(guid), AssetReference::Type::Imported};
            return {};
        }
        if (const auto id = isBuiltinShader(m_shader->path) ? builtinShaderId(m_shader->name) : std::nullopt) {
            m_record.shader = {*id, std::string(builtinShaderGuid), AssetReference::Type::Builtin};
            return {};
        }
        return bundleShaderOfMat(*m_shader, m_bundle).map([&](AssetReference copy) {
            m_record.shader = std::move(copy);
        });
    }

    /// While the shader is broken, its Properties may be incomplete, and values speak for themselves.
    std::vector<lab::Property> propertiesToWrite() {
        using lab::PropertyType;
        std::vector<lab::Property> properties = m_shader->properties;
        for (const auto& [name, value] : m_material.values) {
            if (m_shader->property(name))
                continue;
            if (hasErrors(m_shader->diagnostics) && !std::holds_alternative<std::vector<float>>(value))
                properties.push_back({.name = name,
                                      .type = std::holds_alternative<float>(value)       ? PropertyType::Float
                                              : std::holds_alternative<glm::vec4>(value) ? PropertyType::Vector
                                                                                         : PropertyType::Texture2D});
            else if (!m_record.floats.contains(name) && !m_record.colors.contains(name) &&
                     !m_record.textures.contains(name))
                loseValue(name);
        }
        return properties;
    }

    Value valueToWrite(const lab::Property& property) const {
        Value value = valueOf(m_material, property);
        const auto driver = m_material.drivers.find(property.name);
        if (driver == m_material.drivers.end() || m_onlyChanges || property.isTexture())
            return value;
        const glm::vec4 start = driver->second.at(0);
        return std::holds_alternative<float>(value) ? Value(start.x) : Value(start);
    }

    Result<void> recordProperty(const lab::Property& property) {
        const Value value = valueToWrite(property);
        if (isNonModifiable(property) || (m_onlyChanges && value == valueOf(*m_earlier, property)))
            return {};
        if (const auto* slot = std::get_if<TextureSlot>(&value))
            return recordTexture(property, *slot);
        if (const auto* vector = std::get_if<glm::vec4>(&value))
            m_record.colors[property.name] = *vector;
        else if (property.type == lab::PropertyType::Integer)
            m_record.integers[property.name] = std::trunc(std::get<float>(value));
        else
            m_record.floats[property.name] = std::get<float>(value);
        return {};
    }

    Result<void> recordTexture(const lab::Property& property, const TextureSlot& slot) {
        const bool wasRecorded = m_record.textures.contains(property.name);
        SavedTexture& saved = m_record.textures[property.name];
        saved.scale = slot.tiling;
        saved.offset = slot.offset;
        const std::string stem = m_name + (property.name.starts_with('_') ? "" : "_") + property.name;
        const std::string identity = m_owner + '\n' + stem;
        const auto refer = [&](AssetReference reference) { saved.texture = std::move(reference); };
        if (const auto baked = m_baked.find(property.name); baked != m_baked.end())
            return bundlePixels(*baked->second, stem, identity, m_bundle).map(refer);
        // An empty source may stand for a texture that Unity has and we could not read.
        const bool isUnchanged =
            wasRecorded && m_earlier && std::get<TextureSlot>(valueOf(*m_earlier, property)).source == slot.source;
        if (isUnchanged && (m_onlyChanges || slot.source.empty()))
            return {};
        if (slot.source.empty()) {
            saved.texture = {};
            return {};
        }
        if (hasRecipe(slot.source))
            loseRecipe(property.name);
        return bundleTexture(slot.source, textureShapeOf(property), stem, identity, m_bundle).map(refer);
    }

    void recordKeywords(const passes::Keywords& keywords) {
        // Unity's inspector turns emission off again while the flags say only that it is black.
        constexpr int bakedEmission = 2;
        if (keywords.contains("_EMISSION") && !m_record.keywords.contains("_EMISSION") &&
            m_record.lightmapFlags == MatRecord::emissionIsBlack)
            m_record.lightmapFlags = bakedEmission;
        m_record.keywords = keywords;
    }

    void recordSettings() {
        const auto differs = [&](auto member) { return !m_onlyChanges || m_material.*member != m_earlier->*member; };
        const passes::Keywords keywords = keywordsOf(m_material, *m_shader);
        if (!m_onlyChanges || keywords != keywordsOf(*m_earlier, *m_shader))
            recordKeywords(keywords);
        if (differs(&Material::queue)) {
            m_record.queue = m_material.queue;
            if (m_record.parent.fileId != 0)
                m_record.overriddenSettings |= MatRecord::queueOverridden;
        }
        if (differs(&Material::disabledPasses))
            m_record.disabledPasses = m_material.disabledPasses;
        if (differs(&Material::tags) || differs(&Material::blits)) {
            m_record.tags = m_material.tags;
            if (!m_material.blits.empty())
                m_record.tags[std::string(blitsTag)] = toJson(m_material.blits).dump();
        }
        if (!m_material.blits.empty() && differs(&Material::blits))
            warn(phrase(
                "Unity does not run the effect's blits by itself; a script must make those Graphics.Blit calls"));
        for (const auto& driver : m_material.drivers)
            loseDriver(driver.first);
    }

    /// What URP's inspector gives every material, and which changes nothing in Sheen.
    void recordUniversalSettings() {
        m_record.tags.emplace("RenderType", "Opaque");
        m_record.doubleSidedGi = m_record.floats["_Cull"] != static_cast<float>(lab::Cull::Back);
        if (!m_shader->property("_ColorMode") && std::ranges::count(m_record.disabledPasses, "MOTIONVECTORS") == 0)
            m_record.disabledPasses.emplace_back("MOTIONVECTORS");
    }

    const Material& m_material;
    passes::ShaderPtr m_shader;
    std::string m_name;
    std::string m_owner; ///< The file that the textures made for it belong to.
    Bundle& m_bundle;
    const std::map<std::string, TexturePtr>& m_baked;
    const Material* m_earlier = nullptr; ///< Set only if it has the same shader.
    bool m_onlyChanges = false;
    MatRecord m_record;
    MatLosses m_losses;
};

} // namespace

Result<MatLosses> bundleMat(const Material& material, const std::string& path, Bundle& bundle,
                            const std::map<std::string, TexturePtr>& bakedTextures) {
    const bool updates = (bundle.saves() || bundle.isInPlace(path)) && isFile(path);
    const std::optional<EarlierMat> earlier = readEarlierMat(updates ? path : material.origin, bundle.store());
    const std::string name = stemOf(path);
    MatRecorder recorder(material, path, bundle, bakedTextures);
    const Result<std::string> bytes = recorder.record(earlier, updates).and_then([&](const MatRecord& record) {
        const bool patches = updates && earlier && !isBinaryAsset(earlier->file.bytes);
        return patches ? patchMat(earlier->file, record) : formatMat(record);
    });
    if (!bytes)
        return tl::unexpected(bytes.error());

    // An export under the same name is the same asset, so that Unity updates the one that it has.
    const bool isSameAsset = !bundle.saves() && earlier && name == stemOf(material.origin);
    bundle.addMain({isSameAsset ? material.origin : material.origin + '\n' + (bundle.saves() ? path : name),
                    isSameAsset ? bundle.placeOfCopy(material.origin, path) : path, *bytes,
                    [](const std::string& guid) { return nativeMeta(guid, materialFileId); }});
    return recorder.losses();
}

} // namespace sheen::assets
