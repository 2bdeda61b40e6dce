#include "views/poker/table/NewTableDialog.h"

#include "views/common/controls/Controls.h"
#include "views/poker/table/TableWords.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

NewTableDialog::NewTableDialog(const TableSetup& current, bool isInTournament, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New table"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* kind = new QComboBox(this);
    kind->setObjectName("tableKind");
    kind->addItems({tr("Endless table"), tr("Tournament")});
    kind->setCurrentIndex(current.isTournament ? 1 : 0);
    auto* computers = new QComboBox(this);
    computers->setObjectName("tableComputers");
    for (int count = 1; count < TableState::maxSeats; ++count)
        computers->addItem(QLocale().toString(count));
    computers->setCurrentIndex(current.computers - 1);
    auto* level = new QComboBox(this);
    level->setObjectName("tableLevel");
    for (const DrawOpponent::Level each :
         {DrawOpponent::Easy, DrawOpponent::Medium, DrawOpponent::Expert, DrawOpponent::Shark})
        level->addItem(TableWords::level(each));
    level->setCurrentIndex(current.level - DrawOpponent::Easy);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton* deal = buttons->button(QDialogButtonBox::Ok);
    deal->setText(tr("Deal"));
    deal->setObjectName("openTable");
    deal->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, kind, computers, level] {
        emit setupChosen({computers->currentIndex() + 1,
                          static_cast<DrawOpponent::Level>(DrawOpponent::Easy + level->currentIndex()),
                          kind->currentIndex() == 1});
    });

    QLabel* outlook = makeLabel({}, Tone::Quiet);
    outlook->setObjectName("tableOutlook");
    outlook->setAlignment(Qt::AlignTop);
    const auto describe = [=] {
        outlook->setText(outlookOf(kind->currentIndex() == 1, isInTournament));
        kind->setAccessibleDescription(outlook->text());
    };
    connect(kind, &QComboBox::currentIndexChanged, this, describe);
    describe();

    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    outlook->setFixedWidth(22 * textUnit());
    form->addRow(tr("&Game"), kind);
    form->addRow(tr("&Computers"), computers);
    form->addRow(tr("&Level"), level);
    form->addRow(outlook);
    form->addRow(buttons);
}

QString NewTableDialog::outlookOf(bool isTournament, bool isInTournament) {
    const QString game =
        isTournament
            ? tr("Everyone starts with %1 chips, the blinds rise, and the last player with chips wins. It takes "
                 "about a quarter of an hour. The endless table waits for you.")
            : tr("Everyone starts again with %1 chips. If a hand is in play, you check or fold to its "
                 "end, and it goes into the records.");
    const QString leaving = tr("You leave the tournament that is under way, in the lowest place still open.");
    return game.arg(TableWords::chips(TableState::buyIn)) + (isInTournament ? "\n\n" + leaving : QString());
}

} // namespace parlor
