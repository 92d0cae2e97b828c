#include "tests/render/compiler/cg/finding_table.h"

#include <QRegularExpression>
#include <QTest>

namespace sheen::test {
namespace {

QString withoutMarks(QString text) {
    static const QRegularExpression marks("[«»‹›]");
    return text.remove(marks);
}

std::string describePlace(const Location& place) {
    return fmt::format(" at {}:{}+{}", place.line, place.column, place.length);
}

std::string describeMarkedPlaces(const QString& source, QChar open, QChar close) {
    std::string places;
    for (qsizetype at = source.indexOf(open); at >= 0; at = source.indexOf(open, at + 1)) {
        const QString before = withoutMarks(source.left(at));
        const QString within = withoutMarks(source.mid(at, source.indexOf(close, at) - at));
        places += describePlace({.line = static_cast<int>(before.count('\n')) + 1,
                                 .column = static_cast<int>(before.size() - before.lastIndexOf('\n')),
                                 .length = static_cast<int>(within.size())});
    }
    return places;
}

} // namespace

void addFindingRows(const std::vector<MarkedFindings>& tables) {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("wanted");
    int number = 0;
    for (const MarkedFindings& table : tables) {
        for (const MarkedFinding& finding : table) {
            const QString source = QString::fromStdString(finding.source);
            const std::string wanted =
                fmt::format("{}{}: {}{}\n", finding.kind, describeMarkedPlaces(source, u'«', u'»'), finding.message,
                            describeMarkedPlaces(source, u'‹', u'›'));
            QTest::addRow("%d %s", ++number, finding.kind.c_str())
                << withoutMarks(source) << QString::fromStdString(wanted);
        }
    }
}

void checkFindingRow(const std::function<Diagnostics(const std::string&)>& diagnose) {
    QFETCH(QString, source);
    QFETCH(QString, wanted);
    std::string found;
    for (const Diagnostic& diagnostic : diagnose(source.toStdString())) {
        found += fmt::format("{} {}{}: {}", toString(diagnostic.severity), diagnostic.code.name,
                             describePlace(diagnostic.location), diagnostic.message);
        for (const RelatedPlace& related : diagnostic.related)
            found += describePlace(related.location);
        found += '\n';
    }
    QCOMPARE(QString::fromStdString(found), wanted);
}

std::string repeatedText(std::string_view text, int times) {
    return QByteArray(text.data(), std::ssize(text)).repeated(times).toStdString();
}

std::string numberedText(std::string_view pattern, int count) {
    std::string text;
    for (int number = 0; number < count; ++number)
        text += fmt::format(fmt::runtime(pattern), number, number + 1);
    return text;
}

} // namespace sheen::test
