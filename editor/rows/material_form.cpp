#include "editor/rows/material_form.h"

#include "editor/commands/material_commands.h"
#include "editor/rows/material_options.h"
#include "editor/rows/outline_rows.h"
#include "editor/widgets/controls.h"
#include "render/assets/base/formats.h"
#include "render/assets/material/category_sidecar.h"
#include "render/assets/material/material.h"
#include "render/assets/material/sidecar.h"

#include <QTimer>

#include <algorithm>
#include <fmt/format.h>

namespace sheen::editor {
namespace {

/// With more properties, the rows are worked out in the background and made as they scroll into view.
constexpr std::size_t mostPropertiesAtOnce = 200;

/// A hash of all that the fields depend on.
QString describeProperties(const passes::Shader& shader) {
    std::string text =
        shader.path + shader.name + shader.customEditor + std::string(shader.sidecar ? shader.sidecar->text() : "");
    text += assets::categorySidecarText(shader);
    for (const lab::Property& property : shader.properties) {
        text += fmt::format("{}\n{}\n{} {} {} {}\n", property.name, property.label, static_cast<int>(property.type),
                            property.minimum, property.maximum, property.defaultTexture);
        for (const lab::Attribute& attribute : property.attributes) {
            text += '[' + attribute.name;
            for (const std::string& argument : attribute.arguments)
                text += ',' + argument;
        }
    }
    return QString::number(std::hash<std::string>()(text));
}

/// What a form shows of a shader.
struct ShaderRows {
    QString description;
    std::shared_ptr<const IndexedOutline> outline;
    std::vector<KeywordSet> keywords;
};

/// `rows` are those of an earlier version, whose outline stays if the fields would be the same.
ShaderRows rowsFor(const passes::ShaderPtr& shader, ShaderRows rows, bool showHidden, bool isEffect) {
    rows.keywords = switchableKeywords(*shader);
    const QString description = describeProperties(*shader);
    if (std::exchange(rows.description, description) == description)
        return rows;
    PropertyOutline outline = outlineOf(*shader, showHidden);
    // An effect's _MainTex is the picture that it is run over.
    if (isEffect && !showHidden)
        std::erase_if(outline.items,
                      [](const OutlineItem& row) { return row.property && row.property->name == "_MainTex"; });
    rows.outline = std::make_shared<const IndexedOutline>(shader, std::move(outline));
    return rows;
}

/// Keeps the rows in step with the material's shader. It belongs to the form.
class ShaderFollower : public QObject {
public:
    ShaderFollower(Form& form, const MaterialAccess& access, bool showHidden)
        : QObject(&form), m_form(form), m_access(access), m_showHidden(showHidden) {
        m_restTimer.setSingleShot(true);
        m_restTimer.setInterval(std::chrono::milliseconds(300));
        m_restTimer.callOnTimeout(this, [this] { workOutElsewhere(); });
    }

    const ShaderRows& rows() const { return m_rows; }

    void follow() {
        passes::ShaderPtr shader = m_access.shader();
        if (!shader || (m_rows.outline && m_rows.outline->shader->path != shader->path))
            m_rows = {};
        if (shader == m_followed.lock())
            return;
        m_followed = shader;
        if (!shader)
            return;
        m_restTimer.stop();
        if (shader->properties.size() <= mostPropertiesAtOnce)
            m_rows = rowsFor(shader, m_rows, m_showHidden, isEffect());
        else if (m_rows.outline)
            m_restTimer.start(); // Making the rows anew for each letter of a label would hold up the typing.
        else
            workOutElsewhere();
    }

private:
    bool isEffect() const { return bool(m_access.slot().effect()); }

    void workOutElsewhere() {
        const passes::ShaderPtr shader = m_followed.lock();
        if (!shader)
            return;
        const auto work = [shader, rows = m_rows, showHidden = m_showHidden, isEffect = isEffect()] {
            return rowsFor(shader, rows, showHidden, isEffect);
        };
        const auto take = [this, asked = m_followed](ShaderRows rows) {
            // A form that has been replaced has its signals blocked.
            if (asked.lock() != m_access.shader() || signalsBlocked())
                return;
            m_rows = std::move(rows);
            m_form.refresh();
        };
        m_access.workspace().session().illustrator().run({fmt::format("rows {}", fmt::ptr(this))}, this, work, take);
    }

    Form& m_form;
    MaterialAccess m_access;
    bool m_showHidden;
    std::weak_ptr<const passes::Shader> m_followed;
    ShaderRows m_rows;
    QTimer m_restTimer{this};
};

void addModeRow(Form& form, const MaterialAccess& access, const passes::Shader& shader) {
    const assets::SidecarPtr sidecar = assets::sidecarOf(shader);
    if (!sidecar)
        return;
    const std::vector<assets::Sidecar::Mode>& modes = sidecar->modes;
    const auto own = std::ranges::find(modes, shader.name, &assets::Sidecar::Mode::shader);
    if (own == modes.end())
        return;
    QStringList labels;
    for (const assets::Sidecar::Mode& mode : modes)
        labels << qt(mode.label);
    const Accessor<int> index{
        [current = static_cast<int>(own - modes.begin())] { return current; },
        [access, sidecar](const QString&, int chosen) { changeMode(access, sidecar->modes[chosen].shader); }};
    form.addChoice(QObject::tr("Mode"), index, labels)->setObjectName("mode");
}

void addShaderRows(Form& form, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter,
                   const ShaderFollower& follower) {
    const std::shared_ptr<const IndexedOutline> indexed = follower.rows().outline;
    const PropertyOutline& outline = indexed->outline;
    const passes::Shader& shader = *indexed->shader;
    if (shader.properties.size() > mostPropertiesAtOnce)
        form.pageAllLists();
    const bool isPlainList = !outline.hasSections;
    if (!isPlainList)
        form.widenLabels();
    if (outline.isGuess)
        form.addNote([name = qt(shader.customEditor)] {
            return QObject::tr("The custom inspector %1 is C#, and is not running. A sidecar can stand in for it.")
                .arg(name);
        });
    if (outline.items.empty())
        form.addNote([isGraph = assets::isGraph(access.material().shader)] {
            return isGraph ? QObject::tr("This graph has no properties to tune.")
                           : QObject::tr("This shader has no properties to tune. Those that you add to its Properties "
                                         "block appear here.");
        });
    addModeRow(form.addPart([filter] { return filter.search().isEmpty(); }), access, shader);
    addOutlineRows(form, access, preview, indexed, filter.search);

    Form& options = form.addPart([filter] { return filter.search().isEmpty(); });
    addKeywordRows(options, access, isPlainList, [&follower] { return follower.rows().keywords; });
    if (access.slot().object())
        options.addSection(QObject::tr("Queue"), isPlainList, [access](Form& rows) { addQueueRows(rows, access); });
}

} // namespace

void addMaterialForm(Form& outer, const MaterialAccess& access, Preview& preview, const PropertyFilter& filter) {
    Form& form = outer.addPart();
    form.reserveMenuSpace();
    auto* follower = new ShaderFollower(form, access, filter.showHidden);
    form.onRefresh([follower] { follower->follow(); });
    form.addNote([follower] { return follower->rows().outline ? QString() : QObject::tr("Loading the shader…"); });
    form.addGroup(
        [follower] { return follower->rows().description; },
        [access, &preview, filter, follower](Form& rows) { addShaderRows(rows, access, preview, filter, *follower); });
}

} // namespace sheen::editor
