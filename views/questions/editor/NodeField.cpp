#include "views/questions/editor/NodeField.h"

#include "models/questions/tree/QuestionTree.h"

#include <QCoreApplication>
#include <QToolTip>

namespace parlor {

QLineEdit* makeNodeField(const QString& name, QWidget* parent) {
    auto* field = new QLineEdit(parent);
    field->setObjectName(name);
    field->setMaxLength(QuestionTree::maxTypedLength);
    QObject::connect(field, &QLineEdit::inputRejected, field, [field] {
        if (field->hasFocus()) {
            QToolTip::showText(field->mapToGlobal(field->rect().bottomLeft()),
                               QCoreApplication::translate("NodeField", "A text can have up to %1 characters.")
                                   .arg(QLocale().toString(QuestionTree::maxTypedLength)),
                               field);
        }
    });
    return field;
}

} // namespace parlor
