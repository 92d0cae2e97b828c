#include "render/os/gbk.h"

#include <QStringConverter>

namespace sheen::os {

std::string fromGbk(const std::string& bytes) {
    return QString(QStringDecoder("GB18030").decode(QByteArray::fromStdString(bytes))).toStdString();
}

std::optional<std::string> toGbk(const std::string& text) {
    QStringEncoder encoder("GB18030");
    const QByteArray bytes = encoder.encode(QString::fromStdString(text));
    return encoder.hasError() ? std::nullopt : std::optional(bytes.toStdString());
}

} // namespace sheen::os
