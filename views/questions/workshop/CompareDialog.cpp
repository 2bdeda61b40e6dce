#include "views/questions/workshop/CompareDialog.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>

namespace parlor {

namespace {

/// Indents a line by its depth, in steps that leave the deepest line room for its text.
class ComparisonDelegate : public QStyledItemDelegate {
public:
    ComparisonDelegate(const ComparisonModel& comparison, QObject* parent)
        : QStyledItemDelegate(parent), m_comparison(comparison) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const auto mark = static_cast<TreeComparison::Mark>(index.data(ComparisonModel::MarkRole).toInt());
        const std::array tints{theme.card, theme.good, theme.bad, theme.yellowDisc};
        const QColor ground = blend(theme.card, tints.at(static_cast<std::size_t>(mark)), 0.14);
        painter->fillRect(option.rect, ground);
        const double step =
            std::min<double>(textUnit(), 0.45 * option.rect.width() / (m_comparison.greatestDepth() + 1));
        QStyleOptionViewItem indented = option;
        // The selection's colour would hide the mark's, so a frame alone shows the current line.
        indented.state.setFlag(QStyle::State_Selected, false);
        if (option.state.testFlag(QStyle::State_Selected) && index.column() == ComparisonModel::TextColumn)
            indented.state |= QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange;
        indented.rect.adjust(qRound(step * index.data(ComparisonModel::DepthRole).toInt()), 0, 0, 0);
        indented.font.setStrikeOut(mark == TreeComparison::Mark::Removed &&
                                   index.column() == ComparisonModel::TextColumn);
        QStyledItemDelegate::paint(painter, indented, index);
    }

private:
    const ComparisonModel& m_comparison;
};

} // namespace

CompareDialog::CompareDialog(const QuestionTree& tree, const QString& name, const QString& path, QWidget* parent)
    : WorkshopDialog("compareDialog", tr("Compare two trees"), parent),
      m_comparison(tree, path),
      m_outline(makeTable("comparison", tr("The two trees"), &m_comparison)) {
    m_outline->setItemDelegate(new ComparisonDelegate(m_comparison, m_outline));
    m_outline->horizontalHeader()->setSectionResizeMode(ComparisonModel::DifferenceColumn, QHeaderView::Interactive);
    auto* panel = new Panel;
    panel->body()->addWidget(m_outline);
    body()->addWidget(panel);
    setHeading(tr("Comparing…"));
    setHint(tr("How the file “%1” differs from the open tree, “%2”.").arg(QFileInfo(path).fileName(), name));
    buttons()->setStandardButtons(QDialogButtonBox::Close);
    QPushButton* previous = addSideButton("previousDifference", tr("&Previous difference"));
    QPushButton* next = addSideButton("nextDifference", tr("&Next difference"));
    next->setDefault(true);
    showProgressOf(m_comparison.job(), false);
    fillWindow();
    m_outline->setColumnWidth(ComparisonModel::DifferenceColumn, width() * 3 / 10);
    m_outline->setFocus();

    connect(previous, &QPushButton::clicked, this, [this] { goToDifference(false); });
    connect(next, &QPushButton::clicked, this, [this] { goToDifference(true); });
    connect(&m_comparison, &ComparisonModel::failed, this, &QDialog::reject);
    connect(&m_comparison, &ComparisonModel::failed, this, &CompareDialog::failed);
    connect(&m_comparison, &ComparisonModel::compared, this, [this, previous, next](const QString& notice) {
        setHeading(m_comparison.summary());
        showNotice(notice);
        goToDifference(true);
        for (QPushButton* button : {previous, next})
            button->setEnabled(m_comparison.nextDifference(-1, true) >= 0);
    });
}

CompareDialog::~CompareDialog() {
    // The view goes before the model that it shows.
    delete m_outline;
}

void CompareDialog::goToDifference(bool downwards) {
    const QModelIndex line =
        m_comparison.index(m_comparison.nextDifference(m_outline->currentIndex().row(), downwards), 0);
    m_outline->setCurrentIndex(line);
    m_outline->scrollTo(line, QAbstractItemView::PositionAtCenter);
}

} // namespace parlor
