#pragma once

#include <QLocale>
#include <QTranslator>

namespace parlor {

/// While it lives, the program speaks the first of a locale's languages that it knows, Qt's own dialogs too.
class Translations {
public:
    explicit Translations(const QLocale& locale);

    /// The codes of the languages that the program knows, such as "de" and "zh_CN".
    static QStringList languages();
    /// A language's name for itself.
    static QString nameOf(const QString& language);
    /// The first of these tags, such as "fr-CA", in a language and script that the program knows; else English.
    static QString languageFor(const QStringList& preferred);
    /// The locale for a chosen language. With no choice, or the system's own language, the system's formats stay.
    static QLocale localeFor(const QString& language, const QLocale& system);

private:
    QTranslator m_englishPlurals;
    QTranslator m_parlor;
    QTranslator m_qt;
};

} // namespace parlor
