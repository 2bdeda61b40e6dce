#include "tests/support/TestSupport.h"

namespace parlor {

QString referenceFile(const QString& name) {
    return QDir(qEnvironmentVariable("PARLOR_REFERENCE_DATA")).absoluteFilePath(name);
}

QList<QStringList> referenceRows(const QString& name) {
    const QStringList lines = QString::fromUtf8(readFile(referenceFile(name))).split('\n', Qt::SkipEmptyParts);
    QList<QStringList> rows;
    for (const QString& line : lines.mid(1))
        rows.append(line.split('\t'));
    return rows;
}

bool longChecksWanted() {
    return !qEnvironmentVariableIsEmpty("PARLOR_LONG_CHECKS");
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        QTest::qFail(qPrintable("Cannot read " + path), __FILE__, __LINE__);
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        QTest::qFail(qPrintable("Cannot write " + path), __FILE__, __LINE__);
    return path;
}

} // namespace parlor
