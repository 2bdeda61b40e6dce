#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QDialog>

class QLineEdit;
class QRadioButton;

namespace parlor {

/// Asks for a new answer, and for the question that tells it from a node that is already there.
class LessonDialog : public QDialog {
    Q_OBJECT

public:
    LessonDialog(const QuestionNode& node, QWidget* parent);

    Lesson lesson() const;

private:
    QLineEdit* m_object;
    QLineEdit* m_question;
    QRadioButton* m_yes;
};

} // namespace parlor
