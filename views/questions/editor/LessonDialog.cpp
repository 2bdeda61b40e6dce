#include "views/questions/editor/LessonDialog.h"

#include "models/questions/files/TreeFormat.h"
#include "views/common/controls/Controls.h"
#include "views/questions/editor/NodeField.h"
#include "views/questions/play/QuestionsWording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace parlor {

namespace {

constexpr int mostSuggestedLessons = 8;

} // namespace

LessonDialog::LessonDialog(const QuestionNode& node, QWidget* parent)
    : QDialog(parent),
      m_object(makeNodeField("newAnswer")),
      m_question(makeNodeField("newQuestion")),
      m_yes(new QRadioButton(tr("&Yes"))),
      m_no(new QRadioButton(tr("&No"))) {
    setObjectName("lessonDialog");
    setWindowTitle(node.isQuestion() ? tr("Insert a question") : tr("Split an answer"));
    m_question->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    m_yes->setChecked(true);
    m_no->setObjectName("newAnswerIsNo");
    auto* sides = new QHBoxLayout;
    sides->addWidget(m_yes);
    sides->addWidget(m_no, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* add = buttons->button(QDialogButtonBox::Ok);
    add->setText(tr("Add"));
    add->setEnabled(false);
    for (QLineEdit* field : {m_object, m_question}) {
        connect(field, &QLineEdit::textChanged, this, [this, add] {
            add->setEnabled(!m_object->text().trimmed().isEmpty() && !m_question->text().trimmed().isEmpty());
        });
    }
    connect(m_object, &QLineEdit::returnPressed, m_question, qOverload<>(&QWidget::setFocus));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const QString purpose = node.isQuestion() ? tr("The new question tells a new answer from everything under “%1”.")
                                              : tr("The new question tells a new answer from “%1”.");
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 18);
    form->setSpacing(10);
    form->addRow(makeLabel(purpose.arg(TreeFormat::excerpt(node.text)), Tone::Quiet));
    form->addRow(tr("New &answer"), m_object);
    form->addRow(tr("&Question"), m_question);
    form->addRow(tr("For the new answer"), sides);
    if (!node.isQuestion())
        form->addRow(tr("Ideas from the &World"), makeSuggestions(node.text));
    form->addRow(buttons);
}

Lesson LessonDialog::lesson() const {
    return {m_object->text(), m_question->text(), m_yes->isChecked()};
}

QComboBox* LessonDialog::makeSuggestions(const QString& rival) {
    auto* box = new QComboBox;
    box->setObjectName("suggestedLessons");
    box->setEnabled(false);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_object, &QLineEdit::textChanged, box, [this, box, rival](const QString& object) {
        if (!m_adviser)
            m_adviser.emplace(QuestionsWording::language());
        m_suggested = m_adviser->lessonsFor(object, rival, mostSuggestedLessons);
        box->clear();
        for (const Lesson& lesson : std::as_const(m_suggested))
            box->addItem(QuestionsWording::lesson(lesson));
        box->setCurrentIndex(-1);
        box->setPlaceholderText(m_suggested.isEmpty() ? QString() : m_suggested.first().question);
        box->setEnabled(!m_suggested.isEmpty());
    });
    connect(box, &QComboBox::activated, this, [this](int row) {
        m_question->setText(m_suggested[row].question);
        (m_suggested[row].objectIsYes ? m_yes : m_no)->setChecked(true);
    });
    return box;
}

} // namespace parlor
