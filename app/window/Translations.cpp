#include "app/window/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace parlor {

namespace {

constexpr const char* translationsFolder = ":/translations";

void install(QTranslator& translator, const QString& name, const QString& folder) {
    if (translator.load(name, folder))
        QCoreApplication::installTranslator(&translator);
}

} // namespace

Translations::Translations(const QLocale& locale) {
    // Under every language, so that a missing string never shows as "3 answer(s)".
    install(m_englishPlurals, "parlor_en", translationsFolder);
    if (const QString language = languageFor(locale.uiLanguages()); language != "en") {
        install(m_parlor, "parlor_" + language, translationsFolder);
        install(m_qt, "qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

QStringList Translations::languages() {
    return QDir(translationsFolder).entryList().replaceInStrings("parlor_", "").replaceInStrings(".qm", "");
}

QString Translations::nameOf(const QString& language) {
    // Qt's names are those of a region, such as "American English".
    static const QHash<QString, QString> shorter{{"en", "English"}, {"es", "Español"}, {"fr", "Français"}};
    return shorter.value(language, QLocale(language).nativeLanguageName());
}

QString Translations::languageFor(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        const QLocale wanted(tag);
        for (const QString& language : languages()) {
            if (const QLocale known(language);
                known.language() == wanted.language() && known.script() == wanted.script())
                return language;
        }
    }
    return "en";
}

QLocale Translations::localeFor(const QString& language, const QLocale& system) {
    const bool overrides = languages().contains(language) && language != languageFor(system.uiLanguages());
    return overrides ? QLocale(language) : system;
}

} // namespace parlor
