#include "render/compiler/passes/compile_cache.h"

#include "render/compiler/cg/lexer.h"
#include "render/compiler/passes/code_outline.h"
#include "render/compiler/passes/compile_variant.h"

#include <QCache>

#include <algorithm>
#include <mutex>

namespace sheen::passes {
namespace {

/// All the code that something was compiled from.
class CodeRead {
public:
    explicit CodeRead(CodeOutline outline) : m_outline(std::move(outline)) {}

    const std::string& key() const { return m_outline.key; }

    /// Has the input note here what it includes. It must not outlive this.
    void listenTo(cg::Input& input) {
        input.resolveInclude = [this, resolve = input.resolveInclude](std::string_view name, const SourceFile& from) {
            Result<cg::Source> found = resolve(name, from);
            const std::lock_guard lock(m_mutex);
            m_inclusions.push_back({std::string(name), from.shared_from_this(), found.value_or(cg::Source())});
            return found;
        };
    }

    /// Of the author's code, which the size of what was compiled goes by.
    std::size_t bytes() const {
        std::size_t bytes = 0;
        for (const cg::Source& block : m_outline.blocks)
            bytes += block.file->text().substr(0, block.end).size() - block.begin;
        for (const auto& [name, from, found] : m_inclusions)
            bytes += found.file && !found.isLibrary ? found.file->text().size() : 0;
        return bytes;
    }

    using Versions = std::vector<std::pair<CodeOutline, CodeOutline>>;

    /// Each file that has changed, as it was and as it is. None if a token of one has. `later` has the same key.
    std::optional<Versions> changesIn(const CodeOutline& later, const cg::IncludeResolver& resolve) const {
        Versions changed;
        // Two passes of one file may have the same code.
        const auto placeOf = [](const cg::Source& block) { return std::pair(block.file.get(), block.begin); };
        if (!std::ranges::equal(later.blocks, m_outline.blocks, {}, placeOf, placeOf))
            changed.emplace_back(m_outline, later);
        for (const auto& [name, from, found] : m_inclusions) {
            const cg::Source now = resolve(name, *from).value_or(cg::Source());
            if (now.file == found.file)
                continue;
            // The shader's own file has its places moved by its blocks, so it cannot be an include too.
            if (!now.file || !found.file || now.isLibrary || now.file->path() != found.file->path() ||
                (!later.blocks.empty() && now.file == later.blocks.front().file))
                return std::nullopt;
            if (std::ranges::any_of(changed,
                                    [&](const auto& each) { return each.second.blocks.front().file == now.file; }))
                continue;
            changed.emplace_back(CodeOutline({.sources = {found}}, nullptr), CodeOutline({.sources = {now}}, nullptr));
            if (changed.back().first.key != changed.back().second.key)
                return std::nullopt;
        }
        if (!changed.empty() && mayExpandLineMacro())
            return std::nullopt;
        return changed;
    }

private:
    /// In a macro, __LINE__ is the line of each use, which an outline does not show.
    bool mayExpandLineMacro() const {
        const auto hasIt = [](const cg::Source& source) {
            return source.file &&
                   std::ranges::count(cg::lexOnce(source)->operands, cg::Word::LineMacro, &cg::Token::word) > 0;
        };
        return std::ranges::any_of(m_outline.blocks, hasIt) ||
               std::ranges::any_of(m_inclusions, hasIt, &Inclusion::found);
    }

    struct Inclusion {
        std::string name;
        SourceFilePtr from;
        cg::Source found; ///< Without a file if there was none.
    };

    CodeOutline m_outline;
    std::mutex m_mutex; ///< Stages are read side by side.
    std::vector<Inclusion> m_inclusions;
};

/// The most recently used values: at most 64 of small shaders, and 12 of one that runs to megabytes.
template <class Value>
class RecentValues {
public:
    std::shared_ptr<const Value> find(const std::string& key) {
        const std::lock_guard lock(m_mutex);
        const std::shared_ptr<const Value>* found = m_values.object(key);
        return found ? *found : nullptr;
    }

    void add(const std::shared_ptr<const Value>& value) {
        const qsizetype cost = std::clamp(static_cast<qsizetype>(value->code.bytes()), room / 64, room / 12);
        const std::lock_guard lock(m_mutex);
        m_values.insert(value->code.key(), new std::shared_ptr<const Value>(value), cost);
    }

private:
    static constexpr qsizetype room = 8 << 20;

    std::mutex m_mutex;
    QCache<std::string, std::shared_ptr<const Value>> m_values{room};
};

struct CompiledVariant {
    explicit CompiledVariant(CodeOutline outline) : code(std::move(outline)) {}

    CodeRead code;
    Location block;
    Variant variant;

