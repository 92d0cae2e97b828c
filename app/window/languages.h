#pragma once

#include <QString>

class QObject;

namespace sheen::app {

/// A locale's name, or empty to follow the system.
QString chosenLanguage();
void setChosenLanguage(const QString& language);

/// Translates Sheen's text and Qt's own until `owner` is destroyed.
void installTranslations(QObject& owner);

} // namespace sheen::app
