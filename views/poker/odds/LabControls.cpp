#include "views/poker/odds/LabControls.h"

#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "views/common/controls/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTableView>

namespace parlor {

QWidget* addLabelledField(QBoxLayout& row, QWidget* field, const QString& name, const QString& label) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    QLabel* before = makeLabel(label, Tone::Quiet);
    before->setWordWrap(false);
    before->setIndent(6);
    before->setBuddy(field);
    row.addWidget(before);
    row.addWidget(field);
    return before;
}

QComboBox* makeCardsBox(const QString& name, int cardsPerHand) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(QCoreApplication::translate("LabControls", "Cards in a hand"));
    box->addItem(QCoreApplication::translate("LabControls", "5 cards"), 5);
    box->addItem(QCoreApplication::translate("LabControls", "7 cards"), 7);
    box->setCurrentIndex(box->findData(cardsPerHand));
    return box;
}

QComboBox* makeCountBox(const QList<qint64>& offered, qint64 shown) {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    for (const qint64 count : offered)
        box->addItem(QLocale().toString(count));
    box->setCurrentIndex(static_cast<int>(offered.indexOf(shown)));
    box->setEditText(QLocale().toString(shown));
    return box;
}

QComboBox* makeSubjectBox(const QString& name, ProbabilityLab& lab) {
    QComboBox* box = makeCardsBox(name, 5);
    box->addItem(QCoreApplication::translate("LabControls", "As in What if"));
    const auto follow = [box, &lab] { box->setCurrentIndex(static_cast<int>(lab.subject())); };
    follow();
    QObject::connect(&lab, &ProbabilityLab::subjectChanged, box, follow);
    QObject::connect(box, &QComboBox::activated, &lab,
                     [&lab](int place) { lab.setSubject(static_cast<ProbabilityLab::Subject>(place)); });
    return box;
}

QList<QAction*> makeMoreActions(const QString& name, const QList<int>& numbers, QWidget* parent,
                                const std::function<void(int hands)>& deal) {
    QList<QAction*> actions;
    for (const int hands : numbers) {
        const QString text = QCoreApplication::translate("LabControls", "Deal %1 more").arg(PokerNumbers::hands(hands));
        QAction* action =
            makeAction(name + QString::number(hands), text, QKeySequence(QString::number(actions.size() + 1)), parent);
        action->setIconText(u'+' + QLocale().toString(hands));
        QObject::connect(action, &QAction::triggered, parent, [deal, hands] { deal(hands); });
        actions.append(action);
    }
    return actions;
}

void shareCategory(QTableView& table, DealStudy& study) {
    const auto follow = [&table, &study] {
        const QAbstractItemModel& model = *table.model();
        for (int row = 0; row < model.rowCount(); ++row) {
            const bool isIts =
                model.index(row, 0).data(PokerItemModel::NumberRole) == static_cast<double>(study.category());
            if (isIts && row != table.currentIndex().row())
                table.setCurrentIndex(model.index(row, 0));
        }
    };
    follow();
    QObject::connect(&study, &DealStudy::categoryChanged, &table, follow);
    QObject::connect(
        table.selectionModel(), &QItemSelectionModel::currentRowChanged, &study, [&study](const QModelIndex& row) {
            if (row.isValid())
                study.setCategory(
                    static_cast<HandCategory>(row.siblingAtColumn(0).data(PokerItemModel::NumberRole).toInt()));
        });
}

} // namespace parlor
