#include "models/questions/workshop/NameList.h"

#include "models/questions/files/TreeFormat.h"

#include <QLocale>

namespace parlor {

QString nameList(QStringList names, qsizetype count) {
    for (QString& name : names)
        name = TreeFormat::excerpt(name);
    if (count == names.size())
        return names.join(", ");
    return QCoreApplication::translate("NameList", "%1 and %2 more")
        .arg(names.join(", "), QLocale().toString(count - names.size()));
}

} // namespace parlor
