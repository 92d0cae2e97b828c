#include "render/scene/unity/expansion.h"

#include "render/assets/base/codes.h"

#include <map>

namespace sheen::scene::unity {

namespace {

/// The copy of one prefab among the records.
struct Block {
    const Document::Entry* instance = nullptr;
    const Assembly* prefab = nullptr;
    int start = 0;
    int root = -1;
    std::map<std::int64_t, int> guessed;

    /// -1 for an id that the prefab does not have.
    int placeOf(std::int64_t sourceId) const {
        if (const auto found = prefab->places.find(sourceId); found != prefab->places.end())
            return start + found->second;
        return guessed.contains(sourceId) ? guessed.at(sourceId) : -1;
    }

    const std::vector<UnityNode>& listed(std::string_view name) const {
        return instance->fields["m_Modification"][name].children;
    }
};

/// Unity overrides the name and the pose of every instance's root, which gives its ids away.
void guessRootIds(Block& block) {
    for (const auto& [property, place] :
         {std::pair("m_LocalRotation.w", block.root), std::pair("m_Name", block.root - 1)}) {
        std::vector<std::int64_t> targets;
        for (const UnityNode& modification : block.listed("m_Modifications")) {
            if (modification["propertyPath"].text == property)
                targets.push_back(modification["target"]["fileID"].integer(0));
        }
        const auto placeOf = [&](std::int64_t target) { return block.placeOf(target); };
        const auto unknown = std::ranges::find(targets, -1, placeOf);
        if (unknown != targets.end() && std::ranges::count(targets, place, placeOf) == 0)
            block.guessed[*unknown] = place;
    }
}

class Expander {
public:
    Expander(const std::string& file, Document document, Diagnostics& errors)
        : m_file(file), m_document(std::move(document)), m_errors(errors) {}

    Assembly expand(const std::vector<Instanced>& prefabs, bool isPrefab) {
        addBlocks(prefabs);
        std::vector<std::pair<int, Document::Entry*>> own;
        for (Document::Entry& entry : m_document.entries) {
            if (const auto block = m_blocks.find(entry.instanceId()); block != m_blocks.end()) {
                addAlias(entry, block->second);
            } else if (!entry.isStripped()) {
                m_assembly.places.emplace(entry.fileId, size());
                own.emplace_back(size(), &entry);
                m_assembly.records.push_back({entry.kind, entry.line, nullptr, &m_file});
            }
        }
        for (const auto& [place, entry] : own) {
            checkWhole(*entry);
            link(entry->fields, place);
            m_assembly.records[place].fields = std::make_shared<const UnityNode>(std::move(entry->fields));
        }
        for (const auto& [id, block] : m_blocks)
            modify(block);
        if (isPrefab)
            addNestedIds();
        return std::move(m_assembly);
    }

private:
    int size() const { return static_cast<int>(m_assembly.records.size()); }

    void addBlocks(const std::vector<Instanced>& prefabs) {
        // A binary scene has whole copies of its instances' objects.
        std::unordered_set<std::int64_t> copied;
        for (const Document::Entry& entry : m_document.entries) {
            if (!entry.isStripped())
                copied.insert(entry.instanceId());
        }
        for (std::size_t index = 0; index < prefabs.size(); ++index) {
            const Document::Entry& instance = m_document.instances[index];
            const Assembly& prefab = *prefabs[index].assembly;
            const int root = prefab.root();
            if (root < 0 || m_blocks.contains(instance.fileId) ||
                (prefabs[index].isPlaceholder && copied.contains(instance.fileId)))
                continue;
            Block& block = m_blocks[instance.fileId] = {&instance, &prefab, size(), size() + root};
            if (prefab.guessesIds)
                guessRootIds(block);
            m_assembly.records.insert(m_assembly.records.end(), prefab.records.begin(), prefab.records.end());
            m_assembly.places.emplace(instance.fileId, block.root);
            m_assembly.instances[instance.fileId] = {block.start, prefabs[index].assembly};
        }
    }

