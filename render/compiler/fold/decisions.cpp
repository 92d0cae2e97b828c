#include "render/compiler/fold/decisions.h"

#include "render/compiler/cg/walk.h"
#include "render/compiler/fold/foresight.h"
#include "render/compiler/source/input_limits.h"

#include <algorithm>
#include <map>
#include <utility>

namespace sheen::fold {
namespace {

/// Loops are run until nothing more is forgotten, so nested ones can take many times the inlined size.
constexpr std::int64_t mostForeseenSteps = 8 * static_cast<std::int64_t>(limits::inlinedOperations);

std::optional<glsl::TextureShape> plainShapeOf(const cg::Type& type) {
    if ((type.kind != cg::TypeKind::Sampler && type.kind != cg::TypeKind::Texture) || type.isBareSampler ||
        (type.element && type.element->scalar != cg::Scalar::Float))
        return std::nullopt;
    switch (type.shape) {
    case cg::Shape::Flat: return glsl::TextureShape::Flat;
    case cg::Shape::FlatArray: return glsl::TextureShape::FlatArray;
    case cg::Shape::Volume: return glsl::TextureShape::Volume;
    case cg::Shape::Cube: return glsl::TextureShape::Cube;
    default: return std::nullopt;
    }
}

/// The globals that some code reaches, with those that their first values need.
class GlobalsReached {
public:
    void add(const cg::Function& root) {
        for (const cg::Function* function : cg::reachableFunctions(root)) {
            for (const cg::Variable* global : function->globals)
                add(*global);
        }
    }

    std::map<int, const cg::Variable*> byId;

private:
    void add(const cg::Variable& global) {
        if (!byId.emplace(global.id, &global).second || global.storage != cg::Storage::Static || !global.initialiser)
            return;
        cg::forEachExpression(*global.initialiser, [&](const cg::Expr& part) {
            if (const auto* use = part.as<cg::VariableUse>())
                add(*use->variable);
            if (const auto* call = part.as<cg::Call>())
                add(*call->function);
        });
    }
};

/// A global's first value is computed only if the code names the global, so pruning could lose such a write.
bool writesGlobals(const cg::Expr& initialiser) {
    bool writes = false;
    const auto check = [&](const cg::Expr& part) {
        for (const cg::Expr* place : cg::writtenPlaces(part)) {
            const cg::Variable* root = cg::rootVariable(*place);
            writes = writes || !root || root->storage == cg::Storage::Static || root->storage == cg::Storage::Uniform;
        }
    };
    cg::forEachExpression(initialiser, [&](const cg::Expr& part) {
        check(part);
        if (const auto* call = part.as<cg::Call>()) {
            for (const cg::Function* function : cg::reachableFunctions(*call->function)) {
                if (function->body)
                    cg::forEachExpression(*function->body, check);
            }
        }
    });
    return writes;
}

} // namespace

const Decision* Instance::find(const void* node, Decision::Kind kind) const {
    const auto keyOf = [](const Decision& decision) { return std::pair(decision.node, decision.kind); };
    const auto found = std::ranges::lower_bound(decisions, std::pair(node, kind), {}, keyOf);
    return found != decisions.end() && keyOf(*found) == std::pair(node, kind) ? &*found : nullptr;
}

StageDecisions Foresight::run(std::span<const cg::Function* const> roots) {
    startGlobals(roots);
    for (const cg::Function* root : roots) {
        for (const cg::Variable* parameter : root->parameters)
            m_memory.write(m_memory.placeOf(*parameter), {});
        Cells result;
        m_found.roots.push_back(runBody(*root, result));
    }
    for (const std::size_t input : m_bases.inputsOf(std::move(m_reliedOn)))
        m_found.assumptions.push_back(std::move(m_inputs[input]));
    return std::move(m_found);
}

void Foresight::startGlobals(std::span<const cg::Function* const> roots) {
    GlobalsReached globals;
    for (const cg::Function* root : roots)
        globals.add(*root);
    for (const auto& [id, global] : globals.byId) {
        if (global->storage == cg::Storage::Uniform)
            m_memory.write(m_memory.placeOf(*global), valueOfUniform(*global));
    }
    for (const auto& [id, global] : globals.byId) {
        if (global->storage != cg::Storage::Static)
            continue;
        if (!global->initialiser) {
            m_memory.clear(m_memory.placeOf(*global));
            continue;
        }
        if (writesGlobals(*global->initialiser))
            throw GivenUp();
        // First values are written as they are, but what is decided later may follow from their choices.
        m_memory.write(m_memory.placeOf(*global), evaluate(*global->initialiser));
    }
}

Cells Foresight::valueOfUniform(const cg::Variable& uniform) {
    const cg::Type& type = uniform.type;
    const Input input{std::string(uniform.name), plainShapeOf(type)};
    const std::optional<InputValue> value =
        input.shape || type.isScalar() || type.isVector() ? m_known(input) : std::nullopt;
    if (!value)
        return {};
    const std::size_t number = m_inputs.size();
    m_inputs.push_back({input, *value});
    const Basis basis = m_bases.ofInput(number);
    if (input.shape)
        return {{static_cast<double>(number), basis}};
    const cg::NumberFormat format = cg::formatOf(type, m_precision);
    Cells cells;
    for (const float component : std::span(*value).first(type.columns)) {
        const bool isKept = type.scalar != cg::Scalar::Float || cg::roundTo(format, component) == component;
        cells.push_back(isKept ? convertedCell({component, basis}, cg::Scalar::Float, type.scalar) : Cell());
    }
    return cells;
}

const Instance* Foresight::runBody(const cg::Function& function, Cells& result) {
    if (!function.body)
        throw GivenUp();
    Frame caller = std::exchange(m_frame, {});
    for (const cg::Variable* parameter : function.parameters) {
        if (parameter->direction == cg::Direction::Out)
            m_memory.clear(m_memory.placeOf(*parameter));
    }
    for (const cg::Variable* temporary : function.temporaries)
        m_memory.clear(m_memory.placeOf(*temporary));
    const bool reachesEnd = execute(*function.body);
    if (m_frame.firstReturn)
        m_memory.forgetChangesSince(*m_frame.firstReturn);
    Frame ended = std::exchange(m_frame, std::move(caller));
    result = ended.result && !reachesEnd ? std::move(*ended.result) : Cells();
    std::ranges::sort(ended.decisions, std::less());
    return &*m_found.instances.insert({&function, std::move(ended.decisions)}).first;
}

void Foresight::note(const Decision& decision, Basis basis) {
    m_frame.decisions.push_back(decision);
    if (basis != Basis::CodeAlone)
        m_reliedOn.push_back(basis);
}

void Foresight::countStep() {
    if (++m_steps > mostForeseenSteps || static_cast<std::int64_t>(m_memory.mark()) > mostForeseenSteps)
        throw GivenUp();
}

std::optional<StageDecisions> decide(std::span<const cg::Function* const> roots, Precision precision,
                                     const KnownInputs& known) {
    try {
        return Foresight(known, precision).run(roots);
    } catch (const Foresight::GivenUp&) {
        return std::nullopt;
    }
}

} // namespace sheen::fold
