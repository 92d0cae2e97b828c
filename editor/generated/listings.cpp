#include "editor/generated/listings.h"

#include "render/compiler/cg/module.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sheen::editor {
namespace {

QString stageTitle(glsl::Stage stage) {
    switch (stage) {
    case glsl::Stage::Vertex: return QObject::tr("Vertex GLSL");
    case glsl::Stage::Hull: return QObject::tr("Hull GLSL");
    case glsl::Stage::Domain: return QObject::tr("Domain GLSL");
    case glsl::Stage::Geometry: return QObject::tr("Geometry GLSL");
    case glsl::Stage::Fragment:
    case glsl::Stage::Kernel: break;
    }
    return QObject::tr("Fragment GLSL");
}

/// A generated line belongs to the first function or struct of the author's that it names.
Listing generatedCg(const passes::VariantSource& source) {
    std::map<QString, Location> declared;
    const cg::ModulePtr module = cg::analyse(source.input);
    const auto declare = [&](const auto* node) {
        if (node->span.file && node->span.file != source.generated.get() &&
            !node->span.file->path().starts_with(":/include/"))
            declared[QString::fromUtf8(node->name)] = node->span.location();
    };
    std::ranges::for_each(module->functions, declare);
    std::ranges::for_each(module->structs, declare);
    Listing listing{QObject::tr("Generated Cg"), std::string(source.generated->text())};
    static const QRegularExpression word(R"(\w+)");
    for (const QString& line : QString::fromStdString(listing.text).split('\n')) {
        Location& origin = listing.origins.emplace_back();
        for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
            if (const auto found = declared.find(match.captured()); found != declared.end() && origin.file.empty())
                origin = found->second;
        }
    }
    return listing;
}

} // namespace

std::vector<Listing> listingsOf(const passes::Pass& pass, const passes::VariantKey& key) {
    std::vector<Listing> listings;
    const passes::VariantSource source = pass.source(key);
    if (source.generated)
        listings.push_back(generatedCg(source));
    const std::shared_ptr<const glsl::Program> program = pass.variant(key)->program;
    if (!program)
        return listings;
    for (const glsl::StageCode& guarded : program->stages) {
        glsl::StageCode code = glsl::withoutLoopGuards(guarded);
        Listing listing{stageTitle(code.stage), std::move(code.text)};
        for (const glsl::LineOrigin& origin : code.origins) {
            Location at = origin.line > 0 ? Location{program->files[origin.file], origin.line} : Location();
            if (source.generated && at.file == source.generated->path())
                at = listings.front().origins[at.line - 1];
            listing.origins.push_back(std::move(at));
        }
        listings.push_back(std::move(listing));
    }
    return listings;
}

} // namespace sheen::editor
