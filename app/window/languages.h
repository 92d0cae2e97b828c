#pragma once

#include <QString>

class QObject;

namespace sheen::app {

/// A locale's name, or empty to follow the system.
QString chosenLanguage();
void setChosenLanguage(const QString& language);

/// The text that the interface translated to get this one; else the same.
QString englishOf(const QString& shown);

/// Translates Sheen's text and Qt's own until `owner` is destroyed.
void installTranslations(QObject& owner);

} // namespace sheen::app
