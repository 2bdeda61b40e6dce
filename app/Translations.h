#pragma once

#include <QLocale>
#include <QTranslator>

namespace parlor {

/// While it lives, the program speaks the first of a locale's languages that it knows, Qt's own dialogs too.
class Translations {
public:
    explicit Translations(const QLocale& locale);

private:
    QTranslator m_englishPlurals;
    QTranslator m_parlor;
    QTranslator m_qt;
};

} // namespace parlor
