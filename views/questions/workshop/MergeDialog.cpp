#include "views/questions/workshop/MergeDialog.h"

#include "views/common/controls/Controls.h"
#include "views/questions/workshop/GapPanel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace parlor {

namespace {

class MergeRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(MergeModel::HasFaultRole).toBool())
            option->palette.setColor(QPalette::Text, Theme::of(option->palette).bad);
    }
};

} // namespace

MergeDialog::MergeDialog(const QuestionTree& tree, const QStringList& paths, QWidget* parent)
    : WorkshopDialog("mergeDialog", tr("Merge files"), parent),
      m_merge(tree, paths),
      m_summary(makeSummary()),
      m_apply(addMainButton("applyMerge", tr("&Merge"))) {
    auto* gaps = new GapPanel(m_merge);
    body()->addWidget(m_summary, 1);
    body()->addWidget(gaps);
    setHeading(tr("Reading %Ln file(s)…", nullptr, static_cast<int>(paths.size())));
    setHint(tr("The open tree keeps its words and its answers. The files stay as they are."));
    m_apply->setEnabled(false);
    showProgressOf(m_merge.job(), false);
    fillWindow();
    connect(&m_merge, &MergeModel::mergedChanged, this, &MergeDialog::refresh);
    connect(&m_merge, &MergeModel::failed, this, &MergeDialog::showError);
    connect(m_apply, &QPushButton::clicked, this, &MergeDialog::acceptWhenMerged);
    connect(gaps, &GapPanel::finished, this, [this] {
        m_apply->setEnabled(true);
        m_apply->setFocus();
    });
}

MergeDialog::~MergeDialog() {
    // The view goes before the model that it shows.
    delete m_summary;
}

QWidget* MergeDialog::makeSummary() {
    QTableView* table = makeTable("mergeSummary", tr("What each file adds"), &m_merge);
    table->setItemDelegate(new MergeRowDelegate(table));
    table->setWordWrap(true);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setMaximumSectionSize(textUnit() * 50);
    for (const int column : {MergeModel::FileColumn, MergeModel::CountColumn})
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    auto* panel = new Panel;
    panel->body()->addWidget(table);
    table->setFocus();
    return panel;
}

void MergeDialog::refresh() {
    QStringList parts{tr("%Ln new answer(s)", nullptr, m_merge.addedAnswers())};
    if (m_merge.leftOutAnswers() > 0)
        parts.append(tr("%Ln waiting for a question", nullptr, m_merge.leftOutAnswers()));
    if (m_merge.refusedFiles() > 0)
        parts.append(tr("%Ln file(s) not merged", nullptr, m_merge.refusedFiles()));
    setHeading(parts.join(" · "));
    m_apply->setEnabled(m_merge.addedAnswers() > 0);
}

void MergeDialog::acceptWhenMerged() {
    // The last letters of a question may still be on their way into the tree.
    if (m_merge.job().isRunning())
        connect(&m_merge, &MergeModel::mergedChanged, this, &MergeDialog::acceptWhenMerged, Qt::SingleShotConnection);
    else if (isVisible())
        done(m_merge.addedAnswers() > 0 ? Accepted : Rejected);
}

} // namespace parlor
