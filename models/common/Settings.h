#pragma once

#include "models/common/Result.h"

#include <QTimer>
#include <QVariantMap>

namespace parlor {

/// One preference: where it is kept, and what it is until the person has chosen.
template <typename T>
struct Setting {
    const char* key;
    T fallback{};
};

/// The preferences, in an INI file. QSettings reads it, but on a nearly full disk it would cut the file short and say
/// nothing, so changes go out through SafeSave: together, once the event loop is idle.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(QString path);
    ~Settings() override;

    template <typename T>
    T get(const Setting<T>& setting) const {
        return m_values.contains(setting.key) ? m_values[setting.key].template value<T>() : setting.fallback;
    }
    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value) {
        if (!m_values.contains(setting.key) || get(setting) != value)
            change(setting.key, QVariant::fromValue(value));
    }
    void remove(const QString& key) { change(key, {}); }
    /// Every key that starts with `prefix`, without it.
    QVariantMap below(const QString& prefix) const;

    /// Writes what has changed, over what a second running copy may have changed meanwhile. What fails is tried again
    /// with the next change.
    Status save();

signals:
    /// Once, until a save has worked again.
    void saveFailed(const QString& message);

private:
    void change(const QString& key, const QVariant& value);
    QVariantMap readFile() const;

    QString m_path;
    QVariantMap m_values;
    QVariantMap m_changes; ///< an invalid value removes its key
    bool m_isFailing = false;
    QTimer m_soon;
};

} // namespace parlor
