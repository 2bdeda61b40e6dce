#include "models/common/Badge.h"

#include <QCoreApplication>

#include <array>

namespace parlor {

QString animalName(Animal animal) {
    static constexpr std::array<const char*, Badge::animalCount> names{
        QT_TRANSLATE_NOOP("Badge", "Fox"),   QT_TRANSLATE_NOOP("Badge", "Owl"),     QT_TRANSLATE_NOOP("Badge", "Bear"),
        QT_TRANSLATE_NOOP("Badge", "Cat"),   QT_TRANSLATE_NOOP("Badge", "Rabbit"),  QT_TRANSLATE_NOOP("Badge", "Frog"),
        QT_TRANSLATE_NOOP("Badge", "Panda"), QT_TRANSLATE_NOOP("Badge", "Lion"),    QT_TRANSLATE_NOOP("Badge", "Mouse"),
        QT_TRANSLATE_NOOP("Badge", "Pig"),   QT_TRANSLATE_NOOP("Badge", "Penguin"), QT_TRANSLATE_NOOP("Badge", "Dog"),
        QT_TRANSLATE_NOOP("Badge", "Wolf"),  QT_TRANSLATE_NOOP("Badge", "Shark")};
    return QCoreApplication::translate("Badge", names.at(static_cast<std::size_t>(animal)));
}

QString colourName(BadgeColour colour) {
    static constexpr std::array<const char*, Badge::colourCount> names{
        QT_TRANSLATE_NOOP("Badge", "Blue"),   QT_TRANSLATE_NOOP("Badge", "Green"), QT_TRANSLATE_NOOP("Badge", "Orange"),
        QT_TRANSLATE_NOOP("Badge", "Purple"), QT_TRANSLATE_NOOP("Badge", "Teal"),  QT_TRANSLATE_NOOP("Badge", "Pink"),
        QT_TRANSLATE_NOOP("Badge", "Yellow"), QT_TRANSLATE_NOOP("Badge", "Red")};
    return QCoreApplication::translate("Badge", names.at(static_cast<std::size_t>(colour)));
}

} // namespace parlor
