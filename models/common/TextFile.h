#pragma once

#include "models/common/Result.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QFile>
#include <QStringDecoder>

namespace parlor {

/// Reads the text files that people hand to Parlor: UTF-8, or the encoding that a byte-order mark names.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// Opens `file` for reading. A failure names the file and the cause.
    static Status open(QFile& file);
    /// The whole file, unless it is larger than `maxBytes`. A failure names the file and the cause.
    static Result<QByteArray> readBytes(const QString& path, qint64 maxBytes);
    /// A failure names the line that holds the first invalid byte.
    static Result<QString> decode(QByteArrayView bytes);
    /// readBytes(), then decode().
    static Result<QString> read(const QString& path, qint64 maxBytes);

    static QStringConverter::Encoding encodingOf(QByteArrayView firstBytes);
    /// What to tell a person whose file is not valid in `encoding`.
    static QString encodingFault(QStringConverter::Encoding encoding);
};

} // namespace parlor
