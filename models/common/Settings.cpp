#include "models/common/Settings.h"

#include "models/common/SafeSave.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QSettings>

namespace parlor {

namespace {

QString iniQuoted(const QString& text) {
    static const QRegularExpression plain("\\A[\\w./-]*\\z");
    if (plain.match(text).hasMatch())
        return text;
    QString quoted;
    for (const QChar letter : text) {
        // The quotes end the number, which would otherwise swallow the digits after it.
        if (letter < u' ')
            quoted += QStringLiteral("\\x%1\"\"").arg(static_cast<int>(letter.unicode()), 0, 16);
        else
            quoted += letter == u'"' || letter == u'\\' ? u'\\' + QString(letter) : QString(letter);
    }
    return u'"' + quoted + u'"';
}

/// As QSettings writes a value.
QString iniValue(const QVariant& value) {
    if (value.typeId() == QMetaType::QStringList) {
        QStringList items;
        for (const QString& item : value.toStringList())
            items.append(iniValue(item));
        return items.isEmpty() ? "@Invalid()" : items.join(", ");
    }
    if (value.typeId() != QMetaType::QByteArray && value.canConvert<QString>())
        return iniQuoted(value.toString().startsWith(u'@') ? u'@' + value.toString() : value.toString());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_4_0);
    stream << value;
    return iniQuoted("@Variant(" + QString::fromLatin1(bytes.constData(), bytes.size()) + u')');
}

QByteArray iniText(const QVariantMap& values) {
    QMap<QString, QString> sections;
    for (const auto& [key, value] : values.asKeyValueRange()) {
        const qsizetype slash = key.indexOf(u'/');
        const QString name = QString::fromLatin1(key.sliced(slash + 1).toUtf8().toPercentEncoding("/"));
        sections[slash < 0 ? "General" : key.first(slash)] +=
            QString(name).replace(u'/', u'\\') + u'=' + iniValue(value) + u'\n';
    }
    QStringList parts;
    for (const auto& [name, lines] : sections.asKeyValueRange())
        parts.append(u'[' + name + "]\n" + lines);
    return parts.join(u'\n').toUtf8();
}

void applyChange(QVariantMap& values, const QString& key, const QVariant& value) {
    if (value.isValid())
        values.insert(key, value);
    else
        values.remove(key);
}

} // namespace

Settings::Settings(QString path) : m_path(std::move(path)), m_values(readFile()) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] {
        const Status saved = save();
        if (!std::exchange(m_isFailing, !saved) && !saved)
            emit saveFailed(tr("%1 Your preferences last only until you quit.").arg(saved.error()));
    });
}

Settings::~Settings() {
    std::ignore = save();
}

QVariantMap Settings::below(const QString& prefix) const {
    QVariantMap found;
    for (const auto& [key, value] : m_values.asKeyValueRange()) {
        if (key.startsWith(prefix))
            found.insert(key.sliced(prefix.size()), value);
    }
    return found;
}

Status Settings::save() {
    m_soon.stop();
    if (m_changes.isEmpty())
        return Success{};
    QVariantMap values = readFile();
    for (const auto& [key, value] : m_changes.asKeyValueRange())
        applyChange(values, key, value);
    Status saved = SafeSave::save(m_path, iniText(values));
    if (saved)
        m_changes.clear();
    return saved;
}

void Settings::change(const QString& key, const QVariant& value) {
    applyChange(m_values, key, value);
    m_changes.insert(key, value);
    m_soon.start();
}

QVariantMap Settings::readFile() const {
    const QSettings file(m_path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString& key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

} // namespace parlor
