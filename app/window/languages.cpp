#include "app/window/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace sheen::app {

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void setChosenLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

void installTranslations(QObject& owner) {
    const QLocale locale = chosenLanguage().isEmpty() ? QLocale::system() : QLocale(chosenLanguage());
    auto* own = new QTranslator(&owner);
    if (!own->load(locale, "sheen", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(own);
    if (auto* qt = new QTranslator(&owner);
        qt->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace sheen::app
