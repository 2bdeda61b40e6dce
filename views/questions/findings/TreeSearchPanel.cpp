#include "views/questions/findings/TreeSearchPanel.h"

#include "models/questions/document/NowOrLater.h"
#include "views/common/controls/Controls.h"
#include "views/questions/findings/FindingsList.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace parlor {

TreeSearchPanel::TreeSearchPanel(const TreeEditor& editor, QLineEdit& field, QWidget* parent)
    : Panel(tr("Search"), parent),
      m_editor(editor),
      m_field(field),
      m_status(makeLabel({}, Tone::Quiet)),
      m_list(new FindingsList("searchResults", tr("Search results"))) {
    m_status->setObjectName("searchStatus");
    body()->addWidget(m_status);
    body()->addWidget(m_list, 1);
    field.installEventFilter(this);
    connect(&field, &QLineEdit::textChanged, this, [this] { search(true); });
    connect(&editor, &TreeEditor::wasReset, this, [this] { search(true); });
    connect(&editor, &TreeEditor::edited, this, [this] { search(false); });
}

bool TreeSearchPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up) {
        m_list->step(key == Qt::Key_Down ? 1 : -1);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_jumpsWhenDone = m_job.isRunning();
        m_list->step(0);
        emit left();
    } else if (key == Qt::Key_Escape) {
        m_field.clear();
        emit left();
    } else {
        return false;
    }
    return true;
}

void TreeSearchPanel::showFailure(const QString& reason) {
    m_status->setText(reason);
}

void TreeSearchPanel::search(bool isNew) {
    m_jumpsWhenDone = false;
    if (isNew) {
        m_list->clear();
        m_status->setText(tr("Searching…"));
    }
    const QString words = m_field.text().trimmed();
    runNowOrLater(
        m_job, words.isEmpty() || m_editor.tree().answerCount() <= quickAnswers,
        [tree = m_editor.tree(), words](JobControl& control) { return searchTree(tree, words, &control); },
        [this](const std::vector<Finding>& found) {
            m_status->setText(found.empty() ? tr("No question or answer holds these letters.")
                                            : tr("%Ln result(s)", nullptr, static_cast<int>(found.size())));
            m_list->renew(found.empty() ? QuestionTree() : m_editor.tree(), found, FindingsModel::Remark::Depth);
            if (m_jumpsWhenDone)
                m_list->step(0);
        });
}

} // namespace parlor
