#pragma once

#include <QLineEdit>

namespace parlor {

/// A field for a question or an answer. It takes QuestionTree::maxTypedLength characters, and says so when given more.
QLineEdit* makeNodeField(const QString& name, QWidget* parent = nullptr);

} // namespace parlor
