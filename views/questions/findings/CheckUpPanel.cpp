#include "views/questions/findings/CheckUpPanel.h"

#include "models/questions/tidy/ReplyGridModel.h"
#include "views/common/controls/Controls.h"
#include "views/questions/findings/FindingsList.h"
#include "views/questions/tidy/TidyDialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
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

CheckUpPanel::CheckUpPanel(TreeEditor& editor, QWidget* parent)
    : Panel(tr("Check-up"), parent),
      m_editor(editor),
      m_verdict(makeLabel({}, Tone::Quiet)),
      m_list(new FindingsList("findings", tr("Findings"))),
      m_mendOne(makeAction("mendOne", {}, {}, this)),
      m_mendAll(makeAction("mendAll", tr("Mend all…"), {}, this)) {
    m_verdict->setObjectName("verdict");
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
    addRemedies();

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
    m_kinds.button(0)->setText(tr("%Ln repeated answer(s)", nullptr, m_found.repeatedAnswerCount));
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
    m_verdict->setText(tr("No repeats, nothing too deep."));
    m_verdict->setVisible(isClean);
    m_list->setEnabled(!isClean);
    showList();
}

void CheckUpPanel::showList() {
    const FindingKind& kind = findingKinds.at(m_kinds.checkedId());
    m_list->renew(m_checkedTree, m_found.*kind.findings, kind.remark);
    const QStringList remedies{tr("Keep this one…"), tr("Drop this one…"), tr("Rebuild here…")};
    m_mendOne->setText(remedies.at(m_kinds.checkedId()));
    for (QAction* remedy : {m_mendOne, m_mendAll})
        remedy->setVisible(m_list->node() != noNode);
}

void CheckUpPanel::addRemedies() {
    for (QAction* remedy : {m_mendOne, m_mendAll})
        remedy->setVisible(false);
    addTitleWidget(fitToTitleLine(makeButton(m_mendAll)));
    body()->addWidget(makeButton(m_mendOne), 0, Qt::AlignLeft);
    connect(m_mendAll, &QAction::triggered, this, [this] { mend(noNode); });
    connect(m_mendOne, &QAction::triggered, this, [this] {
        m_list->step(0);
        // The list lags behind the tree while a check runs.
        if (const NodeId id = m_list->node(); m_editor.holds(id))
            mend(id);
    });
}

void CheckUpPanel::mend(NodeId id) {
    m_editor.collectTypedText();
    const TidyDialogs dialogs(m_editor, *this);
    const auto findings = findingKinds.at(m_kinds.checkedId()).findings;
    if (findings == &CheckUp::repeatedAnswers)
        dialogs.keepOne(id);
    else if (findings == &CheckUp::repeatedQuestions)
        dialogs.dropQuestion(id);
    else
        dialogs.rebuild(id == noNode ? m_editor.tree().root() : ReplyGridModel::branchAround(m_editor.tree(), id));
}

} // namespace parlor
