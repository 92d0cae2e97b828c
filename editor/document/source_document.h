#pragma once

#include "render/compiler/source/source_file.h"

#include <QObject>

#include <memory>
#include <optional>
#include <string>

namespace sheen::passes {
struct Shader;
}

namespace sheen::editor {

/// A shader or include that is open for editing, or the code that was generated from a graph. A companion is a
/// material or scene file that a rename has changed: it has no editor, and is open only until it is saved.
///
/// The text keeps the file's own line ends, and any bytes that are not UTF-8, so a save changes only what was edited.
class SourceDocument : public QObject {
    Q_OBJECT

public:
    enum class Encoding { Utf8, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian, Gbk };

    SourceDocument(std::string path, std::string bytes);

    static bool isCompanion(const std::string& path);
    static std::int64_t mostBytesOf(const std::string& path);

    /// What the compiler calls the text. For generated code that is not the name of any file.
    const std::string& path() const { return m_path; }
    /// The same, but for generated code its graph.
    std::string file() const;
    /// What the user knows it by.
    QString title() const;
    bool isCompanion() const { return isCompanion(m_path); }
    const std::string& text() const { return m_text; }
    /// The text as the compiler would read it from the saved file.
    std::string compilerText() const;
    /// How the first line ends, which new lines get too.
    std::string_view lineEnd() const;
    Encoding encoding() const { return m_encoding; }

    bool isModified() const { return m_text != m_savedText || m_missing; }
    /// The include library and generated code are for reading; any other embedded file is edited as a copy.
    bool isReadOnly() const { return m_path.starts_with(":/include/") || isGenerated(); }
    /// True when some bytes are not UTF-8, as in a file saved in a legacy code page.
    bool hasForeignBytes() const;

    bool isGenerated() const;
    /// Shows the graph's newest code. If the import failed, the code before it stays.
    void takeImport(const std::shared_ptr<const passes::Shader>& shader);
    /// The shader whose text this is. Null unless an import has succeeded.
    const std::shared_ptr<const passes::Shader>& imported() const { return m_imported; }
    /// Why the newest import gave no code.
    const std::optional<Diagnostic>& importFailure() const { return m_importFailure; }

    /// For the editor that already shows `text`.
    void setText(std::string_view text);
    /// For anyone else; the editor follows.
    void replaceText(std::string text);
    /// The same, for edits of text(), which the editor makes one by one and as one undo step.
    void edit(const std::vector<Edit>& edits);
    /// Whether the compiler would read this text as that.
    bool holds(const SourceFile& source) const;
    /// Edits of what it holds, as edits of text().
    std::vector<Edit> ownEdits(const SourceFile& source, std::vector<Edit> edits) const;
    /// Shows and saves the text as GBK from now on. False, and no change, if that would alter any byte.
    bool readAsGbk();

    /// The byte offset of a line and a column in characters, both from 1.
    std::size_t offsetAt(int line, int column) const;

    /// Looks at the file again. A clean document follows it; an edited one gets a conflict.
    void checkDisk();
    bool hasConflict() const { return m_conflictingBytes.has_value(); }
    /// The text of the version that conflicts.
    std::string conflictingText() const { return SourceDocument(m_path, m_conflictingBytes.value_or("")).text(); }
    void keepEdits();
    void takeDiskVersion();

    /// The file's contents, were it saved now.
    std::string bytes() const;
    /// Its contents when it was last read or written.
    const std::string& diskBytes() const { return m_diskBytes; }
    /// Brings back what bytes() gave in an earlier run.
    void restoreBytes(const std::string& bytes);
    Result<void> saveAs(const std::string& path);

signals:
    void textChanged();
    void textReplaced();
    void textEdited(const std::vector<sheen::Edit>& edits);
    void stateChanged(); ///< The path, the encoding, a conflict or being saved.
    void importChanged();
    void reverting(); ///< Unsaved edits are about to give way to the version on disk.

private:
    std::size_t startOfNextLine(std::size_t offset) const;
    std::size_t afterCharacters(std::size_t offset, int count) const;
    std::string decode(const std::string& bytes);
    void markOnDisk(std::string bytes);

    std::string m_path;
    Encoding m_encoding = Encoding::Utf8;
    std::string m_text;
    std::string m_savedText;
    std::string m_diskBytes;
    std::optional<std::string> m_conflictingBytes;
    bool m_missing = false;
    std::shared_ptr<const passes::Shader> m_imported;
    std::optional<Diagnostic> m_importFailure;
};

} // namespace sheen::editor
