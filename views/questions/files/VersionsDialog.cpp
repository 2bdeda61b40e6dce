#include "views/questions/files/VersionsDialog.h"

#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/editor/QuestionTreeView.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace parlor {

namespace {

class VersionTreeModel : public QuestionTreeModel {
public:
    using QuestionTreeModel::QuestionTreeModel;

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QuestionTreeModel::flags(index) & (Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren);
    }
};

class VersionTreeView : public QuestionTreeView {
public:
    using QuestionTreeView::edit;
    using QuestionTreeView::QuestionTreeView;

protected:
    /// Qt warns of an outright request that is refused.
    bool edit(const QModelIndex& /*index*/, EditTrigger trigger, QEvent* /*event*/) override {
        return trigger == AllEditTriggers;
    }
};

} // namespace

VersionsDialog::VersionsDialog(const QList<TreeVersion>& versions, const QuestionTree& openTree, QWidget* parent)
    : QDialog(parent), m_versions(versions, openTree), m_preview(makePreview()) {
    setObjectName("versionsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Earlier versions of your own tree"));

    QTableView* list = makeTable("versions", tr("Versions"), &m_versions);
    list->horizontalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    auto* listPanel = new Panel(tr("Versions"));
    listPanel->body()->addWidget(list);
    list->setWordWrap(false);
    const int widestRow = static_cast<QAbstractItemView*>(list)->sizeHintForColumn(0);
    listPanel->setFixedWidth(std::max(textUnit() * 12, widestRow) + textUnit() * 3);
    auto* panels = new QHBoxLayout;
    panels->setSpacing(Panel::spacing);
    panels->addWidget(listPanel);
    panels->addWidget(m_preview, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* restore = buttons->addButton(tr("&Restore"), QDialogButtonBox::AcceptRole);
    restore->setObjectName("restoreVersion");
    setPrimary(*restore);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(
        makeLabel(tr("Restoring can be undone, and your tree as it is now stays in this list."), Tone::Quiet), 1);
    bottom->addWidget(buttons);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(Panel::spacing);
    layout->addLayout(panels, 1);
    layout->addLayout(bottom);
    // Only once it is in the dialog, or Enter would cancel.
    restore->setDefault(true);
    resize(textUnit() * 50, textUnit() * 32);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this, list] { emit restoreWanted(m_versions.version(list->currentIndex().row())); });
    connect(&m_versions, &TreeVersionsModel::failed, restore, [restore] { restore->setEnabled(false); });
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, restore](const QModelIndex& row) {
                restore->setEnabled(row.isValid());
                if (row.isValid())
                    m_versions.lookInto(row.row());
            });
    list->selectRow(0);
    list->setFocus();
}

VersionsDialog::~VersionsDialog() {
    // The view goes before the tree that it shows.
    delete m_preview;
}

QWidget* VersionsDialog::makePreview() {
    auto* model = new VersionTreeModel(m_shown);
    auto* view = new VersionTreeView(*model, m_shown);
    view->setObjectName("versionTree");
    view->setAccessibleName(tr("The chosen version"));
    QLabel* difference = makeLabel();
    difference->setObjectName("versionDifference");
    difference->setMinimumWidth(1);
    auto* panel = new Panel(tr("The chosen version"));
    panel->body()->addWidget(difference);
    panel->body()->addWidget(view, 1);
    panel->body()->addStretch();
    model->setParent(panel);
    view->hide();

    connect(&m_versions, &TreeVersionsModel::looked, panel,
            [this, view, difference](const QuestionTree& tree, const QString& words) {
                difference->setText(words);
                view->show();
                m_shown.reset(tree);
            });
    connect(&m_versions, &TreeVersionsModel::failed, panel, [view, difference](const QString& message) {
        difference->setText(message);
        view->hide();
    });
    return panel;
}

bool VersionsDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
