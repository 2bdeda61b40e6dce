#include "models/common/TextFile.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

namespace parlor {

Status TextFile::open(QFile& file) {
    if (file.open(QIODevice::ReadOnly))
        return Success{};
    const QString cause = QFileInfo(file).isDir() ? tr("it is a folder") : file.errorString();
    return Failure{tr("Cannot read %1: %2.").arg(QDir::toNativeSeparators(file.fileName()), cause)};
}

Result<QByteArray> TextFile::readBytes(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (const Status opened = open(file); !opened)
        return opened.failure();
    const QString name = QDir::toNativeSeparators(path);
    const auto tooLarge = [&] {
        return Failure{tr("Cannot read %1: it is larger than %2.").arg(name, QLocale().formattedDataSize(maxBytes, 0))};
    };
    if (file.size() > maxBytes)
        return tooLarge();
    // A pipe does not know its size, so it is read up to the limit.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : maxBytes + 1);
    if (file.error() != QFile::NoError)
        return Failure{tr("Cannot read %1: %2.").arg(name, file.errorString())};
    if (bytes.size() > maxBytes)
        return tooLarge();
    return bytes;
}

Result<QString> TextFile::decode(QByteArrayView bytes) {
    const QStringConverter::Encoding encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (!decoder.hasError())
        return text;
    const qsizetype line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
    return Failure{tr("Line %1: %2").arg(QString::number(line), encodingFault(encoding))};
}

Result<QString> TextFile::read(const QString& path, qint64 maxBytes) {
    const Result<QByteArray> bytes = readBytes(path, maxBytes);
    if (!bytes)
        return bytes.failure();
    Result<QString> text = decode(*bytes);
    if (!text)
        return Failure{QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), text.error())};
    return text;
}

QStringConverter::Encoding TextFile::encodingOf(QByteArrayView firstBytes) {
    return QStringConverter::encodingForData(firstBytes).value_or(QStringConverter::Utf8);
}

QString TextFile::encodingFault(QStringConverter::Encoding encoding) {
    return tr("the text is not valid %1. Save the file as UTF-8.").arg(QStringConverter::nameForEncoding(encoding));
}

} // namespace parlor
