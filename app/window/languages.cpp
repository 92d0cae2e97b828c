#include "app/window/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace sheen::app {

namespace {

/// Sheen's catalogue has a single context, so that a sentence is translated once however many classes show it.
class SingleContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* english, const char*, int) const override {
        return QTranslator::translate("sheen", english);
    }
};

} // namespace

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void setChosenLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

void installTranslations(QObject& owner) {
    const QLocale locale = chosenLanguage().isEmpty() ? QLocale::system() : QLocale(chosenLanguage());
    auto* own = new SingleContextTranslator(&owner);
    if (!own->load(locale, "sheen", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(own);
    if (auto* qt = new QTranslator(&owner);
        qt->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace sheen::app
