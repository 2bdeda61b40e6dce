#pragma once

#include "models/questions/world/TreeAdviser.h"

#include <QDialog>

class QComboBox;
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
    /// Offers the World's questions that tell the typed answer from `rival`.
    QComboBox* makeSuggestions(const QString& rival);

    QLineEdit* m_object;
    QLineEdit* m_question;
    QRadioButton* m_yes;
    QRadioButton* m_no;
    std::optional<TreeAdviser> m_adviser;
    QList<Lesson> m_suggested;
};

} // namespace parlor
