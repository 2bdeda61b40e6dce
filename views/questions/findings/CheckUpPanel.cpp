#include "views/questions/findings/CheckUpPanel.h"

#include "views/common/controls/Controls.h"
#include "views/questions/findings/FindingsList.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRadioButton>

namespace parlor {

namespace {

struct FindingKind {
    const char* name;
    std::vector<Finding> CheckUp::* findings;
    FindingsModel::Remark remark;
};

constexpr std::array findingKinds{
    FindingKind{"repeatedAnswers", &CheckUp::repeatedAnswers, FindingsModel::Remark::Times},
    FindingKind{"repeatedQuestions", &CheckUp::repeatedQuestions, FindingsModel::Remark::None},
    FindingKind{"deepAnswers", &CheckUp::deepAnswers, FindingsModel::Remark::Depth},
};

} // namespace

CheckUpPanel::CheckUpPanel(const TreeEditor& editor, QWidget* parent)
    : Panel(tr("Check-up"), parent),
      m_editor(editor),
      m_counts(makeLabel({}, Tone::Quiet)),
      m_verdict(makeLabel({}, Tone::Quiet)),
      m_list(new FindingsList("findings", tr("Findings"))) {
    m_counts->setObjectName("treeCounts");
    m_verdict->setObjectName("verdict");
    body()->addWidget(m_counts);
    body()->addWidget(m_verdict);
    for (const FindingKind& kind : findingKinds) {
        auto* button = new QRadioButton;
        button->setObjectName(kind.name);
        m_kinds.addButton(button, static_cast<int>(m_kinds.buttons().size()));
        body()->addWidget(button);
        button->hide();
    }
    m_kinds.button(0)->setChecked(true);
    m_kinds.button(1)->setToolTip(plainToolTip(tr("Questions that were already asked on the way to them")));
    m_kinds.button(2)->setToolTip(plainToolTip(tr("Answers that take more than 20 questions to reach")));
    body()->addWidget(m_list, 1);

    connect(&m_kinds, &QButtonGroup::idClicked, this, [this] {
        m_list->clear();
        showList();
    });
    connect(&editor, &TreeEditor::edited, this, &CheckUpPanel::check);
    connect(&editor, &TreeEditor::wasReset, this, [this] {
        m_checkedTree = QuestionTree();
        m_found = {};
        showSummary();
        m_verdict->setText(tr("Checking…"));
        check();
    });
}

void CheckUpPanel::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        check();
}

void CheckUpPanel::check() {
    m_job.cancel();
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    const QuestionTree& tree = m_editor.tree();
    m_counts->setText(tr("%Ln question(s)", nullptr, tree.answerCount() - 1) + " · " +
                      tr("%Ln answer(s)", nullptr, tree.answerCount()));
    m_job.start([tree](JobControl& control) { return CheckUp::of(tree, &control); },
                [this](CheckUp found) {
                    m_checkedTree = m_editor.tree();
                    m_found = std::move(found);
                    showSummary();
                });
}

void CheckUpPanel::showFailure(const QString& reason) {
    m_verdict->setText(reason);
    m_verdict->show();
}

void CheckUpPanel::showSummary() {
    const auto count = [this](int kind) { return static_cast<int>((m_found.*findingKinds.at(kind).findings).size()); };
    m_kinds.button(0)->setText(tr("%Ln repeated answer(s)", nullptr, count(0)));
    m_kinds.button(1)->setText(tr("%Ln repeated question(s)", nullptr, count(1)));
    m_kinds.button(2)->setText(tr("%Ln answer(s) too deep", nullptr, count(2)));
    for (int kind = 0; kind < std::ssize(findingKinds); ++kind) {
        m_kinds.button(kind)->setVisible(count(kind) > 0);
        if (count(kind) > 0 && count(m_kinds.checkedId()) == 0) {
            m_kinds.button(kind)->setChecked(true);
            m_list->clear();
        }
    }
    const bool isClean = count(m_kinds.checkedId()) == 0;
    m_verdict->setText(tr("No repeated answers, no repeated questions, and no answer more than 20 questions deep."));
    m_verdict->setVisible(isClean);
    m_list->setEnabled(!isClean);
    showList();
}

void CheckUpPanel::showList() {
    const FindingKind& kind = findingKinds.at(m_kinds.checkedId());
    m_list->renew(m_checkedTree, m_found.*kind.findings, kind.remark);
}

} // namespace parlor