    void addAlias(const Document::Entry& entry, const Block& block) {
        int place = block.placeOf(entry.sourceId());
        // What hangs on a node that is gone still belongs to the instance.
        if (place < 0 && isTransform(entry.kind))
            place = block.root;
        if (place >= 0)
            m_assembly.places.emplace(entry.fileId, place);
    }

    /// Unity derives the id of an object within a nested prefab from the instance's id and the object's own.
    void addNestedIds() {
        for (const auto& [instanceId, block] : m_blocks) {
            for (const auto& [id, place] : block.prefab->places)
                m_assembly.places.emplace((instanceId ^ id) & INT64_MAX, block.start + place);
            for (const auto& [id, place] : block.guessed)
                m_assembly.places.emplace((instanceId ^ id) & INT64_MAX, place);
        }
    }

    void checkWhole(const Document::Entry& entry) {
        const auto check = [&](const UnityNode& reference) {
            const std::int64_t id = reference["fileID"].integer(0);
            if (id == 0 || reference["guid"].exists() || m_document.ids.contains(id) || m_isDamaged)
                return;
            m_isDamaged = true;
            m_errors.push_back(Diagnostic::error(
                code::damagedFile, {m_file, entry.line},
                phrase("the file is damaged or cut short: this refers to object {}, which it does not have", id)));
        };
        check(entry.fields["m_GameObject"]);
        check(entry.fields["m_Father"]);
        if (const std::vector<UnityNode>& components = entry.fields["m_Component"].children;
            !components.empty() && !components.front().children.empty())
            check(components.front().children.back());
    }

    /// Rewrites the references within `node`, which is in the record at `place`, as Record describes.
    void link(UnityNode& node, int place) const {
        if (node.children.empty() || node.children.front().key != "fileID") {
            for (UnityNode& child : node.children)
                link(child, place);
            return;
        }
        const std::int64_t id = node.children.front().integer(0);
        if (id == 0 || node["guid"].exists())
            return;
        if (const auto found = m_assembly.places.find(id); found != m_assembly.places.end())
            node = linkField(std::move(node.key), place, found->second);
        else
            node.children.push_back(scalarField("file", m_file));
    }

    void modify(const Block& block) {
        std::map<int, std::shared_ptr<UnityNode>> changed;
        const auto set = [&](int place, std::string_view path, const std::string& value, UnityNode reference) {
            Record* record = place < 0 ? nullptr : &m_assembly.records[place];
            if (!record || !record->fields ||
                (record->kind != Class::Script &&
                 std::ranges::count(fieldsOf(record->kind), path.substr(0, path.find('.'))) == 0))
                return;
            std::shared_ptr<UnityNode>& own = changed[place];
            if (!own)
                record->fields = own = std::make_shared<UnityNode>(*record->fields);
            link(reference, place);
            applyOverride(*own, path, value, std::move(reference));
        };
        for (const UnityNode& modification : block.listed("m_Modifications"))
            set(block.placeOf(modification["target"]["fileID"].integer(0)), modification["propertyPath"].text,
                modification["value"].text, modification["objectReference"]);
        set(block.root, "m_Father", "", block.instance->fields["m_Modification"]["m_TransformParent"]);

        for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const UnityNode& removed : block.listed(list)) {
                if (const int place = block.placeOf(removed["fileID"].integer(0)); place >= 0)
                    m_assembly.records[place].fields = nullptr;
            }
        }
    }

    const std::string& m_file;
    Document m_document;
    Diagnostics& m_errors;
    Assembly m_assembly;
    std::map<std::int64_t, Block> m_blocks;
    bool m_isDamaged = false;
};

} // namespace

Assembly expand(Document document, const std::vector<Instanced>& prefabs, const std::string& file, bool isPrefab,
                Diagnostics& errors) {
    return Expander(file, std::move(document), errors).expand(prefabs, isPrefab);
}

} // namespace sheen::scene::unity
