#include "app/window/Appearance.h"

#include "app/window/Translations.h"
#include "models/common/Settings.h"
#include "views/common/style/ParlorStyle.h"
#include "views/common/style/Theme.h"

#include <QApplication>
#include <QScreen>
#include <QStyleHints>
#include <QToolTip>

namespace parlor {

namespace {

const Setting<QString> themeSetting{"window/theme", QStringLiteral("system")};
constexpr Setting<bool> animatedSetting{"window/animated", true};

const Theme& systemTheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::dark() : Theme::light();
#endif
    // Known only until Parlor sets a palette of its own.
    static const Theme& atStart = Theme::of(QApplication::palette());
    return atStart;
}

/// The system's font, but large enough for a family round one screen.
QFont readableFont() {
    constexpr qreal leastPixels = 14;
    QFont font = QApplication::font();
    font.setPointSizeF(
        std::max(font.pointSizeF(), leastPixels * 72 / QApplication::primaryScreen()->logicalDotsPerInch()));
    // Chinese and Japanese share characters but not their shapes, and Qt takes those of the system's language.
    QStringList families{font.family()};
    if (Translations::languageFor(QLocale().uiLanguages()) == "zh_CN")
        families += {"Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"};
    font.setFamilies(families);
    return font;
}

} // namespace

Appearance::Appearance(Settings& settings) : m_settings(settings), m_style(new ParlorStyle) {
    m_style->setAnimated(isAnimated());
    QApplication::setStyle(m_style);
    QApplication::setFont(readableFont());
    applyTheme();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::applyTheme);
#endif
}

QString Appearance::theme() const {
    return m_settings.get(themeSetting);
}

void Appearance::setTheme(const QString& theme) {
    m_settings.set(themeSetting, theme);
    applyTheme();
}

bool Appearance::isAnimated() const {
    return m_settings.get(animatedSetting);
}

void Appearance::setAnimated(bool animated) {
    m_settings.set(animatedSetting, animated);
    m_style->setAnimated(animated);
}

void Appearance::applyTheme() {
    const Theme& system = systemTheme();
    const QPalette palette = (theme() == "dark"    ? Theme::dark()
                              : theme() == "light" ? Theme::light()
                                                   : system)
                                 .palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace parlor
