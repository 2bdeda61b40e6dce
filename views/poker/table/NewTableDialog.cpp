#include "views/poker/table/NewTableDialog.h"

#include "views/common/controls/Controls.h"
#include "views/poker/table/TableWords.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

NewTableDialog::NewTableDialog(const TableSetup& current, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New table"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* computers = new QComboBox(this);
    computers->setObjectName("tableComputers");
    for (int count = 1; count < TableState::maxSeats; ++count)
        computers->addItem(QLocale().toString(count));
    computers->setCurrentIndex(current.computers - 1);
    auto* level = new QComboBox(this);
    level->setObjectName("tableLevel");
    for (const DrawOpponent::Level each : {DrawOpponent::Easy, DrawOpponent::Medium, DrawOpponent::Expert})
        level->addItem(TableWords::level(each));
    level->setCurrentIndex(current.level - DrawOpponent::Easy);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton* deal = buttons->button(QDialogButtonBox::Ok);
    deal->setText(tr("Deal"));
    deal->setObjectName("openTable");
    deal->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, computers, level] {
        emit setupChosen({computers->currentIndex() + 1,
                          static_cast<DrawOpponent::Level>(DrawOpponent::Easy + level->currentIndex())});
    });

    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->addRow(tr("&Computers"), computers);
    form->addRow(tr("&Level"), level);
    form->addRow(makeLabel(tr("Everyone starts again with %1 chips. If a hand is in play, you check or fold to its "
 "end, and it goes into the records.")
                               .arg(TableWords::chips(TableState::buyIn)),
                           Tone::Quiet));
    form->addRow(buttons);
    setMinimumWidth(20 * textUnit());
}

} // namespace parlor
