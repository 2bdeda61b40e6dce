#include "views/questions/tidy/ChangePreview.h"

#include "models/questions/document/NowOrLater.h"
#include "views/common/Announcer.h"
#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/findings/FindingsList.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace parlor {

ChangePreview::ChangePreview(TreeEditor& editor, const QString& title, const QString& verb,
                             FindingsModel::Remark remark, QWidget* parent)
    : QDialog(parent),
      m_editor(editor),
      m_remark(remark),
      m_top(new QVBoxLayout),
      m_summary(makeLabel()),
      m_list(new FindingsList("changes", tr("What would change"))) {
    setObjectName("changePreview");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_summary->setObjectName("changeSummary");
    m_summary->setFont(strongFont(font()));
    auto* panel = new Panel;
    panel->body()->addWidget(m_summary);
    panel->body()->addWidget(m_list, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applyChange");
    connect(buttons, &QDialogButtonBox::accepted, this, &ChangePreview::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &FindingsList::entered, m_apply, &QPushButton::click);
    connect(&editor, &TreeEditor::aboutToReset, this, &QDialog::reject);
    connect(&editor, &TreeEditor::edited, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(12);
    column->addLayout(m_top);
    column->addWidget(panel, 1);
    column->addWidget(buttons);
    m_apply->setDefault(true);
    resize(textUnit() * 36, textUnit() * 30);
}

void ChangePreview::showInsteadOfList(QWidget* widget) {
    m_list->hide();
    static_cast<Panel*>(m_list->parentWidget())->body()->addWidget(widget, 1);
    widget->setFocus();
}

void ChangePreview::plan(const Planner& planner) {
    constexpr int fewAnswers = 100;
    m_apply->setEnabled(false);
    m_summary->setText(tr("Working it out…"));
    runNowOrLater(
        m_job, m_editor.tree().answerCount() <= fewAnswers,
        [planner, tree = m_editor.tree()](JobControl& control) { return planner(tree, control); },
        [this](Result<Plan> plan) { showPlan(std::move(plan)); });
}

void ChangePreview::showPlan(Result<Plan> plan) {
    m_summary->setText(plan ? plan->summary : plan.error());
    m_change = plan ? std::move(plan->change) : TreeChange();
    m_list->renew(m_editor.tree(), m_change.touched, m_remark, m_change.tree);
    m_apply->setEnabled(!m_change.touched.empty());
    Announcer::say(*parentWidget(), m_summary->text());
}

void ChangePreview::apply() {
    disconnect(&m_editor, nullptr, this, nullptr);
    m_editor.adopt(std::move(m_change.tree), windowTitle(), m_change.focusBefore, m_change.focusAfter);
    accept();
}

bool ChangePreview::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
