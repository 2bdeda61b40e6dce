#include "views/common/KeyNames.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace parlor {

QString withNativeKeys(QString text) {
    for (const Qt::Modifier modifier : {Qt::CTRL, Qt::ALT, Qt::SHIFT}) {
        const QKeySequence sample(modifier | Qt::Key_A);
        const QByteArray english = sample.toString().section('+', 0, 0).toLatin1();
        const QString written = QCoreApplication::translate("QShortcut", english) + '+';
        text.replace(written, sample.toString(QKeySequence::NativeText).chopped(1));
    }
    return text;
}

} // namespace parlor
