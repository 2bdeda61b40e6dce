#pragma once

#include <QObject>

namespace parlor {

class ParlorStyle;
class Settings;

/// Gives the application its style, font and theme, and remembers what the person chose.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Settings& settings);

    /// "system", "light" or "dark".
    QString theme() const;
    void setTheme(const QString& theme);
    bool isAnimated() const;
    void setAnimated(bool animated);

private:
    void applyTheme();

    Settings& m_settings;
    ParlorStyle* m_style;
};

} // namespace parlor
