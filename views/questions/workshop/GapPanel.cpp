#include "views/questions/workshop/GapPanel.h"

#include "models/questions/workshop/NameList.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace parlor {

GapPanel::GapPanel(MergeModel& merge)
    : m_merge(merge),
      m_problem(makeLabel()),
      m_question(new QLineEdit),
      m_yes(new QRadioButton(tr("&Yes"))),
      m_no(new QRadioButton(tr("&No"))),
      m_previous(new QPushButton(tr("Previous"))),
      m_next(new QPushButton(tr("Next"))) {
    m_problem->setObjectName("gapProblem");
    m_problem->setMinimumWidth(1);
    m_question->setObjectName("gapQuestion");
    m_question->setPlaceholderText(tr("With no question, the new answers are left out"));
    m_no->setObjectName("gapIsNo");
    m_previous->setObjectName("previousGap");
    m_next->setObjectName("nextGap");
    for (QPushButton* button : {m_previous, m_next}) {
        button->setAutoDefault(false);
        addTitleWidget(fitToTitleLine(button));
    }
    auto* sides = new QHBoxLayout;
    sides->addWidget(m_yes);
    sides->addWidget(m_no, 1);
    auto* form = new QFormLayout;
    form->addRow(tr("&Question"), m_question);
    form->addRow(tr("For the new answer"), sides);
    body()->addWidget(m_problem);
    body()->addLayout(form);
    hide();

    connect(m_question, &QLineEdit::textEdited, this, &GapPanel::keepParting);
    connect(m_yes, &QRadioButton::clicked, this, &GapPanel::keepParting);
    connect(m_no, &QRadioButton::clicked, this, &GapPanel::keepParting);
    connect(m_previous, &QPushButton::clicked, this, [this] { showGap(m_gap - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { showGap(m_gap + 1); });
    connect(&merge, &MergeModel::read, this, [this] {
        setHidden(m_merge.gaps().isEmpty());
        if (!isHidden())
            showGap(0);
    });
}

void GapPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        event->ignore();
    else if (m_next->isEnabled())
        showGap(m_gap + 1);
    else
        emit finished();
}

void GapPanel::showGap(int gap) {
    m_gap = gap;
    const MergeGap& shown = m_merge.gaps().at(gap);
    const auto count = m_merge.gaps().size();
    setTitle(tr("A question is missing"), count > 1 ? tr("%L1 of %L2").arg(gap + 1).arg(count) : QString());
    m_problem->setText(tr("%1 has “%2” where the tree has “%3”. Which question tells them apart?")
                           .arg(m_merge.fileOf(shown), nameList(shown.added.firstAnswers, shown.added.answerCount),
                                nameList(shown.present.firstAnswers, shown.present.answerCount)));
    m_question->setAccessibleDescription(m_problem->text());
    m_question->setText(m_merge.parting(gap).question);
    (m_merge.parting(gap).addedIsYes ? m_yes : m_no)->setChecked(true);
    m_question->setFocus();
    m_previous->setEnabled(gap > 0);
    m_next->setEnabled(gap + 1 < count);
    m_previous->setVisible(count > 1);
    m_next->setVisible(count > 1);
    Announcer::say(*this, m_problem->text());
}

void GapPanel::keepParting() {
    m_merge.setParting(m_gap, {m_question->text(), m_yes->isChecked()});
}

} // namespace parlor
