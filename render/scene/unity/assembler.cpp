#include "render/scene/unity/assembler.h"

#include "render/assets/base/codes.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/input_limits.h"
#include "render/scene/unity/model_assembly.h"

namespace sheen::scene::unity {

namespace {

/// The share of the work that parsing the opened file is taken to be. The rest is for its prefabs.
constexpr float parsingShare = 0.7f;

std::string instanceName(const Document::Entry& instance) {
    for (const UnityNode& modification : instance.fields["m_Modification"]["m_Modifications"].children) {
        if (modification["propertyPath"].text == "m_Name")
            return modification["value"].text;
    }
    return phrase("Missing prefab");
}

[[noreturn]] void failOverLimit(Location location, std::string message) {
    throw ImportFailure{Diagnostic::error(code::overLimit, std::move(location), std::move(message))};
}

} // namespace

std::shared_ptr<const Assembly> Assembler::assemble(const std::string& path) {
    const Result<Source*> source = read(path, 0);
    if (!source)
        throw ImportFailure{source.error()};
    return expanded(**source, false);
}

Result<Assembler::Source*> Assembler::read(const std::string& path, int depth) {
    const auto [found, isNew] = m_sources.try_emplace(path);
    if (isNew) {
        found->second->path = &found->first;
        if (const Result<void> done = readFile(*found->second, depth); !done)
            found->second = tl::unexpected(done.error());
    }
    return found->second.map([](Source& source) { return &source; });
}

Result<void> Assembler::readFile(Source& source, int depth) {
    const std::string& path = *source.path;
    if (!assets::isUnityHierarchy(path)) {
        return m_library.model(path).map([&](const ImportedModel* imported) {
            source.assembly = std::make_shared<const Assembly>(assembleModel(*imported));
            source.objects = std::ssize(imported->model->nodes);
            source.records = std::ssize(source.assembly->records);
        });
    }
    const Result<assets::LoadedUnityFile>& loaded = m_library.file(path);
    if (!loaded)
        return tl::unexpected(loaded.error());
    if (loaded->file.objects().empty())
        return failure(code::emptyAsset, {path}, phrase("the file holds no Unity objects"));
    const auto advance = [&](float done) { m_step(m_done = depth == 0 ? done : m_done); };
    const auto count = [&](std::int64_t objects, std::int64_t records, int line) {
        constexpr int mostRecordsPerObject = 16;
        source.objects += objects;
        source.records += records;
        if (source.objects > limits::unitySceneObjects ||
            source.records > std::int64_t{limits::unitySceneObjects} * mostRecordsPerObject)
            failOverLimit({path, line}, phrase("with its prefabs expanded, this has more objects than the limit of {}",
                                               limits::unitySceneObjects));
    };

    Diagnostics errors;
    source.document = readDocument(loaded->file, errors, [&](float done) { advance(done * parsingShare); });
    appendUnique(m_diagnostics, errors);
    for (const Document::Entry& entry : source.document.entries) {
        if (entry.instanceId() == 0)
            count(entry.kind == Class::GameObject, 1, entry.line);
    }
    source.isBeingRead = true;
    for (const Document::Entry& instance : source.document.instances) {
        advance(
            glm::mix(parsingShare, 1.0f,
                     static_cast<float>(source.prefabs.size()) / static_cast<float>(source.document.instances.size())));
        const Source* prefab = source.prefabs.emplace_back(
            depth < limits::prefabNesting ? readPrefab(source, instance, depth + 1) : nullptr);
        source.nesting = std::max(source.nesting, prefab ? prefab->nesting + 1 : 1);
        if (depth + source.nesting > limits::prefabNesting)
            failOverLimit({path, instance.line},
                          phrase("prefabs are nested deeper than the limit of {}", limits::prefabNesting));
        count(prefab ? prefab->objects : 1, prefab ? prefab->records : 2, instance.line);
    }
    source.isBeingRead = false;
    return {};
}

Assembler::Source* Assembler::readPrefab(const Source& user, const Document::Entry& instance, int depth) {
    using assets::AssetKind;
    const UnityNode& reference = sourceOf(instance);
    const Location location{*user.path, instance.line};
    const std::optional<std::string> path =
        m_library.pathOf(reference, {AssetKind::Prefab, AssetKind::Model, AssetKind::Other});
    const Result<Source*> prefab = path ? read(*path, depth) : failure(code::missingAsset, {}, "");
    if (prefab && !(*prefab)->isBeingRead)
        return *prefab;

    if (prefab) {
        appendUnique(m_diagnostics, {Diagnostic::error(code::prefabCycle, location,
                                                       phrase("the prefab '{}' contains itself", fileNameOf(*path)))});
    } else if (m_reportedPrefabs.insert(reference["guid"].text).second) {
        const std::string reason =
            path ? fmt::format("{} ({})", fileNameOf(*path), prefab.error().message)
                 : phrase("a prefab that is not in the project (GUID {})", reference["guid"].text);
        m_diagnostics.push_back(Diagnostic::warning(
            prefab.error().code, location, phrase("'{}' is shown without {}", instanceName(instance), reason)));
    }
    return nullptr;
}

std::shared_ptr<const Assembly> Assembler::expanded(Source& source, bool isPrefab) {
    if (source.assembly)
        return source.assembly;
    std::vector<Instanced> prefabs;
    for (Source* prefab : source.prefabs) {
        m_step(m_done);
        const int line = source.document.instances[prefabs.size()].line;
        prefabs.push_back({prefab ? expanded(*prefab, true)
                                  : std::make_shared<const Assembly>(assemblePlaceholder(*source.path, line)),
                           !prefab});
    }
    source.assembly = std::make_shared<const Assembly>(
        expand(std::move(source.document), prefabs, *source.path, isPrefab, m_diagnostics));
    return source.assembly;
}

} // namespace sheen::scene::unity
