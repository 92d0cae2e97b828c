#include "app/window/languages.h"

#include <QCoreApplication>
#include <QHash>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QThread>
#include <QTranslator>

namespace sheen::app {

namespace {

/// Sheen's catalogue has a single context, so that a sentence is translated once however many classes show it.
class SingleContextTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char*, const char* english, const char*, int) const override {
        QString text = QTranslator::translate("sheen", english);
        if (QThread::currentThread() == thread() && !text.isEmpty())
            m_english.insert(text, english);
        return text;
    }

    QString englishOf(const QString& text) const { return m_english.value(text); }

private:
    mutable QHash<QString, QString> m_english; ///< Of what the interface has asked for.
};

QPointer<SingleContextTranslator> installedTranslator;

} // namespace

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void setChosenLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

QString englishOf(const QString& shown) {
    const QString english = installedTranslator ? installedTranslator->englishOf(shown) : QString();
    return english.isEmpty() ? shown : english;
}

void installTranslations(QObject& owner) {
    const QLocale locale = chosenLanguage().isEmpty() ? QLocale::system() : QLocale(chosenLanguage());
    auto* own = new SingleContextTranslator(&owner);
    if (!own->load(locale, "sheen", "_", ":/translations"))
        return;
    QCoreApplication::installTranslator(own);
    installedTranslator = own;
    if (auto* qt = new QTranslator(&owner);
        qt->load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

} // namespace sheen::app
