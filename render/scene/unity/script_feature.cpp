#include "render/scene/unity/script_feature.h"

#include "render/assets/base/file_tree.h"
#include "render/assets/unity/mat_record.h"
#include "render/compiler/source/files.h"
#include "render/compiler/source/project_walk.h"
#include "render/compiler/source/text.h"
#include "render/compiler/source/unity_project.h"

#include <QRegularExpression>

namespace sheen::scene::unity {

namespace {

/// The code of a feature, under the empty name, and of the classes that it makes which have files of their own.
using ClassCode = std::map<QString, QString>;

ClassCode codeOfFeature(const std::string& path, const std::string& project) {
    constexpr int mostFolders = 32;
    static const QRegularExpression making(R"(\bnew\s+(\w+)|\b(\w+)\s+\w+\s*=\s*new\s*\()");
    ClassCode classes = {{QString(), codeOf(path)}};
    std::set<std::string> made;
    for (const QRegularExpressionMatch& match : making.globalMatch(classes[{}]))
        made.insert((match.captured(1) + match.captured(2)).toStdString() + ".cs");
    int folders = 0;
    FolderWalk().walk({folderOf(path)}, FolderWalk::Order::BreadthFirst, [&](const std::string& folder) {
        FolderListing listing = listFolder(folder, project);
        for (const std::string& file : listing.files) {
            if (file != path && made.erase(fileNameOf(file)) > 0)
                classes[QString::fromStdString(assets::stemOf(file))] = codeOf(file);
        }
        return ++folders < mostFolders ? FolderWalk::Subfolders(std::move(listing.folders)) : std::nullopt;
    });
    return classes;
}

/// Features keep their fields in classes of settings. This lifts those to the top.
void appendLeaves(const UnityNode& map, std::vector<UnityNode>& leaves) {
    for (const UnityNode& field : map.children) {
        const bool isValue = field["fileID"].exists() || field["x"].exists() || field["r"].exists();
        if (field.kind == UnityNode::Kind::Map && !isValue)
            appendLeaves(field, leaves);
        else
            leaves.push_back(field);
    }
}

/// Those whose names match, whatever their case.
std::vector<const UnityNode*> fieldsLike(const Record& feature, const char* pattern) {
    const QRegularExpression name(pattern, QRegularExpression::CaseInsensitiveOption);
    std::vector<const UnityNode*> found;
    for (const UnityNode& field : feature.fields->children) {
        if (QString::fromStdString(field.key).contains(name))
            found.push_back(&field);
    }
    return found;
}

int eventOf(const Record& feature, const QString& code) {
    // They stand 50 apart.
    static const QStringList names = {
        "BeforeRenderingOpaques",        "AfterRenderingOpaques",        "BeforeRenderingSkybox",
        "AfterRenderingSkybox",          "BeforeRenderingTransparents",  "AfterRenderingTransparents",
        "BeforeRenderingPostProcessing", "AfterRenderingPostProcessing", "AfterRendering"};
    static const QRegularExpression named(R"(RenderPassEvent\.(\w+))");
    const QRegularExpressionMatch match = named.match(code);
    const int place = static_cast<int>(names.indexOf(match.captured(1)));
    const int inCode = match.hasMatch() ? passEvent::beforeOpaques + 50 * place : passEvent::afterOpaques;
    const std::vector<const UnityNode*> saved = fieldsLike(feature, "event|injectionPoint");
    return saved.empty() ? inCode : saved.front()->choice(INT_MAX, inCode);
}

bool drawsObjects(const QString& code) {
    static const QRegularExpression call(R"(DrawRenderer|RendererList|:\s*DrawObjectsPass)");
    return code.contains(call);
}

/// Passes that are drawn into a texture, or with another material, would only spoil the picture.
bool drawsObjectsAsTheyAre(const QString& code) {
    static const QRegularExpression otherwise(
        R"(overrideMaterial|overrideShader|GetTemporaryRT|ReAllocate|RTHandles\.Alloc|Create\w*Texture|RenderTexture\b)");
    return drawsObjects(code) && !code.contains(otherwise);
}

std::vector<std::string> passTagsOf(const Record& feature, const ClassCode& classes, const QString& all) {
    static const QRegularExpression tag(R"re(ShaderTagId\s*(?:\w+\s*=\s*new\s*)?\(\s*"([^"]+)"\s*\))re");
    static const QRegularExpression making(R"(\bnew\s+(\w+))");
    static const QRegularExpression urpsOwn("^(SRPDefaultUnlit|Universal.*|Lightweight.*|Depth.*|ShadowCaster|Meta|)$",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<std::string> tags;
    const auto add = [&](const std::string& name) {
        if (!QString::fromStdString(name).contains(urpsOwn) && std::ranges::count(tags, name) == 0)
            tags.push_back(name);
    };
    for (const auto& [name, code] : classes) {
        const bool drawsItself = drawsObjectsAsTheyAre(code);
        for (const QString& statement : code.split(';')) {
            // A tag that is handed to a new pass is that one's to draw.
            const auto receiver = classes.find(making.match(statement).captured(1));
            const bool isHandedOn = receiver != classes.end() && !receiver->first.isEmpty();
            for (const QRegularExpressionMatch& match : tag.globalMatch(statement)) {
                if (isHandedOn ? drawsObjectsAsTheyAre(receiver->second) : drawsItself)
                    add(match.captured(1).toStdString());
            }
        }
    }
    if (!drawsObjectsAsTheyAre(all))
        return tags;
    for (const UnityNode* field : fieldsLike(feature, "lightMode|shaderTag|passName")) {
        add(field->text);
        for (const UnityNode& item : field->children)
            add(item.text);
    }
    return tags;
}

/// Empty if the code blits more than once with a material, or works the pass out.
std::optional<std::int64_t> passOf(const Record& feature, const QString& code) {
    static const QRegularExpression blit(R"((?:Blit\w*|DrawFullScreen|DrawProcedural|DrawMesh)\s*\([^;]*mat[^;]*;)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression pass(R"(mat\w*\s*(?:,\s*(\d+)\s*)?\)\s*;)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const std::vector<const UnityNode*> saved = fieldsLike(feature, "pass_?(index|id)$"); saved.size() == 1)
        return saved.front()->integer(-1);
    QRegularExpressionMatchIterator blits = blit.globalMatch(code);
    const QRegularExpressionMatch only = pass.match(blits.hasNext() ? blits.next().captured() : QString());
    if (!only.hasMatch() || blits.hasNext())
        return std::nullopt;
    return only.capturedLength(1) > 0 ? only.captured(1).toLongLong() : -1;
}

std::optional<ScriptEffect> effectOf(const Record& feature, const QString& code, Library& library) {
    static const QRegularExpression coversScreen("Blit|DrawFullScreen|fullscreenMesh|DrawProcedural");
    const auto isMaterial = [](const UnityNode& field) {
        const assets::AssetReference reference = assets::referenceIn(field);
        return reference.isMaterial() || reference.isShader();
    };
    const std::vector<UnityNode>& fields = feature.fields->children;
    // A volume or a component decides whether such a feature runs, and with what values.
    const bool isSteered = code.contains("VolumeManager") || code.contains("GetComponent");
    if (std::ranges::count_if(fields, isMaterial) != 1 || !code.contains(coversScreen) || drawsObjects(code) ||
        isSteered)
        return std::nullopt;
    std::optional<assets::Material> material = materialIn(*std::ranges::find_if(fields, isMaterial), library);
    if (!material || !drawOnlyPass(*material, 0, library.store()))
        return std::nullopt;
    // Choosing the first pass takes a blit only if there are others.
    const bool hasOnePass = material->blits.empty();
    const std::optional<std::int64_t> pass = passOf(feature, code);
    ScriptEffect effect{std::move(*material)};
    effect.hasKnownPasses = pass ? drawOnlyPass(effect.material, *pass, library.store()) : hasOnePass;
    takeFields(effect, feature, code, library);
    return effect;
}

} // namespace

ScriptFeature readScriptFeature(const Record& feature, Library& library) {
    const std::string path = library.scriptPathOf(feature);
    const std::shared_ptr<const UnityProject> project = projectAt(library.project());
    // Unity's own features do more than blit.
    const Package* package = path.empty() ? nullptr : project->packageOf(path);
    if (path.empty() || (package && package->name.starts_with("com.unity.")))
        return {};

    const ClassCode classes = codeOfFeature(path, project->root);
    QString code;
    for (const auto& each : classes)
        code += each.second;
    UnityNode leaves;
    appendLeaves(*feature.fields, leaves.children);
    const Record flat{.fields = std::make_shared<const UnityNode>(std::move(leaves))};
    return {effectOf(flat, code, library), eventOf(flat, code), passTagsOf(flat, classes, code)};
}

bool drawOnlyPass(assets::Material& material, std::int64_t pass, assets::AssetStore& store) {
    const passes::ShaderPtr shader = store.shaders().load(material.shader);
    const passes::SubShader* active = shader->activeSubShader(INT_MAX, RenderPipeline::Universal);
    if (!active || pass >= std::ssize(active->passes))
        return false;
    material.blits.clear();
    if (pass >= 0 && active->passes.size() > 1)
        material.blits = {{.pass = static_cast<int>(pass)}};
    return true;
}

} // namespace sheen::scene::unity
