#include "views/questions/files/RepairDialog.h"

#include "views/common/TabOrder.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace parlor {

RepairDialog::RepairDialog(const RepairOffer& offer, QWidget* parent) : QDialog(parent) {
    setObjectName("repairDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Repair the tree"));

    QLabel* question = makeLabel(tr("“%1” is broken. Open it repaired?").arg(QFileInfo(offer.file.path()).fileName()));
    question->setFont(strongFont(font(), 1.15));

    const QStringList& changes = offer.repaired.changes;
    auto* list = new QListView;
    list->setObjectName("repairChanges");
    list->setAccessibleName(tr("Changes"));
    list->setModel(new QStringListModel(changes, list));
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setLayoutMode(QListView::Batched);
    list->setResizeMode(QListView::Adjust);
    list->setWordWrap(true);
    list->setSpacing(2);
    auto* panel = new Panel;
    panel->setTitle(tr("%Ln change(s)", nullptr, static_cast<int>(changes.size())),
                    tr("The tree then has %Ln answer(s).", nullptr, offer.repaired.parsed.tree.answerCount()));
    panel->body()->addWidget(list);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* repair = buttons->addButton(tr("&Repair"), QDialogButtonBox::AcceptRole);
    repair->setObjectName("acceptRepair");
    setPrimary(*repair);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 18);
    layout->setSpacing(Panel::spacing);
    layout->addWidget(question);
    layout->addWidget(makeLabel(offer.fault, Tone::Quiet));
    layout->addWidget(panel, 1);
    layout->addWidget(makeLabel(tr("Every text is kept, and the broken file is not lost when you save."), Tone::Quiet));
    layout->addWidget(buttons);
    resize(textUnit() * 44, textUnit() * 28);
    repair->setDefault(true);
    list->setFocus();
}

bool RepairDialog::focusNextPrevChild(bool next) {
    return moveFocusByLayout(*this, next);
}

} // namespace parlor
