#include "render/assets/mesh/fbx/fbx_document.h"

namespace sheen::assets::fbx {

namespace {

/// The binary form has "Name\0\1Type" for "Type::Name".
std::string fullNameOf(std::string_view stored) {
    const std::size_t mark = stored.find(std::string_view("\0\1", 2));
    if (mark == std::string_view::npos)
        return std::string(stored);
    return std::string(stored.substr(mark + 2)) + "::" + std::string(stored.substr(0, mark));
}

} // namespace

const Record& propertyOf(const Record& record, std::string_view name) {
    for (const char* block : {"Properties70", "Properties60"}) {
        for (const Record& property : record[block].children) {
            if (property.text() == name)
                return property;
        }
    }
    return record[""];
}

std::vector<const Object*> Object::linked(std::string_view type, std::string_view subtype) const {
    std::vector<const Object*> found;
    for (const Link& link : links) {
        if (link.object->record->name == type && (subtype.empty() || link.object->record->text(1) == subtype))
            found.push_back(link.object);
    }
    return found;
}

const Object* Object::linkedTo(std::string_view property) const {
    const auto found = std::ranges::find(links, property, &Link::property);
    return found == links.end() ? nullptr : found->object;
}

glm::vec3 Object::vector(std::string_view property, glm::vec3 fallback) const {
    const std::vector<double>& numbers = propertyOf(*record, property).numbers;
    return numbers.size() < 3 ? fallback : glm::vec3(numbers[0], numbers[1], numbers[2]);
}

double Object::number(std::string_view property, double fallback) const {
    return propertyOf(*record, property).number(fallback);
}

Document::Document(Record file) : m_file(std::move(file)) {
    m_byKey["0"] = m_byKey["Model::Scene"] = &m_objects.emplace_back(Object{&m_file[""]});
    for (const Record& record : m_file["Objects"].children) {
        const std::string fullName = fullNameOf(record.text());
        const std::size_t colons = fullName.find("::");
        m_objects.push_back({&record, fullName.substr(colons == std::string::npos ? 0 : colons + 2)});
        m_byKey.emplace(record.ids.empty() ? fullName : std::to_string(record.ids.front()), &m_objects.back());
    }
    for (const Record& connection : m_file["Connections"].children) {
        const bool hasIds = connection.ids.size() == 2;
        const auto end = [&](std::size_t index) {
            return m_byKey.find(hasIds ? std::to_string(connection.ids[index])
                                       : fullNameOf(connection.text(index + 1)));
        };
        const bool isToProperty = connection.text() == "OP";
        if (end(0) != m_byKey.end() && end(1) != m_byKey.end() && (isToProperty || connection.text() == "OO"))
            end(1)->second->links.push_back(
                {end(0)->second, isToProperty ? std::string_view(connection.texts.back()) : std::string_view()});
    }
}

const Record& Document::settings() const {
    const Record& own = m_file["GlobalSettings"];
    return own.children.empty() ? m_file["Objects"]["GlobalSettings"] : own;
}

const Object* Document::named(std::string_view fullName) const {
    const auto found = m_byKey.find(fullNameOf(fullName));
    return found == m_byKey.end() ? nullptr : found->second;
}

} // namespace sheen::assets::fbx