    /// The variant, with its places where they are in a later state of the files. None if a fix cannot follow.
    std::optional<Variant> movedTo(const CodeRead::Versions& changed, const Location& laterBlock) const {
        if (changed.empty() && laterBlock == block)
            return variant;
        std::vector<PlaceMover> movers;
        for (const auto& [earlier, later] : changed)
            movers.emplace_back(earlier, later);
        const auto move = [&](Location& place) {
            if (place == block)
                place = laterBlock;
            else
                std::ranges::for_each(movers, [&](const PlaceMover& mover) { mover.move(place); });
        };
        Variant moved = variant;
        for (Diagnostic& warning : moved.diagnostics) {
            move(warning.location);
            for (RelatedPlace& related : warning.related)
                move(related.location);
            for (Fix& fix : warning.fixes) {
                if (!std::ranges::all_of(movers, [&](const PlaceMover& mover) { return mover.move(fix); }))
                    return std::nullopt;
            }
        }
        auto program = std::make_shared<glsl::Program>(*variant.program);
        move(program->location);
        std::ranges::for_each(program->guardedLoops, move);
        for (const PlaceMover& mover : movers) {
            const auto file = std::ranges::find(program->files, mover.path()) - program->files.begin();
            for (glsl::StageCode& stage : program->stages) {
                for (glsl::LineOrigin& origin : stage.origins) {
                    if (origin.file == file && origin.line > 0)
                        origin.line = mover.lineOf(origin.line);
                }
                for (glsl::LiteralSite& site : stage.literals) {
                    if (site.place.file == file)
                        site.place.offset = mover.offsetOf(site.place.offset);
                }
            }
        }
        moved.program = std::move(program);
        return moved;
    }
};

struct AnalysedSurface {
    explicit AnalysedSurface(CodeOutline outline) : code(std::move(outline)) {}

    CodeRead code;
    std::shared_ptr<const surface::Model> model;
};

} // namespace

struct CompileCache::Entries {
    RecentValues<CompiledVariant> variants;
    RecentValues<AnalysedSurface> surfaces;
};

CompileCache::CompileCache(std::shared_ptr<SourceStore> store, LibraryOptions options, std::string project,
                           const CompileCache* earlier)
    : includes(std::move(store), std::move(options), std::move(project)),
      m_entries(earlier ? earlier->m_entries : std::make_shared<Entries>()) {}

CompileCache::~CompileCache() = default;

Variant CompileCache::variant(const VariantSource& source, const Location& block) {
    if (source.isGlsl || hasErrors(source.diagnostics))
        return compileVariant(source, block);
    CodeOutline outline(source.input, source.generated);
    const auto known = m_entries->variants.find(outline.key);
    const auto changed = known ? known->code.changesIn(outline, source.input.resolveInclude) : std::nullopt;
    std::optional<Variant> variant = changed ? known->movedTo(*changed, block) : std::nullopt;
    if (!variant) {
        const auto compiled = std::make_shared<CompiledVariant>(std::move(outline));
        // The source's own warnings come anew with each state of the file.
        VariantSource bare = source;
        bare.diagnostics.clear();
        bare.keepsModules = includes.options().keepsModules;
        compiled->code.listenTo(bare.input);
        compiled->block = block;
        variant = compiled->variant = compileVariant(bare, block);
        if (variant->program)
            m_entries->variants.add(compiled);
    }
    appendUnique(variant->diagnostics, source.diagnostics);
    return std::move(*variant);
}

std::shared_ptr<const surface::Model> CompileCache::surfaceModel(const cg::Input& code, const surface::Options& options,
                                                                 Diagnostics& errors) {
    // A fraction can change a model only through the size of an array, so dragging one needs no new analysis.
    CodeOutline outline(code, nullptr, Fractions::Ignored);
    if (const auto known = m_entries->surfaces.find(outline.key);
        known && known->code.changesIn(outline, code.resolveInclude))
        return known->model;
    const auto analysed = std::make_shared<AnalysedSurface>(std::move(outline));
    cg::Input input = code;
    analysed->code.listenTo(input);
    const cg::ModulePtr module = cg::analyse(input);
    if (hasErrors(module->diagnostics)) {
        errors = module->diagnostics;
        return nullptr;
    }
    std::optional<surface::Model> model = surface::readModel(*module, options, errors);
    if (!model)
        return nullptr;
    analysed->model = std::make_shared<const surface::Model>(std::move(*model));
    const auto isArray = [](const surface::Member& member) { return !member.arraySuffix.empty(); };
    if (std::ranges::none_of(analysed->model->inputs, isArray) &&
        std::ranges::none_of(analysed->model->vertexMembers, isArray))
        m_entries->surfaces.add(analysed);
    return analysed->model;
}

} // namespace sheen::passes
