#include "app/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace parlor {

Translations::Translations(const QLocale& locale) {
    // Under every language, so that a missing string never shows as "3 answer(s)".
    if (m_englishPlurals.load(":/translations/parlor_en.qm"))
        QCoreApplication::installTranslator(&m_englishPlurals);
    if (!m_parlor.load(locale, "parlor", "_", ":/translations") || m_parlor.language() == m_englishPlurals.language())
        return;
    QCoreApplication::installTranslator(&m_parlor);
    if (m_qt.load(QLocale(m_parlor.language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace parlor
